import type { TypeOf } from '../../../core/data/codec.js';
import { name, variant } from '../../../core/data/shapes.js';
import { actorsOf, allocationsOf } from '../character/actor.js';
import { sheetProblems } from '../character/check-sheet.js';
import { addActor, checkVacancy, companionsOf, removeActor, updateSides } from '../character/roster.js';
import { withDefinitionsOf } from '../character/status-effects.js';
import { refuse } from '../model/messages.js';
import { sheetCodec } from '../model/sheet.js';
import { MAX_OPEN } from '../model/state.js';
import type { Definition, MutableActor, Table } from '../model/table.js';

const joinCodec = variant('join', {
  /** The newcomer, with its companions. */
  sheet: sheetCodec,
});

/** The GM brings a character and its companions into the game, and into any fight. */
export interface JoinCommand extends TypeOf<typeof joinCodec> {}

export const joinCommand: Definition<JoinCommand> = {
  codec: joinCodec,
  description: 'Brings a character and its companions into the game.',
  checkInput: ({ sheet }) => sheetProblems(sheet, ['sheet']),
  rule(table, { sheet }) {
    const { state } = table;
    state.statuses = withDefinitionsOf(sheet, state);
    for (const actor of actorsOf(sheet, state, ['sheet'])) addActor(table, actor);
    for (const allocation of allocationsOf(sheet)) {
      if (allocation.summon) checkVacancy(table, allocation.summon.id);
      if (state.allocations.length >= MAX_OPEN) refuse('promptOpen', {});
      state.allocations = [...state.allocations, allocation];
    }
    updateSides(table);
  },
};

const targetField = {
  /** The id of the actor. Its companions go with it. */
  target: name,
};

const leaveCodec = variant('leave', targetField);

/** The GM takes an actor and its companions out of the game for good. */
export interface LeaveCommand extends TypeOf<typeof leaveCodec> {}

export const leaveCommand: Definition<LeaveCommand> = {
  codec: leaveCodec,
  description: 'Takes an actor and its companions out of the game.',
  rule: (table, { target }) => removeActor(table, table.actor(target)),
};

const withdrawCodec = variant('withdraw', targetField);

/** The GM takes an actor and its companions out of this fight, or the coming one. They stay in the game. */
export interface WithdrawCommand extends TypeOf<typeof withdrawCodec> {}

export const withdrawCommand: Definition<WithdrawCommand> = {
  codec: withdrawCodec,
  description: 'Takes an actor and its companions out of the fight.',
  rule: (table, { target }) => setAway(table, table.actor(target), true),
};

const rejoinCodec = variant('rejoin', targetField);

/** The GM brings an actor and its companions back into the fight. */
export interface RejoinCommand extends TypeOf<typeof rejoinCodec> {}

export const rejoinCommand: Definition<RejoinCommand> = {
  codec: rejoinCodec,
  description: 'Brings an actor and its companions back into the fight.',
  rule: (table, { target }) => setAway(table, table.actor(target), false),
};

function setAway(table: Table, actor: MutableActor, away: boolean): void {
  if (actor.away === away) refuse(away ? 'away' : 'notAway', { actor: actor.id }, ['target']);
  actor.away = away;
  table.events?.push({ type: away ? 'withdrew' : 'rejoined', actor: actor.id });
  for (const companion of companionsOf(table, actor)) if (companion.away !== away) setAway(table, companion, away);
}
