import { describeValue, must } from '../../core/data/failure.js';
import { lookUp } from '../../core/data/json.js';
import { createNarrator, languages, type Narrator } from '../../text/index.js';
import type { FileFailure } from '../io/files.js';
import type { Lang, SupportedSystem } from '../io/systems.js';
import { refuse } from '../messages.js';
import { en, type CliWords } from './en.js';
import { zhTW } from './zh-TW.js';

/** The language that a tag such as `zh_TW` or `en-GB` asks for, if we have it. */
export const langOf = (tag: string): Lang | undefined =>
  /^zh(?:$|[-_])/i.test(tag) ? 'zh-TW' : /^en(?:$|[-_])/i.test(tag) ? 'en' : undefined;

export function checkLang(tag: string | undefined): void {
  if (tag !== undefined && !langOf(tag)) refuse('unknownLanguage', { got: describeValue(tag) });
}

/** All the wording of one call: the command line's own words, and those of the system that its file names. */
export class Translator {
  readonly words: CliWords;
  narrator: Narrator;

  constructor(private readonly lang: Lang) {
    this.words = lang === 'en' ? en : zhTW;
    this.narrator = must(createNarrator(languages[lang]));
  }

  useSystem({ phrases }: SupportedSystem): void {
    this.narrator = must(createNarrator(phrases[this.lang]));
  }

  /** A failure as one line: its file, its first problem, and how many more it has. */
  failure(failure: FileFailure): string {
    const [first = failure, ...more] = failure.problems ?? [];
    const own = lookUp<(params: never) => string>(this.words.failures, first.code)?.(first.params as never);
    const problem = own === undefined ? this.narrator.failure(first, { technical: true }) : this.words.sentence(own);
    return `trpg-rules: ${failure.file ? `${failure.file}: ` : ''}${problem}${more.length > 0 ? this.words.more(more.length) : ''}`;
  }
}
