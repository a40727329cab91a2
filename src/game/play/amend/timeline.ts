import { FaceList } from '../../../core/chance/faces.js';
import { attempt } from '../../../core/data/failure.js';
import { NONE, sameJson } from '../../../core/data/json.js';
import { isAboutPhysicalDice } from '../../../core/model/hosting-events.js';
import type { SystemTypes } from '../../../core/system/system.js';
import {
  type AmendCommand,
  findEvent,
  type GameEvent,
  isHosting,
  isRoll,
  isVisibility,
  type RollCommand,
  type VisibilityCommand,
} from '../../model/commands.js';
import { type HistoryNode } from '../../model/history-node.js';
import { lineage, undoneUnder } from '../../model/standing.js';
import { findRoll } from '../physical-dice.js';
import { runRules } from '../../model/run-rules.js';
import { type DrawnFaces, ReusingRoller } from './reused-dice.js';

/** A command that ran to its end, however many steps its physical dice took. */
export interface PlayedCommand<T extends SystemTypes> {
  /** The step at which it was given. */
  readonly given: Pick<HistoryNode<T>, 'step' | 'seat' | 'command'>;
  /** The step at which it ended. */
  readonly ended: HistoryNode<T>;
  /** Every step of it: those two, and any rolls between them. */
  readonly steps: readonly number[];
  /** The faces of all its rolls. */
  readonly faces: readonly number[];
}

/** The part of a history that an amend plays again. */
export interface Timeline<T extends SystemTypes> {
  /** The first of its steps. */
  readonly start: number;
  /** Oldest first, as they were first played. */
  readonly commands: readonly PlayedCommand<T>[];
  /** The earlier amends among them, oldest first. */
  readonly amends: readonly HistoryNode<T>[];
}

/** The commands from `step` on, or from earlier where a later amend or undo reached back before it. */
export function timelineFrom<T extends SystemTypes>(latest: HistoryNode<T>, step: number): Timeline<T> {
  const [commands, amends]: [PlayedCommand<T>[], HistoryNode<T>[]] = [[], []];
  const undone = new Set<number>();
  let start = step;
  for (const node of lineage(latest)) {
    if (node.step < start) break;
    const under = undoneUnder(node);
    for (const each of under) undone.add(each);
    if (undone.has(node.step)) continue;
    if (node.command.type === 'amend') amends.push(node);
    else commands.push(...endedAt(node));
    start = Math.min(start, under[0] ?? start, amends.at(-1) === node ? (node.command as AmendCommand).step : start);
  }
  return { start, commands: commands.reverse(), amends: amends.reverse() };
}

function endedAt<T extends SystemTypes>(node: HistoryNode<T>): PlayedCommand<T>[] {
  const { command, previous, faces, events } = node;
  if (isHosting(command) && !isVisibility(command) && command.type !== 'roll') return [];
  if (
    events[command.type === 'roll' ? 1 : 0]?.type === 'rollRequested' &&
    events.length <= 2 &&
    sameJson(previous!.state, node.state)
  )
    return [];
  if (command.type !== 'roll') return [{ given: node, ended: node, steps: [node.step], faces }];

  const typed = command as RollCommand;
  const { roll } = findRoll(previous!, typed, node.seat);
  if (!roll.command) return [];
  const steps = [node.step];
  const played = { ended: node, steps, faces: [...roll.faces, ...typed.faces, ...faces] };
  for (const earlier of lineage(previous!)) {
    if (!findEvent(earlier.events, 'rollRequested')) continue;
    const given = earlier.command;
    const begun = isRoll(given) ? findRoll(earlier.previous!, given, earlier.seat).roll.command : given;
    if (!sameJson(begun, roll.command)) continue;
    steps.push(earlier.step);
    if (!isRoll(given)) return [{ ...played, given: earlier }];
  }
  // A history that starts from a save may lack the step at which the command was given.
  return [{ ...played, given: { step: node.step, seat: null, command: roll.command } }];
}

/** Who drew a command's faces, and for what. Under changed rules it may find only the first of them. */
export function firstRolls<T extends SystemTypes>({ given, ended, faces }: PlayedCommand<T>): readonly DrawnFaces[] {
  if (faces.length === 0) return NONE;
  const roller = new ReusingRoller(NONE, new FaceList(faces));
  attempt(() => runRules(ended.config.system, ended.previous!.state, given.command, roller));
  return roller.rolls;
}

/** A command's events as it was first played, without those of physical dice. */
export const firstEvents = <T extends SystemTypes>({ ended }: PlayedCommand<T>): readonly GameEvent<T>[] =>
  ended.events.filter((event) => !isAboutPhysicalDice(event));

/** A command that an amend can play. */
export type Replacement<T extends SystemTypes> = T['command'] | VisibilityCommand;
