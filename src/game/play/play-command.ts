import { FaceList, type FaceSource } from '../../core/chance/faces.js';
import { Generator, rngOf } from '../../core/chance/generator.js';
import { NONE } from '../../core/data/json.js';
import type { SystemTypes } from '../../core/system/system.js';
import { amend } from './amend/amend.js';
import { type Command, type HostingCommand, isHosting } from '../model/commands.js';
import { type StepChange, type HistoryNode, nextNode, type Source } from '../model/history-node.js';
import { refuse } from '../model/messages.js';
import { blockingRoll } from '../model/waiting.js';
import { checkPermission } from '../seats/permission.js';
import { cancelRoll, type Dice, enterFaces, refreshRolls, startCommand } from './physical-dice.js';
import { rewind, undo } from './undo.js';
import { changeVisibility } from './visibility.js';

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
  const dice = { source: faces ?? generator, physical: source === 'supplied' ? NONE : node.config.physicalDice };
  let change = isHosting(command)
    ? playHosting(node, command, seat, dice, source)
    : playRules(node, command, seat, dice);
  if (faces instanceof FaceList) faces.finish();
  if (change.waiting && change.state !== node.state && !change.rng) change = refreshRolls(node, change);

  const { state, waiting, events, restores = null } = change;
  const rng = change.rng ?? (!faces && change.faces.length > 0 ? generator.save() : node.rng);
  return nextNode(node, seat, command, source, { state, rng, waiting, faces: change.faces, events, restores });
}

/** Refuses one of the system's commands before its rules are asked: while dice are awaited, or if it is not the seat's. */
export function checkMayPlay<T extends SystemTypes>(
  node: HistoryNode<T>,
  command: T['command'],
  seat: string | null,
): void {
  if (blockingRoll(node, seat)) refuse('awaitingRoll', {});
  if (seat !== null) checkPermission(node, command, seat);
}

function playRules<T extends SystemTypes>(
  node: HistoryNode<T>,
  command: T['command'],
  seat: string | null,
  dice: Dice,
) {
  checkMayPlay(node, command, seat);
  return startCommand(node, command, seat, dice);
}

function playHosting<T extends SystemTypes>(
  node: HistoryNode<T>,
  command: HostingCommand<T['command']>,
  seat: string | null,
  dice: Dice,
  source: Source,
): StepChange<T> {
  if (command.type === 'roll') return enterFaces(node, command, seat, dice);
  if (seat !== null && command.type !== 'undo') refuse('gmOnly', {});
  if (command.type === 'cancelRoll') return cancelRoll(node, command);
  const { state, waiting } = node;
  if (command.type === 'reseed') {
    return { state, waiting, faces: NONE, events: [{ type: 'reseeded' }], rng: rngOf(command.seed) };
  }
  if (blockingRoll(node)) refuse('awaitingRoll', {});
  switch (command.type) {
    case 'undo':
      return undo(node, seat, playCommand);
    case 'rewind':
      return rewind(node, command.to, command.sameDice ?? false);
    case 'amend':
      return amend(node, command, dice.source, source === 'supplied');
    default:
      return { ...changeVisibility(node.config.system, state, command), waiting, faces: NONE };
  }
}
