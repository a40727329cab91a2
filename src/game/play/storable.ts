// A command or a setup is accepted only if the game's files will open again.
import { LIMITS } from '../../core/data/limits.js';
import type { SystemTypes } from '../../core/system/system.js';
import { codecsOf } from '../files/codecs.js';
import { formatHeader, formatLine, formatSave } from '../files/write.js';
import type { HistoryNode } from '../model/history-node.js';
import { refuse } from '../model/messages.js';

/** JSON takes at most this many characters for one of a text, and fewer for a number up to `LIMITS.number`. */
const ESCAPE = 6;

/** A step that adds less than this is within every limit on a list or a line. */
const ORDINARY_STEP = LIMITS.faces;

/** What a save holds beside its state is far less than the rest of `LIMITS.save`. */
const ORDINARY_STATE = LIMITS.save / 2;

/**
 * An upper bound on the characters of JSON in a value, without the parts that it shares with `old`.
 * It is infinite if they hold a number that input could not, since only a codec can judge that.
 */
function sizeBound(value: unknown, old?: unknown): number {
  if (typeof value === 'string') return ESCAPE * value.length + 3;
  if (typeof value === 'number') return value <= LIMITS.number && value >= -LIMITS.number ? 25 : Infinity;
  if (typeof value !== 'object' || value === null) return 6;
  const before = (old ?? undefined) as Readonly<Record<string, unknown>> | undefined;
  let size = 3;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) if (value[i] !== before?.[i]) size += sizeBound(value[i], before?.[i]);
    return size;
  }
  for (const key in value) {
    const field = (value as Readonly<Record<string, unknown>>)[key];
    size += ESCAPE * key.length + 3;
    if (typeof field !== 'object') size += sizeBound(field);
    else if (field !== before?.[key]) size += sizeBound(field, before?.[key]);
  }
  return size;
}

/** Refuses a step that could not be read back. An ordinary one costs a walk over what it changed. */
export function checkStorable<T extends SystemTypes>(node: HistoryNode<T>): void {
  const before = node.previous!;
  const growth = sizeBound(node.state, before.state);
  before.stateSize ||= sizeBound(before.state);
  node.stateSize = before.stateSize + growth;
  const lineSize = growth + sizeBound(node.command) + sizeBound(node.events) + node.faces.length;
  const isOrdinary = lineSize < ORDINARY_STEP && !node.waiting;
  if (!isOrdinary) checkText(codecsOf(node.config.system).line, formatLine(node), LIMITS.line);
  if (!isOrdinary || node.stateSize > ORDINARY_STATE) checkSave(node);
}

/** Refuses a new game that could not be read back. */
export function checkStorableStart<T extends SystemTypes>(node: HistoryNode<T>): void {
  node.stateSize = sizeBound(node.state);
  if (node.stateSize + sizeBound(node.config.opening) < ORDINARY_STATE) return;
  checkText(codecsOf(node.config.system).header, formatHeader(node), LIMITS.line);
  checkSave(node);
}

function checkSave<T extends SystemTypes>(node: HistoryNode<T>): void {
  node.stateSize = checkText(codecsOf(node.config.system).save, formatSave(node), LIMITS.save);
}

/** The length of a line of a file, if it opens. */
function checkText(codec: { readonly is: (value: unknown) => boolean }, text: string, limit: number): number {
  return text.length <= limit && codec.is(JSON.parse(text)) ? text.length : refuse('tooLargeToStore', {});
}
