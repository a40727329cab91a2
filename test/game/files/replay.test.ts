import {
  checkpoint,
  checkReplay,
  createGame,
  fromReplay,
  gameAt,
  historyOf,
  loadGame,
  prompts,
  saveGame,
  stateOf,
  submit,
  systemOf,
  toReplay,
  toReplayLines,
  unwrap,
} from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import {
  ann,
  bo,
  brawl,
  check,
  edited,
  exampleFight,
  fight,
  ogre,
  P1,
  parseLines,
  punch,
  risusTable,
  thief,
} from '../fixtures.js';

/** A header, five commands and a snapshot. */
function shortGame() {
  const t = fight();
  t.submit(punch(), P1);
  for (const actor of ['ann', 'bo', 'ogre']) t.submit(check(actor));
  return t.game;
}

const game = shortGame();
const text = toReplay(game);
const open = (file, options?) => unwrap(fromReplay(brawl, file, options));
const refusal = (file, options?) => fromReplay(brawl, file, options).left;

describe('a save', () => {
  it('can be made in mid-attack', () => {
    const t = risusTable();
    t.do({ type: 'startCombat' });
    t.submit({ type: 'attack', actor: 'hero', trait: 'sword', targets: ['troll'] });
    const loaded = unwrap(loadGame(risus, saveGame(t.game)));
    const answer = { type: 'respond', actor: 'troll', with: 'defend', trait: 'club' };
    expect(prompts(loaded)).toEqual([
      { kind: 'respond', actor: 'troll', by: 'hero', answers: ['defend', 'dodge', 'counter'] },
    ]);
    expect(unwrap(submit(loaded, answer)).line).toBe(unwrap(submit(t.game, answer)).line);
  });

  it('keeps the settings of the table', () => {
    const save = saveGame(fight({ physicalDice: ['p2'], openTable: true }).game);
    expect(JSON.parse(saveGame(unwrap(loadGame(brawl, save))))).toMatchObject({
      physicalDice: ['p2'],
      openTable: true,
    });
  });

  it('starts a new history, whose replay begins with that snapshot', () => {
    const loaded = unwrap(loadGame(brawl, saveGame(game)));
    const step = unwrap(submit(loaded, check()));
    expect([historyOf(loaded), toReplay(step.game)]).toEqual([[], saveGame(game) + step.line + checkpoint(step.game)]);
    expect(saveGame(open(saveGame(game) + step.line))).toBe(saveGame(step.game));
  });

  it('may be indented, with a byte order mark and CRLF', () => {
    const indented = JSON.stringify(JSON.parse(saveGame(game)), null, 2).replaceAll('\n', '\r\n');
    expect(saveGame(unwrap(loadGame(brawl, `\ufeff\r\n${indented}\r\n\r\n`)))).toBe(saveGame(game));
  });

  it('may name its schema', () => {
    const named = edited(saveGame(game), ([save]) => (save.$schema = 'save.json'));
    expect(saveGame(unwrap(loadGame(brawl, named)))).toBe(saveGame(game));
  });

  it('is told from a replay', () => {
    expect(loadGame(brawl, text).left.code).toBe('notASave');
  });

  it.each([risus, dola])('of 4 against 4 stays under 16 kB in $id', (system) => {
    const games = exampleFight(system);
    expect(stateOf(games[0]).actors.length).toBeGreaterThanOrEqual(8);
    expect(Math.max(...games.map((each) => Buffer.byteLength(saveGame(each))))).toBeLessThan(16_000);
  });
});

