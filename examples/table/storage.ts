import { fromReplay, GM } from 'trpg-rules';
import { download, offerReplay, recordingOf } from './files.js';
import { type State, UNDECIDED, update } from './state.js';
import { ALL_RULES } from './systems/index.js';

/** Every tab shares the game, and each has its own seat, so that a reload never shows a player the GM's screen. */
const SHARED = ['replay', 'autoplay', 'drafts'] as const;
const PER_TAB = ['seat', 'language'] as const;
const KEYS = [...SHARED, ...PER_TAB];

type Kept = Pick<State, (typeof KEYS)[number]>;

const storageOf = (key: keyof Kept) => ((SHARED as readonly string[]).includes(key) ? localStorage : sessionStorage);
const nameOf = (key: keyof Kept) => `trpg-rules table ${key}`;

/** The values that need no writing, because they were read or written last. */
let stored: Partial<Kept> = {};

/** The stored value, if there is one and the browser lets the page have it. */
function read<K extends keyof Kept>(key: K): Kept[K] | undefined {
  try {
    return (JSON.parse(storageOf(key).getItem(nameOf(key)) ?? 'null') as Kept[K] | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** A state with what the browser has kept. A stored game that does not open stays stored until another is played. */
export function restored(state: State): { state: State; damaged?: string } {
  const { replay, ...rest } = Object.fromEntries(KEYS.map((key) => [key, read(key) ?? state[key]])) as unknown as Kept;
  const opened = replay === state.replay ? undefined : fromReplay(ALL_RULES, replay);
  const game = opened?._tag === 'Right' && { ...recordingOf(opened.right), replay, ...UNDECIDED, pastStep: undefined };
  const next = { ...state, ...rest, ...game };
  stored = next;
  return { state: next, damaged: opened?._tag === 'Left' ? replay : undefined };
}

/** Hands the GM a stored game that does not open as a file, and offers as much of it as does. */
export function offerDamaged({ state, damaged }: ReturnType<typeof restored>): void {
  if (damaged === undefined || state.seat !== GM) return;
  // The next command takes its place in the storage.
  download('damaged', damaged);
  offerReplay(damaged);
}

/** Stores what has changed. Tells the page if the browser refuses, as it does when its storage is full or turned off. */
export function store(state: State): void {
  const changed = KEYS.filter((key) => state[key] !== stored[key]);
  stored = state;
  for (const key of changed) {
    try {
      storageOf(key).setItem(nameOf(key), JSON.stringify(state[key] === GM ? null : state[key]));
      if (key === 'replay' && state.isUnsaved) update({ isUnsaved: false });
    } catch {
      update({ isUnsaved: true });
    }
  }
}
