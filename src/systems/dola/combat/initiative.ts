import type { TypeOf } from '../../../core/data/codec.js';
import { actorIds, variant } from '../../../core/data/shapes.js';
import { isStanding, PARTY } from '../../../core/model/actor.js';
import { checkInCombat } from '../../../core/rules/readiness.js';
import type { RuleInput } from '../../../core/system/command.js';
import { attributeOf } from '../character/stats.js';
import type { Actor } from '../model/actor.js';
import { refuse } from '../model/messages.js';
import type { Place, State } from '../model/state.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { D20 } from '../rolls/d20.js';

/** A place in the order, with all that breaks a tie. */
interface Entry {
  place: Place;
  readonly party: number;
  readonly dex: number;
  readonly index: number;
}

const byInitiative = (a: Entry, b: Entry) =>
  b.place.initiative - a.place.initiative || b.party - a.party || b.dex - a.dex || a.index - b.index;

/** Those of one side who name the same `group` share a die and a turn. */
export const groupOf = ({ side, sheet }: Actor) =>
  sheet.group === null ? null : `${side.length}:${side}${sheet.group}`;

/** The member who rolls for a group. It is not a hidden member, whose DEX would then show in the order. */
const leaderOf = (members: readonly Actor[]) => members.find(({ hidden }) => !hidden) ?? members[0];

function rollFor(table: Table, actor: MutableActor): number {
  const d20 = new D20(table, actor, 'initiative', 'dex');
  const total = d20.roll();
  table.events?.push(d20.event('initiativeRolled', { group: actor.sheet.group }));
  return total;
}

/** The standing actors that have no place yet, each alone or with its group, in sheet order. */
function latecomers(actors: readonly Actor[], order: readonly Place[]): Actor[][] {
  const placed = new Set<string>();
  for (const place of order) for (const id of place.actors) placed.add(id);
  const arrivals: Actor[][] = [];
  const groups = new Map<string | null, Actor[]>();
  for (const actor of actors) {
    if (!isStanding(actor) || placed.has(actor.id)) continue;
    const group = groupOf(actor);
    const members = groups.get(group);
    if (members) members.push(actor);
    else arrivals.push([actor]);
    if (!members && group !== null) groups.set(group, arrivals.at(-1)!);
  }
  return arrivals;
}

/** Whether any actor has no place in the order. */
export const hasUnplaced = ({ order, actors }: State): boolean =>
  order.reduce((placed, place) => placed + place.actors.length, 0) < actors.length;

/** 戰鬥流程: whoever is standing and has no place in the order rolls DEX for one. The turn stays where it is. */
export function rollInitiative(table: Table, roll = rollFor): void {
  const { state } = table;

  const entryOf = (place: Place, leader: Actor | undefined): Entry => ({
    place,
    party: Number(leader?.side === PARTY),
    dex: leader ? attributeOf(state, leader, 'dex') : 0,
    index: leader ? state.actors.indexOf(leader) : 0,
  });
  const arrivals = latecomers(state.actors, state.order);
  if (arrivals.length === 0) return;
  const leaders = state.order.map(({ actors }) => leaderOf(actors.map((id) => table.read(id))));
  const entries = state.order.map((place, i) => entryOf(place, leaders[i]));
  const earlier = entries.slice();
  const current = entries[state.turn];
  for (const members of arrivals) {
    const actors = members.map(({ id }) => id);
    const group = groupOf(members[0]!);
    const groupEntry = group === null ? undefined : earlier[leaders.findIndex((one) => one && groupOf(one) === group)];
    if (groupEntry) {
      groupEntry.place = { actors: [...groupEntry.place.actors, ...actors], initiative: groupEntry.place.initiative };
      continue;
    }
    const leader = table.actor(leaderOf(members)!.id);
    const entry = entryOf({ actors, initiative: roll(table, leader) }, leader);
    let at = entries.length;
    while (at > 0 && byInitiative(entry, entries[at - 1]!) < 0) at--;
    entries.splice(at, 0, entry);
  }
  state.order = entries.map(({ place }) => place);
  state.turn = current ? entries.indexOf(current) : 0;
}

const setTurnOrderCodec = variant('setTurnOrder', {
  /** Actors in their new order. Any member stands for its group, and those left out follow in their old order. */
  order: actorIds,
});

/** The GM changes the order of turns. The turn stays with whoever has it, and the round goes on from there. */
export interface SetTurnOrderCommand extends TypeOf<typeof setTurnOrderCodec> {}

function setTurnOrder(table: Table, { order }: RuleInput<SetTurnOrderCommand>): void {
  const { state } = table;
  checkInCombat(state);
  const placeOf = new Map(state.order.flatMap((place) => place.actors.map((id) => [id, place] as const)));
  const listed = order.map(
    (id, i) => placeOf.get(table.read(id).id) ?? refuse('notInOrder', { actor: id }, ['order', i]),
  );
  const places = [...new Set([...listed, ...state.order])];
  state.turn = places.indexOf(state.order[state.turn]!);
  // The totals stay where they were, so that a latecomer still finds its place by them.
  state.order = places.map(({ actors }, i) => ({ actors, initiative: state.order[i]!.initiative }));
  table.events?.push({ type: 'turnOrderSet', targets: places.flatMap(({ actors }) => actors) });
}

export const setTurnOrderCommand: Definition<SetTurnOrderCommand> = {
  codec: setTurnOrderCodec,
  description: 'The GM changes the order of turns.',
  rule: setTurnOrder,
};
