import { checkFaces, type FaceSource } from '../../../core/chance/faces.js';
import { attempt, raise, within } from '../../../core/data/failure.js';
import { NONE, sameJson } from '../../../core/data/json.js';
import type { HostingEvent } from '../../../core/model/hosting-events.js';
import type { BaseCommand, SystemTypes } from '../../../core/system/system.js';
import {
  type AmendCommand,
  findEvent,
  type GameEvent,
  isRoll,
  isVisibility,
  type RollCommand,
} from '../../model/commands.js';
import { type Clock, type StepChange, type HistoryNode, nodeAt } from '../../model/history-node.js';
import { refuse } from '../../model/messages.js';
import { roundChanges } from '../../model/rounds.js';
import { runRules, type RulesResult } from '../../model/run-rules.js';
import { findRoll } from '../physical-dice.js';
import { changeVisibility } from '../visibility.js';
import { checkPermission } from '../../seats/permission.js';
import { type DrawnFaces, overlaid, retyped, ReusingRoller } from './reused-dice.js';
import {
  firstEvents,
  firstRolls,
  type PlayedCommand,
  type Replacement,
  type Timeline,
  timelineFrom,
} from './timeline.js';

/** Carries out an `amend`. Supplied faces are for the new command too, which otherwise gets the old one's. */
export function amend<T extends SystemTypes>(
  node: HistoryNode<T>,
  { step, command: replacement }: AmendCommand<T['command']>,
  source: FaceSource,
  isSupplied: boolean,
): StepChange<T> {
  nodeAt(node, step);
  const timeline = timelineFrom(node, step);
  const target = commandAt(timeline, step) ?? refuse('notAmendable', { step }, ['step']);
  const replaced = earlierReplacements(timeline);
  if (isRoll(replacement) && replaced.get(target) === null) refuse('notAmendable', { step }, ['step']);
  replace(replaced, target, replacement);
  const laterRolls = rollsOfEarlierAmends(timeline);
  const rollsOf = (played: PlayedCommand<T>) => {
    const rolls = overlaid(firstRolls(played), laterRolls.get(played.ended.step) ?? NONE);
    if (played !== target) return rolls;
    if (isRoll(replacement)) return withTypedFaces(rolls, played, nodeAt(node, step), replacement);
    return isSupplied ? NONE : rolls;
  };
  const fresh = new FreshFaces(source);

  let { state } = nodeAt(node, timeline.start - 1);
  const illegal: number[] = [];
  const undone = new Set(timeline.amends.map((earlier) => earlier.step));
  const events: GameEvent<T>[] = [];
  const clocks = new Map<number, Clock | null>();
  for (const played of timeline.commands) {
    const { given, ended } = played;
    const command = replaced.has(played) ? replaced.get(played)! : given.command;
    const drop = () => played.steps.forEach((each) => (undone.add(each), clocks.set(each, null)));
    if (command === null) {
      drop();
      continue;
    }
    const roller = new ReusingRoller(rollsOf(played), fresh);
    const facesBefore = fresh.faces.length;
    const result = attempt(() =>
      playAgain({ config: node.config, state }, command, replaced.has(played) ? null : given.seat, roller),
    );

    if (result._tag === 'Left') {
      if (fresh.hasFailed) raise(result.left);
      if (played === target) raise(within(['command'], result.left));
      illegal.push(given.step);
      drop();
      continue;
    }
    state = result.right.state;
    clocks.set(ended.step, { inCombat: state.inCombat, round: state.round });
    const isSame = fresh.faces.length === facesBefore && sameJson(result.right.events, firstEvents(played));
    if (isSame && !replaced.has(played)) continue;
    for (const each of played.steps) undone.add(each);
    events.push({
      type: 'replayed',
      step: ended.step,
      secret: (command as BaseCommand).secret === true,
      rolls: roller.rolls,
    });
    for (const event of result.right.events) events.push(event);
  }
  const amended: HostingEvent = { type: 'amended', step, illegal, undone: [...undone].sort((a, b) => a - b) };
  const rounds = roundChanges(node, timeline.start, clocks);
  return { state, waiting: node.waiting, faces: fresh.faces, events: [amended, ...rounds, ...events] };
}

function playAgain<T extends SystemTypes>(
  game: Pick<HistoryNode<T>, 'config' | 'state'>,
  command: Replacement<T>,
  seat: string | null,
  roller: ReusingRoller,
): RulesResult<T> {
  if (isVisibility(command)) return changeVisibility(game.config.system, game.state, command);
  if (seat !== null) checkPermission(game, command, seat);
  return runRules(game.config.system, game.state, command, roller);
}

const commandAt = <T extends SystemTypes>({ commands }: Timeline<T>, step: number) =>
  commands.find(({ steps }) => steps.includes(step));

/** A command's rolls, with other faces in place of those that were typed in one of its steps. */
function withTypedFaces<T extends SystemTypes>(
  rolls: readonly DrawnFaces[],
  played: PlayedCommand<T>,
  { command, previous, seat }: HistoryNode<T>,
  { faces }: RollCommand,
): readonly DrawnFaces[] {
  if (!isRoll(command)) refuse('noRollAwaited', {}, ['step']);
  const { actor, purpose, count, sides, faces: before } = findRoll(previous!, command, seat).roll;
  checkFaces(faces, count, sides);
  return retyped(rolls, firstRolls({ ...played, faces: before }), { actor, purpose, sides, faces });
}

type Replaced<T extends SystemTypes> = Map<PlayedCommand<T> | undefined, Replacement<T> | null>;

/** Corrected faces leave the command as it is. */
function replace<T extends SystemTypes>(
  replaced: Replaced<T>,
  played: PlayedCommand<T> | undefined,
  command: AmendCommand<T['command']>['command'],
): void {
  if (!isRoll(command)) replaced.set(played, command);
  else if (played && !replaced.has(played)) replaced.set(played, played.given.command);
}

/** What earlier amends put in place of commands. One that became illegal stays dropped: its player may have posted anew. */
function earlierReplacements<T extends SystemTypes>(timeline: Timeline<T>) {
  const byStep = new Map(timeline.commands.flatMap((played) => played.steps.map((step) => [step, played])));
  const replaced: Replaced<T> = new Map();
  for (const earlier of timeline.amends) {
    const { step, command } = earlier.command as AmendCommand<T['command']>;
    replace(replaced, byStep.get(step), command);
    for (const dropped of findEvent(earlier.events, 'amended')?.illegal ?? NONE)
      replaced.set(byStep.get(dropped), null);
  }
  return replaced;
}

/** The faces of the steps that earlier amends made come out differently. */
function rollsOfEarlierAmends<T extends SystemTypes>({ amends }: Timeline<T>): Map<number, readonly DrawnFaces[]> {
  const events = amends.flatMap((earlier) => earlier.events as readonly HostingEvent[]);
  const byStep = new Map<number, readonly DrawnFaces[]>();
  for (const event of events) {
    if (event.type === 'replayed') byStep.set(event.step, overlaid(byStep.get(event.step) ?? NONE, event.rolls));
  }
  return byStep;
}

/** Records the faces that an amend draws anew, and whether their source failed, which is no fault of a command. */
class FreshFaces implements FaceSource {
  readonly faces: number[] = [];
  hasFailed = false;

  constructor(private readonly source: FaceSource) {}

  draw(...dice: Parameters<FaceSource['draw']>): number[] {
    this.hasFailed = true;
    const faces = this.source.draw(...dice);
    this.hasFailed = false;
    for (const face of faces) this.faces.push(face);
    return faces;
  }
}
