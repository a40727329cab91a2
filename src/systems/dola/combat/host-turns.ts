import { NONE } from '../../../core/data/json.js';
import { variant } from '../../../core/data/shapes.js';
import { nextRound } from '../../../core/rules/combat.js';
import { checkInCombat, checkOutOfCombat, isAway } from '../../../core/rules/readiness.js';
import { actorField } from '../model/command-fields.js';
import type { Definition } from '../model/table.js';
import { rollInitiative } from './initiative.js';
import { endActorTurn, startActorTurn } from './turn.js';

// The turns of a scene, whose host keeps their order. These are stand-alone functions only, and no commands of a game.

export const startTurnRule: Definition<{ readonly type: 'startTurn'; readonly actor: string }> = {
  codec: variant('startTurn', actorField),
  rule: (table, { actor }) => startActorTurn(table, actor),
};

export const endTurnRule: Definition<{ readonly type: 'endTurn'; readonly actor: string }> = {
  codec: variant('endTurn', actorField),
  rule(table, input) {
    const actor = table.read(input.actor);
    // One who withdrew after acting or moving still has that turn to end, as in a game.
    if (!isAway(table.state, actor) || actor.acted || actor.moved) endActorTurn(table, actor.id);
  },
};

export const nextRoundRule: Definition<{ readonly type: 'nextRound' }> = {
  codec: variant('nextRound', {}),
  rule(table) {
    checkInCombat(table.state);
    nextRound(table);
  },
};

export const initiativeRule: Definition<{ readonly type: 'initiative' }> = {
  codec: variant('initiative', {}),
  rule(table) {
    // A combat that has its order cannot roll another.
    if (table.state.order.length > 0) checkOutOfCombat(table.state);
    table.state.order = NONE;
    rollInitiative(table);
  },
};
