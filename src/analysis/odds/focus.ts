import { type BaseActor, mentions } from '../../core/actor.js';

interface Named {
  readonly actor?: string;
  readonly targets?: readonly string[];
}

/**
 * For each command, the actors whose rolls cannot change what happens to `target`: its fellow targets in the last
 * attack. Not so its master or companions, nor anyone who goes on to do something with it.
 */
export function bystanders(actors: readonly BaseActor[], commands: readonly object[], target: string): string[][] {
  const named = commands as readonly Named[];
  const last = named.findLastIndex(({ targets }) => targets !== undefined);
  const { actor: attacker, targets = [] } = named[last] ?? {};
  const master = actors.find(({ id }) => id === target)?.master;
  const involved = named
    .slice(last + 1)
    .map(mentions)
    .filter((ids) => ids.includes(target));
  const bound = actors.filter((other) => other.master === target).map(({ id }) => id);
  const matters = new Set([target, attacker, master, ...bound, ...involved.flat()]);
  return commands.map((_, i) => (i < last ? [] : targets.filter((id) => !matters.has(id))));
}
