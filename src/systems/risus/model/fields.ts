import { flag, integer, name, struct } from '../../../core/data/shapes.js';

/** A number from 0 that play counts up, and so may pass the bound on input. */
export const wholeNumber = integer(0, Number.MAX_SAFE_INTEGER);

/** The codec of the dice that a status took from one trait. */
export const heldDiceCodec = struct({
  /** The trait that lost them. */
  trait: name,
  /** How many. */
  dice: wholeNumber,
});

/** The field of a command in which an actor does something. */
export const actorField = {
  /** The id of the actor who does it. */
  actor: name,
};

/** The field of a command that rolls a trait, or 2d6. */
export const traitField = {
  /** The trait to roll. Without one the roll is a plain 2d6. */
  trait: name,
};

/** The field of a roll that can be given a name. */
export const labelField = {
  /** What the roll is for. Item bonuses and effects can name it. */
  label: name,
};

/** The field of a command whose rolls can be kept from the players. */
export const secretField = {
  /** Shows the roll to the GM alone. */
  secret: flag,
};
