import type { RisusCommand } from '../../commands/index.js';
import type { Effect } from '../../model/content/status-definition.js';
import type { RisusEvent } from '../../model/events.js';
import type { Allocation, Attack } from '../../model/state.js';
import type { Table } from '../../model/table.js';

/** The event of one type. */
export type EventOfType<T extends RisusEvent['type']> = Extract<RisusEvent, { readonly type: T }>;

/** A stored step, with what its events so far have left for later ones to complete. */
export interface StoredStep {
  readonly table: Table;
  readonly command: RisusCommand;
  readonly events: readonly RisusEvent[];
  /** The attack that the command answers, until its hit or miss. */
  answered?: Attack;
  /** The attack of the latest hit. */
  resolved?: Attack;
  /** Dice that were rolled for, and are yet to be placed or offered. */
  offered?: Allocation;
  /** The drains of the latest status that have yet to take their dice. */
  drains?: Extract<Effect, { readonly type: 'drain' }>[];
}

/** What each type of event does to the state. A type that is not listed changes nothing. */
export type Handlers = { readonly [T in RisusEvent['type']]?: (step: StoredStep, event: EventOfType<T>) => void };
