// Today's format. Each line holds what it changed, so a step of an older revision is opened without being run.
import { FaceList } from '../../core/chance/faces.js';
import { parse } from '../../core/data/codec.js';
import { attempt, must } from '../../core/data/failure.js';
import { isObject, sameJson } from '../../core/data/json.js';
import { refuseCore } from '../../core/data/messages.js';
import type { HostingEvent } from '../../core/model/hosting-events.js';
import type { CodecOf, RuleSystem, SystemTypes } from '../../core/system/system.js';
import { goesBack } from '../model/commands.js';
import {
  ancestorAt,
  firstNode,
  type HistoryNode,
  type Migrated,
  nextNode,
  originOf,
  seek,
  type Snapshot,
} from '../model/history-node.js';
import { refuse } from '../model/messages.js';
import type { Setup } from '../model/setup.js';
import { begin } from '../play/begin.js';
import { playCommand } from '../play/play-command.js';
import { auditState, checked, checkStep, compare } from './checks.js';
import { codecsOf, type Line, type Revisions, type Save } from './codecs.js';
import { stateAfter } from './format-1.js';
import { migratedNode, migrateLine } from './migrate.js';
import { applyPatch, diff, shareUnchanged } from './patch.js';
import { reseated } from './seating.js';
import { snapshotOf } from './write.js';

/** How a line's step was migrated, unless today's rules played it. */
function migratedOf(system: Pick<RuleSystem, 'revision'>, { revision, playedUnder }: Revisions): Migrated | null {
  if (playedUnder !== undefined && playedUnder > revision) refuseCore('inconsistent', {}, ['playedUnder']);
  return playedUnder === undefined && revision === system.revision
    ? null
    : { revision: playedUnder ?? revision, exact: true };
}

/** The start of a history in format 2. */
export function openFormat2<T extends SystemTypes>(system: RuleSystem<T>, first: Record<string, unknown>) {
  const codecs = codecsOf(system);
  const codec: CodecOf<Save<T>> = 'seed' in first ? codecs.header : codecs.save;
  const line = must(parse(codec, migrateLine(system, first.revision, first)));
  const { format, system: id, revision, playedUnder, generator, step, snapshot, namesakes, seenBy, ...setup } = line;
  const { physicalDice, openTable, unnoticed, ...opening } = setup;
  if (unnoticed && (unnoticed.others > step || unnoticed.seats.some(({ steps }) => steps > step))) {
    refuseCore('inconsistent', {}, ['unnoticed']);
  }
  const migrated = migratedOf(system, line);
  if ('seed' in setup && !migrated) {
    const node = begin(system, setup as Setup<T>);
    checkStep(step, 0);
    compare('snapshot', snapshotOf(node), snapshot);
    return node;
  }
  auditState(system, snapshot.state);
  const config = { system, physicalDice, openTable, opening: 'seed' in opening ? opening : null, seenBy, unnoticed };
  return firstNode<T>(config, step, snapshot, migrated, namesakes);
}

/** Whether a command's outcome may rest on a step before the last one that an older revision played. */
function goesBackToOlder<T extends SystemTypes>(before: HistoryNode<T>, { command, events }: Line<T>): boolean {
  const { revision } = before.config.system;
  const isOlder = (step: number) => (seek(before, step).migrated?.revision ?? revision) < revision;
  // An amend plays later commands again, and any of them may go back further.
  if (command.type === 'amend') return isOlder(originOf(before).step + 1);
  const event = events[0] as HostingEvent | undefined;
  if (!goesBack(command)) return false;
  // Format 1 stores no key for its steps, so only the line knows which dice it went back to.
  if (event?.type === 'rewound' && 'sameDice' in command && seek(before, event.to + 1).migrated) return true;
  return event?.type === 'undone' ? isOlder(event.step) : event?.type === 'rewound' && isOlder(event.to + 1);
}

/** Whether a line's patch is the one that would be written for its step, which spares applying it. */
function hasOwnPatch<T extends SystemTypes>(node: HistoryNode<T>, { from = node.step - 1, patch }: Line<T>): boolean {
  const base = ancestorAt(node.previous!, from);
  return !base.migrated && sameJson(diff(snapshotOf(base), snapshotOf(node)), patch);
}

/** Reads the lines after the first. */
export class Format2Reader<T extends SystemTypes> {
  /** The snapshots of migrated steps as the file has them. Patches apply to these, and never to a migrated form. */
  private readonly stored = new Map<number, { readonly revision: number; readonly snapshot: object }>();
  private readonly codecs;

  constructor(private readonly system: RuleSystem<T>) {
    this.codecs = codecsOf(system);
  }

  /** Notes the snapshot that the file has for a migrated step. */
  remember(step: number, revision: number, snapshot: unknown): void {
    this.stored.set(step, { revision, snapshot: snapshot as object });
  }

