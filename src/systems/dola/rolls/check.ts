import { PARTY } from '../../../core/model/actor.js';
import { refuseCore } from '../../../core/data/messages.js';
import { checkAble, checkStanding } from '../character/ability.js';
import type { CommandOf, Order } from '../model/commands.js';
import { D20, ownLabel, toResist } from './d20.js';
import { record } from '../character/features.js';
import { refuse } from '../model/messages.js';
import type { Table } from '../model/state.js';

/** 擲骰檢定: 1d20 + an attribute. A tie with the difficulty favours the party: its members pass, and others fail. */
export function check(table: Table, order: Order<'check'>): void {
  const { difficulty = null, label = null } = order;
  const actor = table.actor(order.actor);
  checkStanding(actor);
  const roll = new D20(table, actor, 'check', order.attribute, ownLabel(label));
  const total = roll.stated(order.advantage, order.disadvantage, order.bonus).open();
  const success = difficulty === null ? null : actor.side === PARTY ? total >= difficulty : total > difficulty;
  table.events?.push(roll.told({ type: 'checked', label, difficulty, success }));
  if (success !== null) record(table, actor, success ? 'passCheck' : 'failCheck');
}

/** 對抗: two actors roll against each other, with `attribute` and `against`. */
export function contest(table: Table, order: Order<'contest'>): void {
  const { attribute, against = attribute, label = null } = order;
  const actor = table.actor(order.actor);
  const opponent = table.actor(order.opponent);
  if (actor === opponent) refuseCore('selfTarget', { actor: actor.id }, ['opponent']);
  checkStanding(actor);
  checkStanding(opponent);
  const ours = new D20(table, actor, 'contest', attribute, ownLabel(label));
  const total = ours.stated(order.advantage, order.disadvantage, order.bonus).opposed().open();
  const theirs = new D20(table, opponent, 'contest', against, ownLabel(label));
  theirs.stated(order.opponentAdvantage, order.opponentDisadvantage).opposed();
  const resisted = theirs.against(toResist(total, actor, opponent));
  table.events?.push(ours.told({ type: 'contestRolled', opponent: opponent.id, success: !resisted }));
  table.events?.push(theirs.told({ type: 'contestRolled', opponent: actor.id, success: resisted }));
  record(table, resisted ? opponent : actor, 'passCheck');
  record(table, resisted ? actor : opponent, 'failCheck');
}

/** An action that the book does not list. The GM judges it, by a check if it names an attribute. */
export function improvise(table: Table, command: CommandOf<'improvise'>): void {
  const { actor, attribute, description } = command;
  checkAble(table.state, table.actor(actor));
  table.events?.push({ type: 'improvised', actor, description });
  if (attribute !== undefined) return check(table, { ...command, attribute });
  const stated = command.difficulty ?? command.advantage ?? command.disadvantage ?? command.bonus;
  if (stated !== undefined) refuse('needsAttribute', {}, ['attribute']);
}
