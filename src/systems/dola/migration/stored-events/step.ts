import type { DolaCommand } from '../../commands/index.js';
import type { Item } from '../../model/content/item.js';
import type { StatusReference } from '../../model/content/status.js';
import type { DolaEvent } from '../../model/events.js';
import type { Table } from '../../model/table.js';

/** A stored step, with what its events so far have left for later ones to complete. */
export interface StoredStep {
  readonly table: Table;
  readonly command: DolaCommand;
  readonly events: readonly DolaEvent[];
  /** The actor whose attack, skill or item is being resolved. */
  user?: string;
  /** The status that the command, or its power, applies. */
  status?: StatusReference | null;
  /** The item that is changing hands. */
  passed?: Item;
}

/** What each type of event does to the state. A type that is not listed changes nothing. */
export type Handlers = {
  readonly [T in DolaEvent['type']]?: (step: StoredStep, event: Extract<DolaEvent, { readonly type: T }>) => void;
};
