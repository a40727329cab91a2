import fc from 'fast-check';
import { createGame, stateOf, submit, unwrap } from 'trpg-rules';
import { chanceToHit, odds } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { findActor } from '../../../../src/core/model/actor.js';
import { profileOf } from '../../../../src/systems/dola/bot/forecast/profile.js';
import { notices } from '../../../../src/systems/dola/model/actor.js';
import { setups } from '../arbitraries.js';
import { encounters, reportOf, reversed, weakerOptions, winRate, withRed } from './encounters.js';

/** The states of a fight that the bot plays, each with its command. Every command must be accepted. */
function* decisions(setup, max) {
  let step = submit(unwrap(createGame(dola, { ...setup, seed: 'bot' })), { type: 'startCombat' });
  for (let i = 0; i < max && step._tag === 'Right' && stateOf(step.right.game).inCombat; i++) {
    const { game } = step.right;
    const command = dola.bot(stateOf(game));
    yield { game, state: stateOf(game), command };
    unwrap((step = submit(game, command)));
  }
}

const sample = (numRuns) => fc.sample(fc.noBias(encounters), { seed: 19, numRuns });

describe('in any fight, the bot', () => {
  it('gives a legal command that names nobody hidden while a foe is in sight, and the same one for a copy of the state', () => {
    fc.assert(
      fc.property(fc.oneof(setups, encounters), (setup) => {
        for (const { state, command } of decisions(setup, 40)) {
          expect(dola.bot(structuredClone(state))).toEqual(command);
          const actorOf = (id) => state.actors.find((actor) => actor.id === id);
          const named = command.targets ?? (command.target ? [command.target] : []);
          const self = actorOf(command.actor);
          if (named.every((id) => notices(self, actorOf(id)))) continue;
          const foes = state.actors.filter(({ side, defeated, away }) => side !== self.side && !defeated && !away);
          expect(foes.filter((foe) => notices(self, foe))).toEqual([]);
        }
      }),
      { numRuns: 40 },
    );
  });

  it('gives only legal commands of the actors that it is asked to play', () => {
    fc.assert(
      fc.property(setups, (setup) => {
        for (const { game, state } of decisions(setup, 20)) {
          for (const { id } of state.actors) {
            const command = dola.bot(state, { actors: [id] });
            if (!command) continue;
            expect(dola.controller(state, command)).toBe(id);
            const [self, ...named] = [id, ...(command.targets ?? [])].map((one) => findActor(state.actors, one));
            expect(named.filter((other) => !notices(self, other))).toEqual([]);
            unwrap(submit(game, command));
          }
        }
      }),
      { numRuns: 30 },
    );
  });

  it('chooses the same whatever the order of the actors', () => {
    for (const setup of sample(10)) {
      for (const { state, command } of decisions(setup, 40))
        expect(dola.bot({ ...state, actors: state.actors.toReversed() })).toEqual(command);
    }
  });

  it('forecasts the exact chance of a hit', () => {
    let checked = 0;
    for (const setup of sample(15)) {
      for (const { game, state, command } of decisions(setup, 20)) {
        if (command.type !== 'attack' || !command.using) continue;
        const [user, target] = [command.actor, command.targets[0]].map((id) =>
          profileOf(
            state,
            state.actors.find((actor) => actor.id === id),
          ),
        );
        const { chance } = user.forecast(
          user.options.find(({ id }) => id === command.using),
          target,
        );
        expect(chance).toBeCloseTo(chanceToHit(unwrap(odds(game, command))), 9);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(5);
  });
});

// The rules themselves go by sheet order for the HP pools of equipment, for wear, and for a percentage against a flat
// change to the same damage. These encounters have none of those.
describe('over generated encounters', () => {
  it("the order of a sheet's lists changes no trial", () => {
    for (const setup of sample(12)) {
      const { wins, commands } = reportOf(setup, 10);
      expect(reportOf(withRed(setup, reversed), 10)).toMatchObject({ wins, commands });
    }
  });

  const rates = (change) => sample(8).map((setup) => winRate(withRed(setup, change), 40));
  const usual = rates(() => ({}));

  it.each(Object.entries(weakerOptions))('a weaker option (%s) moves the win rate by no more than noise', (_, add) => {
    const shifts = rates(add).map((rate, i) => rate - usual[i]);
    // Two standard errors of the difference between two runs, for one encounter and for all.
    expect(Math.max(...shifts.map(Math.abs))).toBeLessThan(0.22);
    expect(Math.abs(shifts.reduce((a, b) => a + b) / shifts.length)).toBeLessThan(0.08);
  });
});
