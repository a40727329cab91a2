// Generated player characters that spend their whole budget and pass `createCharacter`. Nothing was tuned on these.
import { createCharacter as createDola } from '../dist/dola.js';
import { unwrap } from '../dist/index.js';
import { createCharacter as createRisus } from '../dist/risus.js';

/** Adds `points` to some numbers, one at a time, each to a random one that is below `cap`. */
function spend({ between }, numbers, points, cap) {
  const spent = [...numbers];
  while (points > 0) {
    const i = between(0, spent.length - 1);
    if (spent[i] === cap) continue;
    spent[i]++;
    points--;
  }
  return spent;
}

const HARMS = ['poison', 'burning', 'acid', 'paralysis', 'blindness', 'nausea'];

/** 15 dice in a fighting trait, a calling and two more traits, and +3 in items. */
function risusCharacter(pick) {
  const { oneOf } = pick;
  const [fight, calling, third, fourth] = spend(pick, [4, 3, 2, 2], 4, 6);
  const use = 'As its name says.';
  const trait = (name, dice, more) => ({ name, dice, use, ...more });
  const beast = { name: 'beast', kind: 'creature', traits: [{ name: 'claws', dice: 5 }] };
  const role = oneOf(
    { traits: [trait('tactics', calling)] },
    { traits: [trait('prayer', calling, { tags: ['heal', 'spell'] })] },
    { traits: [trait('calling', calling, { tags: ['summon', 'spell'] })], summons: [beast] },
    { traits: [], pets: [{ id: 'hound', name: 'hound', traits: [trait('bite', calling)] }] },
  );
  const traits = [
    trait('fight', fight, oneOf({}, {}, { inflicts: oneOf(...HARMS) })),
    ...role.traits,
    trait('agility', third),
    trait('wits', fourth, oneOf({}, { tags: ['will'] })),
  ];
  const [attack, guard] = spend(pick, [0, 0], 3, 3);
  const gear = Object.entries({ attack, [oneOf('defend', 'dodge')]: guard })
    .filter(([, bonus]) => bonus > 0)
    .map(([name, bonus]) => ({ name, use, bonuses: { [name]: bonus } }));
  const items = [...gear, ...oneOf([], [], [{ name: 'potion', use, heals: 2 }])];
  return { ...role, traits, items };
}

const timed = (id, kind, turns, effect) => ({ id, kind, turns, effects: [effect] });
const stunned = timed('stunned', 'debuff', 1, { type: 'forbid', what: 'action' });
const poisoned = timed('poisoned', 'debuff', 3, { type: 'ongoingDamage', amount: '1d4' });
const blessed = timed('blessed', 'buff', 3, { type: 'modifier', value: 3, on: ['attack'] });

const SKILLS = [
  { id: 'smash', mp: 2, attack: { damage: '2d8' } },
  { id: 'bolt', mp: 2, spell: { damage: '2d6', save: 'dex', range: 5, maxTargets: 1 } },
  { id: 'blast', mp: 4, prepare: 1, spell: { damage: '3d6', save: 'dex', range: 5, radius: 1 } },
  { id: 'daze', mp: 3, spell: { save: 'wis', range: 4, maxTargets: 1, status: stunned } },
  { id: 'venom', mp: 2, spell: { damage: '1d4', save: 'con', range: 4, maxTargets: 1, status: poisoned } },
  { id: 'bless', mp: 2, range: 3, maxTargets: 3, status: blessed },
  { id: 'mend', mp: 3, heal: '1d8+2', range: 3 },
];

/** 14 points of attributes, two skills, a weapon, and perhaps armour and a potion. */
function dolaCharacter(pick) {
  const { between, oneOf } = pick;
  const isArcher = oneOf(true, false);
  const [main, dex, con, wis] = spend(pick, [12, 8, 8, 8], 10, 18);
  const attack = isArcher
    ? { kind: 'ranged', damage: oneOf('1d6', '1d8'), range: between(4, 6) }
    : { kind: 'melee', damage: oneOf('1d8', '1d10', '1d12') };
  const armour = { id: 'armour', slot: 'armour', weight: 3, durability: 3, hp: between(3, 6) };
  const first = between(0, SKILLS.length - 1);
  return {
    attributes: { [isArcher ? 'int' : 'str']: main, dex, con, wis },
    hp: between(12, 24),
    mp: between(4, 10),
    skills: [SKILLS[first], SKILLS[(first + between(1, SKILLS.length - 1)) % SKILLS.length]],
    equipment: [{ id: 'weapon', slot: 'both-hands', weight: 3, durability: 4, attack }, ...oneOf([], [armour])],
    items: oneOf([], [{ id: 'potion', use: { heal: '2d4+2' } }]),
    position: [between(2, 4), 0],
  };
}

const checked = (create, sheetOf) => (pick) => {
  const sheet = sheetOf(pick);
  unwrap(create({ ...sheet, id: 'new', name: 'new', side: 'party' }));
  return sheet;
};

export const CHARACTERS = { risus: checked(createRisus, risusCharacter), dola: checked(createDola, dolaCharacter) };
