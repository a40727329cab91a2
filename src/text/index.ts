/**
 * Events, failures, rolls and commands as text, in English and Traditional Chinese. See docs/text.md.
 * @module trpg-rules/text
 */
export type { BoardSource } from './wording/board.js';
export type { CommandWords, FieldWords, InputWords, LanguageInput, Synonyms } from './input/words.js';
export { diceString, type ShownDie } from './dice-string.js';
export type { Format } from './output/formats.js';
export { languages } from './languages.js';
export type { NameKind, NameSource } from './names.js';
export { createNarrator, type Narrator, type NarratorOptions, type SeenStep } from './narrator.js';
export type {
  AnyPhrases,
  BoardWords,
  GeneralEvent,
  GeneralMessages,
  Grammar,
  Language,
  Phrase,
  Phrases,
  PhrasesByType,
  PhraseTable,
  Place,
  SomeTranslations,
  Translations,
  Vocabulary,
  Words,
} from './phrases.js';
export type { PhraseContext, PhraseContext as Telling, Sum, WordKind } from './context.js';
