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
import { describe, expect, it } from 'vitest';
import { brawl, check, dolaTable, edited, fight, P1, punch, UNDO, wait } from '../fixtures.js';

/** A later release, in which waiting heals a bruise and says so. */
const fixed = {
  ...brawl,
  revision: 2,
  apply(table, command) {
    brawl.apply(table, command);
    if (command.type !== 'wait') return;
    const actor = table.actor(command.actor);
    actor.bruises = Math.max(0, actor.bruises - 1);
    table.events?.push({ type: 'revived', actor: actor.id });
  },
};

function oldTable() {
  const t = fight();
  t.do(punch('ogre', 'ann'), 6, 6, 4);
  t.submit(wait(), P1);
  t.submit(check());
  return t;
}

const old = oldTable().game;
const open = (text, options?) => unwrap(fromReplay(fixed, text, options));
const lineAfter = (game, command) => unwrap(submit(game, command)).line;

describe('a file from an older revision', () => {
  it('opens from its stored events and its last snapshot', () => {
    const game = open(toReplay(old));
    expect([stateOf(game), historyOf(game), game.step]).toEqual([stateOf(old), historyOf(old), 4]);
    expect(stateOf(unwrap(loadGame(fixed, saveGame(old))))).toEqual(stateOf(old));
  });

  it("plays on under today's rules, with the same dice to come, and is written and opened again", () => {
    const game = open(toReplay(old));
    expect(lineAfter(game, check())).toBe(lineAfter(old, check()));
    const step = unwrap(submit(game, wait('bo')));
    expect(step.events.at(-1).type).toBe('revived');
    for (const text of [toReplay(step.game), toReplay(old) + step.line]) {
      expect([saveGame(open(text)), historyOf(open(text))]).toEqual([saveGame(step.game), historyOf(step.game)]);
    }
    expect(stateOf(open(toReplay(step.game), { step: 4 }))).toEqual(stateOf(old));
  });

  it('cannot be checked, and says so, even after it is written again', () => {
    for (const text of [toReplay(old), toReplay(open(toReplay(old)))]) {
      expect(checkReplay(fixed, text).left).toMatchObject({ code: 'olderRevision', params: { revision: 1, known: 2 } });
    }
  });

  it('can be checked from a save on', () => {
    for (const game of [
      unwrap(loadGame(fixed, saveGame(old))),
      unwrap(loadGame(fixed, saveGame(open(toReplay(old))))),
    ]) {
      expect(unwrap(checkReplay(fixed, toReplay(unwrap(submit(game, wait('bo'))).game))).step).toBe(5);
    }
  });

  it('has its lines after the last snapshot run again, and a difference reported', () => {
    const rolled = unwrap(submit(old, check()));
    expect(saveGame(open(toReplay(old) + rolled.line))).toBe(
      saveGame(rolled.game).replace('"revision":1', '"revision":2'),
    );
    const waited = unwrap(submit(rolled.game, wait('bo')));
    const text = toReplay(old) + rolled.line + waited.line;
    expect(fromReplay(fixed, text).left).toMatchObject({ code: 'rulesChanged', line: 8 });
    expect([open(text, { step: 5 }).step, open(text + checkpoint(waited.game)).step]).toEqual([5, 6]);
  });

  it('gives no state for a step that has no snapshot', () => {
    const game = open(toReplay(old));
    const results = [gameAt(game, 2), fromReplay(fixed, toReplay(old), { step: 2 }), submit(game, UNDO)];
    expect(results.map(({ left }) => left.code)).toEqual(Array(3).fill('stepNotStored'));
  });

  it('opens at a step whose snapshot is on the next line', () => {
    const text = toReplay(old) + lineAfter(old, check());
    expect(stateOf(open(text, { step: 4 }))).toEqual(stateOf(old));
  });

  it('does not take an old undo for a command that can be undone', () => {
    const t = oldTable();
    for (const command of [UNDO, UNDO]) t.submit(command);
    expect(submit(open(toReplay(t.game)), UNDO).left.code).toBe('nothingToUndo');
  });

  it('opens when its last line goes back to a step before the last checkpoint', () => {
    const back = unwrap(submit(old, { type: 'rewind', to: 3 }));
    expect(stateOf(open(toReplay(old) + back.line))).toEqual(stateOf(back.game));
  });

  it('still has a missing line and an impossible snapshot caught', () => {
    const refusal = (edit) => fromReplay(fixed, edited(toReplay(old), edit)).left;
    expect(refusal((lines) => lines.splice(2, 1))).toMatchObject({ code: 'stepOutOfOrder', line: 3 });
    expect(refusal((lines) => (lines[5].snapshot.state.actors[0].bruises = 999)).code).toBe('inconsistent');
  });

  it('gives each seat the log that it had, as actors come, go, hide and change hands', () => {
    const t = dolaTable();
    const spy = { id: 'spy', name: 'Spy', side: 'party', owner: 'p2' };
    for (const command of [
      { type: 'join', sheet: spy },
      { type: 'editSheet', target: 'spy', sheet: { ...spy, side: 'foes' } },
      { type: 'editSheet', target: 'spy', sheet: { ...spy, owner: 'p3', hidden: true } },
      { type: 'editSheet', target: 'spy', sheet: { ...spy, owner: 'p2', hidden: true } },
      { type: 'editSheet', target: 'spy', sheet: { ...spy, name: 'Mole' } },
      { type: 'reveal', target: 'orc' },
      { type: 'hide', target: 'orc' },
      { type: 'leave', target: 'spy' },
    ]) {
      t.submit(command);
      for (const { id } of stateOf(t.game).actors) t.submit({ type: 'check', actor: id, attribute: 'str' });
    }
    const later = { ...dola, revision: dola.revision + 1 };
    const game = unwrap(fromReplay(later, toReplay(unwrap(fromReplay(later, toReplay(t.game))))));
    for (const seat of ['p1', 'p2', 'p3']) expect(logFor(game, seat)).toEqual(logFor(t.game, seat));
  });
});

it('a file from a newer revision is refused', () => {
  const text = saveGame(open(toReplay(old)));
  for (const { left } of [loadGame(brawl, text), fromReplay(brawl, text)]) {
    expect(left).toMatchObject({ code: 'newerRevision', path: ['revision'] });
  }
});
