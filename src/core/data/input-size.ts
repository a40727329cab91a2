import { LIMITS } from './limits.js';
import { refuseCore } from './messages.js';

/** No shape is this deep, so a codec refuses what lies deeper, and a cycle too, without reading it. */
const MAX_DEPTH = 64;

/** What is left of `room` after the characters of a value's JSON, not counting escapes. It stops once that is below 0. */
function roomAfter(value: unknown, room: number, depth: number): number {
  // One list or text of this length is left to its codec, which refuses it at once and names its field.
  if (typeof value === 'string') return value.length > LIMITS.input ? room : room - value.length - 3;
  return typeof value === 'object' && value !== null ? roomAfterParts(value, room, depth) : room - 2;
}

function roomAfterParts(value: object, room: number, depth: number): number {
  if (Array.isArray(value) && value.length > LIMITS.input) return room;
  if (depth > MAX_DEPTH) return room - 2;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length && room >= 0; i++) room = roomAfter(value[i], room, depth + 1);
    return room - 2;
  }
  for (const key in value) {
    room = roomAfter((value as Readonly<Record<string, unknown>>)[key], room - key.length - 3, depth + 1);
    if (room < 0) break;
  }
  return room - 2;
}

/** Refuses a new setup or command that is past `LIMITS.input`, before anything costly is done with it. */
export function checkInputSize(input: unknown): void {
  if (roomAfter(input, LIMITS.input, 0) < 0) refuseCore('inputTooLarge', { max: LIMITS.input });
}
