import fc from 'fast-check';
import { submit, summarize } from 'trpg-rules';
import { risus } from 'trpg-rules/risus';
import { randomPlay } from 'trpg-rules/testing';
import { describe, expect, it } from 'vitest';
import { commands, quickRisus, setups, STATUSES } from './arbitraries.js';
import { cleric, herbs, hero, item, scene, trait } from './fixtures.js';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const actorIn = (state, id) => state.actors.find((actor) => actor.id === id);
const ofType = (events, ...types) => events.filter(({ type }) => types.includes(type));
const has =
  (...types) =>
  ({ events }) =>
    ofType(events, ...types).length > 0;
const any = () => true;
// Chance alone would seldom stack a status and then find its potion.
const tired = (sheet) => ({ ...sheet, statuses: [{ id: 'exhaustion', level: 2 }] });

/** The usual commands, and more often those that chance alone would seldom get accepted. */
function withRareCommands(state) {
  const corroded = state.actors.filter(({ statuses }) => statuses.some(({ id }) => id === 'acid' || id === 'burning'));
  const advancing = state.inCombat || state.rules.advancementCap === null ? [] : state.actors;
  const [leader, ...allies] = state.rules.teams ? state.actors.filter(({ side }) => side === 'party') : [];
  const rare = [
    ...allies.map(({ id }) => ({ type: 'check', actor: leader.id, team: [{ actor: id }] })),
    ...corroded.map(({ id }) => ({ type: 'wash', actor: id, target: id })),
    ...advancing.map(({ id, traits }) => ({ type: 'advance', actor: id, trait: traits[0].name })),
  ];
  return rare.length > 0
    ? fc.oneof({ weight: 20, arbitrary: commands(state) }, fc.constantFrom(...rare))
    : commands(state);
}

const playOf = (adapt) =>
  randomPlay(quickRisus, { setups: setups.map(adapt), commands: withRareCommands, runs: 50, steps: 160 });
const plays = {
  'the rules of the book': playOf(({ actors }) => ({ actors: actors.with(0, tired(actors[0])) })),
  'generated house rules': playOf(({ actors, rules }) => ({ actors: actors.with(1, tired(actors[1])), rules })),
};
const allChoices = (state) => risus.choices(state, () => true);

it('in long random play every command, response, event and status is reached', () => {
  const steps = Object.values(plays).flatMap((play) => play.steps());
  const events = steps.flatMap((step) => step.events);
  const missing = (all, seen) => all.filter((entry) => !seen.includes(entry));
  const played = (field) => steps.map(({ command }) => command[field]);
  expect([
    ...missing(risus.codecs.command.name.split(' | '), played('type')),
    ...missing(['defend', 'dodge', 'counter', 'cover', 'none'], played('with')),
    ...missing(
      risus.events.map(({ tag }) => tag),
      events.map(({ type }) => type),
    ),
    ...missing(
      STATUSES,
      ofType(events, 'statusApplied').map(({ status }) => status),
    ),
    ...missing(
      STATUSES,
      ofType(events, 'statusEnded').map(({ status }) => status),
    ),
  ]).toEqual([]);
});

