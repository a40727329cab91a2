import type { TypeOf } from '../../../core/data/codec.js';
import { variant } from '../../../core/data/shapes.js';
import { isContested } from '../../../core/model/actor.js';
import type { RuleInput } from '../../../core/system/command.js';
import { endCombat } from '../combat/end-combat.js';
import { passTurn } from '../combat/turn.js';
import { targetField } from '../model/command-fields.js';
import { actorOf, sheetCodec } from '../model/sheet.js';
import type { Definition, Table } from '../model/table.js';
import { checkVacant } from '../movement/movement.js';

const joinCodec = variant('join', {
  /** The new actor. */
  sheet: sheetCodec,
});

/** The GM brings an actor into play. In combat it rolls initiative. */
export interface JoinCommand extends TypeOf<typeof joinCodec> {}

function join(table: Table, { sheet }: RuleInput<JoinCommand>): void {
  const actor = table.add(actorOf(sheet, table.state.rules));
  if (actor.position) checkVacant(table.state, actor, actor.position);
  table.events?.push({ type: 'joined', actor: actor.id });
}

export const joinCommand: Definition<JoinCommand> = {
  codec: joinCodec,
  description: 'The GM brings an actor into play.',
  rule: join,
};

const leaveCodec = variant('leave', targetField);

/** The GM takes an actor out of play. If the turn was its alone, the next one begins. */
export interface LeaveCommand extends TypeOf<typeof leaveCodec> {}

function leave(table: Table, { target }: RuleInput<LeaveCommand>): void {
  const { state } = table;
  table.remove(table.actor(target));
  table.events?.push({ type: 'left', actor: target });
  const index = state.order.findIndex(({ actors }) => actors.includes(target));
  if (index < 0) return;
  const { actors, initiative } = state.order[index]!;
  const others = actors.filter((id) => id !== target);
  state.order =
    others.length > 0 ? state.order.with(index, { actors: others, initiative }) : state.order.toSpliced(index, 1);
  if (!state.inCombat) return;
  if (!isContested(state.actors)) endCombat(table);
  else if (others.length === 0 && index === state.turn) passTurn(table, index);
  else if (others.length === 0 && index < state.turn) state.turn--;
}

export const leaveCommand: Definition<LeaveCommand> = {
  codec: leaveCodec,
  description: 'The GM takes an actor out of play.',
  rule: leave,
};
