// Release 0.1.0's format. Its lines hold a command and its events, and only now and then the state after them.
import { aleaStateCodec } from '../../core/chance/arguments.js';
import { Roller } from '../../core/chance/chance.js';
import { FaceList } from '../../core/chance/faces.js';
import { rngAfterAlea } from '../../core/chance/generator.js';
import { parse } from '../../core/data/codec.js';
import { attempt, must, raise } from '../../core/data/failure.js';
import { isObject, NONE } from '../../core/data/json.js';
import { oneOf, struct } from '../../core/data/shapes.js';
import { type BaseSheet, findActor } from '../../core/model/actor.js';
import type { HostingEvent } from '../../core/model/hosting-events.js';
import { Table } from '../../core/rules/table.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { type HostingCommand, isHosting, isVisibility, stepNumber } from '../model/commands.js';
import {
  ancestorAt,
  type Entry,
  firstNode,
  type HistoryNode,
  nextNode,
  nodeAt,
  type Snapshot,
} from '../model/history-node.js';
import { refuse } from '../model/messages.js';
import type { Waiting } from '../model/waiting.js';
import { begin } from '../play/begin.js';
import { playCommand } from '../play/play-command.js';
import { auditState, checked, checkStep, compare } from './checks.js';
import { fieldsOf } from './codecs.js';
import { migratedNode, migrateLine, migrating } from './migrate.js';
import { diff, shareUnchanged } from './patch.js';
import { reseated, type Seating, seatingCodec } from './seating.js';

function format1Codecs(system: RuleSystem) {
  const { heading, opening, entry, ...fields } = fieldsOf(system);
  const first = { format: oneOf(1), generator: oneOf('alea'), ...heading };
  const snapshot = struct({ ...fields.snapshot, rng: aleaStateCodec });
  return {
    header: struct({ ...first, ...opening }),
    save: struct({ ...first, step: stepNumber, snapshot }),
    line: struct(entry, { seating: seatingCodec, snapshot }),
    checkpoint: struct({ step: stepNumber, snapshot }),
  };
}

/** The parts of a snapshot that outlast the change of generator. */
type StateAndWaiting<T extends SystemTypes> = Omit<Snapshot<T>, 'rng'>;

interface OldLine<T extends SystemTypes> extends Entry<T> {
  readonly seating?: Seating;
  readonly snapshot?: StateAndWaiting<T>;
}

const sortKeys = (_key: string, value: unknown) =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** The start of a history in format 1. Players can work out Alea's state, so the dice to come are keyed anew. */
export function openFormat1<T extends SystemTypes>(system: RuleSystem<T>, first: Record<string, unknown>) {
  const codecs = format1Codecs(system);
  const line = migrateLine(system, first.revision, first);
  if ('seed' in first) {
    const { seed, actors, rules, physicalDice, openTable, revision } = must(parse(codecs.header, line));
    const node = begin<T>(system, { seed, actors, rules, physicalDice, openTable });
    return migratedNode(node, node, revision);
  }
  const { revision, physicalDice, openTable, step, snapshot } = must(parse(codecs.save, line));
  const { state, waiting } = snapshot;
  auditState(system, state);
  const rng = rngAfterAlea(migrating(() => JSON.stringify([step, first.snapshot], sortKeys)));
  const config = { system, physicalDice, openTable, opening: null };
  return firstNode<T>(config, step, { state, rng, waiting }, { revision, exact: true });
}

/** Reads the lines after the first. */
export class Format1Reader<T extends SystemTypes> {
  private readonly codecs;
  /** What the steps since the last snapshot share, so that the next one can prove them all wrong. */
  private rebuilt;
  private readonly isOlder;

  constructor(
    private readonly system: RuleSystem<T>,
    private readonly revision: number,
  ) {
    this.codecs = format1Codecs(system);
    this.rebuilt = { revision, exact: true };
    this.isOlder = revision < system.revision;
  }

  /** The history with one more line. */
  read(before: HistoryNode<T>, value: unknown): HistoryNode<T> {
    const line = migrateLine(this.system, this.revision, value, before.state);
    if (isObject(line) && 'snapshot' in line && !('command' in line)) {
      const { step, snapshot } = checked(this.codecs.checkpoint, line);
      checkStep(step, before.step);
      return this.withSnapshot(before, snapshot);
    }
    const entry: OldLine<T> = checked(this.codecs.line, line);
    checkStep(entry.step, before.step + 1);
    const node = this.nodeAfter(before, entry);
    return entry.snapshot ? this.withSnapshot(node, entry.snapshot) : node;
  }

