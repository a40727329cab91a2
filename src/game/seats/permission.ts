import { findActor } from '../../core/model/actor.js';
import type { SystemTypes } from '../../core/system/system.js';
import type { HistoryNode } from '../model/history-node.js';
import { refuse } from '../model/messages.js';
import { checkMentions, owns } from './sight.js';

/** A game at some point, with or without its history. */
type Position<T extends SystemTypes> = Pick<HistoryNode<T>, 'config' | 'state'>;

/** Refuses one of the system's commands unless this seat may give it. */
export function checkPermission<T extends SystemTypes>(node: Position<T>, command: T['command'], seat: string): void {
  const { actors } = node.state;
  checkMentions(actors, seat, command);
  const controller = controllerOf(node, command);
  if (controller === null) {
    const field = gmFieldOf(node, command, seat);
    refuse('gmOnly', field === undefined ? {} : { field }, field === undefined ? [] : [field]);
  }
  if (!owns(seat, findActor(actors, controller))) refuse('notYours', { seat });
}

const controllerOf = <T extends SystemTypes>({ state, config }: Position<T>, command: T['command']) =>
  command.secret === true ? null : config.system.controller(state, command);

/** The one optional field without which the seat could give the command, if there is one. */
function gmFieldOf<T extends SystemTypes>(node: Position<T>, command: T['command'], seat: string) {
  return Object.keys(command).find((field) => {
    const rest = Object.fromEntries(Object.entries(command).filter(([key]) => key !== field));
    const controller = node.config.system.codecs.command.is(rest) ? controllerOf(node, rest) : null;
    return controller !== null && owns(seat, findActor(node.state.actors, controller));
  });
}
