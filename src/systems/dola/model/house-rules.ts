import type { TypeOf } from '../../../core/data/codec.js';
import { amount, flag, integer, named, oneOf, struct } from '../../../core/data/shapes.js';
import { MAX_MOVEMENT } from './map/grid.js';
import { notationCodec } from './notation.js';

const fields = {
  /** Where each attribute starts, and the least that a new character has. Default: 8. */
  baseAttribute: amount,
  /** The points that a new character spends above that. Default: 14. */
  attributePoints: amount,
  /** How many skills a new character picks. Default: 2. */
  startingSkills: amount,
  /** The most HP of its own that a new character has. Default: 30. */
  maxStartingHp: integer(1),
  /** The most MP that a new character has. Default: 30. */
  maxStartingMp: amount,
  /** The HP of a sheet that states none. Default: 10. */
  defaultHp: integer(1),
  /** The MP of a sheet that states none. Default: 10. */
  defaultMp: amount,
  /** The weight of an item that states none. Default: 1. */
  defaultWeight: amount,
  /** The durability of equipment that states none. Default: 10. */
  defaultDurability: integer(1),
  /** The weight carried for each point of CON. Default: 1. */
  carryPerCon: integer(0, 1000),
  /** Whether NPCs roll dice on opposed rolls. Default: `false`. */
  npcsRoll: flag,
  /** What NPCs take when they do not roll. Default: 10. */
  npcRoll: amount,
  /** What a save must beat: the caster's INT + 1d20 (`rolled`, the default), or its INT alone (`flat`). */
  spellTarget: oneOf('rolled', 'flat'),
  /** How the half damage of a save is rounded. Default: `down`. */
  halfDamage: oneOf('down', 'up'),
  /** The damage of bare hands. Default: `1`. */
  unarmedDamage: notationCodec,
  /** The highest face that fumbles, or 0 for none. Default: 1. */
  fumbleOn: integer(0, 19),
  /** The durability lost to a fumble. Default: 1. */
  fumbleWear: amount,
  /** The durability lost to an emergency repair. Default: 1. */
  repairWear: amount,
  /** Whether skills, items, triggers and regeneration refill the HP of equipment. Default: `false`. */
  healEquipment: flag,
  /** The least town level at which a stone can be set. Default: 4. */
  enhanceTownLevel: amount,
  /** What a stone adds. Default: `1d3`. */
  enhanceDice: notationCodec,
  /** The shape of the cells. Default: `square`. */
  grid: oneOf('square', 'hex'),
  /** The movement of a sheet that states none, and the most for a new character. Default: 2. */
  movement: integer(0, MAX_MOVEMENT),
  /** What leaving an enemy's side adds to a step. Default: 1. */
  leavingCost: integer(0, MAX_MOVEMENT),
  /** The length of a short rest. Default: 60. */
  shortRestMinutes: integer(1),
  /** The length of a long rest. Default: 480. */
  longRestMinutes: integer(1),
  /** How much of a long rest may be spent awake. Default: 120. */
  longRestLightMinutes: amount,
  /** The most exertion that does not restart a long rest. Default: 60. */
  longRestStrenuousMinutes: amount,
};

export const rulesCodec = named('Rules', 'Every house rule, with its value.', struct(fields));

/** Every house rule, with its value. */
export interface Rules extends TypeOf<typeof rulesCodec> {}

/** The codec of {@link HouseRules}. */
export const houseRulesCodec = struct(
  {},
  {
    /** `everyoneRolls` turns `npcsRoll` on. Default: `standard`. */
    preset: oneOf('standard', 'everyoneRolls'),
    ...fields,
  },
);

/** House rules as users write them: a preset, and whatever differs from it. */
export interface HouseRules extends TypeOf<typeof houseRulesCodec> {}

/** The rules as the book has them, with our rulings where it is silent. */
export const defaultRules: Rules = Object.freeze({
  baseAttribute: 8,
  attributePoints: 14,
  startingSkills: 2,
  maxStartingHp: 30,
  maxStartingMp: 30,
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
  healEquipment: false,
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
export const resolveRules = ({ preset, ...own }: HouseRules): Rules => ({
  ...defaultRules,
  npcsRoll: preset === 'everyoneRolls',
  ...own,
});
