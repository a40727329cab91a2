import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { gameFailure, misuse, refuse } from './messages.js';
import type { HistoryNode } from './history-node.js';

declare const types: unique symbol;

/**
 * An immutable handle on a game: its system, its state and its history.
 * It travels only through `saveGame` and `toReplay`; `JSON.stringify` gives nothing secret.
 */
export interface Game<T extends SystemTypes = SystemTypes> {
  /** How many commands have been played. It only ever rises, through undo and rewind too. */
  readonly step: number;
  /** Only marks the type. */
  readonly [types]: T;
}

// A registered symbol, so that the ESM and the CJS build accept each other's games.
const NODE = Symbol.for('trpg-rules.history-node');

class Handle {
  declare [NODE]: unknown;

  constructor(
    readonly step: number,
    node: unknown,
  ) {
    this[NODE] = node;
  }
}

/** The handle on a history node. */
export const gameOf = <T extends SystemTypes>(node: HistoryNode<T>): Game<T> =>
  new Handle(node.step, node) as unknown as Game<T>;

/** What a handle stands for. */
export const nodeOf = <T extends SystemTypes>(game: Game<T>): HistoryNode<T> =>
  ((game as unknown as Handle | null | undefined)?.[NODE] as HistoryNode<T> | undefined) ??
  misuse(gameFailure('notAGame', {}));

/** Refuses what is plainly no system, such as its name. */
export function checkSystem(system: unknown): void {
  if (typeof (system as Partial<RuleSystem> | null | undefined)?.start !== 'function') refuse('notASystem', {});
}

/** The whole state of a game, secrets included: for the GM, and for the stand-alone rules. */
export const stateOf = <T extends SystemTypes>(game: Game<T>): T['state'] => nodeOf(game).state;

/** The system that a game is played in. */
export const systemOf = <T extends SystemTypes>(game: Game<T>): RuleSystem<T> => nodeOf(game).config.system;