describe.each(Object.entries(plays))('in long random play under %s', (_, { always, eachGame }) => {
  it('every state and event passes its codec, and every state the audit', () => {
    always(any, ({ after, events }) => events.every(risus.codecs.event.is) && risus.audit(after).length === 0);
    always(
      ({ game }) => game.step % 5 === 0,
      ({ after }) => risus.codecs.state.is(after),
    );
  });

  it('0 ≤ current ≤ rating, and an empty trait means defeat', () => {
    always(any, ({ game }) =>
      summarize(game).actors.every(({ defeated, resources }) =>
        resources.every(({ current, max }) => current >= (defeated ? 0 : 1) && current <= max),
      ),
    );
  });

  it('nobody acts twice in a round, or out of turn', () => {
    const actions = ['attack', 'act', 'heal', 'repair', 'putOut', 'wash', 'wake', 'summon', 'useItem', 'wait'];
    let counted = 0;
    eachGame((game) => {
      // Help and cover borrow the coming action, so one's round runs from the end of one own turn to the next.
      const spent = new Set();
      for (const { before, after, command, events } of game.filter(({ before }) => before.inCombat)) {
        const handlesItem = ['give', 'unstow'].includes(command.type);
        const isAction = actions.includes(command.type) || (handlesItem && !actorIn(before, command.actor).defeated);
        const team = isAction ? [command, ...(command.team ?? [])].map(({ actor }) => actor) : [];
        const lenders = ofType(events, 'helped', 'covered').map(({ actor }) => actor);
        for (const id of team) expect(actorIn(before, id).side).toBe(before.turn);
        for (const id of [...team, ...lenders]) {
          expect(spent.has(id), JSON.stringify(command)).toBe(false);
          spent.add(id);
          counted++;
        }
        for (const id of spent) {
          const isOver = command.type === 'endTurn' && actorIn(before, id).side === before.turn;
          if (isOver || !after.inCombat || !actorIn(after, id)) spent.delete(id);
        }
      }
    });
    expect(counted).toBeGreaterThan(500);
  });

  it('the defeated never roll', () => {
    always(
      ({ before, events }) => before.actors.some(({ defeated }) => defeated) && events.some(({ faces }) => faces),
      ({ before, events }) => {
        const down = new Set(before.actors.filter(({ defeated }) => defeated).map(({ id }) => id));
        return events.every(({ type, actor, faces }) => {
          if (type === 'defeated') down.add(actor);
          if (type === 'revived') down.delete(actor);
          return !faces || !down.has(actor);
        });
      },
    );
  });

  it('a failed attack never costs the attacker, unless a house rule says so', () => {
    always(
      (step) => has('missed')(step) && !has('hit')(step) && !step.before.rules.failedAttackCosts,
      ({ events }) => ofType(events, 'diceLost').every(({ cause }) => cause !== 'attack'),
    );
  });

  it('a response holds exactly if its total is enough', () => {
    always(has('responded'), ({ before, command, events }) => {
      const [{ total, by, fizzled }] = ofType(events, 'responded');
      const attack = before.attacks.find((open) => open.actor === command.actor && open.by === by);
      const holds = !fizzled && (total > attack.total || (total === attack.total && before.rules.tie === 'defender'));
      return ofType(events, 'hit', 'missed')[0].type === (holds ? 'missed' : 'hit');
    });
  });

  it('healing gives no more than its successes, and no more than was lost', () => {
    const waiting = (state, id) =>
      sum(state.allocations.filter(({ actor, summon }) => actor === id && !summon).map(({ dice }) => dice));
    const lost = (actor) => sum(actor.traits.map(({ dice }, i) => dice - actor.dice[i]));
    always(
      ({ command }) => command.type === 'allocate' || (command.type === 'heal' && !command.cure?.length),
      ({ before, after, command, events }) => {
        const id = command.target ?? command.actor;
        const [{ successes = 0, faces = [] } = {}] = ofType(events, 'healRolled');
        const given = sum(
          ofType(events, 'diceRestored')
            .filter(({ actor }) => actor === id)
            .map(({ amount }) => amount),
        );
        const isOwed = given + waiting(after, id) <= successes + waiting(before, id);
        return isOwed && successes <= faces.length && given <= lost(actorIn(before, id));
      },
    );
  });

  it('a summon never has more dice than its successes, its skill or its listing', () => {
    always(has('summonRolled'), ({ before, command, events }) => {
      const [{ successes, total }] = ofType(events, 'summonRolled');
      const { traits, dice, card } = actorIn(before, command.actor);
      const listed = card.summons.find(({ name }) => name === command.summon).traits;
      const skill = dice[traits.findIndex(({ name }) => name === command.trait)];
      return successes === Math.min(total, skill, listed ? sum(listed.map(({ dice }) => dice)) : Infinity);
    });
    always(has('summoned'), ({ before, after, events }) =>
      ofType(events, 'summoned').every(({ actor, by }) => {
        const { name, traits, life } = actorIn(after, actor);
        const open = before.allocations.find(({ summon }) => summon?.id === actor);
        const listed = open?.summon ?? actorIn(before, by).card.summons.find((summon) => summon.name === name);
        const own = traits.filter((_, i) => i !== life);
        const isRoll = ({ type, part }) => type === 'summonRolled' || part === 'summon';
        const rolled = open ? open.dice : events.find(isRoll).successes;
        const fits = own.every((got) => got.dice <= listed.traits.find(({ name }) => name === got.name).dice);
        return fits && sum(own.map(({ dice }) => dice)) === rolled;
      }),
    );
  });

  it("each roll's total is its dice and its listed modifiers", () => {
    const isCounted = ({ type, counted }) => counted || ['helped', 'repairRolled', 'summonRolled'].includes(type);
    always(
      ({ events }) => events.some(({ adjusted }) => adjusted),
      ({ before, events }) =>
        events
          .filter(({ adjusted, type }) => adjusted && type !== 'advancementRolled')
          .every((roll) => {
            const { dice, faces, adjusted, modifiers, total, fizzled } = roll;
            if (dice !== (fizzled ? '' : `${faces.length}d6`)) return false;
            if (isCounted(roll)) return total === adjusted.filter((face) => face >= before.rules.successFace).length;
            return total === sum(adjusted) + sum(modifiers.map(({ value }) => value));
          }),
    );
  });

  it("each roll's dice are its trait's and its listed changes", () => {
    always(
      ({ events }) => events[0]?.diceModifiers && !events[0].fizzled,
      ({ before, events: [{ actor, trait, faces, diceModifiers }] }) => {
        const { traits, dice } = actorIn(before, actor);
        const own = trait === null ? 2 : dice[traits.findIndex(({ name }) => name === trait)];
        return faces.length === own + sum(diceModifiers.map(({ value }) => value));
      },
    );
  });

  it('no prompt is left that nobody can answer', () => {
    always(
      // A prompt that is left as it was is asked about again only now and then.
      ({ before, after, game }) =>
        after.attacks.length + after.allocations.length > 0 &&
        (after.attacks !== before.attacks || after.allocations !== before.allocations || game.step % 4 === 0),
      ({ game, after }) => {
        const answers = ({ kind, actor }) =>
          risus
            .choices(after, ({ id }) => id === actor)
            .find((command) => command.type === kind && command.actor === actor);
        const open = risus.prompts(after).filter(({ kind }) => kind === 'respond' || kind === 'allocate');
        return open.every((prompt) => submit(game, answers(prompt))._tag === 'Right');
      },
    );
  });

  it('every choice is accepted', () => {
    always(
      ({ game }) => game.step % 20 === 0,
      ({ game, after }) => allChoices(after).every((command) => submit(game, command)._tag === 'Right'),
    );
  });
});

