import type { Failure } from '../../../../core/data/failure.js';
import type { Actor } from '../../model/actor.js';
import type { Feature } from '../../model/content/feature.js';
import type { Item } from '../../model/content/item.js';
import type { Skill } from '../../model/content/skill.js';
import type { HeldStatus } from '../../model/content/status.js';
import { failure } from '../../model/messages.js';

/** Bounds on what one actor has in all, set far above real play. They bound the work of a roll and of a turn. */
const ACTOR_LIMITS = { skills: 200, effects: 400, ongoing: 40, triggers: 20 } as const;

type LimitedLists = Pick<Actor, 'items' | 'statuses' | 'features'> & { readonly sheet: Pick<Actor['sheet'], 'skills'> };

/** The first limit that an actor is past, if any. Items count whether or not they are equipped. */
export function limitProblems({ sheet, items, statuses, features }: LimitedLists): Failure[] {
  const counts = { skills: sheet.skills.length, effects: 0, ongoing: 0, triggers: 0 };
  for (const { skills } of items) counts.skills += skills.length;
  for (const { triggers } of [...statuses, ...features]) counts.triggers += triggers.length;
  for (const { effects } of [...items, ...statuses, ...features]) {
    counts.effects += effects.length;
    for (const effect of effects) if ('amount' in effect) counts.ongoing++;
  }
  const what = (['skills', 'effects', 'ongoing', 'triggers'] as const).find((key) => counts[key] > ACTOR_LIMITS[key]);
  return what ? [failure('actorTooLarge', { what, max: ACTOR_LIMITS[what] })] : [];
}

/** What an actor would have with one more thing, which replaces a status or a feature with its id. */
export interface Addition {
  readonly item?: Item;
  readonly skill?: Skill;
  readonly status?: HeldStatus;
  readonly feature?: Feature;
}

const withEntry = <A extends { readonly id: string }>(entries: readonly A[], entry: A | undefined) =>
  entry ? [...entries.filter(({ id }) => id !== entry.id), entry] : entries;

/** The limit that an addition would take an actor past. An actor that an older release left past one is not held to it. */
export function additionProblems(actor: Actor | undefined, { item, skill, status, feature }: Addition): Failure[] {
  if (!actor) return [];
  const problems = limitProblems({
    sheet: { skills: withEntry(actor.sheet.skills, skill) },
    items: item ? [...actor.items, item] : actor.items,
    statuses: withEntry(actor.statuses, status),
    features: withEntry(actor.features, feature),
  });
  return problems.length > 0 && limitProblems(actor).length > 0 ? [] : problems;
}
