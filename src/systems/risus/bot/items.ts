import { sum } from '../../../core/chance/chance.js';
import { NONE } from '../../../core/data/json.js';
import { LIMITS } from '../../../core/data/limits.js';
import { isStanding } from '../../../core/model/actor.js';
import { isStatusDefined } from '../character/status-effects.js';
import type { RisusCommand } from '../commands/index.js';
import { addItems, requireItem } from '../items/inventory.js';
import { statusesCuredByItem } from '../items/use-item.js';
import type { Actor } from '../model/actor.js';
import type { Item } from '../model/content/item.js';
import type { State } from '../model/state.js';
import { lowerStatus } from '../statuses/statuses.js';
import { better, byContentThenName, type Choice, firstBy, shortlist, type Situation } from './choice.js';
import { fighterOf } from './forecast/cache.js';
import { scratchActor, scratchTable } from './forecast/forecast.js';
import { gainFrom, lastingShare } from './forecast/harm.js';
import { mostUrgent, type Patient, type Treatment } from './healing.js';

/** Of more items of one kind than this, only the strongest are weighed. */
const MOST_ITEMS = 4;

const strengthOf = ({ bonuses = {}, heals = 0, cures = NONE }: Item) =>
  sum(Object.values(bonuses).map(Math.abs)) + heals + cures.length;

/** The items that pass a test and that a command can name, since a name means the first item that has it. */
function itemsOf(actor: Actor, passes: (item: Item) => boolean): readonly Item[] {
  if (!actor.items.some(passes)) return NONE;
  const found = actor.items.filter((item) => passes(item) && requireItem(actor, item.name) === item);
  if (found.length === 1) return found;
  return firstBy(found, MOST_ITEMS, (item) => -strengthOf(item), byContentThenName);
}

export const isRemedy = ({ heals, cures }: Item): boolean => heals !== undefined || cures !== undefined;

/** What each die that an item could heal is worth keeping for, as a share of what is gained now. The smallest that will do is used. */
const THRIFT = 0.001;

function cureGainOf(state: State, item: Item, ally: Actor): number {
  const statuses = statusesCuredByItem(item, ally);
  if (statuses.length === 0) return 0;
  const [table, cured] = [scratchTable(state), scratchActor(ally)];
  for (const status of statuses) lowerStatus(table, cured, status);
  return Math.max(...statuses.map((status) => lastingShare(state, status))) * gainFrom(state, ally, cured);
}

/** An actor's best use of an item that heals or cures. */
export function bestRemedy(state: State, self: Actor, patients: readonly Patient[]): Choice | undefined {
  const treatments: Treatment[] = [];
  for (const patient of patients) {
    const ally = patient.actor;
    const healing = patient.nearness < Infinity ? itemsOf(self, ({ heals }) => heals !== undefined) : NONE;
    const curing =
      ally.statuses.length > 0 ? itemsOf(self, (item) => statusesCuredByItem(item, ally).length > 0) : NONE;
    for (const item of [...healing, ...curing]) {
      const cured = cureGainOf(state, item, ally);
      const value = (cured + patient.gainFrom(item.heals ?? 0)) / (1 + (item.reusable ? 0 : THRIFT * strengthOf(item)));
      const command = { type: 'useItem', actor: self.id, item: item.name, target: ally.id } as const;
      if (value > 0) treatments.push({ command, value, patient, cures: cured > 0 });
    }
  }
  return mostUrgent(treatments);
}

const changesRolls = ({ bonuses, inflicts }: Item) => bonuses !== undefined || inflicts !== undefined;

function hinders(state: State, { bonuses, inflicts }: Item): boolean {
  for (const label in bonuses) if (bonuses[label]! < 0) return true;
  return !isStatusDefined(state, inflicts);
}

/** Taking out an item that helps, or packing away one that hinders. */
export function bestHandling(state: State, self: Actor): Choice | undefined {
  let best: Choice | undefined;
  for (const item of itemsOf(self, (item) => (item.stowed ? changesRolls(item) : hinders(state, item)))) {
    const changed = scratchActor(self);
    changed.items = self.items.map((held) => (held === item ? { ...item, stowed: !item.stowed } : held));
    const value = gainFrom(state, self, changed);
    const type = item.stowed ? 'unstow' : 'stow';
    if (value > 0) best = better(best, { command: { type, actor: self.id, item: item.name }, value });
  }
  return best;
}

export const isWorthGiving = (item: Item): boolean => isRemedy(item) || (changesRolls(item) && !item.stowed);

function gainFromItem(state: State, actor: Actor, item: Item): number {
  const taker = scratchActor(actor);
  addItems(taker, item);
  return gainFrom(state, actor, taker);
}

/** A defeated actor passes an item, which costs nothing, to the standing ally who gains most by it. */
export function gift(situation: Situation, giver: Actor): RisusCommand | undefined {
  const { state } = situation;
  const items = itemsOf(giver, isWorthGiving);
  const canTake = (ally: Actor) =>
    ally.side === giver.side && isStanding(ally) && ally.items.length < LIMITS.entries && situation.sees(giver, ally);
  let best: Choice | undefined;
  for (const ally of shortlist(situation, canTake, ({ dice }) => -sum(dice))) {
    const fighter = fighterOf(state, ally);
    for (const item of items) {
      // A remedy goes to whoever is likely to stand longest.
      const value =
        (fighter.noted(item) ?? fighter.note(item, gainFromItem(state, ally, item))) +
        (isRemedy(item) ? THRIFT * fighter.worth : 0);
      if (value <= (best?.value ?? 0)) continue;
      const pile = isRemedy(item) && item.quantity !== undefined && { quantity: item.quantity };
      const command = { type: 'give', actor: giver.id, target: ally.id, item: item.name, ...pile } as const;
      best = { command, value };
    }
  }
  return best?.command;
}
