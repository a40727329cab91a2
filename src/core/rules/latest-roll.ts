import type { Chance } from '../chance/chance.js';
import { NONE } from '../data/json.js';
import type { BaseActor } from '../model/actor.js';
import { type Modifier, netOf } from '../model/modifier.js';

/** The fields that every `rollEvent` has, for the latest roll with these modifiers. */
export function latestRoll({ chance }: { chance: Chance }, actor: BaseActor, modifiers: readonly Modifier[] = NONE) {
  const { dice, faces, reading } = chance;
  return { actor: actor.id, dice, faces, adjusted: faces, modifiers, total: reading + netOf(modifiers) };
}