describe('a replay', () => {
  it('has a header with every default filled in, a line for each command, and a snapshot', () => {
    const [header, , line, ...rest] = parseLines(text);
    expect(header).toEqual({
      ...{ format: 2, system: 'brawl', revision: 1, generator: 'chacha8', physicalDice: [], openTable: false },
      ...{ seed: 'test', rules: { guard: 6 }, actors: [ann, bo, ogre, thief] },
      ...{ step: 0, snapshot: JSON.parse(saveGame(unwrap(gameAt(game, 0)))).snapshot },
    });
    const { events } = historyOf(game)[1];
    const faces = events.flatMap((event) => event.faces ?? []);
    const patch = expect.arrayContaining([[['rng', 'position'], expect.any(Number)]]);
    expect(line).toEqual({ step: 2, seat: 'p1', command: punch(), faces, source: 'seed', events, revision: 1, patch });
    expect(rest.at(-1)).toEqual({ revision: 1, step: 5, snapshot: JSON.parse(saveGame(game)).snapshot });
  });

  it('grows by appending, with checkpoints only on request', () => {
    let latest = unwrap(createGame(brawl, { seed: 's', actors: [ann, ogre] }));
    let file = toReplay(latest);
    for (let i = 1; i <= 200; i++) {
      const step = unwrap(submit(latest, check()));
      latest = step.game;
      file += step.line + (i === 10 ? checkpoint(latest) : '');
    }
    const checkpoints = parseLines(file).filter(({ snapshot }) => snapshot);
    expect(checkpoints.map(({ step }) => step)).toEqual([0, 0, 10]);
    expect(toReplay(open(file))).toBe(toReplay(latest));
  });

  it.each([risus, dola])('opens at any step of a fight in $id', (system) => {
    const games = exampleFight(system).slice(0, 50);
    const file = toReplay(games.at(-1));
    for (const each of games) {
      expect(saveGame(unwrap(fromReplay(system, file, { step: each.step })))).toBe(saveGame(each));
    }
    expect(fromReplay(system, file, { step: 50 }).left.code).toBe('noSuchStep');
  });

  it('can be written and opened a line at a time', () => {
    expect([...toReplayLines(game)].join('')).toBe(text);
    for (const lines of [toReplayLines(game), text.split('\n')]) expect(toReplay(open(lines))).toBe(text);
    expect([refusal([]).code, refusal([7]).code, refusal(7).code]).toEqual(['emptyFile', 'notAText', 'notAText']);
  });

  it.each([risus, dola])('has a short line for an undo or a rewind in $id', (system) => {
    const end = exampleFight(system).at(-1);
    for (const command of [{ type: 'undo' }, { type: 'rewind', to: 0 }]) {
      expect(unwrap(submit(end, command)).line.length).toBeLessThan(250);
    }
  });

  it('of 20,000 commands opens and is written again', () => {
    const t = fight();
    for (let i = 0; i < 20_000; i++) t.submit(check());
    const file = toReplay(t.game);
    expect(toReplay(open(file)) === file).toBe(true);
  });

  it.each([
    ['a byte order mark', `\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['blank lines', `\n \t\n${text.replaceAll('\n', '\n\n')}`],
    ['no last line break', text.trim()],
    ['the name of its schema', edited(text, ([header]) => (header.$schema = header.rules.$schema = 'x.json'))],
    [
      'its keys in another order',
      edited(text, (lines) => (lines[2] = Object.fromEntries(Object.entries(lines[2]).reverse()))),
    ],
  ])('is the same with %s', (_, file) => {
    expect(toReplay(open(file))).toBe(text);
  });
});

it('a file opens in whichever of several systems it names', () => {
  for (const result of [loadGame([risus, brawl], saveGame(game)), checkReplay([dola, brawl, risus], text)]) {
    expect([systemOf(unwrap(result)), stateOf(unwrap(result))]).toEqual([brawl, stateOf(game)]);
  }
  expect(fromReplay([risus, dola], text).left).toMatchObject({
    code: 'otherSystem',
    params: { system: 'risus, dola' },
  });
  expect([[], [brawl, 'dola']].map((systems) => loadGame(systems, text).left.code)).toEqual([
    'notASystem',
    'notASystem',
  ]);
});

describe('a damaged replay', () => {
  const other = (face) => (face % 6) + 1;

  it.each([
    ['a face', (l) => (l[3].faces[1] = other(l[3].faces[1])), 4, 'replayDiffers', ['faces', 1]],
    ['an event', (l) => l[4].events[0].total++, 5, 'replayDiffers', ['events', 0, 'total']],
    ['a dropped event', (l) => l[1].events.pop(), 2, 'replayDiffers', ['events', 1]],
    ['an added event', (l) => l[3].events.push({ type: 'combatStarted' }), 4, 'replayDiffers', ['events', 1]],
    ['a command', (l) => (l[3].command.actor = 'bo'), 4, 'replayDiffers', ['events', 0, 'actor']],
    ['the seed', (l) => (l[0].seed = 'other'), 1, 'replayDiffers', ['snapshot', 'rng', 'key']],
    ['the snapshot', (l) => l[6].snapshot.state.round++, 7, 'replayDiffers', ['snapshot', 'state', 'round']],
    ['the generator', (l) => l[6].snapshot.rng.position--, 7, 'replayDiffers', ['snapshot', 'rng', 'position']],
    [
      'a changed patch',
      (l) => l[3].patch.push([['state', 'round'], 9]),
      4,
      'replayDiffers',
      ['patch', 'state', 'round'],
    ],
    ['an emptied patch', (l) => (l[3].patch = []), 4, 'replayDiffers', ['patch', 'rng', 'position']],
    ['a patch that does not fit', (l) => (l[3].patch = [[['state', 'x', 'y'], 1]]), 4, 'badPatch', ['patch', 0]],
    ['no patch', (l) => (l[3].patch = null), 4, 'badPatch', ['patch']],
    ['a patch on a later step', (l) => (l[3].from = 4), 4, 'noSuchStep', undefined],
    ['a step said to be restored', (l) => (l[3].restores = 1), 4, 'replayDiffers', ['restores']],
    ['a stated base', (l) => (l[3].base = l[0].snapshot), 4, 'replayDiffers', ['snapshot', 'state', 'inCombat']],
    ['a line without its revision', (l) => delete l[3].revision, 4, 'missing', ['revision']],
    ['a line of a later revision', (l) => (l[3].revision = 2), 4, 'newerRevision', ['revision']],
    ['a line of a later format', (l) => (l[3].format = 3), 4, 'newerFormat', ['format']],
    ['the seating', (l) => (l[3].seating = { changed: [], gone: ['bo'] }), 4, 'replayDiffers', ['seating']],
    ['a seat', (l) => (l[2].seat = 'p2'), 3, 'notYours', undefined],
    ["a seat's source", (l) => (l[2].source = 'supplied'), 3, 'facesFromSeat', ['faces']],
    ['a missing line', (l) => l.splice(3, 1), 4, 'stepOutOfOrder', ['step']],
    ['a missing last command', (l) => l.splice(5, 1), 6, 'stepOutOfOrder', ['step']],
    ['a repeated line', (l) => l.splice(3, 0, l[3]), 5, 'stepOutOfOrder', ['step']],
    ['a missing header', (l) => l.shift(), 1, 'unknownFormat', ['format']],
    ['an unknown key', (l) => (l[2].note = ''), 3, 'unknownField', ['note']],
  ])('is caught by %s', (_, edit, line, code, path) => {
    const failure = refusal(edited(text, edit));
    expect([failure.line, failure.code, failure.path]).toEqual([line, code, path]);
    expect(failure.message).toMatch(new RegExp(`^line ${line}: `));
  });

  it('names the first line that differs, counting blank ones', () => {
    const twice = edited(text, (lines) => [3, 5].forEach((i) => lines[i].events[0].total++));
    expect([refusal(twice).line, refusal(`\r\n\r\n${twice}`).line]).toEqual([4, 6]);
    expect(checkReplay(brawl, twice).left.line).toBe(4);
  });

  it('still opens at a step before the damage', () => {
    const damaged = text.split('\n').with(4, '???').join('\n');
    expect(refusal(damaged)).toMatchObject({ code: 'notJson', line: 5 });
    expect(refusal(damaged, { dropTornLine: true }).code).toBe('notJson');
    expect(open(damaged, { step: 3 }).step).toBe(3);
  });

  it('reports a last line torn at any point, and opens the rest on request', () => {
    const lines = text.split('\n');
    const whole = `${lines.slice(0, 5).join('\n')}\n`;
    for (let length = 1; length < lines[5].length; length++) {
      const torn = whole + lines[5].slice(0, length);
      expect(refusal(torn)).toMatchObject({ code: 'tornLine', line: 6 });
      expect(open(torn, { dropTornLine: true }).step).toBe(4);
    }
    expect(open(whole + lines[5], { dropTornLine: true }).step).toBe(5);
  });

  it('is not called torn if it is no replay at all', () => {
    expect(refusal('id,name\n1,Ann', { dropTornLine: true })).toMatchObject({ code: 'notJson', line: 1 });
    expect([refusal(' \n').code, loadGame(brawl, '').left.code]).toEqual(['emptyFile', 'emptyFile']);
  });
});
