/*
 * One target's odds need not follow the rolls of bystanders, such as an attack's other targets, if those rolls make no
 * difference to it. A system promises, by `linksTargets`, that a bystander's roll reaches anyone else only through
 * something that is logged, or by ending the combat. So the commands are played once for each result of the bystanders'
 * rolls, all rolling alike from worst to best. If no bystander acts on another, and the target and the log of the
 * followed actors come out with the same chances each time, the rolls do not matter. Otherwise every roll is followed.
 */
import { type BaseActor, findActor, actorsNamedBy } from '../../core/model/actor.js';
import type { BaseEvent } from '../../core/model/event.js';
import type { SystemTypes } from '../../core/system/system.js';
import { type Branches, branchesOf, type Question } from './branches.js';
import { type Fraction, isWithin, NEVER, plus } from './fraction.js';
import { bySummary } from './summaries.js';

/** The target, whoever gives the first command or one that names the target, and their masters and companions. */
function followedIn({ viewpoint, commands }: Question<SystemTypes>, target: string): Set<string> {
  const { actors } = viewpoint.state;
  const givers = commands
    .filter((command, i) => i === 0 || actorsNamedBy(command).includes(target))
    .flatMap((command) => ('actor' in command && typeof command.actor === 'string' ? [command.actor] : []));
  const masters = new Set([target, ...givers].map((id) => topMasterOf(actors, id)));
  const companions = actors.filter(({ master }) => master && masters.has(topMasterOf(actors, master)));
  return new Set([...masters, ...companions.map(({ id }) => id)]);
}

function topMasterOf(actors: readonly BaseActor[], id: string): string {
  const master = findActor(actors, id)?.master;
  return typeof master === 'string' ? topMasterOf(actors, master) : id;
}

/** Whether an event is about a followed actor, or says whose doing reaches one. */
const bearsOn = (followed: ReadonlySet<string>, { actor, targets }: BaseEvent & { readonly targets?: unknown }) =>
  (actor !== undefined && followed.has(actor)) ||
  (Array.isArray(targets) && targets.some((id: string) => followed.has(id)));

/** What happened to the followed actors before the combat ended. A roll changes nothing by itself, and is left out. */
function effectsOn(followed: ReadonlySet<string>, events: readonly BaseEvent[]): string {
  let text = '';
  for (const event of events) {
    if (event.type === 'combatEnded') break;
    if (bearsOn(followed, event) && !('faces' in event)) text += JSON.stringify(event);
  }
  return text;
}

/** Whether an event is about one bystander and names another. */
const joinsBystanders = (followed: ReadonlySet<string>, event: BaseEvent) =>
  event.actor !== undefined &&
  !followed.has(event.actor) &&
  actorsNamedBy(event).some((id) => id !== event.actor && !followed.has(id));

type Chances = ReadonlyMap<string, { readonly chance: Fraction }>;

/** Whether two probes agree, but for the explosions that were cut off. */
const agree = (ours: Chances, theirs: Chances, cutOff: Fraction) =>
  [...ours.keys(), ...theirs.keys()].every((key) =>
    isWithin(ours.get(key)?.chance ?? NEVER, theirs.get(key)?.chance ?? NEVER, cutOff),
  );

/** The target's branches with the bystanders' rolls fixed, or `undefined` if those rolls can make a difference. */
export function withoutBystanders<T extends SystemTypes>(
  question: Question<T>,
  target: string,
): Branches<T> | undefined {
  const followed = followedIn(question, target);
  let mostResults = 1;
  let areJoined = false;
  let goesOn = false;
  const probe = (result: number) => {
    const played = branchesOf(question, {
      describe: (events) => {
        areJoined ||= events.some((event) => joinsBystanders(followed, event));
        return effectsOn(followed, events);
      },
      onNewAction: () => (goesOn = true),
      fix: (actor, count) => {
        if (followed.has(actor)) return undefined;
        mostResults = Math.max(mostResults, count);
        return Math.min(result, count - 1);
      },
    });
    // Two rolls of one bystander, of two that act on each other, or of two before a further action, such as one that
    // depends on how many fell, would have to be tried in every combination.
    const rollsTwice = played.branches.some(({ fixed }) => new Set(fixed).size < fixed.length);
    return rollsTwice || goesOn || (areJoined && mostResults > 1) ? undefined : played;
  };
  const chancesIn = ({ branches }: Branches<T>) => bySummary(question, branches, ({ key, log }) => key + log);

  const first = probe(0);
  if (!first || mostResults === 1) return first;
  const expected = chancesIn(first);
  for (let result = 1; result < mostResults; result++) {
    const other = probe(result);
    if (!other || !agree(expected, chancesIn(other), plus(first.remainder, other.remainder))) return undefined;
  }
  return first;
}
