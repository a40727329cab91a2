import fc from 'fast-check';
import { createGame, stateOf, submit, unwrap } from 'trpg-rules';
import { risus, sheetOf } from 'trpg-rules/risus';
import { randomPlay } from 'trpg-rules/testing';
import { describe, expect, it } from 'vitest';
import { netOf } from '../../../src/core/model/modifier.js';
import { PURPOSES } from '../../../src/systems/risus/dice/roll.js';
import { modifiersOn } from '../../../src/systems/risus/rolls/modifiers.js';
import { commands, quickRisus, setups, STATUSES } from './arbitraries.js';
import { cleric, END, fight, hero, orc, pet, trait } from './fixtures.js';

const twoSides = ({ actors, rules }) => ({
  rules,
  actors: actors.map((sheet) => ({ ...sheet, side: sheet.side === 'party' ? 'party' : 'foes' })),
});
// Chance alone would seldom defeat a summon.
const husk = { id: 'husk', name: 'husk', paidWith: 'sword', traits: [trait('claw', 2, { current: 0 })] };
const withDefeatedSummon = ({ actors, rules }) => ({
  rules,
  actors: actors.with(0, { ...actors[0], summoned: [husk] }),
});
const { always, eachGame } = randomPlay(quickRisus, {
  setups: setups.map(twoSides).map(withDefeatedSummon),
  commands,
  runs: 40,
  steps: 120,
});
const actorIn = (state, id) => state.actors.find((actor) => actor.id === id);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

describe('in random play', { timeout: 60_000 }, () => {
  it('who opened the fight changes no duration or readiness', () => {
    const changesSides = ['startCombat', 'endCombat', 'join', 'editSheet'];
    const outcome = ({ left, right }) => left?.code ?? right.events.filter(({ type }) => type !== 'roundStarted');
    let compared = 0;
    eachGame((steps) => {
      const { before } = steps[0];
      const actors = before.actors.filter(({ master }) => master === null).map(({ id }) => sheetOf(before, id));
      const game = unwrap(createGame(risus, { seed: 'twins', actors, rules: before.rules }));
      const open = (...opening) => opening.reduce((so, command) => unwrap(submit(so, command)).game, game);
      // In both it is now the party's first turn.
      let twins = [open({ type: 'startCombat' }), open({ type: 'startCombat', first: 'foes' }, END)];
      for (const [i, { command }] of steps.entries()) {
        const state = stateOf(twins[0]);
        if (!state.inCombat) break;
        const isStuck = changesSides.includes(command.type) || submit(twins[0], command)._tag === 'Left';
        const given = isStuck && i % 2 === 0 ? risus.bot(state) : command;
        if (changesSides.includes(given.type)) continue;
        const results = twins.map((twin) => submit(twin, given));
        expect(outcome(results[1])).toEqual(outcome(results[0]));
        if (results[0].right) twins = results.map(({ right }) => right.game);
        compared++;
      }
    });
    expect(compared).toBeGreaterThan(1000);
  });

  it("a seat's free commands improve no roll, restore nothing and earn nothing", () => {
    const isFree = ({ before, after, command }) =>
      before.inCombat &&
      after.inCombat &&
      !['respond', 'allocate'].includes(command.type) &&
      risus.controller(before, command) !== null &&
      actorIn(before, command.actor).spent === actorIn(after, command.actor).spent;
    const bonuses = (state, actor) => PURPOSES.map((purpose) => netOf(modifiersOn(state, actor, -1, purpose)));
    const count = ({ actors }) => sum(actors.flatMap(({ items }) => items.map(({ quantity = 1 }) => quantity)));
    always(isFree, ({ before, after, command }) => {
      // The book lets the defeated hand their items on, and they never roll with them again.
      const heir = command.type === 'give' && actorIn(before, command.actor).defeated ? command.target : null;
      const gainsNothing = (now) => {
        const was = actorIn(before, now.id);
        const had = bonuses(before, was);
        return (
          now.dice.every((dice, i) => dice <= was.dice[i]) &&
          now.statuses.length >= was.statuses.length &&
          now.luckUsed >= was.luckUsed &&
          (now.defeated || now.id === heir || bonuses(after, now).every((bonus, i) => bonus <= had[i]))
        );
      };
      return after.actors.every(gainsNothing) && count(after) <= count(before);
    });
  });

  it('no die is given back twice', () => {
    const held = (statuses, name) =>
      sum(statuses.flatMap(({ taken }) => taken.map((die) => (die.trait === name ? die.dice : 0))));
    // A die that a status still holds is still missing, so nothing else has given it back.
    always(
      ({ after }) => after.actors.some(({ statuses }) => statuses.some(({ taken }) => taken.length > 0)),
      ({ after }) =>
        after.actors.every(({ traits, dice, statuses }) =>
          traits.every((own, i) => held(statuses, own.name) <= own.dice - dice[i]),
        ),
    );
    // Ending a status gives back only what it held.
    always(
      ({ command }) => command.type === 'removeStatus',
      ({ before, command, events }) => {
        const ended = actorIn(before, command.target).statuses.filter(({ id }) => id === command.status);
        const restored = events.filter(({ type }) => type === 'diceRestored');
        const isOwed = before.allocations.some(({ actor }) => actor === command.target);
        return isOwed || restored.every(({ trait, amount }) => amount <= held(ended, trait));
      },
      5,
    );
    // A defeated summon has cost its second die, and stays down.
    const fallen = ({ actors }) => actors.filter(({ kind, defeated }) => kind === 'summon' && defeated);
    always(
      ({ before, command }) => fallen(before).length > 0 && !['adjust', 'editSheet'].includes(command.type),
      ({ before, after }) => fallen(before).every(({ id }) => actorIn(after, id)?.defeated !== false),
    );
  });
});

it('every status that the book lets end does end with some dice, whatever else is on', () => {
  const aid = { actor: 'cleric', target: 'hero' };
  const heal = (status) => [{ type: 'heal', ...aid, trait: 'herbs', cure: [status] }];
  const cures = {
    ...Object.fromEntries(
      ['poison', 'paralysis', 'deafness', 'blindness', 'acid', 'petrification'].map((id) => [id, heal(id)]),
    ),
    sleep: [{ type: 'wake', ...aid }],
    malfunction: [{ type: 'repair', ...aid, trait: 'herbs' }],
    burning: [{ type: 'putOut', ...aid, trait: 'herbs' }],
    exhaustion: [{ type: 'endCombat' }, { type: 'rest' }],
    nausea: Array(8).fill(END),
  };
  fc.assert(
    fc.property(
      fc.constantFrom(...STATUSES),
      fc.shuffledSubarray(STATUSES),
      fc.subarray(['cat', 'dog', 'owl']),
      (status, others, pets) => {
        const t = fight([hero({ traits: [trait('sword', 40)], pets: pets.map((id) => pet(id)) }), cleric(), orc()]);
        for (const id of pets) t.adjust(id, { life: -1 });
        for (const id of new Set([...others, status])) t.afflict('hero', id);
        // Only the victim can roll against nausea, which a statue cannot.
        const first = status === 'nausea' && others.includes('petrification') ? cures.petrification : [];
        for (const command of [...first, ...cures[status]]) t.submit(command, { dice: (sides) => sides });
        expect(t.statuses('hero')).not.toContain(status);
      },
    ),
    { numRuns: 300 },
  );
});
