import * as trpg from '../dist/index.js';
import { campaignOf, setupOf, SYSTEMS } from './fights.js';
import { duration, expectNear, inNewProcess, race, table, verdict } from './measure.js';

const { fromReplay, gameAt, historyOf, saveGame, submit, toReplay, unwrap } = trpg;

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 2 : 0)} MB`;

/** The most memory that a new process takes to read a replay from its input, a line at a time, and open it. */
function peakOf({ id }, replay) {
  const script = `import { readSync } from 'node:fs';
    import { StringDecoder } from 'node:string_decoder';
    import { fromReplay, unwrap } from '../dist/index.js';
    import { ${id} } from '../dist/${id}.js';
    function* lines() {
      const [chunk, decoder] = [Buffer.alloc(65536), new StringDecoder()];
      for (let rest = '', read; (read = readSync(0, chunk)) > 0; ) {
        const whole = (rest + decoder.write(chunk.subarray(0, read))).split('\\n');
        rest = whole.pop();
        yield* whole;
      }
    }
    unwrap(fromReplay(${id}, lines()));
    console.log(String(process.resourceUsage().maxRSS));`;
  return 1024 * inNewProcess(script, replay);
}

/** The bytes that a game holds for each of its steps: what is freed with it. Its last state stays, and so the bot's caches. */
function bytesPerStep({ id }, steps) {
  const script = `import { stateOf } from '../dist/index.js';
    import { campaignOf, SYSTEMS } from './fights.js';
    const system = SYSTEMS.find(({ id }) => id === '${id}');
    const used = () => (gc(), process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers);
    const games = [campaignOf(system, ${steps})];
    globalThis.lastStates = games.map(stateOf);
    const withGame = used();
    games.pop();
    console.log(String((withGame - used()) / ${steps}));`;
  return inNewProcess(script, '', ['--expose-gc']);
}

/** Each call on a game with this many commands behind it. Each gives a number that shows its work. */
function callsOn(system, commands) {
  const game = campaignOf(system, commands);
  const replay = toReplay(game);
  expectNear('the same end', +(saveGame(unwrap(fromReplay(system, replay))) === saveGame(game)), 1, 0);
  // The same command from the same state, with the whole history behind it.
  const rewound = unwrap(submit(game, { type: 'rewind', to: 4 })).game;
  const { command } = historyOf(game)[4];
  const played = unwrap(submit(rewound, command)).game;
  const seat = setupOf(system).actors[0].owner;
  const calls = [
    ['The next command', () => submit(rewound, command).right.game.step],
    ['`gameAt`', () => unwrap(gameAt(game, commands >> 1)).step],
    [
      '`amend` of the last command',
      () => unwrap(submit(played, { type: 'amend', step: played.step, command })).game.step,
    ],
    ['`logFor`, the last ten steps', () => trpg.logFor(game, seat, { since: game.step - 10 }).length],
    ['`actions`', () => trpg.actions(rewound, seat).actions.length],
    ['`saveFor`', () => trpg.saveFor(rewound, seat).length],
    ['`toReplay`', () => toReplay(game).length],
    ['`fromReplay`', () => unwrap(fromReplay(system, replay)).step],
  ];
  const times = race(
    calls.map(([, work]) => work),
    3,
  );
  return {
    replay,
    cells: [
      ...calls.map(([name], i) => [name, duration(times[i].ns)]),
      ['The replay', megabytes(Buffer.byteLength(replay))],
      ['A save', `${(Buffer.byteLength(saveGame(game)) / 1000).toFixed(1)} kB`],
    ],
  };
}

const STEPS = [10, 1000, 100_000];
const memory = [];
for (const system of SYSTEMS) {
  const row = table(
    `Long games in ${system.id}`,
    'Work',
    ...STEPS.map((steps) => `${steps.toLocaleString('en')} steps`),
  );
  const games = STEPS.map((steps) => callsOn(system, steps));
  games[0].cells.forEach(([name], i) => row(name, ...games.map(({ cells }) => cells[i][1])));
  const [each, peak] = [bytesPerStep(system, 20_000), peakOf(system, games.at(-1).replay)];
  memory.push([`A step, ${system.id}`, `${(each / 1000).toFixed(2)} kB`, verdict('0.8 kB', each <= 800)]);
  memory.push([`Peak to open 100,000 steps, ${system.id}`, megabytes(peak), verdict('200 MB', peak <= 200e6)]);
}
const row = table('Memory', 'Of', 'Size', 'Target');
for (const cells of memory) row(...cells);
