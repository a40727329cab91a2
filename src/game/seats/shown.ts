import type { Sight, SystemTypes } from '../../core/system/system.js';
import type { HistoryNode } from '../model/history-node.js';
import { promptsIn } from './prompts.js';
import { seesSide } from './sight.js';
import { summaryOf } from './summary.js';

/** All of a view that follows from the game at one step. Its `details` may share parts with the game. */
export function shownAt<T extends SystemTypes>(node: HistoryNode<T>, sight: Sight) {
  const { system } = node.config;
  const summary = summaryOf(system, node.state, sight, node.namesakes);
  return { ...summary, prompts: promptsIn(node, sight), details: system.view(node.state, sight) };
}

/** The state in a seat's save. */
export function savedAt<T extends SystemTypes>(node: HistoryNode<T>, sight: Sight): T['state'] {
  const state = node.config.system.imagine(node.state, sight, () => undefined);
  return state.winner === null || seesSide(node.state.actors, sight, state.winner) ? state : { ...state, winner: null };
}
