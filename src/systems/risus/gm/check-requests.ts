import type { TypeOf } from '../../../core/data/codec.js';
import { variant } from '../../../core/data/shapes.js';
import {
  cancelCheckCodec,
  type CancelCheckCommand,
  cancelRequests,
  openRequest,
  requestCheckFields,
} from '../../../core/rules/check-requests.js';
import { labelField } from '../model/fields.js';
import type { Definition } from '../model/table.js';

const codec = variant('requestCheck', requestCheckFields, labelField);

/** The GM calls for a check, which each actor answers with an ordinary `check`. It blocks no other command. */
export interface RequestCheckCommand extends TypeOf<typeof codec> {}

export const requestCheckCommand: Definition<RequestCheckCommand> = {
  codec,
  description: 'Calls for a check from some actors, against a secret difficulty.',
  rule(table, { who, difficulty, label = null }) {
    for (const id of who) openRequest(table, table.actor(id), { difficulty, label, attribute: null });
  },
};

export const cancelCheckCommand: Definition<CancelCheckCommand> = {
  codec: cancelCheckCodec,
  description: 'Takes back the checks that were requested of some actors.',
  rule: cancelRequests,
};
