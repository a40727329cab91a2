import { fromReplay, gameAt, historyOf, saveGame, submit, toReplay, unwrap } from '../dist/index.js';
import { campaignOf, SYSTEMS } from './fights.js';
import { duration, expectNear, inNewProcess, race, table } from './measure.js';

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 2 : 0)} MB`;

/** The most memory that a new process takes to read a replay from its input and open it. */
function peakOf({ id }, replay) {
  const script = `import { readFileSync } from 'node:fs';
    import { fromReplay, unwrap } from '../dist/index.js';
    import { ${id} } from '../dist/${id}.js';
    unwrap(fromReplay(${id}, readFileSync(0, 'utf8')));
    console.log(String(process.resourceUsage().maxRSS));`;
  return 1024 * inNewProcess(script, replay);
}

const columns = ['Game', 'Next command', '`gameAt`', '`toReplay`', '`fromReplay`', 'Replay', 'Peak to open', 'Save'];
const row = table('Long games', ...columns);
for (const system of SYSTEMS) {
  for (const commands of [10, 1000, 100_000]) {
    const game = campaignOf(system, commands);
    const replay = toReplay(game);
    const opened = unwrap(fromReplay(system, replay));
    expectNear('the same end', +(saveGame(opened) === saveGame(game)), 1, 0);

    // The same command from the same state, with the whole history behind it.
    const rewound = unwrap(submit(game, { type: 'rewind', to: 4 })).game;
    const { command } = historyOf(game)[4];
    const times = [
      ...race([() => submit(rewound, command).right.events.length, () => unwrap(gameAt(game, commands >> 1)).step]),
      ...race([() => toReplay(game).length, () => unwrap(fromReplay(system, replay)).step], 3),
    ];
    const sizes = [Buffer.byteLength(replay), peakOf(system, replay)].map(megabytes);
    const save = `${(Buffer.byteLength(saveGame(game)) / 1000).toFixed(1)} kB`;
    row(
      `${system.id}, ${commands.toLocaleString('en')} commands`,
      ...times.map(({ ns }) => duration(ns)),
      ...sizes,
      save,
    );
  }
}
