import { seatingFields, sheetFields } from '../../../core/model/actor.js';
import type { TypeOf } from '../../../core/data/codec.js';
import { coreFailure } from '../../../core/data/messages.js';
import {
  amount,
  flag,
  integer,
  list,
  listBy,
  name,
  oneOf,
  prose,
  record,
  refine,
  struct,
} from '../../../core/data/shapes.js';
import { failure } from './messages.js';

/** The most dice that a trait can have, even a monster's. */
export const MAX_DICE = 100;

/** The codec of {@link Trait}. */
const trait = refine(
  struct(
    { name, dice: integer(1, MAX_DICE) },
    { current: integer(0, MAX_DICE), use: prose, tags: list(name), inflicts: name, doublePump: flag },
  ),
  ({ name, dice, current = dice }) => [
    // `allocate` and `adjust` take traits as keys, which this one cannot be.
    ...(name === '__proto__' ? [failure('reservedTrait', { trait: name }, ['name'])] : []),
    ...(current > dice ? [coreFailure('notAnInteger', { got: String(current), min: 0, max: dice }, ['current'])] : []),
  ],
);

/**
 * 特徵. `dice` is its rating, and `current` what is left of it. The rules know the `tags` `heal`, `repair`, `summon`,
 * `spell`, `will` and `mental`. A hit with it may inflict a status.
 */
export interface Trait extends TypeOf<typeof trait> {}

export const traitList = listBy('name', trait);

/** The codec of {@link Item}. */
export const item = struct(
  { name },
  { use: prose, quantity: integer(1), bonuses: record(integer()), inflicts: name, cures: list(name), reusable: flag },
);

/**
 * 道具. `bonuses` are keyed by kind of roll (`attack`, `defend`, `dodge`, `heal`, `summon`, …) or by a check's label.
 * `cures` names the statuses that using it removes, which uses one up unless it is `reusable`.
 */
export interface Item extends TypeOf<typeof item> {}

const pet = struct({ id: name, name }, { description: prose, traits: traitList });

/** 寵物. It is an actor of its own, played by its master's seat. */
export interface Pet extends TypeOf<typeof pet> {}

const summonable = struct({ name }, { kind: oneOf('creature', 'item'), use: prose, traits: traitList, on: list(name) });

/** 召喚物: a creature (the default) or an item. `traits` cap its dice; `on` limits an item's bonus to some rolls. */
export interface Summonable extends TypeOf<typeof summonable> {}

/** The parts of a sheet that play never changes. */
export const cardFields = {
  gender: prose,
  race: prose,
  profession: prose,
  age: prose,
  description: prose,
  background: prose,
  summons: listBy('name', summonable),
  hook: prose,
  tale: prose,
  luckyShots: amount,
};

/** The codec of {@link Sheet}. */
export const sheet = struct(sheetFields, {
  ...seatingFields,
  traits: traitList,
  items: list(item),
  pets: listBy('id', pet),
  ...cardFields,
});

/** 角色卡: any well-formed actor, whether or not it keeps to the budgets of creation. */
export interface Sheet extends TypeOf<typeof sheet> {}
