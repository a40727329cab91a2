import type { AnyFailure } from '../../../core/data/failure.js';
import { type Place, unusedIn } from './accounting.js';
import { cardFailure, type cardMessages } from './messages.js';
import { pattern, type Span } from './text/index.js';

/**
 * A guess that the parser made, or something that it could not use. It has the shape of a `Failure`, so that
 * `trpg-rules/text` words it in any language.
 */
export interface CardNote extends Pick<AnyFailure, 'message' | 'params'> {
  /** The kind of note. docs/cards.md lists them. */
  readonly code: Exclude<keyof typeof cardMessages, 'emptyCard' | 'cardTooLong' | 'cardTooManyEntries'>;
  /** The line of the card, from 1. A note on the whole card has none. */
  readonly line?: number;
}

/** The notes on one card. */
export class Notes {
  private readonly all: CardNote[] = [];
  private readonly kept: { line: number; text: Span; place: Place }[] = [];

  add<C extends CardNote['code']>(line: number | null, code: C, params: Parameters<typeof cardFailure<C>>[1]): void {
    this.all.push({ ...cardFailure(code, params), code, ...(line !== null && { line }) });
  }

  /** Notes text that is not on the sheet, unless it is only punctuation. */
  readonly unplaced = (line: number, words: Span): void => {
    if (pattern`[\p{L}\p{N}]`.test(words.text)) this.add(line, 'unplaced', { text: words.text });
  };

  /** The text to put on the sheet. All names and descriptions pass through here, for {@link finish} to check. */
  keep(line: number, text: Span, place: Place): string {
    this.kept.push({ line, text, place });
    return text.text;
  }

  /** All notes in the order of their lines, with those on what no reader used in the kept text. */
  finish(): CardNote[] {
    for (const { line, text, place } of this.kept)
      for (const unused of new Set(unusedIn(text, place)))
        if (place === 'traitUse' && /^【\D+】$/.test(unused)) this.add(line, 'noDice', { trait: unused.slice(1, -1) });
        else this.add(line, 'unused', { text: unused });
    return this.all.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  }
}
