import { findActor } from '../../../core/model/actor.js';
import { hasTrigger } from '../character/trigger-queue.js';
import type { DolaCommand } from '../commands/index.js';
import type { State } from '../model/state.js';

const DEEDS_FOR_EACH_TARGET = ['hit', 'miss', 'defeatFoe'] as const;

/** Whether anyone who acts has such triggers. Their events do not say which target set them off. */
export const hasTriggersForEachTarget = ({ actors }: State, commands: readonly DolaCommand[]): boolean =>
  commands.some((command) => {
    const actor = 'actor' in command && command.actor !== undefined && findActor(actors, command.actor);
    return actor && DEEDS_FOR_EACH_TARGET.some((deed) => hasTrigger(actor, deed));
  });
