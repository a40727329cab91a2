import type { TypeOf } from '../../../core/data/codec.js';
import { flag, integer, nullable, oneOf, struct } from '../../../core/data/shapes.js';

const small = (min: number) => integer(min, 1000);

const fields = {
  preset: oneOf('variant', 'classic'),

  creationDice: small(1),
  traitCap: integer(1, 100),
  maxTraits: nullable(small(0)),
  maxPets: nullable(small(0)),
  maxSummons: small(0),
  itemBonus: small(0),
  requireUse: flag,
  banBareMagic: flag,
  hookDice: small(0),
  taleDice: small(0),
  luckyShotsPerDie: small(0),

  oneDie: integer(1, 6),
  noTrait: oneOf('sum', 'lower'),
  criticals: oneOf('pairs', 'cancelling', 'majority', 'none'),
  successFace: integer(2, 6),
  penaltyPips: oneOf('nearest', 'best'),
  pump: flag,
  teams: flag,
  tools: flag,
  advancementCap: nullable(integer(1, 100)),

  tie: oneOf('defender', 'attacker'),
  damage: small(1),
  criticalDamage: small(0),
  inappropriateDamage: nullable(small(1)),
  failedAttackCosts: flag,
  coverMultiplier: small(1),
  targetsPenalty: small(0),
  itemBonusTargets: oneOf('all', 'first'),
  hitPoints: nullable(small(1)),
  healedRejoin: flag,

  healing: oneOf('successes', 'sum'),
  healingDivisor: small(1),
  exhaustionStep: small(0),
  summonCost: small(0),
  summonLossCost: small(0),
  dismissalPenalty: small(0),
  petLossPenalty: small(0),
  masterLossPenalty: small(0),

  corrosion: oneOf('steady', 'growing'),
  sleepTurns: small(1),
  paralysisPenalty: small(0),
  malfunctionPenalty: small(0),
  exhaustionPenalty: small(0),
  blindnessDice: small(0),
  nauseaDifficulty: small(0),
  fireTotal: small(0),
  putOutMargin: small(0),
};

/** The codec of {@link HouseRules}. */
export const houseRules = struct({}, fields);
export const rulesCodec = struct(fields);

/** Changes to the rules. docs/house-rules.md explains each. */
export interface HouseRules extends TypeOf<typeof houseRules> {}

/** The rules in force, with every default filled in. */
export interface Rules extends TypeOf<typeof rulesCodec> {}

/** The rules of the variant, as they stand without any house rule. */
export const defaultRules: Rules = /* @__PURE__ */ Object.freeze({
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
