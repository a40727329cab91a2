import type { Actor } from '../model/actor.js';
import type { HeldModifier, HeldStatus } from '../model/content/status.js';
import type { MutableActor } from '../model/table.js';

const isJustApplied = ({ justApplied }: HeldStatus | HeldModifier) => justApplied === true;

export const hasJustApplied = ({ statuses, modifiers }: Actor): boolean =>
  statuses.length + modifiers.length > 0 && (statuses.some(isJustApplied) || modifiers.some(isJustApplied));

/** Clears `justApplied` on an actor's statuses and modifiers, and adds `extraTurns` to each. */
export function clearJustApplied(actor: MutableActor, extraTurns = 0): void {
  if (!hasJustApplied(actor)) return;
  const cleared = <A extends HeldStatus | HeldModifier>(entry: A): A => {
    const { justApplied, ...rest } = entry;
    return (justApplied && rest.turns ? { ...rest, turns: rest.turns + extraTurns } : rest) as A;
  };
  actor.statuses = actor.statuses.map(cleared);
  actor.modifiers = actor.modifiers.map(cleared);
}