describe('the spread of pips', () => {
  /** The successes of every way to spend pips on these faces. With `mustSpend`, none is kept that a die could take. */
  function outcomes(faces, pips, successFace, mustSpend) {
    const sign = Math.sign(pips);
    const room = faces.map((face) => (sign > 0 ? 6 - face : face - 1));
    const search = (i, left) => {
      if (i === faces.length) return mustSpend && left > 0 ? [] : [0];
      const shares = Array.from({ length: Math.min(left, room[i]) + 1 }, (_, spent) => spent);
      return shares.flatMap((spent) =>
        search(i + 1, left - spent).map((rest) => rest + +(faces[i] + sign * spent >= successFace)),
      );
    };
    return search(0, Math.min(Math.abs(pips), sum(room)));
  }

  it('is the best for a bonus, the worst for a penalty, and by house rule the best way to bear all of it', () => {
    const int = (min, max) => fc.integer({ min, max });
    const rolls = fc.array(int(1, 6), { minLength: 2, maxLength: 5 });
    const spreads = fc.constantFrom('nearest', 'best');
    fc.assert(
      fc.property(rolls, int(-14, 10), int(2, 6), spreads, (faces, heal, successFace, penaltyPips) => {
        const healer = cleric({
          traits: [trait('herbs', faces.length, { tags: ['heal'] })],
          items: [item('kit', { heal })],
        });
        const [{ total, adjusted }] = scene([hero(), healer], { successFace, penaltyPips }).do(herbs, ...faces);
        const possible = outcomes(faces, heal, successFace, heal < 0 && penaltyPips === 'best');
        expect(total).toBe(heal < 0 && penaltyPips === 'nearest' ? Math.min(...possible) : Math.max(...possible));
        const moves = adjusted.map((face, i) => (face - faces[i]) * (heal < 0 ? -1 : 1));
        expect([moves.every((move) => move >= 0), sum(moves) <= Math.abs(heal)]).toEqual([true, true]);
      }),
      { numRuns: 600 },
    );
  });
});
