import { statusesCuredBy } from '../character/status-effects.js';
import { putOutThreshold } from '../healing/cures.js';
import type { Actor, Status } from '../model/actor.js';
import type { State } from '../model/state.js';
import { removeStatus } from '../statuses/statuses.js';
import { better, type Choice } from './choice.js';
import { fighterOf } from './forecast/cache.js';
import { scratchActor, scratchTable } from './forecast/forecast.js';
import { gainFrom, lastingShare } from './forecast/harm.js';

/** The worth that an actor gains if some of its statuses end now, and not when they would by themselves. */
export function cureGain(state: State, actor: Actor, statuses: readonly Status[]): number {
  const [table, cured] = [scratchTable(state), scratchActor(actor)];
  let lasting = 0;
  for (const status of statuses) {
    removeStatus(table, cured, status.id);
    lasting = Math.max(lasting, lastingShare(state, status));
  }
  return lasting * gainFrom(state, actor, cured);
}

function bestRepair(state: State, self: Actor, ally: Actor): Choice | undefined {
  const broken = statusesCuredBy(state, ally, 'repair');
  if (broken.length === 0) return undefined;
  const fighter = fighterOf(state, self);
  const rolls = fighter.boostedRolls('repair');
  const gain = rolls.length > 0 ? cureGain(state, ally, broken) : 0;
  let best: Choice | undefined;
  for (const roll of rolls) {
    let repaired = 0;
    for (const { reading, chance } of roll.successes) {
      repaired += chance * Math.min(reading, roll.roll.strength, broken.length);
    }
    const command = roll.fill({ type: 'repair', actor: self.id, trait: roll.skill, target: ally.id } as const);
    best = better(best, { command, value: (gain * repaired) / broken.length - fighter.costOf(roll) });
  }
  return best;
}

function bestPutOut(state: State, self: Actor, ally: Actor): Choice | undefined {
  const [fire] = statusesCuredBy(state, ally, 'puttingOut');
  if (!fire) return undefined;
  const fighter = fighterOf(state, self);
  const gain = cureGain(state, ally, [fire]);
  const needed = Math.floor(putOutThreshold(state, fire)) + 1;
  let best: Choice | undefined;
  for (const roll of fighter.boostedRolls('putOut')) {
    const value = gain * (1 - roll.below(needed)) - fighter.costOf(roll);
    best = better(best, { command: roll.fill({ type: 'putOut', actor: self.id, target: ally.id } as const), value });
  }
  return best;
}

function wake(state: State, self: Actor, ally: Actor): Choice | undefined {
  const asleep = statusesCuredBy(state, ally, 'waking');
  if (asleep.length === 0 || ally.id === self.id) return undefined;
  return { command: { type: 'wake', actor: self.id, target: ally.id }, value: cureGain(state, ally, asleep) };
}

/** The best of repairing an ally, putting out its fire and waking it. The ally may be the actor itself. */
export const bestCure = (state: State, self: Actor, ally: Actor): Choice | undefined =>
  better(better(wake(state, self, ally), bestRepair(state, self, ally)), bestPutOut(state, self, ally));
