import { failuresOf, type MakeFailure, refusalsOf, type Refuse } from '../../../core/data/failure.js';

/** The failures of Risus. Each states the rule that was broken. */
export const risusMessages = {
  overBudget: (p: { dice: number; max: number }) =>
    `a character has ${p.max} dice to spend, pets included, and this one spends ${p.dice}`,
  overCap: (p: { trait: string; dice: number; max: number }) =>
    `a trait has at most ${p.max} dice, and "${p.trait}" has ${p.dice}`,
  tooManyTraits: (p: { max: number }) => `a character has at most ${p.max} traits`,
  tooManyPets: (p: { max: number }) => `a character has at most ${p.max} pets`,
  tooManySummons: (p: { max: number }) => `a character lists at most ${p.max} summons`,
  needsUse: (p: { name: string }) => `"${p.name}" must say how it is used or what it does`,
  bareMagic: (p: { trait: string }) => `"${p.trait}" is too broad; name the kind of magic`,
  negativeBonus: (p: { item: string }) => `the bonuses of "${p.item}" cannot be negative`,
  overItemBonus: (p: { bonus: number; max: number }) =>
    `a character's items give at most +${p.max} in all, and these give +${p.bonus}`,
  reservedTrait: (p: { trait: string }) => `a trait cannot be named "${p.trait}" here; choose another name`,
  notAtCreation: () => 'a new character cannot have this; it comes from play, or from the GM',
  definitionsDiffer: (p: { status: string }) => `two sheets define the status "${p.status}" in different ways`,
  ruleOff: (p: { rule: string }) => `this needs the house rule "${p.rule}"`,
  unknownTrait: (p: { actor: string; trait: string }) => `${p.actor} has no trait "${p.trait}"`,
  unknownItem: (p: { actor: string; item: string }) => `${p.actor} has no item "${p.item}"`,
  tooFewItems: (p: { actor: string; item: string; count: number }) => `${p.actor} has only ${p.count} of "${p.item}"`,
  alreadyStowed: (p: { item: string }) => `"${p.item}" is stowed already`,
  notStowed: (p: { item: string }) => `"${p.item}" is not stowed`,
  unknownSide: (p: { side: string }) => `nobody stands on the side "${p.side}"`,
  needsTag: (p: { trait: string; tag: string }) =>
    `this takes a trait with the tag "${p.tag}", which "${p.trait}" lacks`,
  cannotAct: (p: { actor: string; status: string }) => `${p.actor} cannot do this while under "${p.status}"`,
  notReady: (p: { actor: string }) => `${p.actor} was summoned this round, and can act from the next`,
  away: (p: { actor: string }) => `${p.actor} is out of this fight`,
  notAway: (p: { actor: string }) => `${p.actor} has not left the fight`,
  promptOpen: () => 'every open attack and allocation must be answered first',
  noAttack: (p: { actor: string }) => `there is no such attack on ${p.actor} to answer`,
  counterOfCounter: () => 'a counterattack cannot be countered',
  attackerDown: () => 'the attacker is out of the fight, and cannot be countered',
  notForResponse: (p: { response: string }) => `this field does not go with the response "${p.response}"`,
  notOwnCompanion: (p: { actor: string; by: string }) =>
    `only a pet or summon of ${p.actor} can cover, and ${p.by} is neither`,
  notAnAlly: (p: { actor: string; target: string }) => `${p.actor} is not on the side of ${p.target}`,
  companionHelpsLater: (p: { actor: string }) => `${p.actor} helps its master on its own turn, not during an attack`,
  helpUnused: (p: { actor: string; target: string }) =>
    `${p.actor} has helped with the next roll of ${p.target} already`,
  notInTeam: (p: { actor: string }) => `the volunteer ${p.actor} must be the leader or in the team`,
  overPump: (p: { max: number }) => `a pump can spend at most the trait's ${p.max} dice`,
  noLuckLeft: (p: { actor: string }) => `${p.actor} has no lucky shot left until a rest`,
  atCap: (p: { trait: string; max: number }) => `"${p.trait}" cannot advance past ${p.max} dice`,
  partTwice: (p: { part: string }) => `one action has at most one part of the type "${p.part}"`,
  notHealable: (p: { status: string }) => `healing does not cure "${p.status}"`,
  environmental: (p: { status: string }) =>
    `this "${p.status}" comes from the surroundings, and only an item removes it`,
  nothingToCure: (p: { target: string }) => `${p.target} has nothing that this cures`,
  summonFallen: (p: { target: string }) => `${p.target} is a defeated summon, and cannot be healed`,
  noAllocation: (p: { actor: string }) => `${p.actor} has no dice to allocate`,
  overAllocated: (p: { trait: string; max: number }) => `"${p.trait}" can take at most ${p.max} dice here`,
  wrongAllocation: (p: { dice: number; given: number }) => `exactly ${p.dice} dice must be allocated, not ${p.given}`,
  notListed: (p: { actor: string; summon: string }) =>
    `${p.actor} can only summon what the sheet lists, not "${p.summon}"`,
  summonNeedsTraits: (p: { summon: string }) => `the creature "${p.summon}" must list its traits`,
  notOwnSummon: (p: { actor: string; name: string }) => `${p.actor} has no standing summon "${p.name}"`,
  targetOrItem: () => 'name either a summoned creature as the target, or a summoned item',
  diceOutOfBounds: (p: { trait: string; dice: number; max: number }) =>
    `"${p.trait}" holds 0 to ${p.max} dice, and this would make it ${p.dice}`,
  idChanged: (p: { id: string }) => `an edited sheet keeps its id, "${p.id}"`,
  companionsPets: () => 'a pet or a summon has no pets of its own',
};

declare global {
  interface TrpgRulesFailures {
    risus: typeof risusMessages;
  }
}

export const failure: MakeFailure<typeof risusMessages> = failuresOf(risusMessages);
export const refuse: Refuse<typeof risusMessages> = refusalsOf(risusMessages);
