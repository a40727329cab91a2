import type { RisusCommand, RollOrder } from '../model/commands.js';
import type { State } from '../model/state.js';

/** A seat acts for its own actors. Whatever takes a judgement, or another's dice, is the GM's. */
export function controller(_state: State, command: RisusCommand): string | null {
  const { team, inappropriate } = command as RollOrder;
  if (team !== undefined || inappropriate === true) return null;
  switch (command.type) {
    case 'check':
      return command.difficulty === undefined ? command.actor : null;
    case 'summon':
      // An id that is refused as taken would give a hidden actor away.
      return command.id === undefined ? command.actor : null;
    case 'contest':
    case 'act':
    case 'wash':
    case 'advance':
      return null;
    default:
      return 'actor' in command ? command.actor : null;
  }
}
