import fc from 'fast-check';
import { choices, submit, summarize, unwrap } from 'trpg-rules';
import { chanceOf, chanceOfDefeat, chanceOfSuccess, chanceToHit, expectedLoss, odds } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { exampleSetup } from '../../support/examples.js';
import { setups } from './arbitraries.js';
import {
  ally,
  bolt,
  bow,
  cast,
  END,
  fight,
  hero,
  imp,
  mail,
  mend,
  orc,
  potion,
  punch,
  scene,
  sheet,
  swing,
  sword,
} from './fixtures.js';

const ask = (t, commands, options?) => unwrap(odds(t.game, commands, options));
const refusal = (t, commands, options?) => odds(t.game, commands, options).left?.code;
const add = (chances, key, chance) => ({ ...chances, [key]: (chances[key] ?? 0) + chance });
const fateOf = ({ actors }, id?) => JSON.stringify(actors.filter((actor) => actor.id === (id ?? actor.id)));

/** The chance of each fate of one actor, or of all. */
const fates = ({ outcomes }, id?) =>
  outcomes.reduce((chances, { summary, probability }) => add(chances, fateOf(summary, id), probability), {});

/** The same, by playing every sequence of faces, or `null` if there are more than `limit`. */
function played(game, command, limit = Infinity) {
  let chances = {};
  const path = [];
  do {
    let depth = 0;
    const step = unwrap(submit(game, command, { dice: (sides) => (path[depth++] ??= { face: 1, sides }).face }));
    const sequences = path.reduce((product, { sides }) => product * sides, 1);
    if (sequences > limit) return null;
    chances = add(chances, fateOf(summarize(step.game)), 1 / sequences);
    while (path.length > 0 && ++path.at(-1).face > path.at(-1).sides) path.pop();
  } while (path.length > 0);
  return chances;
}

const near = (chances) => Object.fromEntries(Object.entries(chances).map(([key, p]) => [key, expect.closeTo(p, 10)]));

const check = { type: 'check', actor: 'hero', attribute: 'str', difficulty: 25 };
const heal = { type: 'useSkill', actor: 'hero', skill: 'mend', targets: ['ally'] };

