import { readFileSync } from 'node:fs';
import { createGame, fromReplay, stateOf, toReplay, unwrap } from 'trpg-rules';
import { createCharacter, defaultRules, risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import {
  attacked,
  block,
  check,
  cleric,
  fight,
  herbs,
  hero,
  imp,
  item,
  orc,
  parry,
  pet,
  scene,
  sheet,
  swing,
  trait,
} from '../fixtures.js';

const page = readFileSync(new URL('../../../../docs/house-rules.md', import.meta.url), 'utf8');

/** The cells of each row of the table under a heading. */
function rowsUnder(heading) {
  const section = page.split(/^#+ /m).find((text) => text.startsWith(heading));
  const rows = section.split('\n').filter((line) => line.startsWith('|'));
  return rows.slice(2).map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replace(/^`([^`]*)`$/, '$1')),
  );
}
const valueOf = (text) => JSON.parse(text.replaceAll("'", '"').replace(/(\w+):/g, '"$1":'));

const use = 'as needed';
const verdict = (rules, dice, more?) =>
  createCharacter(
    sheet(
      'pc',
      'party',
      dice.map((n, i) => trait(`t${i}`, n, { use })),
      more,
    ),
    rules,
  ).left?.code ?? 'legal';

describe('the page of house rules', () => {
  const rows = rowsUnder('Risus');

  it('lists exactly the options and defaults of the code', () => {
    expect(rows.map(([option, value]) => [option, valueOf(value)])).toEqual(Object.entries(defaultRules));
    const { $schema, ...options } = risus.codecs.rules.jsonSchema().properties;
    expect(rows.map(([option]) => option)).toEqual(Object.keys(options));
  });

  it('lists exactly what the classic preset changes', () => {
    const changes = rows.filter((row) => row[2] !== '').map(([option, , value]) => [option, valueOf(value)]);
    const { rules } = scene([], { preset: 'classic' }).state();
    expect(changes).toEqual(Object.entries(rules).filter(([option, value]) => value !== defaultRules[option]));
  });

  it('names every value of each option that is a choice', () => {
    const { properties } = risus.codecs.rules.jsonSchema();
    for (const [option, ...cells] of rows) {
      const words = (properties[option].enum ?? []).filter((value) => typeof value === 'string');
      const readings = page.split(/^- |\n\n/m).filter((item) => new RegExp(`^\`${option}\\b`).test(item));
      for (const word of words) expect([...cells, ...readings].join(' '), option).toContain(`'${word}'`);
    }
  });
});

describe('house rules', () => {
  it('go over the preset, and are stored in the replay with every default filled in', () => {
    const { game } = scene([hero()], { preset: 'classic', oneDie: 2, tie: undefined });
    const replay = toReplay(game);
    expect(JSON.parse(replay.split('\n')[0]).rules).toMatchObject({ oneDie: 2, creationDice: 10, tie: 'defender' });
    expect(stateOf(unwrap(fromReplay(risus, replay))).rules).toEqual(stateOf(game).rules);
  });

  it('that are misspelt or out of range are all reported', () => {
    const rules = { creationDie: 10, damage: 0, preset: 'modern' };
    const { problems } = createGame(risus, { seed: 's', actors: [], rules }).left;
    expect(problems.map(({ code }) => code)).toEqual(['unknownField', 'notAnInteger', 'notOneOf']);
  });

  it.each([
    [{ tie: 'attacker' }, [4, 4, 4], [4, 4, 4], 1],
    [{ damage: 2 }, [4, 4, 4], [2, 2, 2], 2],
    [{ criticalDamage: 2 }, [6, 6, 4], [2, 2, 2], 3],
  ])('%j make %j against %j cost %i', (rules, attack, defence, amount) => {
    const t = attacked([hero(), orc()], rules, attack);
    t.do(parry, ...defence);
    expect(t.event('diceLost').amount).toBe(amount);
  });

  it('set the penalty for several targets, the dice of a one-die trait, and the budget of items', () => {
    const t = fight([hero({ traits: [trait('sword', 1)] }), orc(), imp()], { targetsPenalty: 5, oneDie: 3 });
    expect(t.do({ ...swing, targets: ['orc', 'imp'] }, 4, 4, 4)[0].total).toBe(7);
    const items = [item('axe', { attack: 4 }, { use })];
    expect([3, 4].map((itemBonus) => verdict({ itemBonus }, [1], { items }))).toEqual(['overItemBonus', 'legal']);
  });
});

