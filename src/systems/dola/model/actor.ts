import type { Codec, TypeOf } from '../../../core/data/codec.js';
import { amount, flag, integer, listBy, name, named, nullable, struct } from '../../../core/data/shapes.js';
import { actorFields } from '../../../core/model/actor.js';
import { checkRequests } from '../../../core/rules/check-requests.js';
import { attributesCodec } from './attributes.js';
import { featureCodec } from './content/feature.js';
import { itemCodec, metaField } from './content/item.js';
import { skillCodec } from './content/skill.js';
import { heldModifiersCodec, heldStatusCodec } from './content/status.js';
import { MAX_MOVEMENT, positionCodec } from './map/grid.js';

export const preparationCodec = struct({
  /** The id of the skill. */
  skill: name,
  /** The rounds of preparation so far. */
  rounds: integer(1),
});

const actor = struct({
  ...actorFields,
  /** Out of this combat or, between combats, of the next, without being defeated. */
  away: flag,
  /** What play does not change: its numbers without equipment, statuses or features. */
  sheet: struct({
    /** Takes 10 on opposed rolls. */
    npc: flag,
    /** Those of one side with the same group share a roll of initiative and a turn. */
    group: nullable(name),
    /** Its raw attributes. */
    attributes: attributesCodec,
    /** Its own full HP. */
    hp: integer(1),
    /** Its full MP. */
    mp: amount,
    /** What it may spend on one move. */
    movement: integer(0, MAX_MOVEMENT),
    /** The skills that it has learned. */
    skills: listBy('id', skillCodec),
  }),
  /** What is left of its own HP, without equipment. */
  hp: amount,
  /** What is left of its MP. */
  mp: amount,
  /** Its cell, or `null` if it is off the map. */
  position: nullable(positionCodec),
  /** All that it holds, wears and carries. */
  items: listBy('id', itemCodec),
  /** What others can pick up once it is defeated. */
  drops: listBy('id', itemCodec),
  /** Its features, with those that it has yet to gain. */
  features: listBy('id', featureCodec),
  /** The statuses that are on it. */
  statuses: listBy('id', heldStatusCodec),
  /** Its timed modifiers. */
  modifiers: heldModifiersCodec,
  /** What it is preparing, if anything. */
  preparing: nullable(preparationCodec),
  /** Whether it has used this turn's move. */
  moved: flag,
  /** Whether it has used this turn's action. */
  acted: flag,
  /** The checks that the GM has called for, oldest first. */
  checkRequests,
  ...metaField,
});

/** Anyone in play. */
export interface Actor extends TypeOf<typeof actor> {}

export const actorCodec: Codec<Actor> = named('Actor', 'Anyone in play.', actor);

export const copyActor = (actor: Actor): Actor => ({
  id: actor.id,
  name: actor.name,
  side: actor.side,
  owner: actor.owner,
  hidden: actor.hidden,
  revealed: actor.revealed,
  defeated: actor.defeated,
  away: actor.away,
  sheet: actor.sheet,
  hp: actor.hp,
  mp: actor.mp,
  position: actor.position,
  items: actor.items,
  drops: actor.drops,
  features: actor.features,
  statuses: actor.statuses,
  modifiers: actor.modifiers,
  preparing: actor.preparing,
  moved: actor.moved,
  acted: actor.acted,
  checkRequests: actor.checkRequests,
  meta: actor.meta,
});

/** Whether `actor` may know that `other` is there. One that it may not must never cause a refusal or a cost. */
export const notices = (actor: Actor, other: Actor): boolean =>
  !other.hidden || (other.owner === actor.owner && other.side === actor.side);

/** Whether neither actor is hidden from the other. Only then does a sheet need `sharesCell` to put both on one cell. */
export const noticeEachOther = (one: Actor, other: Actor): boolean => notices(one, other) && notices(other, one);
