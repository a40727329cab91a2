// The general case, for dice that are added or rerolled before a later keep: every distinct hand is followed.
import { keepsHighest, keptCount } from '../../dice/notation/semantics.js';
import type { Selection } from '../../dice/notation/syntax.js';
import { type DieResult, type Tally, combined } from './die-rules.js';
import type { Window } from './ranks.js';
import { certain, type Weights } from './weights.js';
import type { Work } from './work.js';

/** A keep or drop, with its number worked out. */
export interface KeepRule {
  readonly selection: Selection;
  readonly amount: number;
}

/** The ranks that keeps and drops in a row leave of `size` dice. */
export function windowOf(keeps: readonly KeepRule[], size: number): Window {
  let [from, to] = [0, size];
  for (const { selection, amount } of keeps) {
    const kept = keptCount(selection, amount, to - from);
    if (keepsHighest(selection)) from = to - kept;
    else to = from + kept;
  }
  return { from, to };
}

/** Hands as map keys: one character a die, from the lowest value to the highest. */
export class Hands {
  private readonly values: number[] = [];
  private readonly characters = new Map<number, string>();

  constructor(private readonly work: Work) {}

  /** Gathers dice for these keeps. If the first of them names the dice that stay, no others are carried along. */
  tally([first]: readonly KeepRule[]): Tally<string> {
    const early = first?.selection.kind === 'kh' || first?.selection.kind === 'kl' ? [first] : [];
    return { one: (value) => this.one(value), join: (a, b) => this.kept(this.merged(a, b), early), steps: 4 };
  }

  kept(hand: string, keeps: readonly KeepRule[]): string {
    const { from, to } = windowOf(keeps, hand.length);
    return hand.slice(from, to);
  }

  /** What a hand comes to when each of its dice goes through the later rules. */
  resultOf<K>(hand: string, dieResult: DieResult<K>, tally: Tally<K>, empty: K): Weights<K> {
    let all = certain(empty);
    for (let i = 0; i < hand.length; i++) all = combined(all, dieResult(this.valueAt(hand, i)), tally, this.work);
    return all;
  }

  /** What a hand is worth as it stands. */
  worth(hand: string, tally: Tally<number>): number {
    let total = 0;
    for (let i = 0; i < hand.length; i++) total += tally.one(this.valueAt(hand, i));
    return total;
  }

  private valueAt(hand: string, index: number): number {
    return this.values[hand.charCodeAt(index)]!;
  }

  private one(value: number): string {
    let character = this.characters.get(value);
    if (character === undefined) {
      if (this.values.length > 0xffff) this.work.spend(Infinity);
      this.characters.set(value, (character = String.fromCharCode(this.values.push(value) - 1)));
    }
    return character;
  }

  private merged(a: string, b: string): string {
    this.work.spend(a.length + b.length);
    const codes: number[] = [];
    for (let i = 0, j = 0; i < a.length || j < b.length;) {
      const fromA = j === b.length || (i < a.length && this.valueAt(a, i) <= this.valueAt(b, j));
      codes.push(fromA ? a.charCodeAt(i++) : b.charCodeAt(j++));
    }
    return String.fromCharCode(...codes);
  }
}
