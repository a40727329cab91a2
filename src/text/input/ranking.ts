import type { Reading } from './readings.js';
import { placementsIn } from './values.js';

/** Those with the lowest score. */
export function withLowest<A>(things: readonly A[], scoreOf: (thing: A) => number): A[] {
  const scores = things.map(scoreOf);
  const least = scores.reduce((a, b) => Math.min(a, b), Infinity);
  return things.filter((_, i) => scores[i] === least);
}

/** The names of actors that a reading takes as no field's by any word. */
export const bareActors = ({ placements }: Reading) =>
  placements.filter(
    ({ slot, hasWord, values }) =>
      (slot.kind === 'actor' || (slot.kind === 'cell' && typeof values[0] === 'string')) && !hasWord && !slot.needsWord,
  );

/** Of an actor and a target with no word to say which is which, the first is the one who acts. */
export const hasActorFirst = (reading: Reading): boolean =>
  bareActors(reading)
    .filter(({ slot }) => slot.name !== 'by')
    .every(({ slot }, i) => slot.name !== 'actor' || i === 0);

/** How unusual a reading is. It only decides between readings of the same words, such as who a lone name is. */
export function awkwardness(reading: Reading): number {
  const hasActor = reading.template.action.fixed.actor !== undefined;
  let score = reading.looseTexts;
  for (const { slot, values, tokens } of bareActors(reading)) {
    const isSubject = slot.name === 'actor' || slot.name === 'by';
    if (hasActor && tokens[0] < reading.verbAt !== isSubject) score += 1;
    if (!slot.isNeeded && !slot.candidates().some((id) => values.includes(id))) score += 2;
  }
  return score;
}

/** How many tokens name a reading's skill, item or the like. Each has its own action, and the longest name counts. */
export const fixedNameLength = ({ placements, template }: Reading): number =>
  placements.reduce(
    (length, { slot, tokens: [from, to] }) => length + (slot.name in template.action.names ? to - from : 0),
    0,
  );

/** The needed slots that a reading says nothing of. */
const unsaidIn = (reading: Reading) =>
  [...reading.template.slots.values()].filter((slot) => slot.isNeeded && placementsIn(reading, slot).length === 0);

const actorOf = ({ template }: Reading) => template.action.fixed.actor;

/** Leaves out a reading that goes without an `expected` field unasked, such as a trait, if its actor has one to use. */
export function withoutUnaskedOmissions(readings: readonly Reading[]): Reading[] {
  const keyOf = (reading: Reading) => JSON.stringify([actorOf(reading), reading.template.action.fixed.type]);
  const omits = (reading: Reading) => unsaidIn(reading).some((slot) => slot.field?.expected && slot.names.size === 0);
  const hasOther = new Set(readings.filter((reading) => !omits(reading)).map(keyOf));
  return readings.filter((reading) => !omits(reading) || !hasOther.has(keyOf(reading)));
}

/** Leaves out a reading if another of the same actor, or of none, assumes only a part of what it assumes. */
export function leastAssuming<A extends { readonly reading: Reading }>(all: readonly A[]): A[] {
  const unsaid = new Map(all.map((one) => [one, unsaidIn(one.reading).map(({ name }) => name)]));
  const complete = all.filter((one) => unsaid.get(one)!.length === 0);
  if (complete.length > 0) return complete;
  const assumesLess = (a: A, b: A) =>
    actorOf(a.reading) === actorOf(b.reading) &&
    !unsaidIn(a.reading).some(({ mustBeSaid }) => mustBeSaid) &&
    unsaid.get(a)!.length < unsaid.get(b)!.length &&
    unsaid.get(a)!.every((name) => unsaid.get(b)!.includes(name));
  return all.filter((one) => !all.some((other) => assumesLess(other, one)));
}
