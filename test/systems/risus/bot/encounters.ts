import fc from 'fast-check';

const int = (min, max) => fc.integer({ min, max });
const sometimes = (arbitrary, odds) =>
  fc.oneof({ weight: odds, arbitrary: fc.constant([]) }, { weight: 1, arbitrary: arbitrary.map((one) => [one]) });
const joined = (...lists) => fc.tuple(...lists).map((found) => found.flat());
const trait = (name, min, max, more = {}) => int(min, max).map((dice) => ({ name, dice, ...more }));

const status = fc.constantFrom('poison', 'sleep', 'paralysis', 'malfunction', 'blindness', 'nausea', 'acid', 'burning');

const traits = joined(
  trait('sword', 2, 5).map((sword) => [sword]),
  sometimes(trait('wit', 1, 4, { tags: ['mental'] }), 1),
  sometimes(trait('grit', 2, 4, { tags: ['will'] }), 3),
  sometimes(
    status.chain((inflicts) => trait('hex', 2, 4, { tags: ['spell'], inflicts })),
    3,
  ),
  sometimes(trait('prayer', 2, 5, { tags: ['heal', 'spell'] }), 4),
  sometimes(trait('tinker', 2, 4, { tags: ['heal', 'repair'] }), 7),
  sometimes(trait('call', 3, 5, { tags: ['summon', 'spell'] }), 4),
);

// Unlike items get unlike names, since by the rules a command names the first item that has the name.
const bonus = (name, kind) => int(1, 2).map((value) => ({ name: `${name} +${value}`, bonuses: { [kind]: value } }));

const items = joined(
  sometimes(bonus('blade', 'attack'), 2),
  sometimes(bonus('shield', 'defend'), 2),
  sometimes(bonus('boots', 'dodge'), 2),
  sometimes(fc.constant({ name: 'herb', cures: ['poison', 'paralysis', 'acid'] }), 3),
  sometimes(fc.constant({ name: 'potion', heals: 3 }), 4),
);

const SUMMONS = [
  {
    name: 'golem',
    traits: [
      { name: 'fist', dice: 3 },
      { name: 'hide', dice: 3 },
    ],
  },
  { name: 'wisp', traits: [{ name: 'spark', dice: 2, inflicts: 'burning' }] },
  { name: 'spear', kind: 'item', on: ['attack'] },
];

const character = fc.record({ traits, items, pets: sometimes(trait('fang', 1, 3), 4), luckyShots: int(0, 2) });

/** One to four characters such as players write, without ids or a side. */
export const band = fc.array(character, { minLength: 1, maxLength: 4 });

/** The sheets of a band on one side. */
export const sheetsOf = (characters, side) =>
  characters.map(({ pets, ...sheet }, i) => ({
    ...sheet,
    id: `${side}${i}`,
    name: `${side}${i}`,
    side,
    summons: SUMMONS,
    pets: pets.map((fang) => ({ id: `${side}${i}-pet`, name: 'pet', traits: [fang] })),
  }));

export const houseRules = fc.constantFrom(
  {},
  {},
  { preset: 'classic' },
  { hitPoints: 4, noTrait: 'lower', oneDie: 1, healing: 'sum' },
  { tie: 'attacker', healedRejoin: true, itemBonusTargets: 'first', corrosion: 'growing' },
);

/** A band against its mirror image, so that the win rate is far from 0 and 1, and shows any change. */
export const encounter = fc.record({ characters: band, rules: houseRules }).map(({ characters, rules }) => ({
  actors: [...sheetsOf(characters, 'party'), ...sheetsOf(characters, 'foes')],
  rules,
}));

/** A copy in which every list, at any depth, is in another order. `random` gives numbers from 0 to 1. */
export function shuffled(value, random) {
  if (typeof value !== 'object') return value;
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shuffled(part, random)]));
  return value
    .map((entry) => [random(), shuffled(entry, random)])
    .sort(([a], [b]) => a - b)
    .map(([, entry]) => entry);
}

/** Additions to a sheet that give it a poorer choice, and nothing else. */
export const WEAKER_OPTIONS = {
  'a weaker summon': { summons: [{ name: 'ant', traits: [{ name: 'bite', dice: 1 }] }] },
  'a useless item': {
    items: [
      { name: 'amulet', cures: ['deafness'] },
      { name: 'anvil', bonuses: { attack: -1 }, stowed: true },
    ],
  },
  // Without hit points a trait is more than a choice: it can be hit, and its last die defeats its actor.
  'a weaker trait': { traits: [{ name: 'a kick', dice: 1 }], rules: { hitPoints: 4, oneDie: 1, pump: false } },
};

/** An encounter without one of the {@link WEAKER_OPTIONS}, and with it on each sheet of the party. */
export function withOption({ actors, rules }, option) {
  const { rules: needed, ...lists } = WEAKER_OPTIONS[option];
  const extended = (sheet) => ({
    ...sheet,
    ...Object.fromEntries(Object.entries(lists).map(([key, more]) => [key, [...more, ...sheet[key]]])),
  });
  const before = { actors, rules: { ...rules, ...needed } };
  return [before, { ...before, actors: actors.map((sheet) => (sheet.side === 'party' ? extended(sheet) : sheet)) }];
}
