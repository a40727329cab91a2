import type { TypeOf } from '../../../core/data/codec.js';
import { without } from '../../../core/data/lists.js';
import { refuseCore } from '../../../core/data/messages.js';
import { name, oneOf, variant } from '../../../core/data/shapes.js';
import { isStanding } from '../../../core/model/actor.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { damagedTrait, loseDice } from '../character/damage.js';
import { checkCanRoll, giveUpAction, hasAction } from '../character/readiness.js';
import { indexOfTrait, NO_TRAIT } from '../character/traits.js';
import { combatRollFields, teamProblems } from '../classic/options.js';
import { payPump } from '../classic/pumps.js';
import { damageAttacker, damageToStake, stakeOf } from '../classic/teams.js';
import { eventOfRoll } from '../dice/roll.js';
import type { Actor } from '../model/actor.js';
import type { Rules } from '../model/house-rules.js';
import { refuse } from '../model/messages.js';
import type { Attack, State } from '../model/state.js';
import type { Definition, MutableActor, Table } from '../model/table.js';
import { addHelps } from '../rolls/modifiers.js';
import { planRoll } from '../rolls/plan.js';
import { rollAgainst } from '../rolls/rolling.js';
import { applyCure, applyStatus } from '../statuses/statuses.js';
import { rollAttack } from './attack.js';

/** The field that picks one of several open attacks. */
export const opponentField = {
  /** The id of the attacker whose attack is meant. The default is the oldest open attack. */
  opponent: name,
};

const codec = variant(
  'respond',
  {
    /** The id of the actor who was attacked. */
    actor: name,
    /** `defend` or `dodge` rolls against the attack. `counter` takes the hit and attacks back. `cover` needs `by`. `none` takes the hit. */
    with: oneOf('defend', 'dodge', 'counter', 'cover', 'none'),
  },
  {
    ...combatRollFields,
    /** The id of the pet or summon that covers. */
    by: name,
    ...opponentField,
  },
);

/** 應對階段: answers one attack. It costs no action. */
export interface RespondCommand extends TypeOf<typeof codec> {}

export const respondCommand: Definition<RespondCommand> = {
  codec,
  description: 'Answers an attack.',
  controller: actorsOwner('team', 'inappropriate'),
  checkInput: teamProblems,
  rule: respond,
};

type ResponseInput = RuleInput<RespondCommand>;

/** The oldest open attack on an actor, or the oldest from one opponent. */
export const attackOn = ({ attacks }: State, actor: string, opponent: string | undefined): Attack =>
  attacks.find((attack) => attack.actor === actor && (opponent === undefined || attack.by === opponent)) ??
  refuse('noAttack', { actor });

/** The companions that could cover an actor now. */
export const possibleCovers = (state: State, master: Actor): Actor[] =>
  state.actors.filter((companion) => companion.master === master.id && hasAction(state, companion));

function respond(table: Table, input: ResponseInput): void {
  const actor = table.actor(input.actor);
  const attack = attackOn(table.state, actor.id, input.opponent);
  table.state.attacks = without(table.state.attacks, attack);
  if (input.with === 'cover' || input.with === 'none') checkNoRoll(input);
  if (input.with === 'cover') return cover(table, attack, input);
  if (input.by !== undefined) refuse('notForResponse', { response: input.with }, ['by']);
  if (input.with === 'none') return hitUndefended(table, attack, actor);
  checkCanRoll(table.state, actor);
  if (input.with === 'counter') counter(table, attack, actor, input);
  else resist(table, attack, actor, input, input.with);
}

/** 防禦 and 迴避: a roll against the attack's total. Failing it costs dice of the trait that was rolled. */
function resist(
  table: Table,
  attack: Attack,
  actor: MutableActor,
  input: ResponseInput,
  how: 'defend' | 'dodge',
): void {
  const { rules } = table.state;
  const roll = planRoll(table, actor, input, how);
  const stake = stakeOf(table.state, roll, input);
  addHelps(roll.modifiers, attack.helps, how);
  const margin = rollAgainst(table, roll, attack.total);
  table.events?.push(eventOfRoll('responded', roll, { with: how, by: attack.by }));

  const inappropriate = input.inappropriate === true;
  if (margin < 0 || (margin === 0 && rules.tie === 'attacker')) {
    const victim = stake.volunteered ? table.actor(stake.actor) : actor;
    const damage = damageOf(rules, attack.critical, attack.inappropriate && !inappropriate);
    applyHit(table, attack, victim, indexOfTrait(victim, stake.trait), damageToStake(stake, actor, damage));
  } else {
    table.events?.push({ type: 'missed', actor: actor.id, by: attack.by });
    if (margin > 0 && rules.failedAttackCosts) {
      const damage = damageOf(rules, false, inappropriate && !attack.inappropriate);
      damageAttacker(table, attack.stake, table.actor(attack.by), damage);
    }
  }
  payPump(table, roll);
}

/** 反擊: attacks back with undamaged dice, and takes the attack undefended. */
function counter(table: Table, attack: Attack, actor: MutableActor, input: ResponseInput): void {
  if (attack.isCounter) refuse('counterOfCounter', {}, ['with']);
  if (!isStanding(table.read(attack.by))) refuse('attackerDown', {}, ['with']);
  const roll = planRoll(table, actor, input, 'attack');
  rollAttack(table, roll, input, [attack.by], true);
  hitUndefended(table, attack, actor);
  payPump(table, roll);
}

function checkNoRoll(input: ResponseInput): void {
  const extra = Object.keys(input).find((field) => field in combatRollFields);
  if (extra !== undefined) refuse('notForResponse', { response: input.with }, [extra]);
}

/** 援護防禦: the companion takes the hit undefended, at double damage, and gives up its action. */
function cover(table: Table, attack: Attack, input: ResponseInput): void {
  const { actor, by = refuseCore('missing', {}, ['by']) } = input;

  const companion = table.actor(by);
  if (companion.master !== actor) refuse('notOwnCompanion', { actor, by }, ['by']);
  giveUpAction(table.state, companion);
  table.events?.push({ type: 'covered', actor: by, target: actor });
  hitUndefended(table, attack, companion, table.state.rules.coverMultiplier);
}

/** An attack that nobody rolled against hits a random trait. */
export function hitUndefended(table: Table, attack: Attack, victim: MutableActor, times = 1): void {
  applyHit(table, attack, victim, NO_TRAIT, times * damageOf(table.state.rules, attack.critical, false));
}

/** What a hit costs. `byInappropriate` is for an inappropriate trait that beats an appropriate one. */
export function damageOf(rules: Rules, critical: boolean, byInappropriate: boolean): number {
  const base = byInappropriate ? (rules.inappropriateDamage ?? rules.damage) : rules.damage;
  return critical ? base + rules.criticalDamage : base;
}

function applyHit(table: Table, attack: Attack, victim: MutableActor, rolled: number, damage: number): void {
  table.events?.push({ type: 'hit', actor: victim.id, by: attack.by });
  loseDice(table, victim, damagedTrait(table, victim, rolled), damage, 'attack');
  applyCure(table, victim, 'hit');
  // Whoever knows the numbers of a fire's `by` is shown its total.
  const by = attack.secret ? null : attack.by;
  for (const status of attack.inflicts) {
    if (!victim.defeated) applyStatus(table, victim, status, { total: attack.total }, by);
  }
}
