import type { AnyFailure } from '../../../core/data/failure.js';
import { cardFailure, type cardMessages } from './messages.js';
import type { Span } from './text/span.js';

/**
 * A guess that `parseCard` made, or something that it could not place. It has the shape of a `Failure`, so that
 * `trpg-rules/text` words it in any language.
 */
export interface CardNote extends Pick<AnyFailure, 'message' | 'params'> {
  readonly code: Exclude<keyof typeof cardMessages, 'emptyCard' | 'cardTooLong'>;
  /** The line of the card, from 1. A note on the whole card has none. */
  readonly line?: number;
}

/** The notes on one card. */
export class Notes {
  private readonly all: CardNote[] = [];

  add<C extends CardNote['code']>(line: number | null, code: C, params: Parameters<typeof cardFailure<C>>[1]): void {
    this.all.push({ ...cardFailure(code, params), code, ...(line !== null && { line }) });
  }

  /** Empty brackets and other bare marks say nothing, so nothing is lost with them. */
  unplaced(line: number, { text }: Span): void {
    if (/[\p{L}\p{N}]/u.test(text)) this.add(line, 'unplaced', { text });
  }

  inOrder(): CardNote[] {
    return this.all.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  }
}
