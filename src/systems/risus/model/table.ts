import type { Draft, Table as AnyTable } from '../../../core/rules/table.js';
import type { CommandDefinition } from '../../../core/system/command.js';
import type { BaseCommand } from '../../../core/system/system.js';
import type { Actor } from './actor.js';
import type { RisusEvent } from './events.js';
import type { State } from './state.js';

/** What a rule of Risus works on: the draft state, the dice and the log. */
export type Table = AnyTable<State, RisusEvent>;

/** An actor that the running command may change. */
export type MutableActor = Draft<Actor>;

/** The definition of a command of Risus. */
export type Definition<C extends BaseCommand> = CommandDefinition<C, State, RisusEvent>;
