import type { Draft, Table as CoreTable } from '../../../core/rules/table.js';
import type { CommandDefinition } from '../../../core/system/command.js';
import type { BaseCommand } from '../../../core/system/system.js';
import type { Actor } from './actor.js';
import type { DolaEvent } from './events.js';
import type { State } from './state.js';

/** The draft of a state that a rule works on, with the dice and the log. */
export type Table = CoreTable<State, DolaEvent>;

/** An actor that the running rule may change. */
export type MutableActor = Draft<Actor>;

/** The definition of one of Dola's commands. */
export type Definition<C extends BaseCommand> = CommandDefinition<C, State, DolaEvent>;