describe('the odds', () => {
  it('of a check count the faces that meet the difficulty', () => {
    const t = scene([hero()]);
    const chances = [{}, { advantage: true }, { disadvantage: true }].map((edge) =>
      chanceOfSuccess(ask(t, { ...check, ...edge }), 'hero'),
    );
    expect(chances).toEqual([6 / 20, (400 - 14 * 14) / 400, (6 * 6) / 400]);
  });

  it('of a contest give the 20 ties of 400 to the party', () => {
    const t = scene([hero(), orc({ npc: false })]);
    const contest = (actor, opponent) => ask(t, { type: 'contest', actor, opponent, attribute: 'str' });
    expect(chanceOfSuccess(contest('hero', 'orc'), 'hero')).toBe(210 / 400);
    expect(chanceOfSuccess(contest('orc', 'hero'), 'orc')).toBe(190 / 400);
  });

  it("of the book's melee example are 14 in 20, for 1d10", () => {
    const t = fight([hero({ attributes: { str: 15 }, equipment: [sword] }), orc({ hp: 10, attributes: { dex: 12 } })]);
    const chances = ask(t, swing);
    expect([chanceToHit(chances), chanceOfDefeat(chances, 'orc')]).toEqual([14 / 20, 14 / 200]);
    expect(expectedLoss(chances, 'orc')).toBeCloseTo(0.7 * 5.5, 10);
    expect(expectedLoss(chances, 'hero', 'sword')).toBeCloseTo(1 / 20, 10);
  });

  it("of the book's spell example halve 4d6 on a save", () => {
    const t = fight([hero({ attributes: { int: 20 }, skills: [bolt] }), orc({ npc: false, hp: 30 })]);
    const chances = ask(t, cast);
    // The save has to be 11 higher than the caster's die, and half of all totals are odd.
    const saves = 45 / 400;
    expect([chanceToHit(chances), chanceOfSuccess(chances, 'orc')]).toEqual([1, saves]);
    expect(expectedLoss(chances, 'orc')).toBeCloseTo((1 - saves) * 14 + saves * 6.75, 10);
    expect(expectedLoss(chances, 'hero', 'mp')).toBeCloseTo(2, 10);
  });

  it('of healing stop at full HP, and get the fallen up', () => {
    const t = fight([hero({ skills: [mend], items: [potion] }), ally(), orc()]);
    t.hurt('ally', 3);
    expect(expectedLoss(ask(t, heal), 'ally')).toBeCloseTo(-(1 + 2 + 6 * 3) / 8, 10);
    t.hurt('ally', 20);
    const revival = ask(t, { type: 'useItem', actor: 'hero', item: 'potion', target: 'ally' });
    expect([chanceOfDefeat(revival, 'ally'), expectedLoss(revival, 'ally')]).toEqual([0, expect.closeTo(-5, 10)]);
  });

  const spark = { ...bolt, spell: { damage: '1d3', save: 'dex', status: { id: 'singed' } } };
  const frail = { npc: false, hp: 2, equipment: [{ ...mail, hp: 2, durability: 1 }] };
  it.each([
    ['a blow that may break both the weapon and the armour', { ...swing, using: 'sword' }],
    ['a shot with advantage', { ...swing, using: 'bow', targets: ['imp'], advantage: true }],
    ['a blow against disadvantage', { ...punch, targetDisadvantage: true }],
    ['a spell on one who rolls and one who takes 10', { ...cast, targets: ['orc', 'imp'] }],
  ])('of %s are those of every sequence of faces', (_, command) => {
    const weapon = command.using === 'bow' ? bow : { ...sword, durability: 1 };
    const t = fight([hero({ equipment: [weapon], skills: [spark] }), orc(frail), imp({ hp: 3 })]);
    expect(fates(ask(t, command))).toEqual(near(played(t.game, command)));
  });

  it.each([{}, { settle: true }])('of a surprise attack stop before initiative, with %j', (options) => {
    const actors = [hero({ equipment: [sword] }), ally(), orc({ hp: 5 }), imp()];
    const ambush = ask(scene(actors), swing, options);
    expect(fates(ambush)).toEqual(near(fates(ask(fight(actors), swing))));
    expect(ambush.outcomes.filter(({ summary }) => !summary.inCombat || summary.round > 0)).toEqual([]);
  });

  it('of a surprise attack go through initiative if a command follows', () => {
    const twice = ask(scene([hero(), orc()]), [punch, punch]);
    expect(chanceOf(twice, ({ skipped }) => skipped.length === 0)).toBe(210 / 400);
  });

  it('of any action on the menu are those of every sequence of faces', () => {
    let compared = 0;
    for (const [{ actors, rules }, pick] of fc.sample(fc.noBias(fc.tuple(setups, fc.nat())), 150)) {
      const t = scene(actors, rules);
      t.submit({ type: 'startCombat' });
      const actions = choices(t.game).filter(({ type }) => ['attack', 'useSkill', 'useItem'].includes(type));
      const command = actions[pick % actions.length];
      const expected = command && played(t.game, command, 2000);
      if (!expected) continue;
      expect(fates(ask(t, command))).toEqual(near(expected));
      compared++;
    }
    expect(compared).toBeGreaterThan(80);
  });

  it('of every action in the example fight fit the budget, and add up', () => {
    const t = scene(exampleSetup('dola').actors);
    const asked = new Set();
    t.submit({ type: 'startCombat' });
    while (t.state().inCombat) {
      for (const command of choices(t.game).filter(({ type }) => ['attack', 'useSkill', 'useItem'].includes(type))) {
        if (asked.size === asked.add(JSON.stringify(command)).size) continue;
        const { outcomes, totalWeight } = ask(t, command);
        expect(outcomes.reduce((sum, { weight }) => sum + weight, 0n)).toBe(totalWeight);
      }
      t.submit(dola.bot(t.state()));
    }
    expect(asked.size).toBeGreaterThan(20);
  });
});

describe('the odds of a spell on many targets', () => {
  function volley(count, more) {
    const foes = Array.from({ length: count }, (_, i) =>
      sheet(`f${i}`, 'foes', { attributes: { dex: 8 + i }, group: 'g', ...more }),
    );
    const t = scene([hero({ skills: [bolt] }), ...foes]);
    t.do({ type: 'startCombat' }, 20, 2);
    return [t, { ...cast, targets: foes.map(({ id }) => id) }];
  }

  it.each([
    [20, { npc: true }],
    [4, {}],
    [3, { equipment: [mail] }],
  ])('fit the budget for %i with %j, and give each what it would get alone', (count, more) => {
    const [t, all] = volley(count, more);
    const together = ask(t, all);
    for (const target of ['f0', 'f2']) {
      const alone = near(fates(ask(t, { ...cast, targets: [target] }), target));
      expect(fates(together, target)).toEqual(alone);
      expect(fates(ask(t, all, { target }))).toEqual(alone);
    }
  });

  it('share one roll of the caster, so that the saves are not independent', () => {
    const [t, all] = volley(2, { npc: true });
    // With DEX 8 and 9, they save against a caster's die of at most 7 and 8.
    const saved = ({ decisions }) => decisions.filter(({ type, success }) => type === 'saveRolled' && success).length;
    const chances = ask(t, all);
    expect([0, 1, 2].map((count) => chanceOf(chances, (outcome) => saved(outcome) === count))).toEqual([
      12 / 20,
      1 / 20,
      7 / 20,
    ]);
  });

  it('are given target by target when 20 roll their saves', () => {
    const [t, all] = volley(20, { equipment: [mail] });
    expect(refusal(t, all)).toBe('tooManyBranches');
    expect(fates(ask(t, all, { target: 'f7' }))).toEqual(near(fates(ask(t, { ...cast, targets: ['f7'] }), 'f7')));
  });
});

