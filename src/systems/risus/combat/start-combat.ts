import type { TypeOf } from '../../../core/data/codec.js';
import { NONE } from '../../../core/data/json.js';
import { actorIds, name, variant } from '../../../core/data/shapes.js';
import { PARTY } from '../../../core/model/actor.js';
import { nextRound, openCombat } from '../../../core/rules/combat.js';
import type { RuleInput } from '../../../core/system/command.js';
import { sidesOf } from '../character/roster.js';
import { refuse } from '../model/messages.js';
import type { Definition, Table } from '../model/table.js';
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
