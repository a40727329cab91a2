import { withField } from '../../data/json.js';
import type { BaseActor } from '../../model/actor.js';
import type { RuleSystem, SystemTypes } from '../system.js';
import { type Action, type ActionList, candidatesOf, type Field } from './action.js';
import { ActionBuilder } from './builder.js';
import { awaitedFirst, eachDraft, isOverBudget } from './catalogue.js';
import type { ActionDraft, ActorFieldDraft } from './draft.js';
import { type DryRun, refusalOf, tryRules } from './dry-run.js';
import { waysToShare } from './examples.js';

/** `choices` lists no more ways to share a total than this. */
const MAX_WAYS = 64;

/** About the most commands that `choices` lists. Past it, each action has only its first candidates. */
const MAX_CHOICES = 50_000;

/** The values of a field that `choices` lists. `undefined` leaves it out. */
function listedValues(list: ActionList, action: Action, field: Field, draft: ActionDraft): readonly unknown[] {
  switch (field.kind) {
    case 'actor': {
      const ids = candidatesOf(list, action, field);
      if (!field.many) return ids;
      const singles = ids.map((id) => [id]);
      const { listsMost } = draft.fields![field.name] as ActorFieldDraft;
      return listsMost && field.max > 1 ? [...singles, ids.slice(0, field.max)] : singles;
    }
    case 'option': {
      const values = field.candidates.map(({ value }) => value);
      return values.length === 0 ? [undefined] : field.many ? [values.slice(0, field.max)] : values;
    }
    case 'cell':
      return field.anyWithin === null ? list.cellLists[field.list]! : [];
    case 'amounts':
      return field.total === null ? [] : waysToShare(field.candidates, field.total, MAX_WAYS);
    default:
      return [];
  }
}

function commandsOf(list: ActionList, action: Action, draft: ActionDraft, most: number): object[] {
  let commands: object[] = [action.fixed];
  for (const field of action.fields) {
    const values = listedValues(list, action, field, draft).slice(0, Math.max(1, Math.floor(most / commands.length)));
    const filled: object[] = [];
    for (const command of commands) {
      for (const value of values) filled.push(value === undefined ? command : withField(command, field.name, value));
    }
    commands = filled;
  }
  return commands;
}

/** A system's `choices`, from its actions: each listed one, filled in with each listed candidate. */
export function choicesFrom<T extends SystemTypes>(
  system: Pick<RuleSystem<T>, 'apply' | 'prompts' | 'copyState' | 'copyActor'>,
  drafts: object,
  state: T['state'],
  plays: (actor: BaseActor) => boolean,
): T['command'][] {
  const dryRun: DryRun = (command) => refusalOf((dice) => tryRules(system, state, command, dice));
  const builder = new ActionBuilder(dryRun, () => true, true);
  const drafted: ActionDraft[] = [];
  const playing = awaitedFirst(state.actors.filter(plays), () => system.prompts(state));
  const scope = {
    seen: state.actors,
    playing,
    isSpent: () => isOverBudget(builder, state.actors),
    withGm: true,
    forGm: false,
    listedOnly: true,
  };
  eachDraft(drafts, state, scope, (type, actor, draft) => builder.add(type, actor, draft) && drafted.push(draft));
  const list = builder.finish();
  const most = Math.max(1, Math.floor(MAX_CHOICES / list.actions.length));
  return list.actions.flatMap((action, i) => commandsOf(list, action, drafted[i]!, most)) as T['command'][];
}