  /** The history with one more line. */
  read(latest: HistoryNode<T>, value: unknown): HistoryNode<T> {
    const fields = isObject(value) ? value : {};
    if ('snapshot' in fields && !('command' in fields)) {
      const checkpoint = this.checkpointOf(fields);
      checkStep(checkpoint.step, latest.step);
      return this.withSnapshot(latest, checkpoint, checkpoint.snapshot, fields.snapshot);
    }
    let before = latest;
    if ('base' in fields) {
      const stated = this.checkpointOf({ revision: fields.revision, step: latest.step, snapshot: fields.base });
      before = this.withSnapshot(latest, stated, stated.snapshot, fields.base);
    }
    const line = checked(this.codecs.line, migrateLine(this.system, fields.revision, value, before.state));
    checkStep(line.step, before.step + 1);
    const migrated = migratedOf(this.system, line);
    if (migrated && !before.migrated) refuseCore('inconsistent', {}, ['revision']);
    return migrated ? this.readMigrated(before, line, migrated) : this.runAgain(before, line);
  }

  private checkpointOf(value: Record<string, unknown>) {
    return checked(this.codecs.checkpoint, migrateLine(this.system, value.revision, value));
  }

  /** Checks a step against a whole snapshot or, if it was migrated, takes that in place of what was worked out. */
  private withSnapshot(node: HistoryNode<T>, line: Revisions, snapshot: Snapshot<T>, stored: unknown): HistoryNode<T> {
    const { revision } = node.migrated ?? this.system;
    if (revision === this.system.revision) {
      // Format 1 stores no keyed generator, so a migrated step has none to compare.
      compare('snapshot', { ...snapshotOf(node), ...(node.migrated && { rng: snapshot.rng }) }, snapshot);
      if (!node.migrated) return node;
    }
    auditState(this.system, snapshot.state);
    this.remember(node.step, line.revision, stored);
    return migratedNode(node, shareUnchanged(snapshotOf(node), snapshot), revision);
  }

  /** The snapshot after a line, in the shapes of its own revision. */
  private patched(before: HistoryNode<T>, { revision, from = before.step, patch }: Line<T>): object {
    const node = ancestorAt(before, from);
    const base = node.migrated ? this.stored.get(from) : { revision: this.system.revision, snapshot: snapshotOf(node) };
    if (!patch || base?.revision !== revision) refuse('badPatch', {}, ['patch']);
    return applyPatch(base.snapshot, patch);
  }

  private runAgain(before: HistoryNode<T>, line: Line<T>): HistoryNode<T> {
    const { command, seat, source, faces, events } = line;
    const run = attempt(() => {
      const node = playCommand(before, command, seat, source, source === 'seed' ? undefined : new FaceList(faces));
      compare('faces', node.faces, faces);
      compare('events', node.events, events);
      compare('restores', node.restores?.step, line.restores);
      compare('seating', undefined, line.seating);
      if (!hasOwnPatch(node, line)) compare('patch', snapshotOf(node), this.patched(before, line));
      return node;
    });
    if (run._tag === 'Right') return run.right;
    const stored = this.patched(before, line);
    // The release that wrote the line may have migrated the older step a little differently.
    return goesBackToOlder(before, line) ? this.asStored(before, line, stored, null) : must(run);
  }

  private readMigrated(before: HistoryNode<T>, line: Line<T>, migrated: Migrated): HistoryNode<T> {
    const isOlder = migrated.revision < this.system.revision;
    if (line.patch === null && isOlder) {
      const snapshot = { state: reseated(before.state, line.seating), rng: before.rng, waiting: null };
      return this.link(before, line, snapshot, { ...migrated, exact: false });
    }
    const stored = this.patched(before, line);
    const node = this.asStored(before, line, stored, migrated);
    this.remember(node.step, line.revision, stored);
    if (!isOlder) {
      // The step was once in format 1, and its rules have not changed since.
      const { state, waiting } = (goesBack(line.command) && node.restores) || stateAfter(before, line, false);
      compare('patch', { state, waiting }, { state: node.state, waiting: node.waiting });
    }
    return node;
  }

  private asStored(before: HistoryNode<T>, line: Line<T>, stored: object, migrated: Migrated | null): HistoryNode<T> {
    const { snapshot } = this.checkpointOf({ revision: line.revision, step: line.step, snapshot: stored });
    auditState(this.system, snapshot.state);
    return this.link(
      before,
      line,
      snapshot === stored ? snapshot : shareUnchanged(snapshotOf(before), snapshot),
      migrated,
    );
  }

  private link(before: HistoryNode<T>, line: Line<T>, snapshot: Snapshot<T>, migrated: Migrated | null) {
    const { seat, command, source, faces, events } = line;
    const restores = line.restores === undefined ? null : ancestorAt(before, line.restores);
    return nextNode(before, seat, command, source, { ...snapshot, faces, events, restores }, migrated);
  }
}
