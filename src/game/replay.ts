import * as E from 'fp-ts/lib/Either.js';
import { findActor } from '../core/actor.js';
import { parse } from '../core/codec.js';
import { FaceList } from '../core/faces.js';
import { attempt, caught, combine, type Failure, must, raise, type Result } from '../core/failure.js';
import { isObject, sameJson } from '../core/json.js';
import { LIMITS } from '../core/limits.js';
import { flag, struct, text as textCodec } from '../core/shapes.js';
import type { RuleSystem, SystemTypes } from '../core/system.js';
import { advance, show } from './advance.js';
import { type Checkpoint, codecsOf } from './codecs.js';
import { type HostingCommand, stepNumber } from './commands.js';
import { checkSystem, type Game, gameOf, momentOf } from './game.js';
import { audit, openFirst, parseJson } from './load.js';
import { gameFailure, refuse } from './messages.js';
import { type Entry, type Moment, momentAt, nextMoment, type Snapshot } from './moment.js';
import { snapshotOf } from './write.js';

/** How to open a replay. */
export interface ReplayOptions {
  /** Gives the game as it stood after this step. The whole file is still checked. */
  readonly step?: number;
  /** Opens the lines before a last one that was cut off. Write the file anew before appending to it. */
  readonly dropTornLine?: boolean;
}

const optionsCodec = struct({}, { step: stepNumber, dropTornLine: flag });
const replayText = textCodec(0, LIMITS.replay);
const lineText = textCodec(0, LIMITS.save);

interface Line {
  readonly number: number;
  readonly text: string;
}

type Stored<T extends SystemTypes> = (Entry<T> & { readonly snapshot?: Snapshot<T> }) | Checkpoint<T>;

/**
 * Opens what `toReplay` wrote, with any lines appended since. It runs every command again, and names the first line
 * that differs. A file from an older revision of the rules is taken on trust up to its last snapshot.
 */
export const fromReplay = <T extends SystemTypes>(
  system: RuleSystem<T>,
  text: string,
  options: ReplayOptions = {},
): Result<Game<T>> =>
  attempt(() => {
    checkSystem(system);
    const { step, dropTornLine = false } = must(parse(optionsCodec, options));
    const lines = wholeLines(must(parse(replayText, text)), dropTornLine);
    const first = lines[0] ?? refuse('emptyFile', {});
    let moment = onLine(first, (value) => openFirst(system, value));

    const isOlder = moment.setting.revision < system.revision;
    const trusted = isOlder ? lines.findLastIndex((line) => onLine(line, hasSnapshot)) : 0;
    for (let i = 1; i < lines.length; i++) {
      moment = onLine(lines[i]!, (value) => {
        const stored = storedAfter(moment, value);
        return i <= trusted ? trust(moment, stored) : runAgain(moment, stored, isOlder);
      });
    }
    return gameOf(step === undefined ? moment : momentAt(moment, step));
  });

/** Like {@link fromReplay}, but refuses a file from an older revision, which cannot be checked by running it again. */
export const checkReplay = <T extends SystemTypes>(
  system: RuleSystem<T>,
  text: string,
  options?: ReplayOptions,
): Result<Game<T>> =>
  attempt(() => {
    const game = must(fromReplay(system, text, options));
    const { revision } = momentOf(game).setting;
    return revision < system.revision ? refuse('olderRevision', { revision, known: system.revision }) : game;
  });

const hasSnapshot = (value: unknown) => isObject(value) && 'snapshot' in value;

/** The lines that are not blank, without a byte order mark or carriage returns. */
function wholeLines(text: string, dropTornLine: boolean): Line[] {
  const lines: Line[] = [];
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const line = text.slice(start, end).trim();
    if (line !== '') lines.push({ number, text: line });
    start = end;
  }
  const last = lines.at(-1);
  if (last && lines.length > 1 && last.text.length <= LIMITS.save && E.isLeft(parseJson(last.text))) {
    // A file that is not JSON Lines at all is not torn.
    onLine(lines[0]!, () => undefined);
    if (dropTornLine) lines.pop();
    else raise(atLine(last, gameFailure('tornLine', {})));
  }
  return lines;
}

function atLine(line: Line, failure: Failure): Failure {
  const placed = (problem: Failure) => ({
    ...problem,
    line: line.number,
    message: `line ${line.number}: ${problem.message}`,
  });
  return combine((failure.problems ?? [failure]).map(placed));
}

/** Reads one line, and names it in any failure. */
function onLine<A>(line: Line, read: (value: unknown) => A): A {
  try {
    return read(must(parseJson(must(parse(lineText, line.text)))));
  } catch (thrown) {
    return raise(atLine(line, caught(thrown)));
  }
}

function storedAfter<T extends SystemTypes>(moment: Moment<T>, value: unknown): Stored<T> {
  const codecs = codecsOf(moment.setting.system);
  const codec = hasSnapshot(value) && !('command' in (value as object)) ? codecs.checkpoint : codecs.line;
  // Freshly parsed, so it needs no copy.
  const stored: Stored<T> = codec.is(value) ? value : raise(combine(codec.explain(value)));
  const step = 'command' in stored ? moment.step + 1 : moment.step;
  return stored.step === step ? stored : refuse('stepOutOfOrder', { got: stored.step, step }, ['step']);
}

function runAgain<T extends SystemTypes>(before: Moment<T>, stored: Stored<T>, isOlder: boolean): Moment<T> {
  const compare = (field: string, ours: unknown, theirs: unknown) => {
    if (!sameJson(ours, theirs)) refuse(isOlder ? 'rulesChanged' : 'replayDiffers', {}, [field]);
  };
  let moment = before;
  if ('command' in stored) {
    const { command, seat, source, faces, events } = stored;
    moment = advance(before, command, seat, source, source === 'seed' ? undefined : new FaceList(faces));
    compare('faces', moment.faces, faces);
    compare('events', moment.events, events);
  }
  if (stored.snapshot) compare('snapshot', snapshotOf(moment), stored.snapshot);
  return moment;
}

/** Takes a line of older rules as it is stored. */
function trust<T extends SystemTypes>(before: Moment<T>, stored: Stored<T>): Moment<T> {
  const { snapshot } = stored;
  if (snapshot) audit(before.setting.system, snapshot);
  if (!('command' in stored)) return { ...before, ...snapshot, exact: true };
  const { seat, command, source, faces, events } = stored;
  const known = snapshot ?? { ...snapshotOf(before), state: concealed(before, command) };
  // What an old undo went back to is not known, so there is nothing before it to undo.
  const restores = command.type === 'undo' || command.type === 'rewind' ? { ...before, previous: null } : null;
  return nextMoment(before, seat, command, source, { ...known, faces, events, restores }, snapshot !== undefined);
}

/** The last known state, hiding any actor whom this command may have hidden, so that a seat's log errs toward secrecy. */
function concealed<T extends SystemTypes>(before: Moment<T>, order: Entry<T>['command']): T['state'] {
  const command = order as HostingCommand | { type: 'editSheet' | 'leave'; target?: string };
  const mayHide = command.type === 'hide' || command.type === 'editSheet' || command.type === 'leave';
  if (!mayHide && command.type !== 'reveal') return before.state;
  const actor = findActor(before.state.actors, command.target ?? '');
  if (!actor) return before.state;
  return show(before, actor.id, mayHide, command.type === 'reveal' && command.numbers !== false).state;
}