  private nodeAfter(before: HistoryNode<T>, entry: OldLine<T>): HistoryNode<T> {
    const { seat, command, source, faces } = entry;
    const events = migratedEvents(before.state, entry);
    const target = stepGoneBackTo(entry);
    const earlier = target === undefined ? undefined : ancestorAt(before, target);
    const found = attempt(() => (earlier ? nodeAt(earlier, earlier.step) : stateAfter(before, entry, this.isOlder)));
    if (found._tag === 'Left' && !this.isOlder) raise(found.left);
    const { state, waiting } =
      found._tag === 'Right' ? found.right : { state: reseated(before.state, entry.seating), waiting: null };
    const restores = earlier ? (earlier.restores ?? earlier) : null;
    const migrated = found._tag === 'Right' ? this.rebuilt : { revision: this.revision, exact: false };
    return nextNode(
      before,
      seat,
      command,
      source,
      { state, rng: before.rng, waiting, faces, events, restores },
      migrated,
    );
  }

  private withSnapshot(node: HistoryNode<T>, { state, waiting }: StateAndWaiting<T>): HistoryNode<T> {
    const [ours, stored] = [
      { state: node.state, waiting: node.waiting },
      { state, waiting },
    ];
    if (!this.isOlder) compare('snapshot', ours, stored);
    auditState(this.system, state);
    // Changed rules can give the stored events, and yet another state.
    const wasRun = !this.system.migration?.applyEvents && node.migrated === this.rebuilt;
    if (wasRun && diff(ours, stored).length > 0) this.rebuilt.exact = false;
    this.rebuilt = { revision: this.revision, exact: true };
    return migratedNode(node, { ...shareUnchanged(ours, stored), rng: node.rng }, this.revision);
  }
}

/** Format 1 has `revealed` for every `reveal`, and it now says that the numbers are shown. */
function migratedEvents<T extends SystemTypes>(
  { actors }: T['state'],
  { command, events }: Entry<T>,
): Entry<T>['events'] {
  const order = command as HostingCommand;
  if (order.type !== 'reveal' || order.numbers !== false) return events;
  const actor = findActor(actors, order.target);
  return [{ type: actor?.revealed && !actor.hidden ? 'numbersHidden' : 'appeared', actor: order.target }];
}

function stepGoneBackTo({ command, events }: Entry): number | undefined {
  const [order, event] = [command as HostingCommand, events[0] as HostingEvent | undefined];
  if (order.type === 'rewind') return order.to;
  if (order.type !== 'undo') return undefined;
  return event?.type === 'undone' ? event.step - 1 : refuse('replayDiffers', {}, ['events', 0]);
}

/** Where a line leaves the game, unless it is an undo or a rewind. It raises a failure if that cannot be known. */
export function stateAfter<T extends SystemTypes>(before: HistoryNode<T>, entry: Entry<T>, isOlder: boolean) {
  const { system } = nodeAt(before, before.step).config;
  const { command, source, faces, events } = entry;
  const isRule = !isHosting(command) || command.type === 'roll';
  if (isOlder && isRule && system.migration?.applyEvents) return fromEvents(before, entry);
  // As the GM, since what a seat may do is no part of a system's revision.
  const node = playCommand(before, command, null, source === 'seed' ? 'host' : source, new FaceList(faces));
  // Format 1 has one event for all that a `reveal` can do.
  if (!isVisibility(command)) compare('events', node.events, events);
  return node;
}

function fromEvents<T extends SystemTypes>(before: HistoryNode<T>, entry: Entry<T>): StateAndWaiting<T> {
  const { system } = before.config;
  const order = entry.command as HostingCommand;
  const typed = order.type === 'roll' ? order.faces : undefined;
  const command = typed ? (before.waiting?.command ?? refuse('noRollAwaited', {})) : entry.command;
  const faces = typed ? before.waiting!.faces : NONE;
  const events = typed ? entry.events.slice(1) : entry.events;
  const request = events[0] as HostingEvent | undefined;
  if (request?.type === 'rollRequested') {
    const known = [...faces, ...(typed ?? NONE), ...entry.faces];
    return { state: before.state, waiting: waitingFor(before.state, command, known, request) };
  }
  const table = new Table<T['state'], T['event']>(
    system,
    before.state,
    new Roller(new FaceList(NONE), false),
    undefined,
  );
  migrating(() => system.migration!.applyEvents!(table, command, events));
  auditState(system, checked(system.codecs.state, table.state));
  return { state: table.state, waiting: null };
}

function waitingFor<T extends SystemTypes>(
  state: T['state'],
  command: T['command'],
  faces: readonly number[],
  { actor, purpose, dice }: Extract<HostingEvent, { type: 'rollRequested' }>,
): Waiting<T> {
  // The roller may be one whom the command brings into play, or gives to another seat.
  const { sheet } = command as { readonly sheet?: BaseSheet };
  const owner = (sheet?.id === actor ? sheet.owner : undefined) ?? findActor(state.actors, actor)?.owner;
  const [, count, sides] = /^([1-9]\d{0,4})d([1-9]\d{0,8}|F)$/.exec(dice) ?? [];
  if (!owner || !sides) refuse('replayDiffers', {}, ['events', 0]);
  return {
    command,
    faces,
    seat: owner,
    actor,
    purpose,
    count: Number(count),
    sides: sides === 'F' ? 'F' : Number(sides),
  };
}
