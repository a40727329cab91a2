import { findActor } from '../../../core/model/actor.js';
import type { Actor } from '../model/actor.js';
import type { Sheet, Trait } from '../model/sheet.js';
import type { State } from '../model/state.js';

function traitsOf({ traits, dice, life }: Actor): Trait[] {
  return traits
    .filter((_, i) => i !== life)
    .map(({ name, dice: rating, tags, inflicts, doublePump, use }, i) => ({
      name,
      dice: rating,
      ...(dice[i] !== rating && { current: dice[i] }),
      ...(use !== null && { use }),
      ...(tags.length > 0 && { tags }),
      ...(inflicts !== null && { inflicts }),
      ...(doublePump && { doublePump }),
    }));
}

/** An actor's sheet as it stands now, with its lost dice, to edit or to take to another game. */
export function sheetOf({ actors }: Pick<State, 'actors'>, id: string): Sheet | undefined {
  const actor = findActor(actors, id);
  if (!actor) return undefined;
  const { name, side, owner, card, items } = actor;
  const pets = actors
    .filter((pet) => pet.master === id && pet.kind === 'pet')
    .map((pet) => ({
      id: pet.id,
      name: pet.name,
      ...(pet.card.description !== undefined && { description: pet.card.description }),
      traits: traitsOf(pet),
    }));
  return { id, name, side, ...(owner !== null && { owner }), ...card, traits: traitsOf(actor), items, pets };
}
