import { diceLabel, Roller } from '../../core/chance/chance.js';
import { checkFaces, FaceList, type FaceSource } from '../../core/chance/faces.js';
import { caught } from '../../core/data/failure.js';
import { NONE } from '../../core/data/json.js';
import { checkRoom } from '../../core/data/lists.js';
import type { BaseActor } from '../../core/model/actor.js';
import type { HostingEvent } from '../../core/model/hosting-events.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import type { CancelRollCommand, RollCommand } from '../model/commands.js';
import type { StepChange, HistoryNode } from '../model/history-node.js';
import { refuse } from '../model/messages.js';
import { blockingRoll, canWait, type OpenRoll, openRolls, waitingOf } from '../model/waiting.js';
import { runRules } from '../model/run-rules.js';

/** Where a command's dice come from. */
export interface Dice {
  readonly source: FaceSource;
  /** The seats that are asked for their own rolls. */
  readonly physical: readonly string[];
}

/** A command with the faces that it has so far. */
interface Begun<T extends SystemTypes> extends Pick<OpenRoll<T>, 'faces' | 'outsideCombat' | 'givenBy'> {
  readonly command: T['command'];
}

type Request = Omit<OpenRoll<SystemTypes>, keyof Begun<SystemTypes>>;

/** Runs one of the system's commands, as far as it gets without physical dice. */
export function startCommand<T extends SystemTypes>(
  node: HistoryNode<T>,
  command: T['command'],
  seat: string | null,
  dice: Dice,
): StepChange<T> {
  if (dice.physical.length === 0 || command.secret === true) {
    const roller = new Roller(dice.source, true);
    const { state, events } = runRules(node.config.system, node.state, command, roller);
    return { state, waiting: node.waiting, faces: roller.drawn, events };
  }
  const isOutside = seat !== null && !node.state.inCombat;
  const begun = { command, faces: NONE, ...(isOutside && { outsideCombat: true, givenBy: seat }) };
  return goOn(node, begun, openRolls(node.waiting), dice);
}

/** Carries out a `roll`: the command that waited runs again, with these faces too. */
export function enterFaces<T extends SystemTypes>(
  node: HistoryNode<T>,
  command: RollCommand,
  seat: string | null,
  dice: Dice,
): StepChange<T> {
  const { roll, others } = findRoll(node, command, seat);
  const { actor, purpose, count, sides } = roll;
  checkFaces(command.faces, count, sides);
  const change = roll.command
    ? goOn(node, { ...roll, command: roll.command, faces: [...roll.faces, ...command.faces] }, others, dice)
    : { state: node.state, waiting: waitingOf(others), faces: NONE, events: NONE };
  const dieLabel = diceLabel(count, sides);
  const event: HostingEvent = { type: 'physicalRoll', actor, purpose, dice: dieLabel, faces: command.faces };
  return { ...change, events: [event, ...change.events] };
}

/** Carries out a `cancelRoll`. */
export function cancelRoll<T extends SystemTypes>(node: HistoryNode<T>, command: CancelRollCommand): StepChange<T> {
  const { roll, others } = findRoll(node, command, null);
  const events = [{ type: 'rollCancelled', actor: roll.actor }];
  return { state: node.state, waiting: waitingOf(others), faces: NONE, events };
}

/** The open roll that a `roll` or a `cancelRoll` is for, and the rest. One that holds up the game comes first. */
export function findRoll<T extends SystemTypes>(
  node: HistoryNode<T>,
  { actor }: RollCommand | CancelRollCommand,
  seat: string | null,
) {
  const rolls = openRolls(node.waiting);
  const blocking = blockingRoll(node);
  if (blocking && seat !== null && seat !== blocking.seat) refuse('notYours', { seat });
  const index = rolls.findIndex(
    (roll) => !(blocking && canWait(roll)) && (seat ?? roll.seat) === roll.seat && (actor ?? roll.actor) === roll.actor,
  );
  return { roll: rolls[index] ?? refuse('noRollAwaited', {}), others: rolls.toSpliced(index, 1) };
}

