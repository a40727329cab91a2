import { findActor } from '../../core/model/actor.js';
import { replaced } from '../../core/data/lists.js';
import { refuseCore } from '../../core/data/messages.js';
import type { HostingEvent } from '../../core/model/hosting-events.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import type { VisibilityCommand } from '../model/commands.js';

/** Carries out a `reveal` or a `hide`. */
export function changeVisibility<T extends SystemTypes>(
  system: RuleSystem<T>,
  state: T['state'],
  command: VisibilityCommand,
): { readonly state: T['state']; readonly events: readonly HostingEvent[] } {
  const actor = findActor(state.actors, command.target) ?? refuseCore('unknownActor', { actor: command.target });
  const { id, hidden } = actor;
  const next = { hidden: command.type === 'hide', revealed: command.type === 'reveal' && (command.numbers ?? true) };
  const events: HostingEvent[] = [];
  if (next.hidden) events.push({ type: 'hidden', actor: id });
  else if (hidden) events.push({ type: 'appeared', actor: id });
  else if (!next.revealed) events.push({ type: 'numbersHidden', actor: id });
  if (next.revealed) events.push({ type: 'revealed', actor: id });
  const actors = replaced(state.actors, actor, Object.assign(system.copyActor(actor), next));
  return { state: Object.assign(system.copyState(state), { actors }), events };
}
