import { type BaseActor, findActor, mentions } from '../../core/model/actor.js';

interface Named {
  readonly actor?: string;
  readonly targets?: readonly string[];
}

/**
 * For each command, the actors whose rolls cannot change what happens to `target`: its fellow targets in the last
 * attack. Not so anyone who goes on to do something with it, nor those whom masters and companions bind to either.
 */
export function bystanders(actors: readonly BaseActor[], commands: readonly object[], target: string): string[][] {
  const named = commands as readonly Named[];
  const last = named.findLastIndex(({ targets }) => targets !== undefined);
  const { actor: attacker, targets = [] } = named[last] ?? {};
  const involved = named
    .slice(last + 1)
    .map(mentions)
    .filter((ids) => ids.includes(target));
  const head = (id: string) => headOf(actors, id);
  const matters = new Set([target, ...involved.flat()].map(head));
  const idle = targets.filter((id) => id !== attacker && !matters.has(head(id)));
  return commands.map((_, i) => (i < last ? [] : idle));
}

/** The id at the top of an actor's chain of masters. */
function headOf(actors: readonly BaseActor[], id: string): string {
  const master = findActor(actors, id)?.master;
  return typeof master === 'string' ? headOf(actors, master) : id;
}
