import { NONE } from '../../../core/data/json.js';
import { isContested } from '../../../core/model/actor.js';
import { openCombat } from '../../../core/rules/combat.js';
import { actorsOwner } from '../../../core/system/command.js';
import { actorsInArea, inRange } from '../character/range.js';
import { spendAction } from '../character/readiness.js';
import { type Actor, notices } from '../model/actor.js';
import { type Circumstances, ROLL_FIELDS } from '../model/command-fields.js';
import type { Power } from '../model/content/power.js';
import type { State } from '../model/state.js';
import type { Table } from '../model/table.js';
import { resolveTriggers } from '../statuses/triggers.js';
import { endCombat } from './end-combat.js';
import { groupOf } from './initiative.js';
import { setParticipants } from './participants.js';
import { startRounds } from './start-combat.js';
import { type Aim, namedTargets } from './targets.js';

/** The attacker, its targets, everyone not hidden whom it or its first target can see, and the groups of all those. */
function participantsOf(state: State, attacker: Actor, targets: readonly Actor[]): Actor[] {
  const involved = new Set([attacker, ...targets]);
  const observers = [attacker, ...targets.slice(0, 1)];
  const isInView = (other: Actor) =>
    !other.hidden && !other.away && observers.some((one) => inRange(state, one, other, null));
  const present = new Set(state.actors.filter((other) => involved.has(other) || isInView(other)));
  const groups = new Set([...present].map(groupOf).filter((group) => group !== null));
  return state.actors.filter((other) => present.has(other) || (!other.away && groups.has(groupOf(other)!)));
}

/** 奇襲: an attack outside combat is round 0, and initiative comes after it. With no other side in sight, no combat follows. */
function surprise(table: Table, attacker: Actor, targets: readonly Actor[], attack: () => void): void {
  const participants = participantsOf(table.state, attacker, targets);
  if (participants.every(({ defeated, side }) => defeated || side === attacker.side) || attacker.defeated)
    return attack();
  const isEveryone = participants.length === table.state.actors.length && !participants.some(({ away }) => away);
  if (!isEveryone)
    setParticipants(
      table,
      participants.map(({ id }) => id),
    );
  openCombat(table);
  for (const { id } of targets) table.events?.push({ type: 'surprised', actor: id, by: attacker.id });
  attack();
  resolveTriggers(table);
  if (!isContested(table.state.actors)) endCombat(table);
  // The odds of a surprise attack stop at round 0: each roll of initiative would multiply their work by 20.
  else if (!table.chance.isLast) startRounds(table);
}

interface PowerInput extends Circumstances, Aim {
  readonly actor: string;
  readonly free?: boolean;
}

/** Those whom an attack is aimed at. In an area, they are those whom the attacker knows of. */
function aimedAt(table: Table, attacker: Actor, power: Power, aim: Aim): readonly Actor[] {
  if (!aim.at || power.radius === null) return (namedTargets(aim) ?? NONE).map((id) => table.read(id));
  return actorsInArea(table.state, power, aim.at).filter((other) => other !== attacker && notices(attacker, other));
}

/** The members of a command's definition for a rule that uses a power. If that is no aid, it may open a combat. */
export const asPowerAction = <Input extends PowerInput>(
  rule: (table: Table, input: Input) => void,
  powerIn: (actor: Actor, input: Input) => Power | null | undefined,
) => ({
  rule,
  controller: actorsOwner(...ROLL_FIELDS, 'targetAdvantage', 'targetDisadvantage', 'free'),
  inGame: (table: Table, input: Input): void => {
    if (!input.free) spendAction(table, input.actor);
    if (table.state.inCombat) return rule(table, input);
    const attacker = table.read(input.actor);
    const power = powerIn(attacker, input);
    if (!power || power.kind === 'aid') return rule(table, input);
    surprise(table, attacker, aimedAt(table, attacker, power, input), () => rule(table, input));
  },
});
