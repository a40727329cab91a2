import { failuresOf, type MakeFailure, refusalsOf, type Refuse } from '../../../core/data/failure.js';

type Actor = { actor: string };
type Cell = { x: number; y: number };
type Item = { item: string };
type Skill = { skill: string };
type Target = { target: string };

/** The failures of Dola's own rules. */
export const dolaMessages = {
  attributeTooLow: (p: { attribute: string; min: number }) => `a new character's ${p.attribute} is at least ${p.min}`,
  tooManyPoints: (p: { spent: number; max: number }) =>
    `a new character has ${p.max} attribute points to spend, not ${p.spent}`,
  tooManySkills: (p: { count: number; max: number }) => `a new character picks ${p.max} skills, not ${p.count}`,
  npcCharacter: () => 'a new character cannot be an NPC',
  tooMuchHp: (p: { max: number }) => `a new character has at most ${p.max} HP of their own`,
  tooMuchMp: (p: { max: number }) => `a new character has at most ${p.max} MP`,
  moreThanFull: (p: { max: number }) => `what is left cannot be more than the full ${p.max}`,
  cannotPrepare: () => 'only someone who is standing and has the skill can be preparing it',
  actorTooLarge: (p: { what: 'skills' | 'effects' | 'ongoing' | 'triggers'; max: number }) =>
    `an actor has at most ${p.max} ${p.what === 'ongoing' ? 'effects of ongoing damage or regeneration' : p.what} in all, with those of its items`,
  emptyTrigger: () => 'a trigger must deal damage, restore HP or MP, or apply a status',
  noOtherParty: () => 'the start of a turn and a rest have no other party',
  tooManyEffectsAtOnce: (p: { max: number }) =>
    `this would set off more than ${p.max} triggers and ongoing effects at once`,
  mapTooLarge: (p: { cells: number; area: number; side: number }) =>
    `a map has at most ${p.cells} cells of terrain, within a rectangle of ${p.area} cells and ${p.side} a side`,
  tooFast: (p: { max: number }) => `a new character's movement is at most ${p.max}`,
  overweight: (p: { load: number; capacity: number }) =>
    `the items weigh ${p.load}, but this CON carries only ${p.capacity}`,
  attackAndSpell: () => 'this is either an attack or a spell, not both',
  equipmentStack: () => 'each piece of equipment has its own durability, so list them one by one',
  reservedItemId: (p: Item) => `"${p.item}" names a resource, and cannot be the id of an item`,
  sheetIdDiffers: (p: Target) => `the sheet must keep the id "${p.target}"`,

  moveSpent: (p: Actor) => `${p.actor} has one move a turn, and has used it`,
  cannotMove: (p: Actor & { cause: string }) => `"${p.cause}" keeps ${p.actor} from moving`,
  cannotAct: (p: Actor & { cause: string }) => `"${p.cause}" keeps ${p.actor} from acting`,
  cannotUseSkills: (p: Actor & { cause: string }) => `"${p.cause}" keeps ${p.actor} from using skills`,
  notOnMap: (p: Actor) => `${p.actor} has no position to move from`,
  needsDestination: (p: Actor) => `${p.actor} is on the map, so a move names a cell and nothing else`,
  alreadyThere: (p: Actor) => `${p.actor} is already on that cell`,
  cellOccupied: (p: Cell) => `nobody may stop on the occupied cell [${p.x}, ${p.y}]`,
  tooFar: (p: Actor & { movement: number }) =>
    `${p.actor} cannot get there with ${p.movement} movement; walls and enemies block the way, and difficult ground and leaving an enemy's side cost extra`,
  outOfRange: (p: Target & { range: number }) => `${p.target} is beyond the range of ${p.range}`,
  noLineOfSight: (p: Target) => `a wall is in the way to ${p.target}`,
  cellIsWall: (p: Cell) => `the cell [${p.x}, ${p.y}] is a wall`,
  cellOutOfRange: (p: Cell & { range: number }) => `the cell [${p.x}, ${p.y}] is beyond the range of ${p.range}`,
  cellOutOfSight: (p: Cell) => `the cell [${p.x}, ${p.y}] is out of sight`,
  noPath: (p: Actor) => `walls or enemies block every way there for ${p.actor}`,
  needsCell: () => 'this covers an area, so it is aimed at one cell and at no actor',
  notAnArea: () => 'this covers no area, so it is aimed at actors and not at a cell',
  weaponAndUnarmed: () => 'an attack is either with a weapon or unarmed, not both',
  saveNeedsDifficulty: () => 'a save needs both an attribute and a difficulty',
  away: (p: Actor) => `${p.actor} is out of this fight`,
  notAway: (p: Actor) => `${p.actor} has not left the fight`,
  notInOrder: (p: Actor) => `${p.actor} has no place in the order of turns`,
  needsTarget: () => 'an attack or a spell needs a target',
  targetAndTargets: () => 'give either target or targets, not both',
  tooManyTargets: (p: { max: number }) => `the number of targets is limited to ${p.max}`,
  needsAttribute: () => 'a difficulty or an advantage needs an attribute to roll',

  unknownSkill: (p: Actor & Skill) => `${p.actor} has no skill "${p.skill}", learned or from equipped items`,
  skillKnown: (p: Actor & Skill) => `${p.actor} already knows "${p.skill}"`,
  notEnoughMp: (p: Actor & Skill & { cost: number; mp: number }) =>
    `"${p.skill}" costs ${p.cost} MP, and ${p.actor} has ${p.mp}`,
  notPrepared: (p: Skill & { rounds: number; needed: number }) =>
    `"${p.skill}" takes ${p.needed} rounds of preparation, and has had ${p.rounds}`,
  alreadyPrepared: (p: Skill) => `"${p.skill}" is ready, and needs no more preparation`,
  busyPreparing: (p: Actor & Skill) =>
    `${p.actor} is preparing "${p.skill}", and takes no other action until that ends`,
  notPreparing: (p: Actor) => `${p.actor} is not preparing anything`,
  unknownFeature: (p: Actor & { feature: string }) => `${p.actor} has no feature "${p.feature}"`,

  unknownItem: (p: Actor & Item) => `${p.actor} has no item "${p.item}"`,
  notEnoughItems: (p: Item & { quantity: number }) => `the supply of "${p.item}" is only ${p.quantity}`,
  notAWeapon: (p: Item) => `"${p.item}" is not a weapon`,
  notEquipped: (p: Item) => `"${p.item}" is not equipped`,
  notEquipment: (p: Item) => `"${p.item}" is not equipment`,
  notUsable: (p: Item) => `"${p.item}" has no use`,
  notForHands: (p: Item) => `"${p.item}" is not held in the hands`,
  notWorn: (p: Item) => `"${p.item}" is held in the hands, not worn`,
  slotTaken: (p: Item & { slot: string }) => `there is no room for "${p.item}" in the slot ${p.slot}`,
  armourInCombat: (p: Item) => `"${p.item}" is worn, and only what is in the hands can change during combat`,
  nothingToChange: () => 'this would change nothing',
  tooHeavy: (p: Actor & Item) => `"${p.item}" is more than the CON of ${p.actor} can carry`,
  notDefeated: (p: Target) => `${p.target} is still standing, and has dropped nothing`,
  notDropped: (p: Target & Item) => `${p.target} has dropped no "${p.item}"`,
  notAStone: (p: Item) => `"${p.item}" is not an enhancement stone`,
  townTooSmall: (p: { level: number; needed: number }) =>
    `enhancing takes a town of level ${p.needed} or more, not ${p.level}`,

  shortRestUnfinished: (p: { minutes: number; needed: number }) =>
    `a short rest takes ${p.needed} quiet minutes in a row, and the log has ${p.minutes}`,
  longRestUnfinished: (p: { minutes: number; needed: number; light: number }) =>
    `a long rest takes ${p.needed} minutes, at most ${p.light} of them awake, in one stretch, and only ${p.minutes} count`,
  longRestInterrupted: (p: { minutes: number; needed: number; strenuous: number }) =>
    `over ${p.strenuous} strenuous minutes restarted the long rest, and only ${p.minutes} of ${p.needed} count since`,
  repairNeedsShortRest: () => 'emergency repair belongs to a short rest; a long one restores all HP',
  notResting: (p: Actor) => `${p.actor} is not among those who rest`,
  nothingToRepair: (p: Item) => `"${p.item}" has lost no HP`,
  tooWornToRepair: (p: Item) => `a repair would use up the durability of "${p.item}", and destroy it`,
};

declare global {
  interface TrpgRulesFailures {
    dola: typeof dolaMessages;
  }
}

/** Makes one of Dola's failures. */
export const failure: MakeFailure<typeof dolaMessages> = failuresOf(dolaMessages);

/** Raises one of Dola's failures. */
export const refuse: Refuse<typeof dolaMessages> = refusalsOf(dolaMessages);
