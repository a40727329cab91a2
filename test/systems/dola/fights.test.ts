import fc from 'fast-check';
import { createGame, stateOf, submit, unwrap } from 'trpg-rules';
import * as rules from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { commands, setups } from './arbitraries.js';
import { END, hero, orc, punch, scene } from './fixtures.js';

const { dola } = rules;
const facesOf = (events) => events.flatMap((event) => event.faces ?? []);
const isOrdering = ({ type }) => ['turnStarted', 'initiativeRolled', 'roundStarted'].includes(type);

/** A host that keeps the order of turns itself, and does through the functions what a game did. */
function host(sheets, houseRules) {
  let current = unwrap(rules.createScene(JSON.parse(JSON.stringify(sheets)), houseRules));
  return {
    scene: () => current,
    follow({ type, ...input }, events, ending) {
      const faces = facesOf(events);
      const log = [];
      const call = (name, input = {}) => {
        const [result] = unwrap(rules[name](current, input, { dice: () => faces.shift() }));
        current = result.scene;
        log.push(...result.events);
      };
      if (type === 'endTurn') for (const actor of ending) call('endTurn', { actor });
      else call(type, input);
      if (type === 'startCombat') call('initiative');
      for (const event of events) {
        if (event.type === 'roundStarted' && event.round > 1) call('nextRound');
        if (event.type === 'turnStarted') call('startTurn', { actor: event.actor });
      }
      expect(faces).toEqual([]);
      expect(log.filter((event) => !isOrdering(event))).toEqual(events.filter((event) => !isOrdering(event)));
    },
  };
}

it('two fights through the functions, with the actors stored as sheets between them, give what a game gives', () => {
  fc.assert(
    fc.property(setups, fc.nat(), (setup, seed) => {
      const { actors } = setup;
      let game = unwrap(createGame(dola, { seed: `fight ${seed}`, actors, rules: setup.rules }));
      let sheets = actors;
      for (let fights = 0; fights < 2 && submit(game, { type: 'startCombat' })._tag === 'Right'; fights++) {
        const own = host(sheets, setup.rules);
        let steps = 0;
        do {
          const before = stateOf(game);
          const command = steps++ < 40 ? dola.bot(before) : { type: 'endCombat' };
          const step = unwrap(submit(game, command));
          own.follow(command, step.events, before.order[before.turn]?.actors);
          game = step.game;
        } while (stateOf(game).inCombat);
        expect(own.scene().actors).toEqual(stateOf(game).actors);
        sheets = actors.map(({ id }) => rules.sheetOf(own.scene(), id));
      }
    }),
    { numRuns: 40 },
  );
}, 60_000);

describe('for any actors', () => {
  it("a seat's free commands improve no roll, restore nothing and earn nothing", () => {
    const FREE = ['check', 'improvise', 'move', 'prepare', 'cancelPreparation'];
    const numbers = ({ actors }) => actors.map(({ position, preparing, ...rest }) => rest);
    let accepted = 0;
    fc.assert(
      fc.property(setups, fc.nat(), ({ actors, rules }, seed) => {
        const owned = actors.map((sheet) => ({ ...sheet, owner: 'ann' }));
        const first = unwrap(createGame(dola, { seed: `free ${seed}`, actors: owned, rules }));
        let game = first;
        const tried = fc.sample(fc.noBias(commands(stateOf(first))), { seed, numRuns: 150 });
        for (const command of tried.filter(({ type }) => FREE.includes(type))) {
          const step = submit(game, command, { seat: 'ann', dice: () => [1, 20][accepted % 2] });
          if (step._tag === 'Left') continue;
          game = step.right.game;
          accepted++;
        }
        expect(numbers(stateOf(game))).toEqual(numbers(stateOf(first)));
      }),
      { numRuns: 25 },
    );
    expect(accepted).toBeGreaterThan(50);
  }, 30_000);
});

it('a status lasts as many turns of its bearer, each with a move and an action, whoever opened the fight and how', () => {
  const hex = (turns) => ({ id: 'hex', spell: { status: { id: 'hexed', turns } } });
  const effects = fc.subarray([
    { type: 'forbid', what: 'skills' },
    { type: 'ongoingDamage', amount: '1' },
    { type: 'disadvantage' },
  ]);
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 4 }),
      fc.boolean(),
      fc.boolean(),
      effects,
      (turns, heroFirst, bySurprise, effects) => {
        const t = scene([hero({ statuses: [{ id: 'other', effects }] }), orc({ skills: [hex(turns)] })]);
        // The hero rolls first, and two dice with disadvantage.
        const isSlowed = effects.some(({ type }) => type === 'disadvantage');
        const faces = [...Array(isSlowed ? 2 : 1).fill(heroFirst ? 19 : 2), 10];
        const cast = { type: 'useSkill', actor: 'orc', skill: 'hex', targets: ['hero'] };
        const dice = () => faces.shift();
        if (bySurprise) t.submit(cast, { dice });
        else {
          t.submit({ type: 'startCombat' }, { dice });
          expect(t.turn()).toEqual([heroFirst ? 'hero' : 'orc']);
          if (heroFirst) t.do(END);
          t.do(cast);
        }
        let taken = 0;
        while (t.statuses('hero').includes('hexed')) {
          if (t.turn()[0] === 'hero') {
            t.do({ type: 'move', actor: 'hero' });
            t.submit(punch);
            taken++;
          }
          t.do(END);
        }
        expect(taken).toBe(turns);
      },
    ),
  );
});

describe('a combat in a scene', () => {
  const run = (scene, name, input = {}, ...faces) => unwrap(rules[name](scene, input, { faces }))[0].scene;
  const refusal = (scene, name, input = {}) => rules[name](scene, input, { faces: [] }).left.code;
  const focus = { id: 'focus', when: { type: 'inCombat' }, effects: [{ type: 'movement', value: 1 }] };
  const skills = [{ id: 'guard', status: { id: 'guarded', turns: 1 } }];
  const peace = unwrap(
    rules.createScene([hero({ features: [focus], skills, equipment: [{ id: 'mail', hp: 1 }] }), orc({ hp: 1 })]),
  );
  const combat = run(peace, 'startCombat');

  it('brings features into effect, and keeps armour on', () => {
    expect([peace, combat].map((scene) => unwrap(rules.statsOf(scene, 'hero')).movement)).toEqual([2, 3]);
    expect(refusal(combat, 'equip', { actor: 'hero', remove: ['mail'] })).toBe('armourInCombat');
  });

  it('counts rounds', () => {
    expect([combat.round, run(combat, 'nextRound').round]).toEqual([1, 2]);
    expect([refusal(peace, 'nextRound'), refusal(peace, 'endCombat'), refusal(combat, 'startCombat')]).toEqual([
      'notInCombat',
      'notInCombat',
      'inCombat',
    ]);
  });

  it('ends by itself once it is decided', () => {
    const won = run(combat, 'attack', { actor: 'hero', targets: ['orc'] }, 15);
    expect(won).toMatchObject({ inCombat: false, winner: 'party' });
    expect(run(won, 'endCombat')).toEqual(won);
  });

  it.each([peace, combat])("keeps a guard on oneself through that turn's end", (scene) => {
    const ended = run(run(scene, 'useSkill', { actor: 'hero', skill: 'guard' }), 'endTurn', { actor: 'hero' });
    expect(ended.actors[0].statuses).toHaveLength(1);
    expect(run(ended, 'endTurn', { actor: 'hero' }).actors[0].statuses).toEqual([]);
  });
});