describe("another GM's table, by the recipe on that page:", () => {
  const recipes = Object.fromEntries(rowsUnder('Recipes').map(([table, rules]) => [table, valueOf(rules)]));

  it('帝國餘暉 has four traits, no companions, and criticals by more than half the dice', () => {
    const rules = recipes['帝國餘暉'];
    expect([
      verdict(rules, [4, 4, 4, 3]),
      verdict(rules, [3, 3, 3, 3, 3]),
      verdict(rules, [1], { pets: [pet('cat')] }),
      verdict(rules, [1], { summons: [{ name: 'mist', kind: 'item' }] }),
    ]).toEqual(['legal', 'tooManyTraits', 'tooManyPets', 'tooManySummons']);
    const t = scene([hero({ traits: [trait('sword', 4)] })], rules);
    expect([t.do(check, 6, 6, 2, 2)[0].critical, t.do(check, 6, 6, 6, 2)[0].critical]).toEqual([false, true]);
    expect([t.do(check, 1, 1, 2, 2)[0].fumble, t.do(check, 1, 1, 1, 2)[0].fumble]).toEqual([false, true]);
  });

  it("燈之血 has 10 dice, four traits, and an item's bonus against one target", () => {
    const rules = recipes['燈之血'];
    const verdicts = [
      [6, 4],
      [6, 5],
      [2, 2, 2, 2, 2],
    ].map((dice) => verdict(rules, dice));
    expect(verdicts).toEqual(['legal', 'overBudget', 'tooManyTraits']);
    const actors = [hero({ items: [item('axe', { attack: 3 })] }), orc(), imp()];
    const t = fight(actors, rules);
    expect(t.do({ ...swing, targets: ['imp', 'orc'] }, 4, 4, 4)[0]).toMatchObject({ total: 13, laterTotal: 10 });
    t.do(block, 4, 4, 2);
    t.do({ ...block, actor: 'imp' }, 4, 4, 4);
    expect([t.has('imp').claw, t.has('orc').claw]).toEqual([2, 3]);
    expect(fight(actors, rules).do(swing, 4, 4, 4)[0].laterTotal).toBeNull();
    expect(fight(actors).do({ ...swing, targets: ['imp', 'orc'] }, 4, 4, 4)[0].laterTotal).toBeNull();
  });

  describe.each(['拯救聖誕', '女巫終焉之地'])('%s', (table) => {
    const rules = recipes[table];

    it('has 10 dice, at most 5 a trait', () => {
      expect([[5, 5], [6], [5, 5, 1]].map((dice) => verdict(rules, dice))).toEqual(['legal', 'overCap', 'overBudget']);
    });

    it('rolls the lower of two dice without a trait, and 1d6 with one die', () => {
      const t = scene([hero({ traits: [trait('sword', 1)] })], rules);
      expect(t.do({ ...check, trait: undefined }, 5, 2)[0]).toMatchObject({ faces: [5, 2], adjusted: [2], total: 2 });
      expect(t.do(check, 5)[0].total).toBe(5);
    });

    it('takes hits and poison from 5 hit points, and leaves the dice alone', () => {
      const t = attacked([hero({ pets: [pet('cat')] }), orc()], rules, [6, 6, 2]);
      t.do(parry, 2, 2, 2);
      t.afflict('hero', 'poison');
      expect([t.has('hero'), t.has('cat')]).toEqual([{ sword: 3, wit: 3, hp: 2 }, { life: 1 }]);
      expect(t.refusal({ ...check, trait: 'hp' })).toBe('unknownTrait');
      t.adjust('hero', { hp: -2 });
      expect(t.defeated('hero')).toBe(true);
    });

    it(`heals 4 + 4 + 5 as ${table === '拯救聖誕' ? 'three successes' : 'two sixes'}`, () => {
      const t = scene([hero(), cleric()], rules);
      t.adjust('hero', { hp: -4 });
      t.do(herbs, 4, 4, 5);
      expect(t.has('hero').hp).toBe(table === '拯救聖誕' ? 4 : 3);
    });
  });
});

describe('a roll that keeps the lower die', () => {
  it('gains from a lucky shot, and does not gain from blindness', () => {
    const t = fight([hero({ luckyShots: 1 }), orc()], { noTrait: 'lower', luckyShotsPerDie: 3 });
    expect(t.do({ type: 'check', actor: 'hero', lucky: true }, 2, 5, 3)[0]).toMatchObject({
      adjusted: [2, 3],
      total: 5,
    });
    t.afflict('hero', 'blindness');
    expect(t.do({ ...swing, trait: undefined }, 5, 2)[0].total).toBe(2);
  });
});