describe("a seat's odds", () => {
  const hex = { id: 'hex', status: { id: 'slow', effects: [{ type: 'modifier', value: -3 }] } };
  const player = hero({ owner: 'p', equipment: [sword], skills: [bolt, mend, hex] });
  const guess = orc({ attributes: { dex: 12 }, hp: 8 });
  const options = { seat: 'p', guesses: [guess] };
  const truth = orc({ npc: false, attributes: { dex: 13 }, hp: 50, equipment: [mail] });
  const lurker = imp({ hidden: true });

  it.each([swing, cast])('of a $type need a guess, and are what the GM would get if it were right', (command) => {
    const t = fight([player, truth, imp()]);
    expect(refusal(t, command, { seat: 'p' })).toBe('needsGuess');
    const right = ask(fight([player, guess, imp()]), command);
    expect(fates(ask(t, command, options), 'orc')).toEqual(near(fates(right, 'orc')));
  });

  it('need a guess at each target of a spell, and at no bystander', () => {
    const t = fight([player, truth, imp()]);
    const both = { ...cast, targets: ['orc', 'imp'] };
    expect(refusal(t, both, options)).toBe('needsGuess');
    const one = ask(t, both, { seat: 'p', guesses: [guess, imp()], target: 'orc' });
    expect(fates(one)).toEqual(near(fates(ask(t, cast, options), 'orc')));
  });

  it('of a surprise attack need a guess at its target only', () => {
    expect(chanceToHit(ask(scene([player, truth, imp()]), swing, options))).toBe(9 / 20);
  });

  it('need no guess at a revealed foe', () => {
    const t = fight([player, { ...truth, revealed: true }]);
    expect(ask(t, swing, { seat: 'p' })).toEqual(ask(t, swing));
  });

  it('need no guess for a check or a heal, even of an ally who then rolls initiative', () => {
    const t = scene([player, ally(), truth]);
    t.hurt('ally', 20);
    t.do({ type: 'startCombat' }, 15, 5);
    expect(chanceOfSuccess(ask(t, check, { seat: 'p' }), 'hero')).toBe(6 / 20);
    expect(expectedLoss(ask(t, heal, { seat: 'p' }), 'ally')).toBeCloseTo(-4.5, 10);
  });

  it("count a foe's status as the guess says, or as the seat's own side knows it, and never as the GM does", () => {
    const toHit = (status, statuses?) => {
      const t = fight([player, { ...truth, statuses: [status] }]);
      return chanceToHit(ask(t, swing, { seat: 'p', guesses: [{ ...guess, statuses }] }));
    };
    const ward = (value) => ({ id: 'ward', effects: [{ type: 'modifier', value, on: ['defence'] }] });
    expect([toHit(ward(5)), toHit(ward(5), [ward(2)]), toHit(hex.status)]).toEqual([9 / 20, 7 / 20, 12 / 20]);
  });

  it.each([swing, cast, check, heal])('of a $type are the same whether or not a hidden foe exists', (command) => {
    const [plain, haunted] = [[], [lurker]].map((more) => fight([player, ally(), truth, ...more]));
    expect(ask(haunted, command, options)).toEqual(ask(plain, command, options));
  });

  it('know of no hidden actor', () => {
    const t = fight([player, truth, lurker]);
    expect(refusal(t, { ...swing, targets: ['imp'] }, options)).toBe('unknownActor');
    expect(refusal(t, swing, { seat: 'p', guesses: [guess, imp()] })).toBe('unknownActor');
  });

  it('are given while a hidden actor has the turn: for a check now, and for an attack after that turn', () => {
    const t = fight([lurker, player, truth]);
    expect(chanceOfSuccess(ask(t, check, options), 'hero')).toBe(6 / 20);
    expect(refusal(t, swing, options)).toBe('notYourTurn');
    const later = ask(t, [END, swing], options);
    expect([chanceToHit(later), later.before.actors.map(({ id }) => id)]).toEqual([9 / 20, ['hero', 'orc']]);
  });

  it("look past a bystander's turn without a guess at it", () => {
    const t = fight([imp({ statuses: [hex.status] }), player, truth]);
    expect(chanceToHit(ask(t, [END, swing], options))).toBe(9 / 20);
  });
});
