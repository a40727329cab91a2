import { describe, expect, it } from 'vitest';
import { createGame, unwrap } from '../../../../src/index.js';
import { parseCard } from '../../../../src/systems/risus/card/index.js';
import { risus } from '../../../../src/systems/risus/index.js';
import { CARDS, readingOf } from './cards.js';

const read = (text) => readingOf(unwrap(parseCard(text)));

describe.each(CARDS)('$file', ({ text, reading }) => {
  it('is read as labelled, and can join a game', () => {
    expect(read(text)).toEqual(reading);
    expect(createGame(risus, { seed: 's', actors: [unwrap(parseCard(text)).sheet] })).toHaveProperty('right');
  });

  it('reads the same from Windows, in a quote, in BBCode, with padded lines and with decomposed accents', () => {
    expect(read(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(reading);
    expect(read(text.replace(/^/gm, '> '))).toEqual(reading);
    expect(read(`[quote][color=red]${text}[/color][/quote]`)).toEqual(reading);
    expect(read(`\n\n${text.replaceAll('\n', ' \u00a0\n')}`)).toEqual(reading);
    expect(read(text.normalize('NFD'))).toEqual(reading);
  });
});
