import type { TypeOf } from '../../../core/data/codec.js';
import { flag, integer, named, nullable, oneOf, struct } from '../../../core/data/shapes.js';

const small = (min: number) => integer(min, 1000);

const fields = {
  /** The rules to start from: the forum's `variant`, or base Risus, which is `classic`. */
  preset: oneOf('variant', 'classic'),

  /** The dice that a new character spends, its pets' included. */
  creationDice: small(1),
  /** The most dice in one trait of a new character. */
  traitCap: integer(1, 100),
  /** The most traits of a new character, or `null` for no limit. */
  maxTraits: nullable(small(0)),
  /** The most pets of a new character, or `null` for no limit. */
  maxPets: nullable(small(0)),
  /** The most summons that a new character lists. */
  maxSummons: small(0),
  /** The most that a new character's items give in all. */
  itemBonus: small(0),
  /** Each trait, and each item with an effect, must state its `use`. */
  requireUse: flag,
  /** No trait may be named just 魔法, 魔術 or "magic". */
  banBareMagic: flag,
  /** More creation dice for a sheet with a `hook`. */
  hookDice: small(0),
  /** More creation dice for a sheet with a `tale`. */
  taleDice: small(0),
  /** The lucky shots that one creation die buys. 0 turns them off. */
  luckyShotsPerDie: small(0),

  /** The dice that a trait with one die left rolls. */
  oneDie: integer(1, 6),
  /** Whether a roll without a trait is the `sum` of two dice, or the `lower` one. */
  noTrait: oneOf('sum', 'lower'),
  /** `pairs`: two 6s or two 1s, not both. `cancelling`: each 1 cancels a 6. `majority`: over half the dice. */
  criticals: oneOf('pairs', 'cancelling', 'majority', 'none'),
  /** The lowest face that succeeds on a counted roll. */
  successFace: integer(2, 6),
  /** Whether a counted roll's penalty goes on the `nearest` successes, or where it is `best` for the roller. */
  penaltyPips: oneOf('nearest', 'best'),
  /** Allows `pump`, and `doublePump` traits. */
  pump: flag,
  /** Allows `team` and `volunteer`. */
  teams: flag,
  /** Allows `withoutTools`. */
  tools: flag,
  /** Allows `advance`, up to this rating. `null` forbids it. */
  advancementCap: nullable(integer(1, 100)),

  /** Who wins when a response equals the attack. */
  tie: oneOf('defender', 'attacker'),
  /** The dice that a hit costs. */
  damage: small(1),
  /** The further dice that a critical hit costs. */
  criticalDamage: small(0),
  /** The dice lost to an `inappropriate` trait, in place of `damage`. `null` forbids that field. */
  inappropriateDamage: nullable(small(1)),
  /** An attacker who rolls lower loses dice, as a defender would. */
  failedAttackCosts: flag,
  /** Multiplies the damage that a covering companion takes. */
  coverMultiplier: small(1),
  /** The penalty for two targets. It doubles with each one more. */
  targetsPenalty: small(0),
  /** Whether item bonuses count against `all` targets of an attack, or only the `first`. */
  itemBonusTargets: oneOf('all', 'first'),
  /** Everyone has this many hit points, which take damage in place of traits. `null` for none. */
  hitPoints: nullable(small(1)),
  /** Defeated actors are revived as soon as they are healed, in combat too. */
  healedRejoin: flag,

  /** Whether healing counts `successes`, or divides the `sum`. */
  healing: oneOf('successes', 'sum'),
  /** What `healing: 'sum'` divides by. */
  healingDivisor: small(1),
  /** The exhaustion check's difficulty for each healing spell since a rest. 0 turns the check off. */
  exhaustionStep: small(0),
  /** The dice of the skill that a summon costs. */
  summonCost: small(0),
  /** The dice of the skill that a summon's defeat costs. */
  summonLossCost: small(0),
  /** The penalty to summoning for each dismissal. */
  dismissalPenalty: small(0),
  /** The penalty to a master for each defeated pet. */
  petLossPenalty: small(0),
  /** The penalty to the companions of a defeated master. */
  masterLossPenalty: small(0),

  /** Whether acid and fire take 1, 1, 1, … dice (`steady`) or 1, 2, 3, … (`growing`). */
  corrosion: oneOf('steady', 'growing'),
  /** The turns that sleep lasts. */
  sleepTurns: small(1),
  /** The penalty of paralysis. */
  paralysisPenalty: small(0),
  /** The penalty of a malfunction. */
  malfunctionPenalty: small(0),
  /** The penalty for each level of exhaustion. */
  exhaustionPenalty: small(0),
  /** The dice that blindness takes off a roll. */
  blindnessDice: small(0),
  /** The difficulty of the check that ends nausea, unless the GM gives another. */
  nauseaDifficulty: small(0),
  /** The total of a fire that the GM applies without giving one. */
  fireTotal: small(0),
  /** Putting out a fire must beat half its total plus this. */
  putOutMargin: small(0),
};

/** The codec of {@link HouseRules}. */
export const houseRulesCodec = named('HouseRules', 'Changes to the rules.', struct({}, fields));

/** The codec of {@link Rules}. */
export const rulesCodec = named('Rules', 'The rules in force, with every default filled in.', struct(fields));

/** Changes to the rules. docs/house-rules.md explains each. */
export interface HouseRules extends TypeOf<typeof houseRulesCodec> {}

/** The rules in force, with every default filled in. */
export interface Rules extends TypeOf<typeof rulesCodec> {}

/** The rules of the variant, as they stand without any house rule. */
export const defaultRules: Rules = Object.freeze({
  preset: 'variant',
  creationDice: 15,
  traitCap: 6,
  maxTraits: null,
  maxPets: null,
  maxSummons: 4,
  itemBonus: 3,
  requireUse: true,
  banBareMagic: true,
  hookDice: 0,
  taleDice: 0,
  luckyShotsPerDie: 0,
  oneDie: 2,
  noTrait: 'sum',
  criticals: 'pairs',
  successFace: 4,
  penaltyPips: 'nearest',
  pump: false,
  teams: false,
  tools: false,
  advancementCap: null,
  tie: 'defender',
  damage: 1,
  criticalDamage: 1,
  inappropriateDamage: null,
  failedAttackCosts: false,
  coverMultiplier: 2,
  targetsPenalty: 2,
  itemBonusTargets: 'all',
  hitPoints: null,
  healedRejoin: false,
  healing: 'successes',
  healingDivisor: 6,
  exhaustionStep: 3,
  summonCost: 1,
  summonLossCost: 1,
  dismissalPenalty: 1,
  petLossPenalty: 3,
  masterLossPenalty: 3,
  corrosion: 'steady',
  sleepTurns: 3,
  paralysisPenalty: 6,
  malfunctionPenalty: 6,
  exhaustionPenalty: 6,
  blindnessDice: 1,
  nauseaDifficulty: 7,
  fireTotal: 7,
  putOutMargin: 3,
});

/** Where base Risus differs from the variant. */
const CLASSIC: HouseRules = {
  creationDice: 10,
  traitCap: 4,
  requireUse: false,
  banBareMagic: false,
  hookDice: 1,
  taleDice: 1,
  luckyShotsPerDie: 3,
  oneDie: 1,
  criticals: 'none',
  pump: true,
  teams: true,
  tools: true,
  advancementCap: 6,
  inappropriateDamage: 3,
  failedAttackCosts: true,
};

/** The preset's rules, with a table's own changes over them. */
export const resolveRules = (house: HouseRules): Rules => ({
  ...defaultRules,
  ...(house.preset === 'classic' && CLASSIC),
  ...house,
});
