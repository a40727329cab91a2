import type { TypeOf } from '../../core/data/codec.js';
import { faceList } from '../../core/model/event.js';
import type { HostingEvent, SeenHostingEvent } from '../../core/model/hosting-events.js';
import { flag, integer, name, union, variant } from '../../core/data/shapes.js';
import type { SystemTypes } from '../../core/system/system.js';

/** The number of a step. */
export const stepNumber = integer(0, 2 ** 48);

const variants = [
  variant('roll', { faces: faceList }),
  variant('cancelRoll', {}),
  variant('undo', {}),
  variant('rewind', { to: stepNumber }, { sameDice: flag }),
  variant('reveal', { target: name }, { numbers: flag }),
  variant('hide', { target: name }),
] as const;

/** The codec of {@link HostingCommand}. */
export const hostingCommand = union(variants);

/**
 * A command that the game itself carries out, in any system.
 * @useDeclaredType
 */
export type HostingCommand = TypeOf<typeof hostingCommand>;

/** The `type` of each of the game's own commands. */
export const hostingTypes: readonly string[] = /* @__PURE__ */ variants.map(({ tag }) => tag);

/** Whether a value names one of the game's own commands, well-formed or not. */
export const isHosting = (command: unknown): command is HostingCommand =>
  hostingTypes.includes((command as HostingCommand | null | undefined)?.type ?? '');

/** Any command that a game of this system takes. */
export type Command<T extends SystemTypes = SystemTypes> = T['command'] | HostingCommand;

/** Any event of a game of this system, as the GM gets it. */
export type GameEvent<T extends SystemTypes = SystemTypes> = T['event'] | HostingEvent;

/** Any event of a game of this system, as a seat gets it. */
export type SeenEvent<T extends SystemTypes = SystemTypes> = T['seen'] | SeenHostingEvent;
