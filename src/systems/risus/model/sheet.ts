import type { TypeOf } from '../../../core/data/codec.js';
import { coreFailure } from '../../../core/data/messages.js';
import {
  amount,
  flag,
  integer,
  list,
  listBy,
  name,
  named,
  oneOf,
  prose,
  record,
  refine,
  struct,
} from '../../../core/data/shapes.js';
import { seatingFields, sheetFields } from '../../../core/model/actor.js';
import { failure } from './messages.js';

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

/** The codec of {@link Item}. */
export const itemCodec = named(
  'Item',
  'Something that an actor carries (道具).',
  struct(
    {
      /** Commands name the item by it. */
      name,
    },
    {
      /** How it is used, or what it does. */
      use: prose,
      /** How many there are. The default is 1. A pile gives its bonuses once. */
      quantity: integer(1),
      /** What it adds, by kind of roll (`attack`, `defend`, `dodge`, `heal`, `summon`, …) or by a check's label. */
      bonuses: record(integer()),
      /** The id of a status that its carrier's hits apply. */
      inflicts: name,
      /** The ids of the statuses that using it removes. */
      cures: list(name),
      /** Using it does not use one up. */
      reusable: flag,
    },
  ),
);

/** 道具: something that an actor carries. */
export interface Item extends TypeOf<typeof itemCodec> {}

const petCodec = named(
  'Pet',
  'A pet (寵物), which is an actor of its own.',
  struct(
    {
      /** Names the pet in commands and events. No two actors of a game share one. */
      id: name,
      /** What players call it. */
      name,
    },
    {
      /** Free text. */
      description: prose,
      /** Paid for with its master's dice. Without any it rolls 2d6 and has one life. */
      traits: traitsCodec,
    },
  ),
);

/** 寵物. It is an actor of its own, played by its master's seat. */
export interface Pet extends TypeOf<typeof petCodec> {}

const summonableCodec = named(
  'Summonable',
  'A creature or an item that can be summoned (召喚物).',
  struct(
    {
      /** `summon` names it by this. */
      name,
    },
    {
      /** The default is `creature`. */
      kind: oneOf('creature', 'item'),
      /** What it does. */
      use: prose,
      /** The traits that it can have, each with its most dice. Their sum also caps an item's bonus. */
      traits: traitsCodec,
      /** The labels of the rolls that an item helps. The default is all. */
      on: list(name),
    },
  ),
);

/** 召喚物: a creature or an item that a character can summon. */
export interface Summonable extends TypeOf<typeof summonableCodec> {}

/** A summoned creature that waits for its dice. */
export const comingSummonFields = {
  /** The id that it will have. */
  id: name,
  /** Its name among the sheet's `summons`. */
  name,
  /** The traits that it can have, each with its most dice. */
  traits: traitsCodec,
  /** The summoner's trait that paid for it. */
  paidWith: name,
};

/** The parts of a sheet that play never changes. */
export const cardFields = {
  /** 性別. Free text. */
  gender: prose,
  /** 種族. Free text. */
  race: prose,
  /** 職業. Free text. */
  profession: prose,
  /** 年齡. Free text. */
  age: prose,
  /** 角色描述. Free text. */
  description: prose,
  /** 背景. Free text. */
  background: prose,
  /** 召喚物: all that it can summon. */
  summons: listBy('name', summonableCodec),
  /** Base Risus: a flaw, which is worth more creation dice. */
  hook: prose,
  /** Base Risus: a life story, which is worth more creation dice. */
  tale: prose,
  /** Base Risus: how many lucky shots it has after a rest. */
  luckyShots: amount,
};

/** The codec of {@link Sheet}. */
export const sheetCodec = named(
  'Sheet',
  'A character or a monster (角色卡).',
  struct(sheetFields, {
    ...seatingFields,
    /** 特徵. Without any it rolls 2d6 and has one life. */
    traits: traitsCodec,
    /** 道具: what it carries. */
    items: list(itemCodec),
    /** 寵物. Each becomes an actor. */
    pets: listBy('id', petCodec),
    ...cardFields,
  }),
);

/** 角色卡: any well-formed actor, whether or not it keeps to the budgets of creation. */
export interface Sheet extends TypeOf<typeof sheetCodec> {}
