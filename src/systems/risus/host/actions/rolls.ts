import { alliesOf, data } from '../../../../core/system/actions/common-drafts.js';
import {
  type ActionDraft,
  type DraftContext,
  FLAG,
  optionalNumber,
  optionsOf,
} from '../../../../core/system/actions/draft.js';
import { canAct, hostKeepsTurns } from '../../character/readiness.js';
import type { Actor } from '../../model/actor.js';
import { MAX_DICE } from '../../model/content/trait.js';
import type { State } from '../../model/state.js';
import { hasBlockingPrompt } from '../prompts.js';

export type Context = DraftContext<State>;

/** While a prompt holds up the table, `choices` lists only the answers, though others may still act. */
export const isFree = ({ state, once }: Context): boolean => once('free', () => !hasBlockingPrompt(state));

/** Whether `choices` lists an actor's actions. Leaving out those who have none spares a dry run of each. */
export const isReady = (actor: Actor, context: Context): boolean =>
  isFree(context) && (hostKeepsTurns(context.state) || canAct(context.state, actor));

export const hasSkill = ({ traits }: Actor, tag: string): boolean => traits.some(({ tags }) => tags.includes(tag));

/** The traits that an actor can roll. */
export const traitsOf = ({ traits, life }: Actor): string[] =>
  traits.filter((_, i) => i !== life).map(({ name }) => name);

/** Which of the fields of a roll a command has: it `needsTrait`, a `team` can join it, or it is rolled in `combat`. */
export type RollKind = 'needsTrait' | 'alone' | 'team' | 'combat';

/** A draft with the fields of a roll. How far a trait can be pumped depends on the trait, so each then has its own. */
export function rolled<C>(
  actor: Actor,
  context: Context,
  kind: RollKind,
  draft: NoInfer<ActionDraft<C>>,
): ActionDraft<C>[] {
  if (context.listedOnly && !draft.listed) return [];
  const { rules } = context.state;
  const hasTeam = rules.teams && context.forGm && (kind === 'team' || kind === 'combat');
  // Otherwise a trait is refused for its tags, for a status that it inflicts, or for the dice that it has left.
  const trusted =
    kind !== 'needsTrait' &&
    !rules.pump &&
    !rules.tools &&
    (kind !== 'combat' || !actor.traits.some(({ inflicts }) => inflicts));
  const fieldsWith = (traits: readonly string[], optional: boolean) => ({
    ...draft.fields,
    trait: { optional, expected: optional, trusted, blamedFor: ['unknownStatus'], ...optionsOf('trait', traits) },
    pump: rules.pump && optionalNumber(1, MAX_DICE),
    lucky: rules.luckyShotsPerDie > 0 && FLAG,
    withoutTools: rules.tools && FLAG,
    inappropriate: kind === 'combat' && rules.inappropriateDamage !== null && FLAG,
    team: hasTeam && data([{ actor: actor.id }], true),
    volunteer: hasTeam &&
      kind === 'combat' && {
        kind: 'actor',
        pool: alliesOf(actor, context),
        optional: true,
        unchecked: true,
        sharedAs: 'volunteer',
      },
  });
  const withFields = (traits: readonly string[], optional: boolean, listed = draft.listed) =>
    ({ ...draft, listed, fields: fieldsWith(traits, optional) }) as ActionDraft<C>;

  const traits = traitsOf(actor);
  if (!(rules.pump || rules.tools) || traits.length === 0) return [withFields(traits, kind !== 'needsTrait')];
  const each = traits.map((trait) => withFields([trait], false));
  return kind === 'needsTrait' ? each : [...each, withFields([], true, false)];
}
