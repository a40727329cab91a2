import { actorFields, stateFields } from '../../../core/model/actor.js';
import type { TypeOf } from '../../../core/data/codec.js';
import { LIMITS } from '../../../core/data/limits.js';
import { timedModifier } from '../../../core/model/modifier.js';
import { flag, integer, list, listBy, name, nullable, oneOf, prose, struct, tally } from '../../../core/data/shapes.js';
import { statusFields } from '../../../core/rules/status.js';
import type { Draft, Table as AnyTable } from '../../../core/rules/table.js';
import type { RisusEvent } from './events.js';
import { rulesCodec } from './house-rules.js';
import { cardFields, item, traitList } from './sheet.js';
import { statusDefinition } from './status-definition.js';

const count = integer(0, Number.MAX_SAFE_INTEGER);
const rating = integer(1, 1000);

const rated = struct({
  name,
  dice: rating,
  tags: list(name),
  inflicts: nullable(name),
  doublePump: flag,
  use: nullable(prose),
});

/** A trait in play. `dice` is its rating. */
export interface Rated extends TypeOf<typeof rated> {}

const status = struct({
  ...statusFields,
  /** Own turns that it has lasted. */
  age: tally,
  /** Its check's difficulty, or its fire's total. */
  power: tally,
  /** Who inflicted it. */
  by: nullable(name),
  /** The dice that curing it gives back. */
  taken: list(struct({ trait: name, dice: count })),
  environmental: flag,
});

/** A status on an actor. */
export interface Status extends TypeOf<typeof status> {}

const conjured = struct({ name, bonus: count, on: nullable(list(name)), paidWith: name, readyAt: count });

/** A summoned item. */
export interface Conjured extends TypeOf<typeof conjured> {}

const help = struct({ by: name, with: nullable(oneOf('defend', 'dodge')), value: count });

/** The successes of a helper, and the response that they were meant for. */
export interface Help extends TypeOf<typeof help> {}

const actor = struct({
  ...actorFields,
  away: flag,
  statuses: listBy('id', status),
  modifiers: list(timedModifier),
  kind: oneOf('character', 'pet', 'summon'),
  master: nullable(name),
  /** For a summon, its master's trait that paid for it. */
  paidWith: nullable(name),
  card: struct({}, cardFields),
  traits: listBy('name', rated, 1, LIMITS.entries + 1),
  /** The index in `traits` of its hit points or its one life, which take all harm and are never rolled. */
  life: nullable(count),
  /** What is left of each trait. */
  dice: list(count, 1, LIMITS.entries + 1),
  items: list(item),
  conjured: list(conjured),
  /** Whether it has used or given up its coming action. */
  spent: flag,
  /** The first round in which it can act. */
  readyAt: count,
  /** Since the last rest: healing spells cast, summons dismissed, lucky shots used. */
  spells: count,
  dismissals: count,
  luckUsed: count,
  /** Its pets that fell in this combat. */
  mourning: list(name),
  /** Its companions' help with its next roll. */
  helps: list(help),
  /** Whether a volunteer has doubled its next roll. */
  avenging: flag,
});

/** A character, monster, pet or summoned creature in play. */
export interface Actor extends TypeOf<typeof actor> {}

const stake = struct({ actor: name, trait: nullable(name), volunteered: flag });

/** Who loses dice if a roll loses, and from which trait. */
export interface Stake extends TypeOf<typeof stake> {}

const attack = struct({
  /** The target, who must respond. */
  actor: name,
  by: name,
  total: tally,
  /** The part of the total that anyone at the table could work out: the faces, and the number of targets. */
  shown: tally,
  critical: flag,
  isCounter: flag,
  inappropriate: flag,
  inflicts: list(name, 0, LIMITS.entries + 1),
  stake,
  helps: list(help),
});

/** An attack that was rolled, and waits for one target's response. */
export interface Attack extends TypeOf<typeof attack> {}

const allocation = struct({
  actor: name,
  dice: count,
  /** The creature that the dice go to, or `null` for healing. */
  summon: nullable(struct({ id: name, name, traits: traitList, paidWith: name, readyAt: count })),
});

/** Healed or summoned dice that wait to be shared among traits. */
export interface Allocation extends TypeOf<typeof allocation> {}

/** Open prompts are bounded so that a state always fits a save. */
export const MAX_OPEN = 20 * LIMITS.actors;

/** The codec of {@link State}. */
export const state = struct({
  ...stateFields,
  rules: rulesCodec,
  statuses: listBy('id', statusDefinition),
  actors: listBy('id', actor, 0, LIMITS.actors),
  /** The sides in the order of their turns. */
  sides: list(name, 0, LIMITS.actors),
  /** The side whose turn it is. */
  turn: nullable(name),
  attacks: list(attack, 0, MAX_OPEN),
  allocations: list(allocation, 0, MAX_OPEN),
});

/** The state of a Risus game or scene. */
export interface State extends TypeOf<typeof state> {
  readonly actors: readonly Actor[];
}

export type Table = AnyTable<State, RisusEvent>;

/** An actor that the running command may change. */
export type Live = Draft<Actor>;

export const copyState = (s: State): State => ({
  inCombat: s.inCombat,
  round: s.round,
  winner: s.winner,
  rules: s.rules,
  statuses: s.statuses,
  actors: s.actors,
  sides: s.sides,
  turn: s.turn,
  attacks: s.attacks,
  allocations: s.allocations,
});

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
});
