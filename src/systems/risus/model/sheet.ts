import type { TypeOf } from '../../../core/data/codec.js';
import { LIMITS } from '../../../core/data/limits.js';
import { meta } from '../../../core/data/meta.js';
import { amount, list, listBy, name, named, oneOf, prose, struct } from '../../../core/data/shapes.js';
import { seatingFields, sheetFields } from '../../../core/model/actor.js';
import { conditionFields } from './condition.js';
import { itemCodec } from './content/item.js';
import { statusDefinitionCodec } from './content/status-definition.js';
import { traitsCodec } from './content/trait.js';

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
      /** The labels of the rolls that an item helps. The default is all but summonings. */
      on: list(name),
    },
  ),
);

/** 召喚物: a creature or an item that a character can summon. */
export interface Summonable extends TypeOf<typeof summonableCodec> {}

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
  /** The host's own data, such as ids and pictures, which the rules keep and never read. */
  meta,
};

/** What the sheet of a character and that of a companion may both say. */
const actorSheetFields = {
  ...seatingFields,
  /** 特徵. Without any it rolls 2d6 and has one life. A pet's are paid for with its master's dice. */
  traits: traitsCodec,
  /** 道具: what it carries. */
  items: list(itemCodec),
  ...cardFields,
  ...conditionFields,
};

const companionFields = {
  /** Names it in commands and events. No two actors of a game share one. */
  id: name,
  /** What players call it. */
  name,
};

const petCodec = named('Pet', 'A pet (寵物), which is an actor of its own.', struct(companionFields, actorSheetFields));

/** 寵物. It is an actor of its own, on its master's side, and by default has its master's seat and secrecy. */
export interface Pet extends TypeOf<typeof petCodec> {}

const summonedCodec = named(
  'Summoned',
  'A creature that has been summoned.',
  struct(
    {
      ...companionFields,
      /** Its master's trait that paid for it. */
      paidWith: name,
    },
    {
      /** The id of the companion that summoned it, if the character did not. That one is listed first. */
      master: name,
      ...actorSheetFields,
    },
  ),
);

/** A creature that has been summoned, and is still in the game. */
export interface Summoned extends TypeOf<typeof summonedCodec> {}

/** The codec of {@link Sheet}. */
export const sheetCodec = named(
  'Sheet',
  'A character or a monster (角色卡).',
  struct(sheetFields, {
    ...actorSheetFields,
    /** 寵物. Each becomes an actor. */
    pets: listBy('id', petCodec),
    /** The creatures that it has summoned. Each becomes an actor. */
    summoned: listBy('id', summonedCodec, 0, LIMITS.actors),
    /** The GM's own statuses that the sheet names. A game that has not defined one takes it from here. */
    definitions: listBy('id', statusDefinitionCodec),
  }),
);

/** 角色卡: any well-formed actor, whether or not it keeps to the budgets of creation. */
export interface Sheet extends TypeOf<typeof sheetCodec> {}
