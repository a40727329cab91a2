import fc from 'fast-check';
import { codecsOf } from 'trpg-rules';
import { diceString } from 'trpg-rules/text';
import { beforeAll, describe, expect, test } from 'vitest';
import { FORMATS, LANGUAGES, narrator, playOn, SYSTEMS, unreached } from './play.js';

const BROKEN = /undefined|null|NaN|\[object|no phrase|無法描述|[\uFDD0\uFDD1]| {2}|\(\)|（）|[,，:：][.。]/;
/** Punctuation of the other language. Paths, ids and notation have dots and brackets of their own. */
const FOREIGN = { en: /[，。：、（）［］＋＝]/, 'zh-TW': /[,;] |[.:]$| \(/ };

/** Random play seldom stacks a status and then eases it. */
const RARE = { risus: [{ type: 'statusEased', actor: 'a', status: 'exhaustion', level: 1 }], dola: [] };
/** Only a hidden or secret attack that waits for an answer gives this. */
const TARGETED = { type: 'targeted', actor: 'a' };

describe.each(SYSTEMS)('in random play of $id', (entry) => {
  let steps;
  beforeAll(() => {
    const rare = {
      states: [],
      command: { type: 'undo' },
      menu: [],
      prompts: [],
      events: RARE[entry.id],
      seen: [TARGETED],
    };
    steps = playOn(entry, [rare]);
  }, 120_000);

  test('every type of event and of command comes up', () => {
    expect(unreached(entry, steps)).toEqual([]);
  });

  test.each(LANGUAGES)('all that is said in %s is whole', (language) => {
    const base = narrator(entry.phrases[language]);
    const texts = new Set<string>();
    for (const { states, events, seen, failure, command, menu, prompts } of steps) {
      const n = base.naming(...states);
      for (const event of [...events, ...seen]) texts.add(n.event(event));
      for (const line of [...n.lines(events), ...n.lines(seen)]) if (line !== '') texts.add(line);
      for (const prompt of prompts) texts.add(n.prompt(prompt));
      for (const choice of menu.slice(0, 8)) texts.add(n.label(choice));
      if (codecsOf(entry.system).command.is(command)) texts.add(n.label(command, { actor: true }));
      if (failure) texts.add(n.failure(failure));
    }
    expect(texts.size).toBeGreaterThan(1000);
    expect([...texts].filter((text) => text === '' || BROKEN.test(text) || FOREIGN[language].test(text))).toEqual([]);
  });

  test('every source of a modifier and every purpose of a roll has a Chinese word', () => {
    const n = narrator(entry.phrases['zh-TW']);
    const events = steps.flatMap((step) => step.events);
    const untold = events.flatMap((event) =>
      [...(event.modifiers ?? []), ...(event.diceModifiers ?? [])]
        .map(({ source }) => source)
        .concat(event.purpose ?? [])
        .filter((id) => new RegExp(`[（、]${id}[）、＋－]`).test(n.event(event))),
    );
    expect([...new Set(untold)]).toEqual([]);
  });

  test('the working of each sum adds up to its total', () => {
    const n = narrator(entry.phrases.en);
    let sums = 0;
    for (const event of steps.flatMap((step) => step.events)) {
      const [, working, total] = /^[^:]*: (.*) = (-?\d+)/.exec(n.event(event).replace(/ \([^)]*\)/g, '')) ?? [];
      if (working === undefined || event.type === 'partResolved') continue;
      const terms = working
        .replace(/\[.*\] keep/, '')
        .replace(/\d+d\w+\+?/g, '')
        .replaceAll('− ', '-');
      expect(
        terms.match(/-?\d+/g).reduce((sum, term) => sum + Number(term), 0),
        working,
      ).toBe(Number(total));
      expect(Number(total)).toBe(event.total);
      sums++;
    }
    expect(sums).toBeGreaterThan(200);
  });

  test('the commands of a menu have labels that differ', () => {
    for (const language of LANGUAGES) {
      const n = narrator(entry.phrases[language]);
      for (const { menu } of steps.filter(({ menu }) => menu.length > 0).filter((_, i) => i % 3 === 0)) {
        const distinct = new Set(menu.map((command) => JSON.stringify(command)));
        expect(new Set(menu.map((command) => n.label(command, { actor: true }))).size).toBe(distinct.size);
      }
    }
  });

  test('a text keeps to its limit, and is untouched if it already does', () => {
    const busy = steps.filter(({ events }) => events.length > 1);
    const options = fc.record({ format: fc.constantFrom(...FORMATS), limit: fc.integer({ min: 1, max: 400 }) });
    fc.assert(
      fc.property(fc.constantFrom(...busy), fc.constantFrom(...LANGUAGES), options, ({ events }, language, how) => {
        const whole = narrator(entry.phrases[language], { format: how.format }).events(events);
        const limited = narrator(entry.phrases[language], how);
        const text = limited.events(events);
        expect(text).not.toBe('');
        for (const page of [text, ...limited.pages(events)]) expect(page.length).toBeLessThanOrEqual(how.limit);
        if (whole.length <= how.limit) expect([text, ...limited.pages(events)]).toEqual([whole, whole]);
      }),
      { numRuns: 1500 },
    );
  });

  test('the 3D string of an event has as many faces as dice, and they are its own', () => {
    const rolls = steps.flatMap((step) => step.events).filter((event) => event.faces?.length > 0);
    expect(rolls.length).toBeGreaterThan(200);
    for (const event of rolls) {
      const [dice, faces] = diceString(event).split('@');
      expect(dice.split('+').reduce((count, group) => count + parseInt(group), 0)).toBe(event.faces.length);
      expect(faces.split(',').sort()).toEqual(event.faces.map(String).sort());
    }
  });
});
