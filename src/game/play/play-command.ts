import { diceLabel, Roller } from '../../core/chance/chance.js';
import { FaceList, type FaceSource } from '../../core/chance/faces.js';
import { Generator } from '../../core/chance/generator.js';
import type { HostingEvent } from '../../core/model/hosting-events.js';
import { NONE } from '../../core/data/json.js';
import type { SystemTypes } from '../../core/system/system.js';
import { Table } from '../../core/rules/table.js';
import type { Command, HostingCommand } from '../model/commands.js';
import { refuse } from '../model/messages.js';
import { type HistoryNode, nextNode, type Outcome, type Source } from '../model/history-node.js';
import { type Dice, runRules } from './run-rules.js';
import { checkPermission } from '../seats/permission.js';
import { rewind, undo } from './undo.js';

/** Plays one well-formed command. `faces` stand in for the generator unless `source` is the seed. */
export function playCommand<T extends SystemTypes>(
  node: HistoryNode<T>,
  command: Command<T>,
  seat: string | null,
  source: Source,
  faces: FaceSource | undefined,
): HistoryNode<T> {
  if (seat !== null && source === 'supplied') refuse('facesFromSeat', {}, ['faces']);
  const generator = new Generator(node.rng);
  const physical = source === 'supplied' ? NONE : node.config.physicalDice;
  const outcome = carryOut(node, command, seat, { generator, source: faces ?? generator, physical });
  if (faces instanceof FaceList) faces.finish();
  return nextNode(node, seat, command, source, outcome);
}

function carryOut<T extends SystemTypes>(node: HistoryNode<T>, order: Command<T>, seat: string | null, dice: Dice) {
  const command = order as HostingCommand;
  const { type } = command;
  if (type === 'roll') return enterFaces(node, command.faces, seat, dice);
  if (seat !== null && (type === 'cancelRoll' || type === 'rewind' || type === 'reveal' || type === 'hide')) {
    refuse('gmOnly', {});
  }
  if (type === 'cancelRoll') return cancelRoll(node);
  if (node.waiting) refuse('awaitingRoll', {});
  switch (type) {
    case 'undo':
      return undo(node, seat);
    case 'rewind':
      return rewind(node, command.to, command.sameDice ?? false);
    case 'reveal':
      return show(node, command.target, false, command.numbers ?? true);
    case 'hide':
      return show(node, command.target, true, false);
    default:
      if (seat !== null) checkPermission(node, order, seat);
      return runRules(node, order, dice);
  }
}

function enterFaces<T extends SystemTypes>(
  node: HistoryNode<T>,
  typed: readonly number[],
  seat: string | null,
  dice: Dice,
) {
  const { command, faces, seat: asked, actor, purpose, count, sides } = node.waiting ?? refuse('noRollAwaited', {});
  if (seat !== null && seat !== asked) refuse('notYours', { seat });
  const list = new FaceList(typed);
  list.draw(count, sides);
  list.finish();
  const outcome = runRules(node, command, dice, [...faces, ...typed]);
  const mark: HostingEvent = { type: 'physicalRoll', actor, purpose, dice: diceLabel(count, sides), faces: typed };
  return { ...outcome, events: [mark, ...outcome.events] };
}

function cancelRoll<T extends SystemTypes>(node: HistoryNode<T>): Outcome<T> {
  const { actor } = node.waiting ?? refuse('noRollAwaited', {});
  return diceless(node, node.state, { type: 'rollCancelled', actor });
}

/** Sets what other seats are shown of an actor. */
function show<T extends SystemTypes>(node: HistoryNode<T>, id: string, hidden: boolean, revealed: boolean) {
  const table = new Table(node.config.system, node.state, new Roller(new FaceList(NONE), false), undefined);
  const actor = table.actor(id);
  actor.hidden = hidden;
  actor.revealed = revealed;
  return diceless(node, table.state, { type: hidden ? 'hidden' : 'revealed', actor: id });
}

function diceless<T extends SystemTypes>({ rng }: HistoryNode<T>, state: T['state'], event: HostingEvent): Outcome<T> {
  return { state, rng, waiting: null, faces: NONE, events: [event], restores: null };
}
