import fc from 'fast-check';
import { createGame, stateOf, submit, unwrap } from 'trpg-rules';
import { simulate } from 'trpg-rules/analysis';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { encounter, shuffled, WEAKER_OPTIONS, withOption } from './encounters.js';

const gameOf = (setup) => unwrap(createGame(risus, { seed: 'bot', ...setup }));

/** Each game of a fight that the bot plays, for at most some commands. */
function* gamesOf(setup, most = 60) {
  let { game } = unwrap(submit(gameOf(setup), { type: 'startCombat' }));
  for (let i = 0; i < most && stateOf(game).inCombat; i++) {
    yield game;
    ({ game } = unwrap(submit(game, risus.bot(stateOf(game)))));
  }
}

const TRIALS = 200;
const winRate = (setup) => (unwrap(simulate(gameOf(setup), { trials: TRIALS, seed: 'rate' })).wins.party ?? 0) / TRIALS;
/** Three standard errors of the difference between two win rates. */
const NOISE = 3 * Math.sqrt(0.5 / TRIALS);

const randoms = fc.infiniteStream(fc.noBias(fc.nat())).map((stream) => () => stream.next().value);
const holds = (numRuns, ...args) =>
  fc.assert(fc.property(...args), { seed: 19, numRuns, unbiased: true, endOnFailure: true });

describe('over generated encounters', () => {
  it('no command of the bot depends on the order of a list, or on what it was asked before', () => {
    holds(12, encounter, randoms, (setup, random) => {
      const states = Array.from(gamesOf(setup), stateOf);
      const commands = states.map((state) => risus.bot(state));
      const shuffleActor = (actor) => {
        const rolled = actor.traits.map((_, i) => i).filter((i) => i !== actor.life);
        const order = [...shuffled(rolled, random), ...(actor.life === null ? [] : [actor.life])];
        const [traits, dice] = [actor.traits, actor.dice].map((list) => order.map((i) => list[i]));
        return { ...actor, traits, dice, items: shuffled(actor.items, random), card: shuffled(actor.card, random) };
      };
      // New rules make the bot start afresh.
      const mixed = states.map((state) => ({
        ...state,
        rules: { ...state.rules },
        actors: shuffled(
          state.actors.map((_, i) => i),
          random,
        ).map((i) => shuffleActor(state.actors[i])),
      }));
      expect(mixed.map((state) => risus.bot(state))).toEqual(commands);
    });
  });

  it('shuffling the sheets moves the win rate by no more than noise', () => {
    holds(3, encounter, randoms, (setup, random) => {
      expect(Math.abs(winRate(shuffled(setup, random)) - winRate(setup))).toBeLessThan(NOISE);
    });
  });

  it.each(Object.keys(WEAKER_OPTIONS))('%s moves the win rate by no more than noise', (option) => {
    holds(2, encounter, (generated) => {
      const [before, after] = withOption(generated, option);
      expect(Math.abs(winRate(after) - winRate(before))).toBeLessThan(NOISE);
    });
  });

  it('the bot for some actors gives only legal commands of theirs, and gives one whenever they are asked', () => {
    holds(12, encounter, randoms, (setup, random) => {
      for (const game of gamesOf(setup)) {
        const state = stateOf(game);
        const actors = state.actors.map(({ id }) => id).filter(() => random() % 2 === 0);
        const command = risus.bot(state, { actors });
        if (risus.prompts(state).some(({ actor }) => actors.includes(actor))) expect(command).toBeDefined();
        if (!command) continue;
        unwrap(submit(game, command));
        expect(actors).toContain(risus.controller(state, command));
      }
    });
  });
});
