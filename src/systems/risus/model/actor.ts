import type { TypeOf } from '../../../core/data/codec.js';
import { LIMITS } from '../../../core/data/limits.js';
import { flag, integer, list, listBy, name, nullable, oneOf, prose, struct, tally } from '../../../core/data/shapes.js';
import { actorFields } from '../../../core/model/actor.js';
import { timedFields, timingFields } from '../../../core/model/modifier.js';
import { checkRequests } from '../../../core/rules/check-requests.js';
import { statusFields } from '../../../core/rules/status.js';
import { helpCodec } from './condition.js';
import { itemCodec } from './content/item.js';
import { heldDiceCodec, wholeNumber } from './fields.js';
import { cardFields } from './sheet.js';

const rating = integer(1, 1000);

const traitInPlayCodec = struct({
  /** Unique among the actor's traits. */
  name,
  /** Its rating. What is left is in the actor's `dice`. */
  dice: rating,
  /** What it is good for. */
  tags: list(name),
  /** The id of a status that a hit with it applies. */
  inflicts: nullable(name),
  /** A pump gains two dice for each one spent. */
  doublePump: flag,
  /** How it is used, or what it does. */
  use: nullable(prose),
});

/** A trait of an actor in play. */
export interface TraitInPlay extends TypeOf<typeof traitInPlayCodec> {}

const delayField = {
  /** It was applied in the actor's own turn, after the actor had acted, so this turn does not count against its `turns`. */
  startsNextTurn: oneOf(true),
};

const statusCodec = struct(
  {
    ...statusFields,
    /** How many of the actor's own turns it has lasted. It is −1 in a turn in which it came after the actor had acted. */
    age: tally,
    /** Its check's difficulty, or its fire's total. */
    power: tally,
    /** Who inflicted it. */
    by: nullable(name),
    /** The dice that curing it gives back. */
    taken: list(heldDiceCodec),
    /** It comes from the surroundings, so only an item or the GM ends it early. */
    environmental: flag,
  },
  delayField,
);

const heldModifierCodec = struct(timedFields, {
  ...timingFields,
  /** How many of the actor's own turns are left. Without this, it lasts until a rest. */
  turns: tally,
  ...delayField,
});

/** A status on an actor. */
export interface Status extends TypeOf<typeof statusCodec> {}

const conjuredCodec = struct({
  /** Its name among the sheet's `summons`. */
  name,
  /** What it adds to a roll. */
  bonus: wholeNumber,
  /** The labels of the rolls that it helps, or `null` for all but summonings. */
  on: nullable(list(name)),
  /** The trait that paid for it. */
  paidWith: name,
  /** The round after the one in which it was summoned, or 0 outside combat. */
  readyAt: wholeNumber,
});

/** A summoned item. */
export interface Conjured extends TypeOf<typeof conjuredCodec> {}

/** The codec of {@link Actor}. */
export const actorCodec = struct({
  ...actorFields,
  /** It is out of this combat, or of the coming one, without being defeated. */
  away: flag,
  /** The statuses that are on it. */
  statuses: listBy('id', statusCodec),
  /** Its timed modifiers. */
  modifiers: list(heldModifierCodec),
  /** A monster is a `character` too. */
  kind: oneOf('character', 'pet', 'summon'),
  /** For a pet or a summon, the id of its master. */
  master: nullable(name),
  /** For a summon, its master's trait that paid for it. */
  paidWith: nullable(name),
  /** The parts of its sheet that play never changes. */
  card: struct({}, cardFields),
  /** Its traits in sheet order, and then its life if it has one. */
  traits: listBy('name', traitInPlayCodec, 1, LIMITS.entries + 1),
  /** The index in `traits` of its hit points or its one life, which take all damage and are never rolled. */
  life: nullable(wholeNumber),
  /** What is left of each trait. */
  dice: list(wholeNumber, 1, LIMITS.entries + 1),
  /** What it carries. */
  items: list(itemCodec),
  /** The items that it has summoned. */
  conjured: list(conjuredCodec),
  /** Whether it has used or given up its coming action. */
  spent: flag,
  /** The first round in which it can act. */
  readyAt: wholeNumber,
  /** The healing spells that it has cast since its last rest. */
  spells: wholeNumber,
  /** The summons that it has dismissed since its last rest. */
  dismissals: wholeNumber,
  /** The lucky shots that it has used since its last rest. */
  luckUsed: wholeNumber,
  /** The ids of its pets that were defeated in this combat, or since the last one. */
  mourning: list(name),
  /** Its companions' help with its next roll. */
  helps: list(helpCodec),
  /** Whether a team's volunteer has doubled its next roll. */
  avenging: flag,
  /** The checks that the GM has called for, oldest first. */
  checkRequests,
});

/** A character, monster, pet or summoned creature in play. */
export interface Actor extends TypeOf<typeof actorCodec> {}

export const copyActor = (a: Actor): Actor => ({
  id: a.id,
  name: a.name,
  side: a.side,
  owner: a.owner,
  hidden: a.hidden,
  revealed: a.revealed,
  defeated: a.defeated,
  away: a.away,
  statuses: a.statuses,
  modifiers: a.modifiers,
  kind: a.kind,
  master: a.master,
  paidWith: a.paidWith,
  card: a.card,
  traits: a.traits,
  life: a.life,
  dice: a.dice,
  items: a.items,
  conjured: a.conjured,
  spent: a.spent,
  readyAt: a.readyAt,
  spells: a.spells,
  dismissals: a.dismissals,
  luckUsed: a.luckUsed,
  mourning: a.mourning,
  helps: a.helps,
  avenging: a.avenging,
  checkRequests: a.checkRequests,
});
