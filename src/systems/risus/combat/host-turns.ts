import { variant } from '../../../core/data/shapes.js';
import { nextRound } from '../../../core/rules/combat.js';
import { checkInCombat } from '../../../core/rules/readiness.js';
import { hostKeepsTurns } from '../character/readiness.js';
import { actorField } from '../model/fields.js';
import type { Definition } from '../model/table.js';
import { endActorTurn, startActorTurn } from './turn.js';

// The turns of a scene, whose host keeps their order. These are stand-alone functions only, and no commands of a game.

export const startTurnRule: Definition<{ readonly type: 'startTurn'; readonly actor: string }> = {
  codec: variant('startTurn', actorField),
  rule(table, input) {
    const actor = table.actor(input.actor);
    if (hostKeepsTurns(table.state)) table.state.turn = actor.side;
    startActorTurn(table, actor);
  },
};

export const endTurnRule: Definition<{ readonly type: 'endTurn'; readonly actor: string }> = {
  codec: variant('endTurn', actorField),
  rule(table, { actor }) {
    if (hostKeepsTurns(table.state)) table.state.turn = null;
    endActorTurn(table, table.actor(actor));
  },
};

export const nextRoundRule: Definition<{ readonly type: 'nextRound' }> = {
  codec: variant('nextRound', {}),
  rule(table) {
    const { state } = table;
    checkInCombat(state);
    // For a host that ends no turns, actions return with the round.
    if (hostKeepsTurns(state) && state.turn !== null) {
      state.turn = null;
      state.actors.forEach(({ spent }, i) => {
        if (spent) table.actorAt(i).spent = false;
      });
    }
    nextRound(table);
  },
};
