import { Roller } from '../../chance/chance.js';
import type { FaceSource } from '../../chance/faces.js';
import { caught, type Failure } from '../../data/failure.js';
import { Table } from '../../rules/table.js';
import type { RuleSystem, SystemTypes } from '../system.js';

/** Tries a command, and gives its refusal or `null`. */
export type DryRun = (command: Readonly<Record<string, unknown>>) => Failure | null;

const FIRST_ROLL = new Error('a dry run has reached its first roll');

const NO_DICE: FaceSource = {
  draw(count) {
    if (count === 0) return [];
    throw FIRST_ROLL;
  },
};

/** The refusal of a command that `run` plays with the dice it is given. Rules refuse before they roll, so it stops there. */
export function refusalOf(run: (dice: FaceSource) => unknown): Failure | null {
  try {
    run(NO_DICE);
    return null;
  } catch (thrown) {
    return thrown === FIRST_ROLL ? null : caught(thrown);
  }
}

/** Nothing follows a dry run, so a rule may stop short of what only sets up later play. */
class LastRoller extends Roller {
  readonly isLast = true;
}

/** Runs one of a system's commands on a draft that is then dropped. */
export function tryRules<T extends SystemTypes>(
  system: Pick<RuleSystem<T>, 'apply' | 'copyState' | 'copyActor'>,
  state: T['state'],
  command: object,
  dice: FaceSource,
): void {
  system.apply(new Table(system, state, new LastRoller(dice, false), undefined), command as T['command']);
}
