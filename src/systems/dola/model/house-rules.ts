import type { TypeOf } from '../../../core/data/codec.js';
import { amount, flag, integer, oneOf, struct } from '../../../core/data/shapes.js';
import { MAX_MOVEMENT } from './grid.js';
import { notation } from './notation.js';

const fields = {
  baseAttribute: amount,
  attributePoints: amount,
  startingSkills: amount,
  defaultHp: integer(1),
  defaultMp: amount,
  defaultWeight: amount,
  defaultDurability: integer(1),
  carryPerCon: integer(0, 1000),
  npcsRoll: flag,
  npcRoll: amount,
  spellTarget: oneOf('rolled', 'flat'),
  halfDamage: oneOf('down', 'up'),
  unarmedDamage: notation,
  fumbleOn: integer(0, 19),
  fumbleWear: amount,
  repairWear: amount,
  healEquipment: flag,
  enhanceTownLevel: amount,
  enhanceDice: notation,
  grid: oneOf('square', 'hex'),
  movement: integer(0, MAX_MOVEMENT),
  leavingCost: integer(0, MAX_MOVEMENT),
  shortRestMinutes: integer(1),
  longRestMinutes: integer(1),
  longRestLightMinutes: amount,
  longRestStrenuousMinutes: amount,
};

export const fullRules = struct(fields);

/** Every house rule, with its value. */
export interface Rules extends TypeOf<typeof fullRules> {}

/** The codec of {@link HouseRules}. */
export const houseRulesCodec = struct({}, { preset: oneOf('standard', 'everyoneRolls'), ...fields });

/** House rules as users write them: a preset, and whatever differs from it. */
export interface HouseRules extends TypeOf<typeof houseRulesCodec> {}

/** The rules as the book has them, with our rulings where it is silent. */
export const defaultRules: Rules = /* @__PURE__ */ Object.freeze({
  baseAttribute: 8,
  attributePoints: 14,
  startingSkills: 2,
  defaultHp: 10,
  defaultMp: 10,
  defaultWeight: 1,
  defaultDurability: 10,
  carryPerCon: 1,
  npcsRoll: false,
  npcRoll: 10,
  spellTarget: 'rolled',
  halfDamage: 'down',
  unarmedDamage: '1',
  fumbleOn: 1,
  fumbleWear: 1,
  repairWear: 1,
  healEquipment: true,
  enhanceTownLevel: 4,
  enhanceDice: '1d3',
  grid: 'square',
  movement: 2,
  leavingCost: 1,
  shortRestMinutes: 60,
  longRestMinutes: 480,
  longRestLightMinutes: 120,
  longRestStrenuousMinutes: 60,
});

/** Fills in the defaults of house rules that have passed their codec. */
export const rulesOf = ({ preset, ...own }: HouseRules): Rules => ({
  ...defaultRules,
  npcsRoll: preset === 'everyoneRolls',
  ...own,
});
