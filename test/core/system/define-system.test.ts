import fc from 'fast-check';
import { gmView, viewFor, saveFor } from 'trpg-rules';
import { chanceOfDefeat, odds, simulate } from 'trpg-rules/analysis';
import {
  actorsOwner,
  actorWith,
  amount,
  coreFailure,
  defineSystem,
  event,
  name,
  newActor,
  newState,
  refuseCore,
  rollNotation,
  sheetWith,
  stateWith,
  variant,
} from 'trpg-rules/system';
import { conformance } from 'trpg-rules/testing';
import { describe, expect, it } from 'vitest';
import { play } from '../../support/play.js';

const definition = {
  id: 'darts',
  codecs: { sheet: sheetWith({ hp: amount }), state: stateWith(actorWith({ hp: amount })) },
  start: (sheets) => newState(sheets.map(newActor)),
  commands: (command) => [
    command({
      codec: variant('throw', { actor: name, target: name }, { bonus: amount }),
      controller: actorsOwner('bonus'),
      rule(table, { actor, target, bonus = 0 }) {
        const victim = table.actor(target);
        if (victim.defeated) refuseCore('targetDefeated', { target });
        victim.hp = Math.max(0, victim.hp - bonus - rollNotation(table, table.read(actor), 'damage', '1d4+1'));
        victim.defeated = victim.hp === 0;
        if (victim.defeated) table.events?.push({ type: 'defeated', actor: target });
      },
    }),
    command({
      codec: variant('remove', { target: name }),
      rule: (table, { target }) => table.remove(table.actor(target)),
    }),
  ],
};
const darts = defineSystem(definition);
const ann = { id: 'ann', name: 'Ann', side: 'party', owner: 'p', hp: 9 };
const rat = { id: 'rat', name: 'Rat', side: 'foes', hp: 4 };
const dart = { type: 'throw', actor: 'ann', target: 'rat' };

describe('a system with every default', () => {
  it('plays, and rolls notation', () => {
    const table = play(darts, [ann, rat]);
    table.do(dart, 2);
    expect(table.actor('rat').hp).toBe(1);
  });

  it('keeps a command for the GM unless it names a controller', () => {
    const table = play(darts, [ann, rat]);
    expect(table.refusal({ type: 'remove', target: 'rat' }, { seat: 'p' })).toBe('gmOnly');
    expect(table.refusal({ ...dart, bonus: 0 }, { seat: 'p' })).toBe('gmOnly');
    expect(table.refusal({ ...dart, actor: 'rat' }, { seat: 'p' })).toBe('notYours');
  });

  it('shows no numbers', () => {
    const { game } = play(darts, [ann, { ...rat, hp: 7777 }]);
    expect(JSON.stringify([gmView(game), viewFor(game, 'p')])).not.toContain('7777');
  });

  it("gives exact odds, and a seat's from its guess alone", () => {
    const { game } = play(darts, [ann, rat]);
    expect(chanceOfDefeat(odds(game, dart).right, 'rat')).toBe(0.5);
    expect(chanceOfDefeat(odds(game, dart, { seat: 'p', guesses: [{ ...rat, hp: 5 }] }).right, 'rat')).toBe(0.25);
    expect(odds(game, dart, { seat: 'p' }).left.code).toBe('needsGuess');
  });

  it('refuses to simulate without a bot', () => {
    expect(simulate(play(darts, [ann, rat]).game, { trials: 1, seed: 's' }).left.code).toBe('notProvided');
  });

  it("refuses a seat's odds if its state has fields that may be secret", () => {
    const withTrap = defineSystem({
      ...definition,
      codecs: { ...definition.codecs, state: stateWith(actorWith({ hp: amount }), { trap: amount }) },
      start: (sheets) => ({ ...definition.start(sheets), trap: 3 }),
    });
    expect(odds(play(withTrap, [ann, rat]).game, dart, { seat: 'p', guesses: [rat] }).left.code).toBe('notProvided');
    expect(() => saveFor(play(withTrap, [ann, rat]).game, 'p')).toThrow(/no imagine/);
  });

  it('throws an error for a member that it lacks, where the call returns no result', () => {
    expect(() => darts.bot(play(darts, [ann, rat]).state())).toThrow(TypeError);
  });

  it('takes no second event with the name of a common one', () => {
    const codecs = { ...definition.codecs, events: [event('hit', { actor: name, target: name })] };
    expect(() => defineSystem({ ...definition, codecs })).toThrow('the event hit is declared twice');
  });

  it('checks a character by its codec and its limits', () => {
    const limited = defineSystem({
      ...definition,
      checkSheet: ({ hp }) => (hp > 5 ? [coreFailure('inconsistent', {}, ['hp'])] : []),
    });
    const codes = [rat, ann, { ...rat, hp: -1 }].map((sheet) => limited.createCharacter(sheet).left?.code);
    expect(codes).toEqual([undefined, 'inconsistent', 'notAnInteger']);
  });

  const id = fc.constantFrom('ann', 'rat');
  const options = {
    setups: fc.integer({ min: 1, max: 30 }).map((hp) => ({ actors: [ann, { ...rat, hp }] })),
    commands: () => fc.record({ type: fc.constant('throw'), actor: id, target: id }),
    runs: 5,
  };
  for (const law of conformance(darts, options)) it(`keeps the law: ${law.name}`, law.check);
});
