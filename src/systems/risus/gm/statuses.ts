import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { name, variant } from '../../../core/data/shapes.js';
import { findActor } from '../../../core/model/actor.js';
import {
  addModifierCodec,
  type AddModifierCommand,
  defineStatusCodecFor,
  putDefinition,
  removeStatusCodec,
  type RemoveStatusCommand,
} from '../../../core/rules/status.js';
import { definitionProblems } from '../character/check-sheet.js';
import { isStatusDefined } from '../character/status-effects.js';
import { statusDefinitionCodec } from '../model/content/status-definition.js';
import { atMost, RISUS_LIMITS, scopeProblems } from '../model/limits.js';
import type { Definition } from '../model/table.js';
import { addTimedModifier, applicationFields, applyStatus, removeStatus } from '../statuses/statuses.js';

const applyStatusCodec = variant(
  'applyStatus',
  {
    /** The id of the actor who gets it. */
    target: name,
    /** The id of a status that is defined. */
    status: name,
  },
  applicationFields,
);

/** The GM puts a status on an actor. */
export interface ApplyStatusCommand extends TypeOf<typeof applyStatusCodec> {}

export const applyStatusCommand: Definition<ApplyStatusCommand> = {
  codec: applyStatusCodec,
  description: 'Puts a status on an actor.',
  checkInput({ target, status }, { actors }) {
    const others = findActor(actors, target)?.statuses.filter(({ id }) => id !== status) ?? NONE;
    return atMost(RISUS_LIMITS.statuses, [...others, status], ['status']);
  },
  rule: (table, input) => applyStatus(table, table.actor(input.target), input.status, input),
};

export const removeStatusCommand: Definition<RemoveStatusCommand> = {
  codec: removeStatusCodec,
  description: 'Takes a status off an actor.',
  rule: (table, { target, status }) => removeStatus(table, table.actor(target), status),
};

const defineStatusCodec = defineStatusCodecFor(statusDefinitionCodec);

/** The GM adds a status to the game, or changes one. Its new effects apply at once to actors that have it. */
export interface DefineStatusCommand extends TypeOf<typeof defineStatusCodec> {}

export const defineStatusCommand: Definition<DefineStatusCommand> = {
  codec: defineStatusCodec,
  description: 'Adds a status to the game, or changes one.',
  checkInput: ({ status }, { statuses }) => [
    ...definitionProblems(status, ['status']),
    ...(isStatusDefined({ statuses }, status.id)
      ? NONE
      : atMost(RISUS_LIMITS.definitions, [...statuses, status], ['status'])),
  ],
  rule(table, { status }) {
    table.state.statuses = putDefinition(table, table.state.statuses, status);
  },
};

export const addModifierCommand: Definition<AddModifierCommand> = {
  codec: addModifierCodec,
  description: 'Gives an actor a timed modifier.',
  checkInput: (input) => scopeProblems(input, NONE),
  rule: (table, input) => addTimedModifier(table, table.actor(input.target), input),
};
