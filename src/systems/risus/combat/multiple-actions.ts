import type { TypeOf } from '../../../core/data/codec.js';
import { list, variant } from '../../../core/data/shapes.js';
import { type Modifier, netOf } from '../../../core/model/modifier.js';
import { checkInCombat } from '../../../core/rules/readiness.js';
import type { RuleInput } from '../../../core/system/command.js';
import { spendAction } from '../character/readiness.js';
import { teamProblems, teamRollFields } from '../classic/options.js';
import { payPump } from '../classic/pumps.js';
import { spendTeamActions } from '../classic/teams.js';
import { packReadings, sumIn, unpackReading } from '../dice/reading.js';
import { readingOf, type Roll, eventOfRoll } from '../dice/roll.js';
import { rollExhaustion } from '../healing/healing.js';
import { actorField, labelField } from '../model/fields.js';
import { atMost, RISUS_LIMITS, scopeProblems } from '../model/limits.js';
import { refuse } from '../model/messages.js';
import type { State } from '../model/state.js';
import type { Definition, Table } from '../model/table.js';
import { addPenalty, labelsFrom, modifiersOn, targetsPenalty } from '../rolls/modifiers.js';
import { planRoll } from '../rolls/plan.js';
import { beginRoll, poolOf, recordSum, successReading } from '../rolls/rolling.js';
import { type Part, partCodec, type PartRoll, type PlannedPart, planPart } from './parts.js';

const codec = variant(
  'act',
  {
    ...actorField,
    /** The things to do, each with its own difficulty. */
    parts: list(partCodec, 1),
  },
  { ...teamRollFields, ...labelField },
);

/** 多種行動: one trait and one roll for several things. Each succeeds or fails against its own difficulty. */
export interface ActCommand extends TypeOf<typeof codec> {}

export const actCommand: Definition<ActCommand> = {
  codec,
  description: 'Does several things with one roll.',
  checkInput: ({ parts, team }) => [
    ...teamProblems({ team }),
    ...atMost(RISUS_LIMITS.parts, parts, ['parts']),
    ...parts.flatMap((part, i) => (part.type === 'buff' ? scopeProblems(part, ['parts', i]) : [])),
  ],
  rule: act,
  inGame(table, command) {
    if (command.parts.some(({ type }) => type === 'attack')) checkInCombat(table.state);
    act(table, command);
  },
};

/** Two attacks would avoid the penalty for several targets, and two heals or summons would count the successes twice. */
const ONCE_ONLY: readonly Part['type'][] = ['attack', 'heal', 'summon'];

function act(table: Table, input: RuleInput<ActCommand>): void {
  const { state } = table;
  const { parts, label = null } = input;
  const actor = table.actor(input.actor);
  spendAction(state, actor);
  const types = parts.map(({ type }) => type);
  const roll = planRoll(table, actor, input, 'action', labelsFrom(label), types);
  spendTeamActions(state, roll);
  const plans = parts.map((part, i) => {
    const isRepeat = types.indexOf(part.type) < i;
    if (isRepeat && ONCE_ONLY.includes(part.type)) refuse('partTwice', { part: part.type }, ['parts', i]);
    return planPart(table, roll, part);
  });

  const isRolled = beginRoll(table, roll);
  const modifiers = parts.map((part) => (isRolled ? modifiersFor(state, roll, part, label) : []));
  const rolled = rollParts(table, roll, plans, modifiers);
  table.events?.push(eventOfRoll('acted', roll, { label }));
  parts.forEach((part, i) => resolvePart(table, roll, part, plans[i]!, rolled[i]!));
  if (types.includes('heal')) rollExhaustion(table, roll);
  payPump(table, roll);
}

const labelOf = (part: Part) => (part.type === 'check' ? (part.label ?? null) : null);

/** The modifiers of the whole action and of a part's own kind, so that a sword helps only the attack. */
function modifiersFor(state: State, roll: Roll, part: Part, label: string | null): Modifier[] {
  const labels = new Set(['action', ...labelsFrom(label), ...labelsFrom(labelOf(part))]);
  const modifiers = modifiersOn(state, roll.actor, roll.trait, part.type === 'wake' ? 'action' : part.type, [
    ...labels,
  ]);
  modifiers.push(...roll.modifiers.filter(({ source }) => source === 'help' || source === 'team'));
  if (part.type === 'attack') addPenalty(modifiers, 'targets', targetsPenalty(part.targets.length, state.rules));
  return modifiers;
}

/** Rolls once, and reads the faces as a sum and as the successes of each counted part. */
function rollParts(
  table: Table,
  roll: Roll,
  plans: readonly PlannedPart[],
  modifiersOfParts: readonly (readonly Modifier[])[],
): PartRoll[] {
  const { chance, state } = table;
  const counted = plans.flatMap(({ diceFrom }, i) => (diceFrom ? [i] : []));
  const counts = counted.map((i) => successReading(state, roll, netOf(modifiersOfParts[i]!)));
  let packed = 0;
  if (!roll.fizzled) {
    packed = chance.roll(roll.actor, 'action', poolOf(roll, packReadings([readingOf(state, roll), ...counts])));
    recordSum(table, roll);
  }
  const reading = unpackReading(packed, 0);
  return modifiersOfParts.map((modifiers, i) => {
    const total = sumIn(reading) + netOf(modifiers);
    const dice = plans[i]!.diceFrom?.(unpackReading(packed, 1 + counted.indexOf(i)), total) ?? 0;
    return { reading, modifiers, total, dice };
  });
}

function resolvePart(table: Table, roll: Roll, part: Part, plan: PlannedPart, rolled: PartRoll): void {
  const { modifiers, total, dice } = rolled;
  const success = !roll.fizzled && total >= part.difficulty && (plan.extraCondition?.(rolled) ?? true);
  table.events?.push({
    type: 'partResolved',
    actor: roll.actor.id,
    part: part.type,
    label: labelOf(part),
    targets: [...plan.targets],
    success,
    modifiers,
    total,
    difficulty: part.difficulty,
    successes: plan.diceFrom && success ? dice : null,
  });
  if (success) plan.succeed?.(rolled);
  else plan.fail?.();
}
