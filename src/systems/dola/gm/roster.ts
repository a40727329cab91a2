import type { TypeOf } from '../../../core/data/codec.js';
import { variant } from '../../../core/data/shapes.js';
import type { RuleInput } from '../../../core/system/command.js';
import { whoseTurn } from '../character/readiness.js';
import { sheetInputProblems } from '../character/sheets/check-sheet.js';
import { joinFight } from '../combat/participants.js';
import { endActorTurn, passTurnFrom } from '../combat/turn.js';
import { targetField } from '../model/command-fields.js';
import { refuse } from '../model/messages.js';
import { actorOf, sheetCodec, withDefinitionsOf } from '../model/sheet.js';
import type { Definition, Table } from '../model/table.js';
import { checkSheetPosition } from '../movement/movement.js';

const joinCodec = variant('join', {
  /** The new actor. */
  sheet: sheetCodec,
});

/** The GM brings an actor into play. In combat it rolls initiative. */
export interface JoinCommand extends TypeOf<typeof joinCodec> {}

function join(table: Table, { sheet }: RuleInput<JoinCommand>): void {
  const actor = table.add(actorOf(sheet, table.state.rules));
  checkSheetPosition(table.state, actor, sheet);
  table.state.definitions = withDefinitionsOf(table.state.definitions, [sheet]);
  table.events?.push({ type: 'joined', actor: actor.id });
}

export const joinCommand: Definition<JoinCommand> = {
  codec: joinCodec,
  description: 'The GM brings an actor into play.',
  checkInput: sheetInputProblems,
  rule: join,
};

const leaveCodec = variant('leave', targetField);

/** The GM takes an actor out of play. If the turn was its alone, the next one begins. */
export interface LeaveCommand extends TypeOf<typeof leaveCodec> {}

function removeActor(table: Table, id: string): void {
  const { state } = table;
  table.remove(table.actor(id));
  state.turnEnded = state.turnEnded.filter((other) => other !== id);
  const index = state.order.findIndex(({ actors }) => actors.includes(id));
  if (index < 0) return;
  const { actors, initiative } = state.order[index]!;
  const others = actors.filter((other) => other !== id);
  state.order =
    others.length > 0 ? state.order.with(index, { actors: others, initiative }) : state.order.toSpliced(index, 1);
  if (others.length === 0 && index < state.turn) state.turn--;
  if (state.turn >= state.order.length) state.turn = 0;
}

export const leaveCommand: Definition<LeaveCommand> = {
  codec: leaveCodec,
  description: 'The GM takes an actor out of play.',
  rule(table, { target }) {
    removeActor(table, target);
    table.events?.push({ type: 'left', actor: target });
  },
  inGame(table, { target }) {
    const actor = table.actor(target);
    table.events?.push({ type: 'left', actor: target });
    // The turn passes while the actor still has its place, and no further event may name it.
    actor.away = true;
    actor.preparing = null;
    if (whoseTurn(table.state).includes(target)) passTurnFrom(table, [target]);
    removeActor(table, target);
  },
};

const withdrawCodec = variant('withdraw', targetField);

/** The GM takes an actor out of the fight, until `rejoin` or the end of the combat. Its statuses are paused. */
export interface WithdrawCommand extends TypeOf<typeof withdrawCodec> {}

function withdraw(table: Table, { target }: RuleInput<WithdrawCommand>): void {
  const actor = table.actor(target);
  if (actor.away) refuse('away', { actor: target }, ['target']);
  actor.away = true;
  table.events?.push({ type: 'withdrew', actor: target });
}

export const withdrawCommand: Definition<WithdrawCommand> = {
  codec: withdrawCodec,
  description: 'The GM takes an actor out of the fight.',
  rule: withdraw,
  inGame(table, command) {
    withdraw(table, command);
    if (!whoseTurn(table.state).includes(command.target)) return;
    endActorTurn(table, command.target);
    passTurnFrom(table, [command.target]);
  },
};

const rejoinCodec = variant('rejoin', targetField);

/** The GM brings an actor into the fight. It has its old place in the order, or rolls initiative for one. */
export interface RejoinCommand extends TypeOf<typeof rejoinCodec> {}

export const rejoinCommand: Definition<RejoinCommand> = {
  codec: rejoinCodec,
  description: 'The GM brings an actor into the fight.',
  rule(table, { target }) {
    const actor = table.actor(target);
    if (!actor.away) refuse('notAway', { actor: target }, ['target']);
    joinFight(table, actor);
  },
};
