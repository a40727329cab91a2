import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { risusPhrases } from 'trpg-rules/risus';
import { describe, expect, test } from 'vitest';
import { FORMATS, LANGUAGES, narrator } from './play.js';

const attack = (name) => ({
  type: 'attacked',
  actor: 'a',
  trait: name,
  targets: ['b'],
  dice: '2d6',
  faces: [6, 6],
  modifiers: [{ source: 'item', name, value: 1 }],
  total: 13,
  critical: true,
});

/** Two lines that have one typed text at their start, in their middle and at their end. */
function tell(name, options, language = 'en') {
  const actors = [{ id: 'a', name }];
  const events = [attack(name), { type: 'modifierEnded', actor: 'a', name }];
  return narrator(risusPhrases[language], options).naming({ actors }).events(events);
}

const word = (name, format) => narrator(risusPhrases.en, { format }).name('actor', name);

test.each([
  ['plain', 'Al attacks b with Al: 2d6 [6, 6] + 1 (Al) = 13, critical.\nAl wears off for Al.'],
  ['markdown', 'Al attacks b with Al: 2d6 [6, 6] + 1 (Al) = **13**, **critical**.  \nAl wears off for Al.'],
  ['bbcode', 'Al attacks b with Al: 2d6 [6, 6] + 1 (Al) = [b]13[/b], [b]critical[/b].\nAl wears off for Al.'],
  [
    'html',
    'Al attacks b with Al: 2d6 [6, 6] + 1 (Al) = <strong>13</strong>, <strong>critical</strong>.<br>\nAl wears off for Al.',
  ],
])('%s stresses totals and outcomes', (format, text) => {
  expect(tell('Al', { format })).toBe(text);
});

test.each([
  ['html', '<script>alert("&")</script>', '&lt;script&gt;alert(&quot;&amp;&quot;)&lt;/script&gt;'],
  ['bbcode', '[url=x]y[/url]', '［url=x］y［/url］'],
  ['markdown', '**a** ||b|| ~~c~~ `d`', '\\*\\*a\\*\\* \\|\\|b\\|\\| \\~\\~c\\~\\~ \\`d\\`'],
  ['markdown', '@everyone', '@\u200Beveryone'],
  ['markdown', '<@123>', '\\<@\u200B123\\>'],
  ['markdown', 'https://example.com', 'https:/\u200B/example.\u200Bcom'],
  ['markdown', '-# small', '\\-\\# small'],
  ['markdown', '1. first', '1\\. first'],
  ['markdown', ':skull:', '\\:skull:'],
  ['markdown', '[1](x)', '\\[1\\](x)'],
  ['plain', '**a** <b>', '**a** <b>'],
  ['plain', 'a\r\n# b\u2028c\u001B[2J\u202E', 'a # b c [2J'],
])('%s writes %j as text', (format, typed, written) => {
  expect(word(typed, format)).toBe(written);
});

// prettier-ignore
const PIECES = [
  '<script>', '</strong>', '[url]', '[/b]', '[b]', '**', '*', '_', '`', '```', '~~', '||', '\\', '&amp;', '&', '"',
  '@everyone', '@', 'here', '<@1>', '\n', '\r', '# ', '> ', '- ', '1. ', '    ', '---', '===', '![', '[1]', '[', ']',
  '(', ')', ':', 'http://a.com', 'www.', 'a.org', '\uFDD0', '\uFDD1', '劍', 'x', '1', '🐺',
];
const typed = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(''));
const limits = fc.option(fc.integer({ min: 1, max: 200 }), { nil: undefined });
const always = (claim) =>
  fc.assert(fc.property(typed, fc.constantFrom(...LANGUAGES), limits, claim), { numRuns: 1500 });

const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'" };
const ENTITY = /&(lt|gt|amp|quot|#39);/g;

/** What a browser shows of HTML that holds only whole emphasis, line breaks and entities. */
function shownOf(html) {
  const text = html.replace(/<strong>([^<>]+)<\/strong>/g, '$1').replaceAll('<br>', '');
  expect(text.replace(ENTITY, '')).not.toMatch(/[<>&]/);
  return text.replace(ENTITY, (_, entity) => ENTITIES[entity]);
}

describe('whatever is typed, and wherever a limit cuts', () => {
  test('HTML shows the plain text', () => {
    always((name, language, limit) => {
      const shown = shownOf(tell(name, { format: 'html', limit }, language));
      if (limit === undefined) expect(shown).toBe(tell(name, {}, language));
    });
  });

  test('Markdown renders as the plain text, and mentions nobody', () => {
    const markdown = new MarkdownIt({ html: true, linkify: true });
    always((name, language, limit) => {
      const text = tell(name, { format: 'markdown', limit }, language);
      expect(text).not.toMatch(/@(?!\u200B)/);
      const shown = shownOf(markdown.render(text).replace(/^<p>|<\/p>\n$/g, '')).replaceAll('\u200B', '');
      if (limit === undefined) expect(shown).toBe(tell(name, {}, language));
    });
  });

  test('BBCode has no tags but its own', () => {
    always((name, language, limit) => {
      const text = tell(name, { format: 'bbcode', limit }, language);
      const rest = text.replace(/\[b\](13|critical|大成功)\[\/b\]/g, '').replace(/\[(?=[-(]*\d|…)[^[\]a-z]+\]/g, '');
      expect(rest).not.toMatch(/[[\]]/);
    });
  });

  test('each event is one line of whole characters, within the limit', () => {
    always((name, language, limit) => {
      for (const format of FORMATS) {
        const text = tell(name, { format, limit }, language);
        expect(text.split('\n').length).toBeLessThanOrEqual(2);
        expect(text.isWellFormed()).toBe(true);
        expect(text.length).toBeLessThanOrEqual(limit ?? Infinity);
      }
    });
  });
});
