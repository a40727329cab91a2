import { END, STRONG } from './emphasis.js';

/** What the text is written for. `markdown` suits both Discord and CommonMark. */
export type Format = 'plain' | 'markdown' | 'bbcode' | 'html';

/** How one format writes text, emphasis and line breaks. */
export interface Markup {
  readonly escape: (text: string) => string;
  readonly strong: readonly [open: string, close: string];
  readonly lineBreak: string;
}

/** Mentions and links are found in bare text, where no escape stops them. A zero-width space does. */
const breakLinks = (text: string) => text.replace(/@|\/(?=\/)|(?<=[\p{L}\d])\.(?=\p{L})/gu, '$&\u200B');

/** Forums draw `:)`, `;-P`, `8)`, `:lol:`, `^_^` and the like as pictures, and some do so inside a word. */
const SMILEY =
  /[:;](?=\S)|[8B](?=-[)|]|\))|=(?=[)(DP])|\^(?=[_.-]?\^)|[oO0>-](?=[_.][oO0<-])|<(?=3)|[xX](?=D)|\((?=[yYnN]\))/g;

const breakSmilies = (text: string) => text.replace(SMILEY, '$&\u200B');

// Each first alternative is a list of faces, which no format reads as markup, and is left as it is.
const MARKDOWN = /(\[(?=[-(]*\d|…)[-\d, …!()→✓]+\](?![([:]))|[\\*_`~|[\]<>#&$]|:(?=[\w+-]+:)|^[-+=]|[.)](?<=^\d+.)/g;
const BBCODE = /(\[(?=[-(]*\d|…)[-\d, …!()→✓]+\])|[[\]]/g;

const ENTITIES: Readonly<Record<string, string>> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": '#39' };

export const MARKUPS: Readonly<Record<Format, Markup>> = {
  plain: { escape: (text) => text, strong: ['', ''], lineBreak: '\n' },
  markdown: {
    escape: (text) => breakLinks(text).replace(MARKDOWN, (found, faces?: string) => faces ?? `\\${found}`),
    strong: ['**', '**'],
    lineBreak: '  \n',
  },
  bbcode: {
    // Forums agree on no escape, but none reads full-width brackets as a tag.
    escape: (text) =>
      breakSmilies(breakLinks(text).replace(BBCODE, (found, faces?: string) => faces ?? (found === '[' ? '［' : '］'))),
    strong: ['[b]', '[/b]'],
    lineBreak: '\n',
  },
  html: {
    escape: (text) => text.replace(/[&<>"']/g, (found) => `&${ENTITIES[found]};`),
    strong: ['<strong>', '</strong>'],
    lineBreak: '<br>\n',
  },
};

const EMPHASIS = /\uFDD0([^\uFDD0\uFDD1]+)\uFDD1|[\uFDD0\uFDD1]/g;

/** One line in a format. Emphasis inside emphasis is written once. */
export function write({ escape, strong: [open, close] }: Markup, line: string): string {
  const paired = line.replace(EMPHASIS, (_, text?: string) => (text ? STRONG + text + END : ''));
  return escape(paired).replace(EMPHASIS, (_, text: string) => open + text + close);
}
