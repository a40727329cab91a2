import { unwrap, type View } from 'trpg-rules';
import { dolaPhrases } from 'trpg-rules/dola';
import { risusPhrases } from 'trpg-rules/risus';
import { createNarrator, type NameSource, type Narrator } from 'trpg-rules/text';
import { memo } from './memo.js';
import { isRisus } from './systems.js';
import type { Language } from './words/index.js';

/** The narrator that knows the names in a seat's view and in what it was told earlier, and no others. */
export const narratorOf = memo((view: View, earlier: readonly NameSource[], language: Language): Narrator => {
  const phrases = isRisus(view) ? risusPhrases : dolaPhrases;
  return unwrap(createNarrator(phrases[language])).naming(...earlier, view);
});
