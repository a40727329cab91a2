import { LIMITS } from 'trpg-rules';
import {
  actorFields,
  amount,
  commonEvents,
  event,
  type EventOf,
  flag,
  integer,
  list,
  listBy,
  name,
  rollEvent,
  seatingFields,
  type SeenOf,
  sheetFields,
  stateFields,
  struct,
  tally,
  type TypeOf,
  union,
  variant,
} from 'trpg-rules/system';

const might = integer(0, 20);
const grit = integer(1, 100);

export const sheet = struct({ ...sheetFields, might, grit }, seatingFields);

/** `guard` is what a punch must beat, before its target's might. */
export const rules = struct({}, { guard: integer(0, 20) });

const brawler = struct({
  ...actorFields,
  // Brawlers have no statuses.
  statuses: list(struct({ id: name }), 0, 0),
  might,
  grit,
  bruises: amount,
  acted: flag,
});

export const state = struct({
  ...stateFields,
  rules: struct({ guard: integer(0, 20) }),
  actors: listBy('id', brawler, 0, LIMITS.actors),
});

export const command = union([
  variant('startCombat', {}),
  variant('endCombat', {}),
  variant('attack', { actor: name, target: name }),
  variant('wait', { actor: name }),
  variant('check', { actor: name }, { secret: flag }),
]);

/** The first fields of an event are for all who see its actor, the second for those who know its numbers. */
export const events = [
  ...commonEvents,
  rollEvent('checked', {}),
  rollEvent('punched', { target: name }),
  rollEvent('damageRolled', {}),
  event('bruised', { actor: name }, { left: tally }),
  event('waited', { actor: name }),
] as const;

export type Brawler = TypeOf<typeof brawler>;

/** The types of the system's data, as in `Game<Brawl>`. */
export interface Brawl {
  readonly sheet: TypeOf<typeof sheet>;
  readonly character: TypeOf<typeof sheet>;
  readonly rules: TypeOf<typeof rules>;
  readonly state: TypeOf<typeof state>;
  readonly command: TypeOf<typeof command>;
  readonly event: EventOf<typeof events>;
  readonly seen: SeenOf<typeof events>;
  /** The might of each brawler whose numbers the seat knows. */
  readonly view: { readonly brawlers: readonly Pick<Brawler, 'id' | 'might'>[] };
}
