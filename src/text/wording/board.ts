import type { ActorSummary } from '../../game/seats/summary.js';
import type { View } from '../../game/seats/view.js';
import type { PhraseContext } from '../context.js';
import type { AnyPhrases, Phrase } from '../phrases.js';

/** What a board is drawn from: a view or, without its prompts and details, a summary. */
export type BoardSource = Pick<View, 'inCombat' | 'round' | 'actors'> & Partial<Pick<View, 'prompts' | 'details'>>;

function actorLine(phrases: AnyPhrases, actor: ActorSummary, details: object | undefined, t: PhraseContext): string {
  const { id, resources, statuses, defeated } = actor;
  const { board, grammar } = phrases.language;
  const parts = [
    ...resources
      .filter(({ max }) => max > 0)
      .map(({ name, current, max }) => `${t.word('resources', name, id)} ${current}/${max}`),
    ...statuses.map((status) => t.name('status', status.id, id)),
    ...((details && phrases.boardNotes?.(id, details as never, t)) ?? []),
    ...(defeated ? [t.strong(board.defeated)] : []),
  ];
  return `• ${parts.length === 0 ? t.actor(id) : grammar.headed(t.actor(id), parts.join(board.separator))}`;
}

/** The lines of a status board, less its prompts: the round, then each side with a line for each of its actors. */
export function boardLines(phrases: AnyPhrases, { inCombat, round, actors, details }: BoardSource): Phrase<never>[] {
  const { board, events } = phrases.language;
  const sides = [...new Set(actors.map(({ side }) => side))];
  return [
    (_, t) => (inCombat ? events.roundStarted({ type: 'roundStarted', round }, t) : t.strong(board.outOfCombat)),
    ...sides.flatMap((side): Phrase<never>[] => [
      (_, t) => board.side(t.word('sides', side)),
      ...actors
        .filter((actor) => actor.side === side)
        .map((actor) => (_: never, t: PhraseContext) => actorLine(phrases, actor, details, t)),
    ]),
  ];
}
