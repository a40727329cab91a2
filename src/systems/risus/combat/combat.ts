import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { actorIds, name, variant } from '../../../core/data/shapes.js';
import { PARTY } from '../../../core/model/actor.js';
import { closeCombat, nextRound, openCombat } from '../../../core/rules/combat.js';
import type { RuleInput } from '../../../core/system/command.js';
import { revive } from '../character/damage.js';
import { sidesOf } from '../character/roster.js';
import type { Actor } from '../model/actor.js';
import { refuse } from '../model/messages.js';
import type { ActorDraft, Definition, Table } from '../model/table.js';
import { startDurations } from '../statuses/statuses.js';
import { hasAnyoneStanding, startSideTurn } from './turn.js';

const startCombatCodec = variant(
  'startCombat',
  {},
  {
    /** The side that opens. The default is `party`. */
    first: name,
    /** The ids of those who fight, with their companions. The others are away until they `rejoin`. The default is everyone. */
    who: actorIds,
  },
);

/** 回合制戰鬥: sides take turns, `first` and then the others in sheet order. Nobody rolls initiative. */
export interface StartCombatCommand extends TypeOf<typeof startCombatCodec> {}

export const startCombatCommand: Definition<StartCombatCommand> = {
  codec: startCombatCodec,
  description: 'Begins a combat.',
  rule: startCombat,
  inGame(table, command) {
    startCombat(table, command);
    const { state } = table;
    const sides = sidesOf(state);
    const opener = command.first ?? [PARTY, ...sides].find((side) => hasAnyoneStanding(state, side))!;
    state.sides = [opener, ...sides.filter((side) => side !== opener)];
    startSideTurn(table, opener);
  },
};

function startCombat(table: Table, { first, who }: RuleInput<StartCombatCommand>): void {
  const { state } = table;
  if (who) leaveOthersOut(table, who);
  openCombat(table);
  if (first !== undefined && !hasAnyoneStanding(state, first)) refuse('unknownSide', { side: first }, ['first']);
  state.actors.forEach(({ helps }, i) => {
    if (helps.length > 0) table.actorAt(i).helps = NONE;
  });
  nextRound(table);
}

function leaveOthersOut(table: Table, who: readonly string[]): void {
  const chosen = new Set<string | null>(who.map((id) => table.read(id).id));
  // A companion comes after its master. One that was withdrawn on its own stays out unless it is named.
  const withdrawn = new Set(table.state.actors.filter(({ away }) => away).map(({ id }) => id));
  table.state.actors.forEach(({ id, master, away }, i) => {
    if (chosen.has(master) && (!away || withdrawn.has(master!))) chosen.add(id);
    if (away === chosen.has(id)) table.actorAt(i).away = !away;
  });
}

const endCombatCodec = variant('endCombat', {});

/** Ends the combat. Attacks that are still open lapse, and the healed get up. */
export interface EndCombatCommand extends TypeOf<typeof endCombatCodec> {}

export const endCombatCommand: Definition<EndCombatCommand> = {
  codec: endCombatCodec,
  description: 'Ends the combat.',
  rule(table) {
    // A host may call it after the combat has ended by itself.
    if (table.state.inCombat || table.state.round === 0) endCombat(table);
  },
  inGame: endCombat,
};

export function endCombat(table: Table): void {
  const { state } = table;
  closeCombat(table);
  state.sides = NONE;
  state.turn = null;
  state.attacks = NONE;
  state.allocations = state.allocations.map((open) =>
    open.summon ? { ...open, summon: { ...open.summon, readyAt: 0 } } : open,
  );
  state.actors.forEach((actor, i) => {
    if (hasCombatState(actor)) leaveCombat(table, table.actorAt(i));
  });
}

/** Whether the end of a combat may change an actor. The others stay shared with the state before. */
function hasCombatState(actor: Actor): boolean {
  const { spent, away, avenging, defeated, readyAt, mourning, helps, conjured, statuses, modifiers } = actor;
  const entries = mourning.length + helps.length + conjured.length + statuses.length + modifiers.length;
  return spent || away || avenging || defeated || readyAt > 0 || entries > 0;
}

function leaveCombat(table: Table, actor: ActorDraft): void {
  actor.spent = actor.away = actor.avenging = false;
  actor.readyAt = 0;
  actor.mourning = actor.helps = NONE;
  if (actor.conjured.length > 0) actor.conjured = actor.conjured.map((item) => ({ ...item, readyAt: 0 }));
  startDurations(actor);
  revive(table, actor);
}
