import { rngOf } from '../../core/chance/generator.js';
import { NONE } from '../../core/data/json.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { firstNode, type HistoryNode } from '../model/history-node.js';
import type { Setup } from '../model/setup.js';

/** The first history node of a setup that has passed its codec. */
export function begin<T extends SystemTypes>(system: RuleSystem<T>, setup: Setup<T>): HistoryNode<T> {
  const { seed, actors, rules = {}, physicalDice = NONE, openTable = false, ...extra } = setup;
  const config = { system, physicalDice, openTable, opening: { seed, actors, ...extra } };
  return firstNode(config, 0, { state: system.start(actors, rules, extra), rng: rngOf(seed), waiting: null });
}
