import type { TypeOf } from '../../../core/data/codec.js';
import { integer, variant } from '../../../core/data/shapes.js';
import { findActor } from '../../../core/model/actor.js';
import {
  addModifierCodec,
  type AddModifierCommand,
  defineStatusCodecFor,
  putDefinition,
  removeStatusCodec,
  type RemoveStatusCommand,
} from '../../../core/rules/status.js';
import { additionProblems } from '../character/sheets/limits.js';
import { triggerProblems } from '../character/sheets/named-statuses.js';
import { targetField } from '../model/command-fields.js';
import { findDefinition, heldStatusOf, statusCodec, statusReferenceCodec } from '../model/content/status.js';
import { formulaProblems } from '../model/notation.js';
import type { Definition } from '../model/table.js';
import { addTimedModifier, applyStatus, removeStatus, requireDefinition } from '../statuses/statuses.js';

const defineStatusCodec = defineStatusCodecFor(statusCodec);

/** The GM defines a status, so that its id is enough from then on. */
export interface DefineStatusCommand extends TypeOf<typeof defineStatusCodec> {}

export const defineStatusCommand: Definition<DefineStatusCommand> = {
  codec: defineStatusCodec,
  description: 'The GM defines a status, so that its id is enough from then on.',
  checkInput: ({ status }) => formulaProblems(status, ['status']),
  rule(table, { status }) {
    table.state.definitions = putDefinition(table, table.state.definitions, status);
  },
};

const applyStatusCodec = variant(
  'applyStatus',
  {
    ...targetField,
    /** The status written out, or the id of one from `defineStatus`. */
    status: statusReferenceCodec,
  },
  {
    /** How many of the target's own turns it lasts, in place of what its definition says. */
    turns: integer(1),
    /** Its level, or the levels to add to one that stacks. The default is 1. */
    level: integer(1, 1000),
  },
);

/** The GM puts a status (異常狀態) on an actor. */
export interface ApplyStatusCommand extends TypeOf<typeof applyStatusCodec> {}

export const applyStatusCommand: Definition<ApplyStatusCommand> = {
  codec: applyStatusCodec,
  description: 'The GM puts a status on an actor.',
  checkInput({ target, status }, { actors, definitions }) {
    const definition = findDefinition(definitions, status);
    const held = definition && heldStatusOf(definition);
    return [
      ...formulaProblems(status, ['status']),
      ...triggerProblems(status, definitions, ['status']),
      ...additionProblems(findActor(actors, target), { status: held }),
    ];
  },
  rule(table, { target, status, turns, level }) {
    applyStatus(table, table.actor(target), requireDefinition(table.state, status, ['status']), { turns, level });
  },
};

export const removeStatusCommand: Definition<RemoveStatusCommand> = {
  codec: removeStatusCodec,
  description: 'The GM takes a status off an actor.',
  rule: (table, { target, status }) => removeStatus(table, table.actor(target), status),
};

export const addModifierCommand: Definition<AddModifierCommand> = {
  codec: addModifierCodec,
  description: 'The GM gives an actor a bonus or a penalty for some turns.',
  rule: (table, input) => addTimedModifier(table, table.actor(input.target), input),
};
