import {
  checkpoint,
  checkReplay,
  fromReplay,
  gameAt,
  historyOf,
  loadGame,
  logFor,
  prompts,
  saveGame,
  stateOf,
  submit,
  toReplay,
  unwrap,
} from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import { brawl, check, edited, fight, P1, parseLines, punch, roll, UNDO, wait } from '../fixtures.js';
import { brawl2, brawl3, mendedBrawl2 } from './later-releases.js';

/** A host that opens its file with a release, plays, and appends each line. */
function append(system, file, ...commands) {
  let game = unwrap(fromReplay(system, file));
  for (const command of commands) {
    const step = unwrap(submit(game, command));
    [game, file] = [step.game, file + step.line];
  }
  return { game, file };
}

const open = (system, text, options?) => unwrap(fromReplay(system, text, options));
const statesOf = (game) => Array.from({ length: game.step + 1 }, (_, step) => stateOf(unwrap(gameAt(game, step))));
const rewind = (to) => ({ type: 'rewind', to });
const lastLine = (file) => parseLines(file).at(-1);

function firstRelease() {
  const t = fight();
  t.do(punch('ogre', 'ann'), 6, 6, 4);
  t.submit(wait(), P1);
  return append(brawl, toReplay(t.game), check(), { type: 'hide', target: 'ogre' }, UNDO, check('bo'));
}

const old = firstRelease();
const oldStates = statesOf(old.game);

describe('a file from an older revision', () => {
  it('opens at every step, with no checkpoint and with rules that now give something else', () => {
    const never = { ...brawl2, apply: () => expect.unreachable(), start: () => expect.unreachable() };
    const game = open(never, old.file);
    expect(statesOf(game)).toEqual(oldStates.map((state) => brawl2.migration.state(state, 1)));
    expect(historyOf(game)).toEqual(historyOf(old.game));
    for (const seat of ['p1', 'p2']) expect(logFor(game, seat)).toEqual(logFor(old.game, seat));
    expect(stateOf(open(never, old.file, { step: 2 }))).toEqual(statesOf(game)[2]);
  });

  it('opens in a system that has no migration', () => {
    expect(statesOf(open({ ...brawl, revision: 2 }, old.file))).toEqual(oldStates);
  });

  it('shares between its steps what they did not change', () => {
    const [, , second, third] = statesOf(open(brawl2, old.file));
    expect(third.actors[1]).toBe(second.actors[1]);
  });

  it("plays on under today's rules, with the dice that were to come", () => {
    const facesAfter = (system) => lastLine(append(system, old.file, check()).file).faces;
    expect(facesAfter(brawl2)).toEqual(facesAfter(brawl));
    expect(lastLine(append(brawl2, old.file, wait('bo')).file).events.at(-1).type).toBe('revived');
  });

  it('cannot be checked, and says so, even after it is written again', () => {
    for (const text of [old.file, toReplay(open(brawl2, old.file))]) {
      expect(checkReplay(brawl2, text).left).toMatchObject({
        code: 'olderRevision',
        params: { revision: 1, known: 2 },
      });
    }
  });

  it('can be checked from a save on', () => {
    for (const save of [saveGame(old.game), saveGame(open(brawl2, old.file))]) {
      const { game } = unwrap(submit(unwrap(loadGame(brawl2, save)), wait('bo')));
      expect(unwrap(checkReplay(brawl2, toReplay(game))).step).toBe(old.game.step + 1);
    }
  });

  it.each([
    ['a missing line', (l) => l.splice(2, 1), 'stepOutOfOrder', 3],
    ['an impossible state', (l) => l[2].patch.push([['state', 'actors', 0, 'bruises'], 999]), 'inconsistent', 3],
    ['a malformed state', (l) => l[2].patch.push([['state', 'round'], 'x']), 'notAnInteger', 3],
    ['a state that breaks the migration', (l) => l[2].patch.push([['state', 'actors'], 7]), 'notMigrated', 3],
    ['a malformed event', (l) => (l[2].events[0].type = 'x'), 'notOneOf', 3],
    ['a revision from the future', (l) => (l[2].playedUnder = 2), 'inconsistent', 3],
  ])('still has %s caught', (_, edit, code, line) => {
    expect(fromReplay(brawl2, edited(old.file, edit)).left).toMatchObject({ code, line });
  });

  it('that waits for physical dice takes them', () => {
    const t = fight({ physicalDice: ['p1'] });
    t.submit(punch(), P1);
    for (const game of [unwrap(loadGame(brawl2, saveGame(t.game))), open(brawl2, toReplay(t.game))]) {
      expect(prompts(game)).toEqual(prompts(t.game));
      const step = unwrap(submit(game, roll(1, 1), P1));
      expect(step.events.at(-1).type).toBe('missed');
      expect(saveGame(open(brawl2, toReplay(t.game) + step.line))).toBe(saveGame(step.game));
    }
  });
});

