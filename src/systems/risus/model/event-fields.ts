import { LIMITS } from '../../../core/data/limits.js';
import { flag, list, name, nullable, oneOf, tally } from '../../../core/data/shapes.js';
import { modifier } from '../../../core/model/modifier.js';

export const modifiersCodec = list(modifier, 0, LIMITS.faces);
export const responseCodec = oneOf('defend', 'dodge');

export const actorField = {
  /** The actor that it is about. */
  actor: name,
};

export const targetField = {
  /** The actor that it was done to, or for. */
  target: name,
};

export const targetsField = {
  /** The actors that it is aimed at. */
  targets: list(name, 0, LIMITS.actors),
};

export const labelField = {
  /** What the command called it. */
  label: nullable(name),
};

export const successField = {
  /** Whether it succeeded. */
  success: flag,
};

export const traitRollFields = {
  /** The trait that was rolled, or `null` for a plain 2d6. */
  trait: nullable(name),
  /** 大成功. */
  critical: flag,
  /** 大失敗. */
  fumble: flag,
  /** It failed without dice, as a deaf caster's spell does. */
  fizzled: flag,
};

export const diceModifiersField = {
  /** What changed the number of dice: the one-die rule, blindness, a pump. */
  diceModifiers: modifiersCodec,
};

export const diceChangeFields = {
  /** The trait whose dice changed. */
  trait: name,
  /** By how many. */
  amount: tally,
  /** How many it has now. */
  left: tally,
};

export const itemField = {
  /** The name of the item. */
  item: name,
};

export const itemQuantityFields = {
  ...itemField,
  /** How many. */
  quantity: tally,
};
