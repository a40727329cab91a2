import type { InputWords } from '../../../text/input/words.js';
import type { Phrases, SomeTranslations } from '../../../text/phrases.js';
import type { cardMessages } from '../card/messages.js';
import type { SeenRisusEvent } from '../model/events.js';
import type { risusMessages } from '../model/messages.js';
import type { Purpose } from '../dice/roll.js';
import type { Risus } from '../system.js';

/** All that one language says of Risus. A missing phrase does not compile. */
export interface RisusPhrases extends Phrases<Risus, typeof risusMessages & typeof cardMessages> {
  /** Replaces the failures that quote an id, when a player reads them. */
  readonly playerFailures: SomeTranslations<typeof risusMessages & typeof cardMessages>;
  /** How players type each command. */
  readonly input: InputWords<Risus['command']['type']>;
  readonly purposes: Readonly<Record<Purpose | 'randomTrait' | 'advancement', string>>;
  readonly prompts: Readonly<Record<'respond' | 'allocate', RisusPhrases['language']['prompts']['turn']>>;
}

/** An event that tells of the roll of a trait. */
export type Rolled = Extract<SeenRisusEvent, { readonly fizzled: boolean }>;
