import { lookUp, NONE } from '../../../core/data/json.js';
import { findActor } from '../../../core/model/actor.js';
import { addTimed, inScope, type Modifier, ownLabel } from '../../../core/model/modifier.js';
import { hasArrived } from '../character/readiness.js';
import { definitionOf } from '../character/status-effects.js';
import { NO_TRAIT } from '../character/traits.js';
import { type Purpose, PURPOSES } from '../dice/roll.js';
import type { Actor, Conjured } from '../model/actor.js';
import type { Help } from '../model/condition.js';
import type { Rules } from '../model/house-rules.js';
import type { State } from '../model/state.js';

/** A command's `label` cannot be one of these, since calling a check `mental` or `attack` does not make it one. */
const RULE_WORDS: readonly string[] = [...PURPOSES, 'spell', 'will', 'mental', 'nausea', 'exhaustion'];

/** What a command's `label` adds to a roll's labels. */
export function labelsFrom(label: string | null | undefined): readonly string[] {
  const own = ownLabel(label, RULE_WORDS);
  return own === null ? NONE : [own];
}

/** What an effect's scope is matched against: the kind of roll, its labels, and its trait's tags. */
export function labelsOf(actor: Actor, trait: number, purpose: Purpose, labels: readonly string[]): string[] {
  return [purpose, ...labels, ...(trait === NO_TRAIT ? NONE : actor.traits[trait]!.tags)];
}

/** Every standing modifier on a roll, each with its source. */
export function modifiersOn(
  state: State,
  actor: Actor,
  trait: number,
  purpose: Purpose,
  labels: readonly string[] = NONE,
): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const { name, bonuses, stowed } of actor.items) {
    if (!bonuses || stowed) continue;
    let value = bonuses[purpose] ?? 0;
    for (let i = 0; i < labels.length; i++) if (labels[i] !== purpose) value += lookUp(bonuses, labels[i]!) ?? 0;
    if (value !== 0) modifiers.push({ source: 'item', name, value });
  }
  if (actor.statuses.length + actor.modifiers.length + actor.conjured.length > 0) {
    const all = labelsOf(actor, trait, purpose, labels);
    addBestConjured(modifiers, state, actor, purpose, all);
    addScoped(modifiers, state, actor, all);
  }
  const { rules } = state;
  if (purpose === 'summon') addPenalty(modifiers, 'dismissal', actor.dismissals * rules.dismissalPenalty);
  addPenalty(modifiers, 'petLost', actor.mourning.length * rules.petLossPenalty);
  if (actor.master !== null && findActor(state.actors, actor.master)?.defeated) {
    addPenalty(modifiers, 'masterLost', rules.masterLossPenalty);
  }
  return modifiers;
}

/** Only the best summoned item counts for a roll, and none helps a summoning unless its `on` says so. */
function addBestConjured(
  modifiers: Modifier[],
  state: State,
  actor: Actor,
  purpose: Purpose,
  labels: readonly string[],
): void {
  let best: Conjured | undefined;
  for (const item of actor.conjured) {
    const fits = purpose === 'summon' ? item.on?.includes(purpose) : inScope({ on: item.on ?? undefined }, labels);
    if (fits && item.bonus > (best?.bonus ?? 0) && hasArrived(state, actor.side, item.readyAt)) best = item;
  }
  if (best) modifiers.push({ source: 'conjured', name: best.name, value: best.bonus });
}

function addScoped(modifiers: Modifier[], state: State, actor: Actor, labels: readonly string[]): void {
  for (const { id, level } of actor.statuses) {
    let value = 0;
    for (const effect of definitionOf(state, id).effects) {
      if (effect.type === 'modifier' && inScope(effect, labels)) value += effect.value * level;
    }
    if (value !== 0) modifiers.push({ source: 'status', name: id, value });
  }
  addTimed(modifiers, actor.modifiers, labels);
}

export function addPenalty(modifiers: Modifier[], source: string, penalty: number): void {
  if (penalty > 0) modifiers.push({ source, name: null, value: -penalty });
}

/** Help with one response hinders the other. */
export function addHelps(modifiers: Modifier[], helps: readonly Help[], purpose: Purpose): void {
  if (helps.length === 0) return;
  for (const help of helps) {
    if (help.value === 0) continue;
    const hinders = help.with !== null && help.with !== purpose && (purpose === 'defend' || purpose === 'dodge');
    modifiers.push({ source: hinders ? 'hindrance' : 'help', name: null, value: hinders ? -help.value : help.value });
  }
}

/** Past this many doublings no attack can hit, and the total stays an exact integer. */
const MAX_DOUBLINGS = 40;

/** 多目標攻擊: nothing for one target, and twice as much for each after the second. */
export const targetsPenalty = (targets: number, rules: Rules): number =>
  targets < 2 ? 0 : rules.targetsPenalty * 2 ** Math.min(targets - 2, MAX_DOUBLINGS);
