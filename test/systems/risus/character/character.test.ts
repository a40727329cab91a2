import { createGame, unwrap } from 'trpg-rules';
import { createCharacter, risus, sheetOf } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { hero, item, pet, scene, sheet, trait, wolf } from '../fixtures.js';

const use = 'as needed';
const traits = (...dice) => dice.map((n, i) => trait(`t${i}`, n, { use }));
const pc = (dice, more?) => sheet('pc', 'party', traits(...dice), more);
const listed = (result) =>
  (result.left ? (result.left.problems ?? [result.left]) : []).map(({ code, path }) => `${code} ${path.join('.')}`);
const problems = (character, rules?) => listed(createCharacter(character, rules));
const summons = (count) => Array.from({ length: count }, (_, i) => ({ name: `s${i}`, traits: [trait('fist', 6)] }));

describe('a new character', () => {
  it('keeps every field of the blank card', () => {
    const card = {
      gender: '女',
      race: '精靈',
      profession: '獵人',
      age: '120',
      description: '寡言',
      background: '林中',
    };
    const full = pc([6, 6], {
      ...card,
      pets: [pet('wolf', ...traits(3))],
      summons: summons(4),
      items: [{ name: '繩' }],
    });
    expect(unwrap(createCharacter(full))).toEqual(full);
    expect(sheetOf(scene([full]).state(), 'pc')).toEqual(full);
  });

  it.each([
    ['15 dice', pc([6, 6, 3]), []],
    ['fewer dice', pc([1]), []],
    ['16 dice', pc([6, 6, 4]), ['overBudget traits']],
    ['a trait of 7', pc([7]), ['overCap traits.0.dice']],
    ['a trait of 0', pc([0]), ['notAnInteger traits.0.dice']],
    ["16 dice with its pet's", pc([6, 6], { pets: [pet('wolf', ...traits(4))] }), ['overBudget traits']],
    ['15 dice and a pet without any', pc([6, 6, 3], { pets: [pet('cat')] }), []],
    ["a pet's trait of 7", pc([1], { pets: [pet('wolf', ...traits(7))] }), ['overCap pets.0.traits.0.dice']],
    ["a pet's trait without its use", pc([1], { pets: [wolf] }), ['needsUse pets.0.traits.0.use']],
    ['a pet with its own id', pc([1], { pets: [pet('pc')] }), ['repeated pets.0.id']],
    ['five summons', pc([1], { summons: summons(5) }), ['tooManySummons summons']],
    ['a creature without traits', pc([1], { summons: [{ name: 's' }] }), ['summonNeedsTraits summons.0.traits']],
    ['a summoned item without traits', pc([1], { summons: [{ name: 's', kind: 'item' }] }), []],
    [
      "a summon's trait of 7",
      pc([1], { summons: [{ name: 's', traits: traits(7) }] }),
      ['overCap summons.0.traits.0.dice'],
    ],
    ['a blank use', pc([], { traits: [trait('t', 1, { use: '　' })] }), ['needsUse traits.0.use']],
    ['a bonus without its use', pc([1], { items: [item('axe', { attack: 1 })] }), ['needsUse items.0.use']],
    [
      'two of an item of +2',
      pc([1], { items: [item('axe', { attack: 2 }, { use, quantity: 2 })] }),
      ['overItemBonus items'],
    ],
    [
      'a penalty that would pay for a bonus',
      pc([1], { items: [item('axe', { attack: 4, dodge: -1 }, { use })] }),
      ['negativeBonus items.0.bonuses', 'overItemBonus items'],
    ],
    ['a bonus of 0', pc([1], { items: [item('axe', { attack: 0 })] }), []],
    ['one trait twice', pc([], { traits: [...traits(1), ...traits(2)] }), ['repeated traits.1.name']],
    [
      'more dice left than it has',
      pc([], { traits: [trait('t', 2, { current: 3 })] }),
      ['notAnInteger traits.0.current'],
    ],
    ['a double pump', pc([], { traits: [trait('t', 1, { use, doublePump: true })] }), ['ruleOff traits.0.doublePump']],
    ['lucky shots and 18 dice', pc([6, 6, 6], { luckyShots: 3 }), ['ruleOff luckyShots', 'overBudget traits']],
  ])('with %s', (_, character, expected) => {
    expect(problems(character)).toEqual(expected);
  });

  it.each(['魔法', '魔術', '魔术', ' Magic ', 'ＭＡＧＩＣ'])('cannot take "%s" as a trait', (name) => {
    const character = pc([], { traits: [trait(name, 3, { use })] });
    expect([problems(character), problems(character, { banBareMagic: false })]).toEqual([
      ['bareMagic traits.0.name'],
      [],
    ]);
  });

  it('is told every breach at once', () => {
    const character = pc([], { traits: [trait('魔法', 16)], summons: summons(5) });
    expect(problems(character).map((problem) => problem.split(' ')[0])).toEqual([
      'overCap',
      'bareMagic',
      'needsUse',
      'overBudget',
      'tooManySummons',
    ]);
  });

  it('is told what is malformed in the sheet and in the rules together', () => {
    expect(problems(pc([1], { colour: 'red' }), { tie: 'nobody' })).toEqual([
      'unknownField colour',
      'notOneOf rules.tie',
    ]);
  });
});

