import { unwrap, type View } from 'trpg-rules';
import { dolaPhrases } from 'trpg-rules/dola';
import { risusPhrases } from 'trpg-rules/risus';
import { createNarrator, type Narrator } from 'trpg-rules/text';
import { memo } from './memo.js';
import { isRisus } from './systems.js';
import type { Language } from './words/index.js';

/** The narrator that knows the names in these views of one game, and no others. */
export const narratorOf = memo((views: readonly View[], language: Language): Narrator => {
  const phrases = isRisus(views[0]!) ? risusPhrases : dolaPhrases;
  return unwrap(createNarrator(phrases[language])).naming(...views);
});
