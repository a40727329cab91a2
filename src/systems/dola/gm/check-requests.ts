import type { TypeOf } from '../../../core/data/codec.js';
import { variant } from '../../../core/data/shapes.js';
import {
  cancelCheckCodec,
  type CancelCheckCommand,
  cancelRequests,
  openRequest,
  requestCheckFields,
} from '../../../core/rules/check-requests.js';
import type { Definition } from '../model/table.js';
import { attributeField, labelField } from '../rolls/check.js';

const requestCheckCodec = variant('requestCheck', { ...requestCheckFields, ...attributeField }, labelField);

/** The GM calls for a check, which each actor's owner answers with an ordinary `check`. It blocks no other command. */
export interface RequestCheckCommand extends TypeOf<typeof requestCheckCodec> {}

export const requestCheckCommand: Definition<RequestCheckCommand> = {
  codec: requestCheckCodec,
  description: 'The GM calls for a check, against a difficulty that stays secret.',
  rule(table, { who, difficulty, attribute, label = null }) {
    for (const id of who) openRequest(table, table.actor(id), { difficulty, label, attribute });
  },
};

export const cancelCheckCommand: Definition<CancelCheckCommand> = {
  codec: cancelCheckCodec,
  description: 'The GM takes back the checks that were requested of some actors.',
  rule: cancelRequests,
};
