import { findActor } from '../../../core/model/actor.js';
import { statusesCuredBy } from '../character/status-effects.js';
import type { RisusCommand } from '../commands/index.js';
import type { Actor } from '../model/actor.js';
import type { State } from '../model/state.js';

/** Whether a command would be rolled against a number that `imagine` made up: see `RuleSystem.restsOnSecret`. */
export function restsOnSecret(state: State, command: RisusCommand): boolean {
  // A seat knows a status's total or difficulty only if it knows who inflicted it.
  const hasSecret = (cure: 'puttingOut' | 'check', actor: Actor | undefined) =>
    actor !== undefined && statusesCuredBy(state, actor, cure).some(({ by }) => by === null);
  const hasSecretFire = (target: string) => hasSecret('puttingOut', findActor(state.actors, target));
  switch (command.type) {
    case 'respond':
      return state.attacks.some(({ actor, secret }) => secret && actor === command.actor);
    case 'putOut':
      return hasSecretFire(command.target);
    case 'act':
      return command.parts.some((part) => part.type === 'putOut' && hasSecretFire(part.target));
    case 'startCombat':
    case 'endTurn':
      return state.actors.some((actor) => hasSecret('check', actor));
    default:
      return false;
  }
}
