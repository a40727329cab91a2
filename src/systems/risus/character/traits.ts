import type { Actor } from '../model/actor.js';
import { refuse } from '../model/messages.js';

/** The trait index of a roll without a trait. */
export const NO_TRAIT = -1;

/** The index of a trait or of the actor's life, or {@link NO_TRAIT}. */
export function indexOfTrait({ traits }: Actor, name: string | null): number {
  for (let i = 0; i < traits.length; i++) if (traits[i]!.name === name) return i;
  return NO_TRAIT;
}

/** The index of a trait that can be rolled. */
export function traitToRoll(actor: Actor, name: string | undefined, field = 'trait'): number {
  if (name === undefined) return NO_TRAIT;
  const index = indexOfTrait(actor, name);
  if (index === NO_TRAIT || index === actor.life) refuse('unknownTrait', { actor: actor.id, trait: name }, [field]);
  return index;
}

/** The rollable trait with the most dice left, among those with one of `tags` if any are given. */
export function bestTrait({ traits, dice, life }: Actor, tags?: readonly string[]): number {
  let best = NO_TRAIT;
  for (let i = 0; i < traits.length; i++) {
    if (i === life || (best !== NO_TRAIT && dice[i]! <= dice[best]!)) continue;
    if (tags === undefined || traits[i]!.tags.some((tag) => tags.includes(tag))) best = i;
  }
  return best;
}

/** The name of a trait, or `undefined` for {@link NO_TRAIT}. */
export const nameOfTrait = (actor: Actor, index: number): string | undefined =>
  index === NO_TRAIT ? undefined : actor.traits[index]!.name;

export const hasTag = (actor: Actor, trait: number, tag: string): boolean =>
  trait !== NO_TRAIT && actor.traits[trait]!.tags.includes(tag);

/** Refuses a trait that lacks a tag. */
export function checkTag(actor: Actor, trait: number, tag: string): void {
  if (!hasTag(actor, trait, tag)) refuse('needsTag', { trait: nameOfTrait(actor, trait)!, tag }, ['trait']);
}
