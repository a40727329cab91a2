import { findActor } from '../../../core/model/actor.js';
import type { DolaCommand } from '../model/commands.js';
import type { State } from '../model/state.js';
import { whoseTurn } from '../combat/turn.js';

/** All that only the GM may say in a command. */
interface Rulings {
  readonly type: string;
  readonly difficulty?: number;
  readonly advantage?: boolean;
  readonly disadvantage?: boolean;
  readonly bonus?: number;
  readonly targetAdvantage?: boolean;
  readonly targetDisadvantage?: boolean;
  readonly townLevel?: number;
}

const statesRuling = (said: Rulings) =>
  (said.difficulty ?? said.bonus ?? said.townLevel) !== undefined ||
  said.advantage ||
  said.disadvantage ||
  said.targetAdvantage ||
  said.targetDisadvantage;

/** The actor whose owner may give a command, or `null` if only the GM may. Free contests would sound out a foe's numbers. */
export function controller(state: State, command: DolaCommand): string | null {
  switch (command.type) {
    case 'endTurn':
      return command.actor ?? turnKeeper(state);
    case 'attack':
    case 'useSkill':
    case 'useItem':
    case 'check':
    case 'improvise':
    case 'enhance':
      return statesRuling(command) ? null : command.actor;
    case 'move':
    case 'prepare':
    case 'cancelPreparation':
    case 'equip':
    case 'give':
    case 'pickUp':
    case 'discard':
      return command.actor;
    default:
      return null;
  }
}

/** Whose turn it is. In a group, a hidden member does not speak for the others. */
function turnKeeper(state: State): string | null {
  const ids = whoseTurn(state);
  return (ids.length > 1 ? ids.find((id) => !findActor(state.actors, id)!.hidden) : undefined) ?? ids[0] ?? null;
}
