import type { TypeOf } from '../data/codec.js';
import { type Mutable, NONE } from '../data/json.js';
import { checkRoom } from '../data/lists.js';
import { coreFailure } from '../data/messages.js';
import { actorIds, integer, list, name, named, nullable, refine, struct, variant } from '../data/shapes.js';
import type { BaseActor } from '../model/actor.js';
import type { Prompt } from '../model/prompt.js';
import type { EventLog } from './event-log.js';
import { checkNotDefeated } from './readiness.js';

const checkRequest = named(
  'CheckRequest',
  'A check that the GM has called for.',
  struct({
    /** The total to reach. It is `null` in a state made for a seat, which may not know it. */
    difficulty: nullable(integer()),
    /** What the check is for. */
    label: nullable(name),
    /** The attribute to roll, in systems that have attributes. */
    attribute: nullable(name),
  }),
);

/** A check that the GM has called for, and that its actor has yet to roll. */
export interface CheckRequest extends TypeOf<typeof checkRequest> {}

/** The codec of an actor's `checkRequests`. */
export const checkRequests = list(checkRequest);

/** The codec of a sheet's `checkRequests`. A request that names none of `attributes` could never be answered. */
export const sheetCheckRequests = (attributes: readonly (string | null)[]) =>
  refine(checkRequests, (requests) =>
    requests.flatMap(({ attribute }, i) =>
      attributes.includes(attribute) ? [] : [coreFailure('inconsistent', {}, [i, 'attribute'])],
    ),
  );

/** An actor from whom the GM can request checks. */
export interface ActorWithRequests extends BaseActor {
  readonly checkRequests: readonly CheckRequest[];
}

/** What a `requestCheck` command must say. */
export const requestCheckFields = {
  /** The actors who are to roll. */
  who: actorIds,
  /** The total to reach, which no seat is told. */
  difficulty: integer(),
};

/** The codec of {@link CancelCheckCommand}. */
export const cancelCheckCodec = variant('cancelCheck', {
  /** The actors who need no longer roll. */
  who: actorIds,
});

/** The GM takes back every check that was requested of some actors. */
export interface CancelCheckCommand extends TypeOf<typeof cancelCheckCodec> {}

/** Opens a request, in place of any with the same label and attribute. */
export function openRequest(log: EventLog, actor: Mutable<ActorWithRequests>, request: CheckRequest): void {
  const { label, attribute } = request;
  checkNotDefeated(actor);
  const others = actor.checkRequests.filter((other) => other.label !== label || other.attribute !== attribute);
  checkRoom(others);
  actor.checkRequests = [...others, request];
  log.events?.push({ type: 'checkRequested', actor: actor.id, label, attribute });
}

/** The rule of `cancelCheck`: closes all requests of some actors unanswered. */
export function cancelRequests(
  table: EventLog & { actor(id: string): Mutable<ActorWithRequests> },
  { who }: Pick<CancelCheckCommand, 'who'>,
): void {
  for (const id of who) {
    const actor = table.actor(id);
    if (actor.checkRequests.length > 0) table.events?.push({ type: 'checkCancelled', actor: id });
    actor.checkRequests = NONE;
  }
}

interface Check {
  readonly label?: string;
  readonly attribute?: string;
  readonly difficulty?: number;
  readonly secret?: boolean;
}

/**
 * Closes the request that a check answers, and gives it: one with the check's label, or else the oldest that the check
 * does not contradict. A secret check, or one with a difficulty of its own, answers none.
 */
export function takeRequest(log: EventLog, actor: Mutable<ActorWithRequests>, check: Check): CheckRequest | undefined {
  if (actor.checkRequests.length === 0 || check.difficulty !== undefined || check.secret === true) return undefined;
  const open = actor.checkRequests.filter(({ attribute }) => attribute === null || attribute === check.attribute);
  const request =
    open.find(({ label }) => label === check.label) ?? open.find(({ label }) => label === null || !check.label);
  if (!request) return undefined;
  actor.checkRequests = actor.checkRequests.filter((other) => other !== request);
  log.events?.push({ type: 'checkAnswered', actor: actor.id, difficulty: request.difficulty });
  return request;
}

/** A prompt for each open request of an actor who can roll. */
export const requestPrompts = (actors: readonly ActorWithRequests[]): Prompt[] =>
  actors.flatMap(({ id, defeated, checkRequests }) =>
    (defeated ? NONE : checkRequests).map(({ label, attribute }) => ({
      kind: 'check',
      actor: id,
      canWait: true,
      ...(label !== null && { label }),
      ...(attribute !== null && { attribute }),
    })),
  );

/** An actor's requests as a seat may know them. */
export const withoutDifficulties = (requests: readonly CheckRequest[]): readonly CheckRequest[] =>
  requests.map((request) => ({ ...request, difficulty: null }));
