import { type Reading, sum } from '../../../core/chance/chance.js';
import { refuseCore } from '../../../core/data/messages.js';
import { damagedTrait, loseDice } from '../character/damage.js';
import { checkAlly, checkCanRoll, spendAction } from '../character/readiness.js';
import { indexOfTrait } from '../character/traits.js';
import { changeStrength, recordRoll, type Roll, eventOfRoll } from '../dice/roll.js';
import type { Actor } from '../model/actor.js';
import { refuse } from '../model/messages.js';
import type { Stake, State } from '../model/state.js';
import type { MutableActor, Table } from '../model/table.js';
import type { RollOptions } from './options.js';

/** Checks a team, and has `planMember` work out each member's roll. */
export function planTeam(
  table: Table,
  leader: Actor,
  team: NonNullable<RollOptions['team']>,
  planMember: (member: MutableActor, trait: string | undefined) => Roll,
): Roll[] {
  if (!table.state.rules.teams) refuse('ruleOff', { rule: 'teams' }, ['team']);
  return team.map(({ actor, trait }) => {
    const member = table.actor(actor);
    checkAlly(member, leader);
    checkCanRoll(table.state, member);
    return planMember(member, trait);
  });
}

/** A team that joins in an action spends its own actions on it. */
export function spendTeamActions(state: State, { team }: Roll): void {
  for (const member of team) spendAction(state, member.actor);
}

const sixesIn = (faces: readonly number[]) => faces.filter((face) => face === 6);
const sumOfSixes: Reading = (faces) => sum(sixesIn(faces));

/** Rolls a roll's team, whose sixes become its modifiers. */
export function rollTeam(table: Table, roll: Roll): void {
  for (const member of roll.team) {
    member.modifiers.length = 0;
    if (member.fizzled) continue;
    const value = table.chance.roll(member.actor, 'team', { count: member.count, sides: 6, read: sumOfSixes });
    if (value > 0) roll.modifiers.push({ source: 'team', name: null, value });
    if (!table.events) continue;
    recordRoll(table, member, sixesIn(table.chance.faces), value);
    table.events.push(eventOfRoll('teamRolled', member, { target: roll.actor.id }));
  }
}

/** Who loses dice if a roll in combat loses: its roller or, in a team, a volunteer. */
export function stakeOf({ rules }: State, roll: Roll, { volunteer, inappropriate }: RollOptions): Stake {
  if (inappropriate && rules.inappropriateDamage === null) {
    refuse('ruleOff', { rule: 'inappropriateDamage' }, ['inappropriate']);
  }
  if (volunteer === undefined) return { actor: roll.actor.id, trait: roll.traitName, volunteered: false };
  if (roll.team.length === 0) refuseCore('missing', {}, ['team']);
  const member = [roll, ...roll.team].find(({ actor }) => actor.id === volunteer);
  if (!member) refuse('notInTeam', { actor: volunteer }, ['volunteer']);
  return { actor: volunteer, trait: member.traitName, volunteered: true };
}

/** The damage of a lost roll. A volunteer takes double, which doubles the leader's next roll. */
export function damageToStake(stake: Stake, leader: MutableActor, damage: number): number {
  if (!stake.volunteered) return damage;
  leader.avenging = true;
  return 2 * damage;
}

/** Doubles the dice of a leader's first roll after a volunteer took damage. */
export function addVengeance(roll: Roll): void {
  changeStrength(roll, 'vengeance', roll.count);
}

/** Where a failed attack costs dice, the attacker or its volunteer loses them. */
export function damageAttacker(table: Table, stake: Stake, leader: MutableActor, damage: number): void {
  const loser = table.actor(stake.actor);
  if (loser.defeated) return;
  const trait = damagedTrait(table, loser, indexOfTrait(loser, stake.trait));
  loseDice(table, loser, trait, damageToStake(stake, leader, damage), 'attack');
}
