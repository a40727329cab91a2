import { Codec } from '../../core/data/codec.js';
import { describeValue, misuse } from '../../core/data/failure.js';
import { name } from '../../core/data/shapes.js';
import { gameFailure } from '../model/messages.js';

/** The GM's seat. No JSON can spell it, and the ESM and the CJS build have the same one. */
export const GM: unique symbol = Symbol.for('trpg-rules.GM');

/** Whom a call is for: a player, by any name that the host gives them, or the {@link GM}. */
export type Seat = string | typeof GM;

const notASeat = (given: unknown, path?: [string]) => gameFailure('notASeat', { got: describeValue(given) }, path);

/** The codec of the option `seat`. Read the option with {@link seatIn}, since a codec lets `undefined` through. */
export const seatCodec = new Codec<Seat>(
  'Seat',
  (value) => value === GM || name.is(value),
  (value) => (typeof value === 'string' ? name.explain(value) : [notASeat(value)]),
  name.inlineSchema,
);

/** A player's seat, or `null` for the GM's. Anything else is refused, `undefined` and `null` too. */
export const seatOf = (given: unknown, path?: [string]): string | null =>
  given === GM ? null : typeof given === 'string' ? given : misuse(notASeat(given, path));

/** Like {@link seatOf}, for a call's options. Only options without the key are the GM's. */
export const seatIn = (options: { readonly seat?: Seat | undefined }): string | null =>
  'seat' in options ? seatOf(options.seat, ['seat']) : null;

/** Like {@link seatOf}, for a call's optional last argument. Only a call without the argument is the GM's. */
export const seatAmong = (args: readonly [seat?: Seat]): string | null => (args.length === 0 ? null : seatOf(args[0]));
