import { type BaseActor, findActor, mentions } from '../../core/model/actor.js';
import { refuseCore } from '../../core/data/messages.js';
import type { Sight, SystemTypes } from '../../core/system/system.js';
import type { HistoryNode } from '../../game/model/history-node.js';
import { ALL_SEEING, checkMentions, sightOf } from '../../game/seats/sight.js';
import { refuse } from '../messages.js';

/** What a question starts from. */
export interface Premise<T extends SystemTypes> {
  readonly state: T['state'];
  readonly sight: Sight;
  /** Stand-ins for actors whose numbers were neither known nor guessed. No answer may rest on them. */
  readonly placeholders: readonly BaseActor[];
}

/** The true state for the GM. For a seat it is built anew from what the seat knows and what it guesses. */
export function premiseOf<T extends SystemTypes>(
  node: HistoryNode<T>,
  commands: readonly T['command'][],
  seat: string | undefined,
  guesses: readonly T['sheet'][],
): Premise<T> {
  if (seat === undefined) {
    if (guesses.length > 0) refuse('guessWithoutSeat', {}, ['guesses']);
    return { state: node.state, sight: ALL_SEEING, placeholders: [] };
  }
  const { actors } = node.state;
  const sight = sightOf(node, seat);
  for (const { id } of guesses) checkMentions(actors, seat, { actor: id });
  const guess = (id: string) => guesses.find((sheet) => sheet.id === id);
  const state = node.config.system.imagine(node.state, sight, guess);
  const placeholders = state.actors.filter(({ id }) => !sight.knows(findActor(actors, id)!) && !guess(id));
  for (const actor of commands.flatMap(mentions)) {
    if (findActor(placeholders, actor)) refuseCore('needsGuess', { actor });
  }
  return { state, placeholders, sight: { sees: () => true, knows: ({ id }) => !findActor(placeholders, id) } };
}

/** Refuses a branch in which a rule took up a placeholder that is still standing. */
export function checkUntouched<T extends SystemTypes>({ placeholders }: Premise<T>, state: T['state']): void {
  for (const actor of placeholders) {
    if (!actor.defeated && !state.actors.includes(actor)) refuseCore('needsGuess', { actor: actor.id });
  }
}
