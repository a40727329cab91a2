import type { CommonEvent } from '../model/common-events.js';
import type { EventSink } from '../model/event.js';

/** Where the shared rules write their events. A `Table` is one. */
export interface EventLog {
  readonly events: EventSink<CommonEvent> | undefined;
}
