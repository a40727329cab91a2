import type { AnyCodec, Codec, TypeOf } from '../data/codec.js';
import { LIMITS } from '../data/limits.js';
import {
  type Fields,
  list,
  name,
  named,
  type NoFields,
  type Struct,
  type Tagged,
  tally,
  text,
  variant,
} from '../data/shapes.js';
import type { OTHER_ACTORS } from './actor.js';
import { modifier } from './modifier.js';

/** Something that happened. It is about at most one `actor`, and holds no other actor's numbers. */
export interface BaseEvent {
  /** What happened. */
  readonly type: string;
  /** The actor that it is about. */
  readonly actor?: string;
}

/** Takes the events of a running rule, as a list does. */
export interface EventSink<E> {
  /** Adds the event that happened next. */
  push(event: E): unknown;
}

/** Who may learn what of one type of event. */
export interface Disclosure {
  /** `all` who see its actor, those who know its actor's `numbers`, or only the `gm`. */
  readonly audience: 'all' | 'numbers' | 'gm';
  /** The fields for seats that do not know the actor's numbers. */
  readonly open: readonly string[];
  /** Whether it reports a roll, and so is withheld when the command is secret. */
  readonly isRoll: boolean;
}

/** A type of event: its codec, and what seats are told of it. `Seen` is the least that a seat gets. */
export type EventKind<Full, Seen> = Codec<Full> & Disclosure & { readonly tag: string; readonly _Seen: Seen };

/** Any {@link EventKind}. */
export type AnyEventKind = AnyCodec & Disclosure & { readonly tag: string; readonly _Seen: unknown };

/** The events of a list of kinds, as the GM gets them. */
export type EventOf<Kinds extends readonly AnyEventKind[]> = TypeOf<Kinds[number]>;

/** The events of a list of kinds, as a seat gets them: numbers and other actors may be left out. */
export type SeenOf<Kinds extends readonly AnyEventKind[]> = Kinds[number]['_Seen'];

/** @inline */
type Other = (typeof OTHER_ACTORS)[number];

/** The kind of event with these open fields and these numbers. */
export type Kind<T extends string, Open extends Fields, Numbers extends Fields = NoFields> = EventKind<
  Struct<Tagged<T> & Open & Numbers>,
  Struct<Tagged<T> & Omit<Open, Other>, Pick<Open, Other & keyof Open> & Numbers>
>;

function kind<K>(tag: string, open: Fields, numbers: Fields | undefined, audience: Disclosure['audience']): K {
  const disclosure: Disclosure = {
    audience,
    open: ['type', ...Object.keys(open)],
    isRoll: 'faces' in { ...open, ...numbers },
  };
  return Object.assign(variant(tag, { ...open, ...numbers }), disclosure) as K;
}

/** An event for all who see its actor. Only those who know the actor's numbers get the `numbers`. */
export const event = <const T extends string, Open extends Fields, Numbers extends Fields = NoFields>(
  type: T,
  open: Open,
  numbers?: Numbers,
): Kind<T, Open, Numbers> => kind(type, open, numbers, 'all');

/** An event only for those who know its actor's numbers. */
export const privateEvent = <const T extends string, F extends Fields>(type: T, fields: F): Kind<T, F> =>
  kind(type, fields, undefined, 'numbers');

/** An event for the GM alone. */
export const gmEvent = <const T extends string, F extends Fields>(type: T, fields: F): Kind<T, F> =>
  kind(type, fields, undefined, 'gm');

/** A list of faces. */
export const faceList = named('Faces', 'The faces of dice, in the order rolled.', list(tally, 0, LIMITS.faces));

/** The public part of a roll: who rolled which plain dice (`2d6+1d4`, or none), and their natural faces. */
export const openRollFields = {
  /** The actor who rolled. */
  actor: name,
  /** The plain dice in the order rolled, such as `2d6+1d4`. Empty if there were none. */
  dice: text(0, LIMITS.save),
  /** Their natural faces. */
  faces: faceList,
};

/** The private part of a roll: the faces as they counted, each modifier, and the total. */
export const rollNumberFields = {
  /** The faces as they counted. */
  adjusted: faceList,
  /** Each flat addition, with its source. */
  modifiers: list(modifier, 0, LIMITS.faces),
  /** What the roll came to. */
  total: tally,
};

/** An event that reports one roll. */
export const rollEvent = <const T extends string, Open extends Fields, Numbers extends Fields = NoFields>(
  type: T,
  open: Open,
  numbers?: Numbers,
): Kind<T, typeof openRollFields & Open, typeof rollNumberFields & Numbers> =>
  kind(type, { ...openRollFields, ...open }, { ...rollNumberFields, ...numbers }, 'all');
