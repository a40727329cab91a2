import type { Failure } from '../../core/data/failure.js';
import { inputFailure } from './messages.js';
import { type Choice, nameOf, type LineSource } from './values.js';

/** The line with one more name in it: in place of a name that several share, first if it is who acts, or else last. */
function lineWith({ line }: LineSource, { slot, placement }: Choice, name: string): string {
  const { text, tokens } = line;
  if (placement) {
    const [from, to] = placement.tokens;
    return text.slice(0, tokens[from]!.start) + name + text.slice(tokens[to - 1]!.end);
  }
  if (slot.name === 'actor') return `${name} ${text}`;
  // A name at the end would become a part of any text after a colon.
  const [, head, tail] = /^(.*?)([:：].*)?$/su.exec(text)!;
  const value = slot.words.find((word) => word.includes('_'))?.replace('_', () => name) ?? name;
  return slot.kind === 'actor' || tail === undefined ? `${text} ${value}` : `${head} ${value}${tail}`;
}

/** The question about the first thing on which the choices of some readings leave more than one candidate. */
export function questionOf(source: LineSource, choices: readonly Choice[]): Failure | undefined {
  const topics = new Map<string, Choice[]>();
  for (const choice of choices) {
    const key = `${choice.slot.name} ${choice.placement?.tokens[0]}`;
    if (!topics.get(key)?.push(choice)) topics.set(key, [choice]);
  }
  for (const topic of topics.values()) {
    const answers = new Map<string, readonly [name: string, choice: Choice]>();
    for (const choice of topic) {
      for (const value of choice.candidates) answers.set(String(value), [nameOf(source, choice.slot, value), choice]);
    }
    if (answers.size < 2 && !topic.some(({ mustAsk }) => mustAsk)) continue;
    const offered = [...answers.values()];
    const [candidates, lines] = [
      offered.map(([name]) => name),
      offered.map(([name, one]) => lineWith(source, one, name)),
    ];
    return inputFailure('needsChoice', { field: topic[0]!.slot.name, candidates, lines });
  }
  return undefined;
}
