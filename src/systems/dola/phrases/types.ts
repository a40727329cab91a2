import type { InputWords } from '../../../text/input/words.js';
import type { Phrases, SomeTranslations } from '../../../text/phrases.js';
import type { Attribute } from '../model/attributes.js';
import type { Purpose } from '../rolls/d20.js';
import type { SeenDolaEvent } from '../model/events.js';
import type { dolaMessages } from '../model/messages.js';
import type { Dola } from '../system.js';

/** All that one language says of DolaTRPG. A missing phrase does not compile. */
export interface DolaPhrases extends Phrases<Dola, typeof dolaMessages> {
  /** Replaces the failures that quote an id, when a player reads them. */
  readonly playerFailures: SomeTranslations<typeof dolaMessages>;
  /** How players type each command. */
  readonly input: InputWords<Dola['command']['type']>;
  readonly purposes: Readonly<Record<Purpose | 'damage' | 'heal' | 'enhance', string>>;
  readonly attributes: Readonly<Record<Attribute, string>>;
}

/** The event of one type, as a seat gets it. */
export type Seen<T extends SeenDolaEvent['type']> = Extract<SeenDolaEvent, { readonly type: T }>;

/** An event that tells of a d20. */
export type D20Rolled = Extract<SeenDolaEvent, { readonly natural20: boolean }>;
