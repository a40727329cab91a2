import { misuse } from '../../core/data/failure.js';
import { deepFreeze, frozenCopy } from '../../core/data/json.js';
import { noteOriginal } from '../../core/model/frozen-state.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import type { HistoryNode } from './history-node.js';
import { gameFailure, refuse } from './messages.js';

declare const types: unique symbol;

/**
 * An immutable handle on a game: its system, its state and its history.
 * It travels only through `saveGame` and `toReplay`; `JSON.stringify` gives nothing secret.
 */
export interface Game<T extends SystemTypes = SystemTypes> {
  /** How many commands have been played. It only ever rises, through undo and rewind too. It counts secret ones, so give a player the `step` of their view. */
  readonly step: number;
  /** Only marks the type. */
  readonly [types]: T;
}

// Registered symbols, so that the ESM and the CJS build accept each other's games.
const OPEN = Symbol.for('trpg-rules.open-game');
const KEY = Symbol.for('trpg-rules.game-key');

/** Keeps its node out of reach of whatever walks, logs or clones an object's properties. */
class Handle {
  readonly #node: unknown;

  constructor(
    readonly step: number,
    node: unknown,
  ) {
    this.#node = node;
    Object.freeze(this);
  }

  [OPEN](key: symbol): unknown {
    return key === KEY && #node in this ? this.#node : undefined;
  }
}

/** The handle on a history node. */
export const gameOf = <T extends SystemTypes>(node: HistoryNode<T>): Game<T> =>
  new Handle(node.step, node) as unknown as Game<T>;

/** What a handle stands for. Nothing in it may be returned as it is, unless it is frozen. */
export const nodeOf = <T extends SystemTypes>(game: Game<T>): HistoryNode<T> =>
  ((game as Partial<Handle> | null | undefined)?.[OPEN]?.(KEY) as HistoryNode<T> | undefined) ??
  misuse(gameFailure('notAGame', {}));

/** Refuses what is plainly no system, such as its name. */
export function checkSystem(system: unknown): void {
  if (typeof (system as Partial<RuleSystem> | null | undefined)?.start !== 'function') refuse('notASystem', {});
}

const states = new WeakMap<object, unknown>();

/** The whole state of a game, frozen, and with every secret: for the GM, and for the stand-alone rules. */
export function stateOf<T extends SystemTypes>(game: Game<T>): T['state'] {
  if (!states.has(game)) {
    // The game's own state stays unfrozen, since rules run a quarter slower on frozen lists.
    const { state, config } = nodeOf(game);
    const copy = frozenCopy(state, config.lastRead?.state, config.lastRead?.copy);
    config.lastRead = { state, copy };
    states.set(game, copy);
    noteOriginal(copy, state);
  }
  return states.get(game) as T['state'];
}

/** The system that a game is played in, frozen. */
export const systemOf = <T extends SystemTypes>(game: Game<T>): RuleSystem<T> => deepFreeze(nodeOf(game).config.system);
