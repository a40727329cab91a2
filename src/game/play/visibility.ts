import { findActor } from '../../core/model/actor.js';
import { refuseCore } from '../../core/data/messages.js';
import type { HostingEvent } from '../../core/model/hosting-events.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import type { VisibilityCommand } from '../model/commands.js';

/** What other seats are shown of an actor. */
interface Visibility {
  readonly hidden: boolean;
  readonly revealed: boolean;
}

/** A state in which some actors, by their ids, are shown differently. */
export function withVisibility<T extends SystemTypes>(
  system: RuleSystem<T>,
  state: T['state'],
  changes: ReadonlyMap<string, Visibility | undefined>,
): T['state'] {
  const actors = state.actors.map((actor) => {
    const change = changes.get(actor.id);
    return change
      ? Object.assign(system.copyActor(actor), { hidden: change.hidden, revealed: change.revealed })
      : actor;
  });
  return Object.assign(system.copyState(state), { actors });
}

/** Carries out a `reveal` or a `hide`. */
export function changeVisibility<T extends SystemTypes>(
  system: RuleSystem<T>,
  state: T['state'],
  command: VisibilityCommand,
): { readonly state: T['state']; readonly events: readonly HostingEvent[] } {
  const { id, hidden } =
    findActor(state.actors, command.target) ?? refuseCore('unknownActor', { actor: command.target });
  const next = { hidden: command.type === 'hide', revealed: command.type === 'reveal' && (command.numbers ?? true) };
  const events: HostingEvent[] = [];
  if (next.hidden) events.push({ type: 'hidden', actor: id });
  else if (hidden) events.push({ type: 'appeared', actor: id });
  else if (!next.revealed) events.push({ type: 'numbersHidden', actor: id });
  if (next.revealed) events.push({ type: 'revealed', actor: id });
  return { state: withVisibility(system, state, new Map([[id, next]])), events };
}
