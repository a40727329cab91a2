import { attempt } from '../../core/data/failure.js';
import { groupsOf } from '../../core/system/actions/draft.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { actorFor, type Playouts } from './playout.js';

/** The most commands of one type that are looked at. */
const MAX_OF_TYPE = 48;
/** The most of those without a roll that are played out: few in place of a roll, where playouts last for rounds. */
const MAX_PASSIVE = 12;
const MAX_FOR_ROLL = 2;
/** After this round none of them is, or a losing side would run away for ever. */
const PATIENCE = 20;

/** At most `max` entries, evenly spread. */
export const sample = <A>(entries: readonly A[], max: number): readonly A[] =>
  entries.length <= max
    ? entries
    : Array.from({ length: max }, (_, i) => entries[Math.round((i * (entries.length - 1)) / (max - 1))]!);

/** The same for commands that differ only in the order of their fields, in whether they name the actor, or in `ignored`. */
const keyOf = (command: object, ignored?: string) =>
  JSON.stringify(
    Object.entries(command)
      .filter(([field, value]) => field !== 'actor' && field !== ignored && value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );

const targetsOf = (command: object | undefined) => (command as { readonly targets?: readonly string[] })?.targets ?? [];

/** The lists of several targets that are some `aimed` at, or that with one of a `pool` added, left out or exchanged. */
function listsNear(aimed: readonly string[], pool: readonly string[]): (readonly string[])[] {
  const rest = pool.filter((id) => !aimed.includes(id));
  const kept = [aimed, ...aimed.map((_, i) => aimed.toSpliced(i, 1))];
  return [...kept, ...rest.flatMap((id) => kept.map((ids) => [...ids, id]))].filter((ids) => ids.length > 1);
}

/** `choices` has one target at a time. This adds the same commands with several, near those of the bot's command. */
function withSeveralTargets<C extends object>(commands: readonly C[], usual: C | undefined): C[] {
  const singles = commands.filter((command) => targetsOf(command).length === 1);
  const added = groupsOf(singles, (command) => keyOf(command, 'targets')).flatMap((alike) => {
    const pool = alike.flatMap(targetsOf);
    const aimed = targetsOf(usual).filter((id) => pool.includes(id));
    const lists = listsNear(aimed.length > 0 ? aimed : pool.slice(0, 2), sample(pool, MAX_OF_TYPE));
    return lists.map((targets) => ({ ...alike[0]!, targets }));
  });
  return [...commands, ...added];
}

/** A command that is worth playing out. */
export interface Candidate<T extends SystemTypes> {
  readonly command: T['command'];
  /** Whether it rolls no dice and is no bot's. Such a command is advised only if it beats the first candidate. */
  readonly isPassive: boolean;
}

/**
 * An actor's legal commands that are worth playing out, with the skilled bot's first, or else the bot's. Commands without a roll, such as
 * moves, come by the dozen, so only some of them are kept.
 */
export function commandsToTry<T extends SystemTypes>(
  system: RuleSystem<T>,
  state: T['state'],
  actor: string,
  playouts: Playouts<T>,
): Candidate<T>[] {
  const isOwn = (command: T['command'] | undefined) =>
    command !== undefined && actorFor(system, state, command) === actor;
  const ties = playouts.tiesIn(state);
  // With `actors` a bot may hold back what it would do in the playouts, or it may ignore them and play somebody else.
  const bots = [system.bot(state, undefined, ties), system.bot(state, { actors: [actor] })].find(isOwn);
  const usual = [system.skilledBot?.(state, [actor], ties), bots].find(isOwn);
  const listed = [...(bots ? [bots] : []), ...system.choices(state, ({ id }) => id === actor).filter(isOwn)];
  let mostPassive = usual && playouts.rolls(usual) && !system.isSettled ? MAX_FOR_ROLL : MAX_PASSIVE;
  if (usual && state.round > PATIENCE) mostPassive = 0;
  const seen = new Set(usual && [keyOf(usual)]);

  const others = groupsOf(listed, ({ type }) => type).flatMap((commands) => {
    const tried = sample(withSeveralTargets(commands, usual), MAX_OF_TYPE).flatMap((command) => {
      if (seen.size === seen.add(keyOf(command)).size) return [];
      const rolls = attempt(() => playouts.rolls(command));
      return rolls._tag === 'Left' ? [] : [{ command, isPassive: !rolls.right && command !== bots }];
    });
    const passive = tried.filter(({ isPassive }) => isPassive);
    return [...tried.filter(({ isPassive }) => !isPassive), ...sample(passive, mostPassive)];
  });
  if (usual) return [{ command: usual, isPassive: false }, ...others];
  if (state.inCombat) return others;
  // Outside combat nobody has to act, so the others are measured against one that does something.
  const first = others.find(({ command, isPassive }) => !isPassive && !playouts.isInVain(command));
  return first ? [first, ...others.filter((other) => other !== first)] : [];
}
