// Checked by tsc, and never run: each phrase that is missing or misreads its data must fail to compile.
import type { Game } from 'trpg-rules';
import { type DolaPhrases, dolaPhrases } from 'trpg-rules/dola';
import { type RisusPhrases, risusPhrases } from 'trpg-rules/risus';
import { type Language, languages, type Narrator } from 'trpg-rules/text';

declare function without<A, K extends keyof A>(whole: A, key: K): Omit<A, K>;
declare const general: Exclude<Language['failures'], { english: object }>;
const [language, risus, dola] = [languages['zh-TW'], risusPhrases.en, dolaPhrases.en];

export const complete: [Language, RisusPhrases, DolaPhrases] = [{ ...language, failures: general }, risus, dola];

export const incompleteLanguages: Language[] = [
  // @ts-expect-error a common event
  { ...language, events: without(language.events, 'defeated') },
  // @ts-expect-error a hosting event
  { ...language, events: without(language.events, 'undone') },
  // @ts-expect-error a failure of the core
  { ...language, failures: without(general, 'unknownActor') },
  // @ts-expect-error a failure of the game
  { ...language, failures: without(general, 'gmOnly') },
  // @ts-expect-error a failure of dice notation
  { ...language, failures: without(general, 'divisionByZero') },
  // @ts-expect-error a failure of distributions
  { ...language, failures: without(general, 'everyRollCutOff') },
  // @ts-expect-error a failure of the odds
  { ...language, failures: without(general, 'tooManyBranches') },
];

export const incompleteRisus: RisusPhrases[] = [
  // @ts-expect-error an event
  { ...risus, events: without(risus.events, 'attacked') },
  // @ts-expect-error a command
  { ...risus, commands: without(risus.commands, 'summon') },
  // @ts-expect-error a failure
  { ...risus, failures: without(risus.failures, 'overBudget') },
  // @ts-expect-error a note on a card
  { ...risus, failures: without(risus.failures, 'guessedTag') },
  // @ts-expect-error a seat may not get the total
  { ...risus, events: { ...risus.events, attacked: (e) => e.total.toFixed() } },
];

export const incompleteDola: DolaPhrases[] = [
  // @ts-expect-error an event
  { ...dola, events: without(dola.events, 'moved') },
  // @ts-expect-error a parameter that the failure does not have
  { ...dola, failures: { ...dola.failures, tooFar: (p) => String(p.distance) } },
];

// @ts-expect-error a game is opaque: its names are in its state or in a view
export const named = (narrator: Narrator, game: Game) => narrator.naming(game);
