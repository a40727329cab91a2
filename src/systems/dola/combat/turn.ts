import type { TypeOf } from '../../../core/data/codec.js';
import { refuseCore } from '../../../core/data/messages.js';
import { name, variant } from '../../../core/data/shapes.js';
import { findActor, isContested } from '../../../core/model/actor.js';
import { nextRound } from '../../../core/rules/combat.js';
import type { BaseStatus } from '../../../core/rules/status.js';
import type { RuleInput } from '../../../core/system/command.js';
import { checkTurn, whoseTurn } from '../character/readiness.js';
import type { State } from '../model/state.js';
import type { Definition, Table } from '../model/table.js';
import { applyOngoingEffects } from '../statuses/ongoing.js';
import { countDownStatuses } from '../statuses/statuses.js';
import { endCombat } from './end-combat.js';

/** Begins the turn of the current place. Tells whether it goes on, with someone standing and the combat undecided. */
function beginTurn(table: Table): boolean {
  let anyStanding = false;
  let anyFell = false;
  for (const id of whoseTurn(table.state)) {
    if (table.read(id).defeated) continue;
    table.events?.push({ type: 'turnStarted', actor: id });
    applyOngoingEffects(table, id);
    if (table.read(id).defeated) anyFell = true;
    else anyStanding = true;
  }
  return anyStanding && (!anyFell || isContested(table.state.actors));
}

/** Gives the turn to the first place from `index` on where someone stands, or ends a combat that is decided. */
export function passTurn(table: Table, index: number): void {
  const { state } = table;
  for (state.turn = index; ; state.turn++) {
    if (state.turn >= state.order.length) {
      state.turn = 0;
      nextRound(table);
    }
    if (beginTurn(table)) return;
    if (!isContested(state.actors)) return endCombat(table);
  }
}

const endTurnCodec = variant(
  'endTurn',
  {},
  {
    /** An actor whose turn it is. If it is not, the command is refused. */
    actor: name,
  },
);

/** Ends the turn of the current actor, or of its whole group. */
export interface EndTurnCommand extends TypeOf<typeof endTurnCodec> {}

const isTimed = ({ turns }: BaseStatus) => turns !== null;

function endTurn(table: Table, input: RuleInput<EndTurnCommand>): void {
  const { state } = table;
  if (!state.inCombat) refuseCore('notInCombat', {});
  if (input.actor !== undefined) checkTurn(state, table.read(input.actor).id);
  for (const id of whoseTurn(state)) {
    const { moved, acted, defeated, statuses, modifiers } = table.read(id);
    const countsDown = !defeated && (modifiers.length > 0 || statuses.some(isTimed));
    if (!moved && !acted && !countsDown) continue;
    const actor = table.actor(id);
    actor.moved = actor.acted = false;
    if (countsDown) countDownStatuses(table, actor);
  }
  passTurn(table, state.turn + 1);
}

/** Whose turn it is. In a group, it is not a hidden member. */
function firstOnTurn(state: State): string | null {
  const ids = whoseTurn(state);
  return ids.find((id) => !findActor(state.actors, id)!.hidden) ?? ids[0] ?? null;
}

export const endTurnCommand: Definition<EndTurnCommand> = {
  codec: endTurnCodec,
  description: 'Ends the current turn.',
  controller: (state, { actor }) => actor ?? firstOnTurn(state),
  rule: endTurn,
};
