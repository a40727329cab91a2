import type { Reading } from '../../../core/chance/chance.js';
import { type Modifier, netOf } from '../../../core/model/modifier.js';
import { checkReach, spendAction } from '../character/readiness.js';
import { checkTargets, inflictedBy, launch, missAll, stakeOf } from './attack.js';
import type { Order, Part } from '../model/commands.js';
import { addTimedModifier } from '../gm/gm.js';
import { checkExhaustion, checkPatient, mend, shareOf } from '../healing/healing.js';
import { refuse } from '../model/messages.js';
import { addPenalty, modifiersOn, ownLabel, targetsPenalty } from '../rolls/modifiers.js';
import { countSuccesses, spreadPips } from '../rolls/pips.js';
import { plan, type Roll, spendTeam } from '../rolls/plan.js';
import { sumIn } from '../rolls/reading.js';
import { keptOf, payPump, prepare, readingOf, recordSum, told } from '../rolls/roll.js';
import type { Table } from '../model/state.js';

/** Above any summed reading, so that a heal's successes can ride in the same number. */
const SUCCESS = 2 ** 16;

/** 多種行動: one trait and one roll for several things. Each succeeds or fails against its own difficulty. */
export function act(table: Table, order: Order<'act'>): void {
  const { state } = table;
  const actor = table.actor(order.actor);
  spendAction(state, actor);
  const kinds = order.parts.map(({ type }) => type);
  const roll = plan(table, actor, order, 'action', order.label, kinds);
  spendTeam(state, roll);
  order.parts.forEach((part, i) => checkPart(table, roll, part, kinds.indexOf(part.type) < i, i));

  const goesAhead = prepare(table, roll);
  const modifiers = order.parts.map((part) => (goesAhead ? modifiersFor(table, roll, part, order.label) : []));
  const reading = goesAhead ? cast(table, roll, modifiers[kinds.indexOf('heal')]) : 0;
  table.events?.push({ type: 'acted', ...told(roll), label: order.label ?? null });
  order.parts.forEach((part, i) => resolve(table, roll, part, reading, modifiers[i]!));
  if (kinds.includes('heal')) checkExhaustion(table, roll);
  payPump(table, roll);
}

function checkPart(table: Table, { actor, trait }: Roll, part: Part, isRepeat: boolean, index: number): void {
  // Two attacks would dodge the penalty for several targets, and two heals would count the successes twice.
  if (isRepeat && (part.type === 'attack' || part.type === 'heal')) {
    refuse('partTwice', { part: part.type }, ['parts', index]);
  }
  if (part.type === 'attack') {
    checkTargets(table, actor, part.targets);
    inflictedBy(table.state, actor, trait);
  }
  if (part.type === 'heal') checkPatient(table.state, table.read(part.target), part.cure);
  if (part.type === 'buff') checkReach(table.state, table.read(part.target));
}

/** What bears on the whole action, and the modifiers of a part's own kind, so that a sword helps only the attack. */
function modifiersFor({ state }: Table, roll: Roll, part: Part, label: string | undefined): Modifier[] {
  const labels = new Set(['action', ...ownLabel(label), ...ownLabel(labelOf(part))]);
  const modifiers = modifiersOn(state, roll.actor, roll.trait, part.type, [...labels]);
  modifiers.push(...roll.modifiers.filter(({ source }) => source === 'help' || source === 'team'));
  if (part.type === 'attack') addPenalty(modifiers, 'targets', targetsPenalty(part.targets.length, state.rules));
  return modifiers;
}

const labelOf = (part: Part) => (part.type === 'check' ? (part.label ?? null) : null);

function cast(table: Table, roll: Roll, healing: readonly Modifier[] | undefined): number {
  const { rules } = table.state;
  const readSum = readingOf(table, roll);
  const successesIn = (faces: readonly number[], pips: number) =>
    countSuccesses(spreadPips(keptOf(table, roll, faces), pips, rules), rules);
  const read: Reading = healing ? (faces) => readSum(faces) + SUCCESS * successesIn(faces, netOf(healing)) : readSum;
  const reading = table.chance.roll(roll.actor, 'action', { count: roll.count, sides: 6, read });
  recordSum(table, roll);
  return reading;
}

function resolve(table: Table, roll: Roll, part: Part, both: number, modifiers: readonly Modifier[]): void {
  const { state } = table;
  const { actor } = roll;
  const reading = both % SUCCESS;
  const total = sumIn(reading) + netOf(modifiers);
  const success = !roll.fizzled && total >= part.difficulty;
  const healed = state.rules.healing === 'sum' ? shareOf(total, state.rules) : Math.floor(both / SUCCESS);
  const successes = Math.min(roll.strength, healed);
  table.events?.push({
    type: 'partResolved',
    actor: actor.id,
    part: part.type,
    label: labelOf(part),
    targets: part.type === 'check' ? [] : part.type === 'attack' ? part.targets : [part.target],
    success,
    modifiers,
    total,
    difficulty: part.difficulty,
    successes: part.type === 'heal' && success ? successes : null,
  });

  if (part.type === 'attack' && !success) missAll(table, actor, part.targets);
  if (!success) return;
  if (part.type === 'attack') {
    const [inflicts, stake] = [inflictedBy(state, actor, roll.trait), stakeOf(state, roll, {})];
    launch(table, actor, part.targets, { reading, modifiers, isCounter: false, inappropriate: false, inflicts, stake });
  } else if (part.type === 'heal') {
    mend(table, table.actor(part.target), successes, part.cure);
  } else if (part.type === 'buff') {
    const { type, difficulty, ...buff } = part;
    addTimedModifier(table, buff);
  }
}