describe('a file that several releases have appended to', () => {
  const second = append(brawl2, old.file, wait('bo'), UNDO, UNDO, check(), rewind(2), wait(), rewind(9), check());
  const third = append(brawl3, second.file, UNDO, check(), rewind(1), wait(), UNDO, rewind(10));

  it.each([
    ['the second', brawl2, second],
    ['the third', brawl3, third],
  ])('opens in %s as it was played, and so does its export', (_, system, { game, file }) => {
    for (const text of [file, toReplay(game), toReplay(open(system, file)), file + checkpoint(game)]) {
      const again = open(system, text);
      expect([statesOf(again), historyOf(again)]).toEqual([statesOf(game), historyOf(game)]);
      expect(saveGame(again)).toBe(saveGame(game));
    }
  });

  it('opens in a later release from the export of an earlier one', () => {
    expect(statesOf(open(brawl3, toReplay(second.game)))).toEqual(statesOf(open(brawl3, second.file)));
  });

  it('is refused by a release that is too early, at the first line that it cannot read', () => {
    const line = parseLines(second.file).length + 1;
    expect(fromReplay(brawl2, third.file).left).toMatchObject({ code: 'newerRevision', line });
    expect(loadGame(brawl2, saveGame(third.game)).left).toMatchObject({ code: 'newerRevision', path: ['revision'] });
  });

  it('states a migrated snapshot once, however often a seat goes back to it', () => {
    const { file } = append(
      brawl2,
      old.file,
      ...Array(20)
        .fill([wait('bo'), UNDO])
        .flat(),
    );
    expect(parseLines(file).flatMap(({ step, base }) => (base ? [step] : []))).toEqual([old.game.step + 1]);
  });

  it('has every line of its latest revision run again and compared', () => {
    const first = parseLines(old.file).length;
    const refusal = (edit) => fromReplay(brawl2, edited(second.file, edit)).left;
    expect(refusal((l) => l[first].events.pop())).toMatchObject({ code: 'replayDiffers', line: first + 1 });
    expect(refusal((l) => l[first + 3].faces.push(1))).toMatchObject({ code: 'replayDiffers', line: first + 4 });
    expect(refusal((l) => l[first + 6].patch.push([['state', 'round'], 9]))).toMatchObject({ code: 'replayDiffers' });
  });

  it('refuses a patch on a migrated step that does not state its base', () => {
    const first = parseLines(old.file).length;
    const refusal = (edit) => fromReplay(brawl2, edited(second.file, edit)).left;
    expect(refusal((l) => delete l[first].base)).toMatchObject({ code: 'badPatch', line: first + 1 });
    expect(refusal((l) => (l[first + 4].from = 2))).toMatchObject({ code: 'badPatch', line: first + 5 });
  });

  it('keeps what was played when a later release migrates the old steps differently', () => {
    const mended = statesOf(open(mendedBrawl2, second.file));
    const played = statesOf(second.game);
    expect(mended[2]).not.toEqual(played[2]);
    expect(mended.slice(old.game.step)).toEqual(played.slice(old.game.step));
    expect(statesOf(open(mendedBrawl2, toReplay(open(mendedBrawl2, second.file))))).toEqual(mended);
  });

  it('takes an amend of an old step as one line, which later releases need not run', () => {
    const { game, file } = append(brawl2, old.file, { type: 'amend', step: 3, command: wait('bo') }, check());
    expect(parseLines(file)).toHaveLength(parseLines(old.file).length + 2);
    for (const system of [brawl2, mendedBrawl2]) expect(stateOf(open(system, file))).toEqual(stateOf(game));
    expect(stateOf(open(brawl3, file))).toEqual(brawl3.migration.state(stateOf(game), 2));
  });

  it('does not let a line escape its check by claiming to be old', () => {
    const { file } = append(brawl2, saveGame(open(brawl2, old.file)), check(), check());
    const forged = { ...lastLine(checkpoint(open(brawl2, file))), revision: 1 };
    forged.snapshot.state.round++;
    for (const [edit, code] of [
      [(l) => (l[2].playedUnder = 1), 'inconsistent'],
      [(l) => (l[2].revision = 1), 'inconsistent'],
      [(l) => l.push(forged), 'replayDiffers'],
    ]) {
      expect(checkReplay(brawl2, edited(file, edit)).left.code).toBe(code);
    }
  });

  it('takes lines from a game that went through saves', () => {
    const save = saveGame(unwrap(loadGame(brawl2, saveGame(old.game))));
    const step = unwrap(submit(unwrap(loadGame(brawl2, save)), wait('bo')));
    for (const head of [old.file, saveGame(old.game), save]) {
      expect(saveGame(open(brawl2, head + step.line))).toBe(saveGame(step.game));
    }
  });

  it('takes a checkpoint from the release that migrated it', () => {
    const { game, file } = append(brawl2, old.file + checkpoint(open(brawl2, old.file)), check());
    expect(stateOf(open(brawl3, file))).toEqual(brawl3.migration.state(stateOf(game), 2));
  });
});
