import { readFileSync } from 'node:fs';
import {
  checkpoint,
  checkReplay,
  fromReplay,
  gameAt,
  historyOf,
  loadGame,
  logFor,
  saveGame,
  stateOf,
  submit,
  toReplay,
  unwrap,
} from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it, vi } from 'vitest';
import { rngOf } from '../../../src/core/chance/generator.js';
import { brawl, edited, formatLines, P1, parseLines, roll } from '../fixtures.js';
import { brawl2, brawl3 } from './later-releases.js';

const read = (name) => readFileSync(new URL(`../../replays/${name}`, import.meta.url), 'utf8');

// Steps 5, 9 and 12 are waits, 6 is an undo and 11 a rewind, both with snapshots, and 13 waits for physical dice.
const replay = read('format-1/brawl.third-system.jsonl');
const save = read('format-1/brawl.third-system.save.json');
const original = unwrap(fromReplay(brawl, replay));

const rngIn = (game) => JSON.parse(saveGame(game)).snapshot.rng;
const unknownSteps = (game) =>
  historyOf(game).flatMap(({ step }) => (gameAt(game, step).left?.code === 'stepNotStored' ? [step] : []));

describe('the dice after a file of format 1', () => {
  const keyOf = (text) => rngIn(unwrap(loadGame(brawl, text))).key;

  it("are the keyed stream of its seed, and do not follow from Alea's state", () => {
    expect(rngIn(original)).toEqual(rngOf('third-system'));
  });

  it("follow from the whole of a save, whatever the order of its keys, and not from Alea's state alone", () => {
    const reversed = (_key, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    expect(keyOf(JSON.stringify(JSON.parse(save), reversed, 2))).toBe(keyOf(save));
    expect(keyOf(edited(save, ([{ snapshot }]) => snapshot.state.actors[2].might++))).not.toBe(keyOf(save));
    expect(keyOf(edited(save, ([{ snapshot }]) => snapshot.rng[0]--))).not.toBe(keyOf(save));
  });

  it('cannot be computed from a save by another program, which still opens what was played with them', async () => {
    vi.resetModules();
    const other = await import('trpg-rules');
    expect(rngIn(unwrap(other.loadGame(brawl, save))).key).not.toBe(keyOf(save));

    // A replay that starts at a save: the game after step 11, and the old line of step 12.
    const lines = parseLines(replay);
    let file = formatLines([{ ...JSON.parse(save), step: 11, snapshot: lines[11].snapshot }, lines[12]]);
    let game = unwrap(fromReplay(brawl, file));
    const attempt = { type: 'check', actor: 'ann' };
    for (const command of [attempt, { type: 'rewind', to: 11, sameDice: true }, attempt]) {
      const step = unwrap(submit(game, command));
      [game, file] = [step.game, file + step.line];
    }
    expect(saveGame(unwrap(other.checkReplay(brawl, file)))).toBe(saveGame(game));
  });

  it('can be those of the save, in the replay that a host keeps beside it', () => {
    const step = unwrap(submit(unwrap(loadGame(brawl, save)), roll(3, 4), P1));
    const [appended, saved] = [unwrap(checkReplay(brawl, replay + step.line)), step.game].map(saveGame).map(JSON.parse);
    // A save of format 1 does not say which of its steps were secret.
    expect(appended).toEqual({ ...saved, unnoticed: appended.unnoticed });
  });
});

describe('a third system that is still at the revision of its file', () => {
  it('can check it, with a checkpoint of either format, and after writing it again', () => {
    const { step, snapshot } = JSON.parse(save);
    for (const text of [
      replay + formatLines([{ step, snapshot }]),
      replay + checkpoint(original),
      toReplay(original),
    ]) {
      expect(saveGame(unwrap(checkReplay(brawl, text)))).toBe(saveGame(original));
    }
  });

  it.each([
    ['a face', (l) => l[7].faces[0]--, 8, 'replayDiffers'],
    ['an event', (l) => l[7].events[0].total++, 8, 'replayDiffers'],
    ['a snapshot', (l) => l[6].snapshot.state.round++, 7, 'replayDiffers'],
    ['an undo', (l) => (l[6].events = []), 7, 'replayDiffers'],
    ['a missing line', (l) => l.splice(3, 1), 4, 'stepOutOfOrder'],
    ['the generator', (l) => (l[6].snapshot.rng = [0, 0, 0, 0]), 7, 'notAGenerator'],
  ])('finds damage to %s', (_, edit, line, code) => {
    expect(fromReplay(brawl, edited(replay, edit)).left).toMatchObject({ code, line });
  });

  it('finds damage to an old step that was written again', () => {
    const damaged = edited(toReplay(original), (lines) => lines[7].patch.push([['state', 'round'], 9]));
    expect(fromReplay(brawl, damaged).left).toMatchObject({ code: 'replayDiffers', line: 8 });
  });

  it('takes no line of format 1 after one of format 2', () => {
    const lines = parseLines(replay);
    const text = formatLines(lines.slice(0, 2)) + checkpoint(unwrap(gameAt(original, 1))) + formatLines([lines[2]]);
    expect(fromReplay(brawl, text).left).toMatchObject({ code: 'missing', line: 4 });
  });
});

describe('a third system whose rules have changed, with no way to apply stored events', () => {
  const { step, snapshot } = JSON.parse(save);
  const whole = replay + formatLines([{ step, snapshot }]);

  it('refuses a file that ends in steps which now give something else, and opens it before them', () => {
    expect(fromReplay(brawl2, replay).left).toMatchObject({ code: 'rulesChanged', line: 13 });
    expect(unwrap(fromReplay(brawl2, replay, { step: 11 })).step).toBe(11);
    expect(fromReplay(brawl2, replay, { step: 12 }).left.code).toBe('stepNotStored');
  });

  it('lacks only the states from such a step to the next snapshot, also when it is written again', () => {
    const game = unwrap(fromReplay(brawl2, whole));
    for (const each of [game, unwrap(fromReplay(brawl2, toReplay(game))), unwrap(fromReplay(brawl3, toReplay(game)))]) {
      expect(unknownSteps(each)).toEqual([5, 9, 10, 12]);
      expect([historyOf(each), logFor(each, 'p1')]).toEqual([historyOf(original), logFor(original, 'p1')]);
    }
    expect(stateOf(game)).toEqual(brawl2.migration.state(stateOf(original), 1));
  });

  it('gives no state that a later snapshot shows to be wrong, although the events agreed', () => {
    expect(unknownSteps(unwrap(fromReplay(brawl3, whole)))).toEqual([12]);
  });
});

describe.each([
  [risus, 'format-1/risus.summons.jsonl'],
  [dola, 'format-1/dola.wear-and-turns.jsonl'],
])('the stored events of $id', (system, name) => {
  const text = read(name);

  it('decide each step, with no rule being run', () => {
    const game = unwrap(fromReplay({ ...system, apply: () => expect.unreachable() }, text));
    expect(unknownSteps(game)).toEqual([]);
  });

  it('are refused at their line if they name nobody', () => {
    const damaged = edited(text, (lines) => (lines[2].events.at(-1).actor = 'nobody'));
    expect(fromReplay(system, damaged).left).toMatchObject({ code: 'rulesChanged', line: 3 });
  });
});

it('an old reveal without numbers does not say that they are shown', () => {
  const text = edited(replay, (lines) => (lines[8].command.numbers = false));
  const eventsOf = (file) => historyOf(unwrap(fromReplay(brawl, file, { step: 8 }))).at(-1).events;
  expect([replay, text].map(eventsOf)).toEqual([
    [{ type: 'revealed', actor: 'thief' }],
    [{ type: 'appeared', actor: 'thief' }],
  ]);
});

it('a command that was waiting for physical dice still means what it meant', () => {
  const unarmed = edited(read('dola.save.json'), ([{ snapshot }]) => delete snapshot.waiting.command.using);
  const { snapshot } = JSON.parse(saveGame(unwrap(loadGame(dola, unarmed))));
  expect(snapshot.waiting.command).toMatchObject({ type: 'attack', unarmed: true });
});
