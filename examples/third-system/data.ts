import {
  actorWith,
  amount,
  event,
  type EventsOf,
  flag,
  integer,
  name,
  rollEvent,
  sheetWith,
  stateWith,
  struct,
  type Table,
  tally,
  type TypeOf,
} from 'trpg-rules/system';

const stats = { might: integer(0, 20), grit: integer(1, 100) };
const brawler = actorWith({ ...stats, bruises: amount, acted: flag });

/** What a punch must beat, before its target's might. */
const guard = integer(0, 20);

export const codecs = {
  sheet: sheetWith(stats),
  rules: struct({}, { guard }),
  state: stateWith(brawler, { rules: struct({ guard }) }),
  // The first fields of an event are for all who see its actor, the second for those who know its numbers.
  events: [
    rollEvent('checked', {}),
    rollEvent('punched', { target: name }),
    rollEvent('damageRolled', {}),
    event('bruised', { actor: name }, { left: tally }),
    event('waited', { actor: name }),
  ],
} as const;

export type Sheet = TypeOf<typeof codecs.sheet>;
export type Brawler = TypeOf<typeof brawler>;
export type State = TypeOf<typeof codecs.state>;
export type Tavern = Table<State, EventsOf<typeof codecs>>;
