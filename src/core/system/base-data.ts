import type { AnyCodec, Codec } from '../data/codec.js';
import { NONE } from '../data/json.js';
import { LIMITS } from '../data/limits.js';
import { type Fields, list, listBy, name, type NoFields, struct, type Struct } from '../data/shapes.js';
import { actorFields, type BaseSheet, seatingFields, sheetFields, stateFields } from '../model/actor.js';

/** The codec of a sheet with what every sheet has, and with these fields. */
export const sheetWith = <R extends Fields, O extends Fields = NoFields>(
  required: R,
  optional?: O,
): Codec<Struct<typeof sheetFields & R, typeof seatingFields & O>> =>
  struct({ ...sheetFields, ...required }, { ...seatingFields, ...optional! });

const baseActorFields = { ...actorFields, statuses: list(struct({ id: name })) };

/** The codec of an actor with what every actor has, and with these fields. */
export const actorWith = <F extends Fields>(fields: F): Codec<Struct<Omit<typeof baseActorFields, keyof F> & F>> =>
  struct<Omit<typeof baseActorFields, keyof F> & F>({ ...baseActorFields, ...fields });

/** The fields of every state with these actors. */
export type StateFields<Actor extends AnyCodec> = typeof stateFields & {
  actors: Codec<readonly Actor['_A'][]>;
  rules: Codec<NoFields>;
};

/** The codec of a state with these actors and fields. A system with house rules gives their codec as `rules`. */
export const stateWith = <
  Actor extends AnyCodec & { readonly _A: { readonly id: string } },
  F extends Fields = NoFields,
>(
  actor: Actor,
  fields?: F,
): Codec<Struct<Omit<StateFields<Actor>, keyof F> & F>> =>
  struct({ ...stateFields, rules: struct({}), actors: listBy('id', actor, 0, LIMITS.actors), ...fields }) as never;

/** A sheet as an actor: standing, with no statuses, and with the sheet's other fields as they are. */
export const newActor = <S extends BaseSheet>({ owner, hidden = false, revealed = false, ...fields }: S) => ({
  ...fields,
  owner: owner ?? null,
  hidden,
  revealed,
  defeated: false,
  statuses: NONE,
});

/** The state before any command, with these actors and no house rules. */
export const newState = <Actor>(actors: readonly Actor[]) => ({
  inCombat: false,
  round: 0,
  winner: null,
  rules: {},
  actors,
});
