// A command or a setup is accepted only if the game's files will open again.
import { NONE } from '../../core/data/json.js';
import { LIMITS } from '../../core/data/limits.js';
import type { SystemTypes } from '../../core/system/system.js';
import { codecsOf } from '../files/codecs.js';
import { formatLine, formatSave } from '../files/write.js';
import { type HistoryNode } from '../model/history-node.js';
import { refuse } from '../model/messages.js';

type Fields = Readonly<Record<string, unknown>>;

/** JSON takes at most this many characters for one of a text. */
const ESCAPE = 6;

/** The quotes, colon, brackets and comma around one value. */
const PUNCTUATION = 6;

/** A step that adds less than this is within every limit on a list or a line. */
const ORDINARY_STEP = LIMITS.faces;

/** A command above this brings sheets or the like. Others stay possible in a state at `LIMITS.state`, or past it. */
const ORDINARY_COMMAND = 3000;

/** What a save holds beside its state is far less than the rest of `LIMITS.save`. */
const ORDINARY_STATE = LIMITS.save / 2;

/** A size that no step or state counts as ordinary. */
const UNUSUAL = LIMITS.save;

/**
 * An upper bound on the characters of JSON in a value, without the parts that it shares with `old`.
 * It is {@link UNUSUAL} or more if they hold a number that input could not, since only a codec can judge that.
 * With `isTight` it also leaves out the texts and numbers that did not change, which takes longer.
 */
const sizeBound = (value: object, old?: unknown, isTight = false): number =>
  Array.isArray(value)
    ? listBound(value, Array.isArray(old) ? old : NONE, isTight)
    : fieldsBound(value as Fields, old as Fields | undefined, isTight);

function listBound(items: readonly unknown[], old: readonly unknown[], isTight: boolean): number {
  let size = 0;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (typeof item !== 'object' || item === null) size += leafBound(item);
    else if (i >= old.length) size += PUNCTUATION + sizeBound(item);
    else if (item !== old[i]) size += PUNCTUATION + sizeBound(item, old[i], isTight);
  }
  return size;
}

function fieldsBound(fields: Fields, old: Fields | undefined, isTight: boolean): number {
  let size = 0;
  for (const key in fields) {
    const field = fields[key];
    if (isTight && field === old?.[key] && leafBound(field) < UNUSUAL) continue;
    size += ESCAPE * key.length + PUNCTUATION;
    if (typeof field !== 'object' || field === null) size += leafBound(field);
    else if (!Array.isArray(field) || field.length > 0) {
      const was = old?.[key];
      if (field !== was) size += sizeBound(field, was, isTight);
    }
  }
  return size;
}

function leafBound(value: unknown): number {
  if (typeof value === 'string') return ESCAPE * value.length + PUNCTUATION;
  return typeof value !== 'number' || (value <= LIMITS.number && value >= -LIMITS.number) ? 26 : UNUSUAL;
}

/** Refuses a step that could not be read back. An ordinary one costs a walk over what it changed. */
export function checkStorable<T extends SystemTypes>(node: HistoryNode<T>): void {
  const before = node.previous!;
  let growth = sizeBound(node.state, before.state);
  // A step that changes one field of many actors is ordinary too.
  if (growth > ORDINARY_STEP / 2) growth = sizeBound(node.state, before.state, true);
  before.stateSize ||= sizeBound(before.state);
  node.stateSize = before.stateSize + growth;
  if (node.stateSize > LIMITS.state && sizeBound(node.command) > ORDINARY_COMMAND)
    checkGrowth(node.state, before.state);
  // The command has passed its codec, and `LIMITS.input` keeps it far below `LIMITS.line`.
  const lineSize = growth + sizeBound(node.events) + node.faces.length;
  const isOrdinary = lineSize < ORDINARY_STEP && !node.waiting;
  if (!isOrdinary) checkText(codecsOf(node.config.system).line, formatLine(node), LIMITS.line);
  if (!isOrdinary || node.stateSize > ORDINARY_STATE) checkSave(node);
}

/** Refuses a new game whose state is too large. Its setup is within `LIMITS.input`, so its files are then far smaller than theirs. */
export function checkStorableStart<T extends SystemTypes>(node: HistoryNode<T>): void {
  node.stateSize = sizeBound(node.state);
  if (node.stateSize > LIMITS.state) checkGrowth(node.state, NONE);
}

function checkGrowth(state: object, before: object): void {
  const { length } = JSON.stringify(state);
  if (length > LIMITS.state && length > JSON.stringify(before).length) refuse('tooLargeToStore', {});
}

function checkSave<T extends SystemTypes>(node: HistoryNode<T>): void {
  node.stateSize = checkText(codecsOf(node.config.system).save, formatSave(node), LIMITS.save);
}

/** The length of a line of a file, if it opens. */
function checkText(codec: { readonly is: (value: unknown) => boolean }, text: string, limit: number): number {
  return text.length <= limit && codec.is(JSON.parse(text)) ? text.length : refuse('tooLargeToStore', {});
}
