import type { TypeOf } from '../../../../core/data/codec.js';
import { coreFailure } from '../../../../core/data/messages.js';
import { flag, integer, list, listBy, name, named, prose, refine, struct } from '../../../../core/data/shapes.js';
import { failure } from '../messages.js';

/** The most dice that a trait can have, even a monster's. */
export const MAX_DICE = 100;

const traitShape = struct(
  {
    /** Unique among the actor's traits. Commands name the trait by it. */
    name,
    /** Its rating: the dice that it has when none is lost. */
    dice: integer(1, MAX_DICE),
  },
  {
    /** The dice that it has left. The default is all of them. */
    current: integer(0, MAX_DICE),
    /** How it is used, or what it does. */
    use: prose,
    /** What it is good for. The rules know `heal`, `repair`, `summon`, `spell`, `will` and `mental`. */
    tags: list(name),
    /** The id of a status that a hit with it applies. */
    inflicts: name,
    /** Base Risus: a pump gains two dice for each one spent, and the trait costs double. */
    doublePump: flag,
  },
);

const traitCodec = named(
  'Trait',
  'A trait (特徵), and its dice.',
  refine(traitShape, ({ name, dice, current = dice }) => [
    // `allocate` and `adjust` take traits as keys, which this one cannot be.
    ...(name === '__proto__' ? [failure('reservedTrait', { trait: name }, ['name'])] : []),
    ...(current > dice ? [coreFailure('notAnInteger', { got: String(current), min: 0, max: dice }, ['current'])] : []),
  ]),
);

/** 特徵: something that an actor is good at, and the dice that it rolls for it. */
export interface Trait extends TypeOf<typeof traitCodec> {}

/** The codec of a list of traits. */
export const traitsCodec = listBy('name', traitCodec);

/** A summoned creature that waits for its dice. */
export const pendingSummonFields = {
  /** The id that it will have. */
  id: name,
  /** Its name among the sheet's `summons`. */
  name,
  /** The traits that it can have, each with its most dice. */
  traits: listBy('name', traitCodec, 1),
  /** The summoner's trait that paid for it. */
  paidWith: name,
};