describe('a game', () => {
  const refusals = (actors, rules?) => listed(createGame(risus, { seed: 's', actors, rules }));

  it('takes monsters beyond every budget', () => {
    expect(scene([sheet('dragon', 'foes', [trait('魔法', 20)])]).has('dragon')).toEqual({ 魔法: 20 });
  });

  it("gives a pet its master's side and seat", () => {
    const t = scene([hero({ owner: 'p', hidden: true, pets: [wolf] })]);
    expect(t.actor('wolf')).toMatchObject({ side: 'party', owner: 'p', hidden: true, kind: 'pet', master: 'hero' });
  });

  it('starts an actor with an empty trait defeated', () => {
    expect(scene([hero({ traits: [trait('sword', 3, { current: 0 }), trait('wit', 1)] })]).defeated('hero')).toBe(true);
  });

  it('refuses a pet whose id is taken', () => {
    expect(refusals([hero(), pc([1], { pets: [pet('hero')] })])).toEqual(['repeated actors.1.pets.0.id']);
  });

  it('refuses a trait named __proto__, to which no dice could be allocated', () => {
    expect(refusals([hero({ traits: [trait('__proto__', 3)] })])).toEqual(['reservedTrait actors.0.traits.0.name']);
  });

  it('refuses a trait named hp only under hit points, wherever a sheet comes in', () => {
    const hp = trait('hp', 2, { use });
    const clash = hero({ traits: [hp], pets: [pet('cat', hp)], summons: [{ name: 's', traits: [hp] }] });
    const places = ['traits.0.name', 'summons.0.traits.0.name', 'pets.0.traits.0.name'];
    const at = (prefix) => places.map((place) => `reservedTrait ${prefix}${place}`);
    const rules = { hitPoints: 5 };
    expect([refusals([clash]), refusals([clash], rules), problems(clash, rules)]).toEqual([
      [],
      at('actors.0.'),
      at(''),
    ]);
    expect(listed({ left: scene([], rules).failure({ type: 'join', sheet: clash }) })).toEqual(at('sheet.'));
    expect(scene([hero()], rules).refusal({ type: 'editSheet', target: 'hero', sheet: clash })).toBe('reservedTrait');
  });
});

describe('sheetOf', () => {
  it("lists nobody else's pets", () => {
    expect(sheetOf(scene([hero({ pets: [wolf] }), pc([1])]).state(), 'pc').pets).toEqual([]);
  });

  it('gives the sheet as it stands, and nothing for an unknown id', () => {
    const venom = trait('venom', 2, { inflicts: 'poison', doublePump: true, tags: ['spell'] });
    const t = scene([hero({ owner: 'p', traits: [venom], pets: [{ ...pet('cat'), description: 'grey' }] })]);
    t.adjust('hero', { venom: -1 });
    expect(sheetOf(t.state(), 'hero')).toEqual(
      hero({
        owner: 'p',
        traits: [{ ...venom, current: 1 }],
        items: [],
        pets: [{ ...pet('cat'), description: 'grey' }],
      }),
    );
    expect(sheetOf(t.state(), 'nobody')).toBeUndefined();
  });
});