function goOn<T extends SystemTypes>(
  { config, state }: HistoryNode<T>,
  begun: Begun<T>,
  others: readonly OpenRoll<T>[],
  dice: Dice,
): StepChange<T> {
  const roller = new PhysicalRoller(dice, begun.faces);
  const result = runOrAsk(config.system, state, begun.command, roller);
  const faces = roller.drawn.slice(begun.faces.length);
  if ('events' in result) {
    // Faces are left over if the rules were fixed while a saved game was waiting.
    roller.known.finish();
    return { ...result, waiting: waitingOf(others), faces };
  }
  const roll = { ...begun, faces: roller.drawn, ...result };
  if (canWait(roll)) checkRoom(others);
  return { state, waiting: waitingOf([...others, roll]), faces, events: [requested(roll)] };
}

const requested = ({ actor, purpose, count, sides }: Request): HostingEvent => ({
  type: 'rollRequested',
  actor,
  purpose,
  dice: diceLabel(count, sides),
});

const NO_SOURCE: FaceSource = { draw: () => refuse('noRollAwaited', {}) };

/** Brings the open rolls up to date with a changed state: their dice may differ now, or their commands be illegal. */
export function refreshRolls<T extends SystemTypes>({ config }: HistoryNode<T>, change: StepChange<T>): StepChange<T> {
  const events = [...change.events];
  const rolls = openRolls(change.waiting).flatMap((roll) => {
    const request = requestNow(config, change.state, roll);
    const isSame = request && (Object.keys(request) as (keyof Request)[]).every((key) => request[key] === roll[key]);
    if (isSame) return [roll];
    // Faces that were rolled for other dice cannot be kept.
    const updated = request && roll.faces.length === 0 ? { ...roll, ...request } : undefined;
    events.push(updated ? requested(updated) : { type: 'rollCancelled', actor: roll.actor });
    return updated ?? [];
  });
  return { ...change, waiting: waitingOf(rolls), events };
}

function requestNow<T extends SystemTypes>(
  { system, physicalDice }: HistoryNode<T>['config'],
  state: T['state'],
  { command, faces }: OpenRoll<T>,
): Request | undefined {
  if (!command) return undefined;
  try {
    const result = runOrAsk(
      system,
      state,
      command,
      new PhysicalRoller({ source: NO_SOURCE, physical: physicalDice }, faces),
    );
    return 'events' in result ? undefined : result;
  } catch (thrown) {
    caught(thrown);
    return undefined;
  }
}

function runOrAsk<T extends SystemTypes>(
  system: RuleSystem<T>,
  state: T['state'],
  command: T['command'],
  roller: Roller,
) {
  try {
    return runRules(system, state, command, roller);
  } catch (thrown) {
    if (thrown instanceof DiceWanted) return thrown.request;
    throw thrown;
  }
}

/** Stops a command at a roll that a player must make. */
class DiceWanted extends Error {
  constructor(readonly request: Request) {
    super();
  }
}

/** Draws the faces known so far. After them it asks a seat with physical dice, and draws the others' as usual. */
class PhysicalRoller extends Roller {
  readonly known: FaceList;

  constructor(
    private readonly rest: Dice,
    known: readonly number[],
  ) {
    super(rest.source, true);
    this.known = new FaceList(known);
  }

  protected override begin(actor: BaseActor, purpose: string): void {
    super.begin(actor, purpose);
    const seat = this.rest.physical.find((physical) => physical === actor.owner);
    this.source = {
      draw: (count, sides) => {
        if (this.known.left > 0 || count === 0) return this.known.draw(count, sides);
        if (seat !== undefined) throw new DiceWanted({ seat, actor: actor.id, purpose, count, sides });
        return this.rest.source.draw(count, sides);
      },
    };
  }
}
