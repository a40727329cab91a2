import { readdirSync, readFileSync } from 'node:fs';

const folder = new URL('fixtures/', import.meta.url);
const read = (file) => readFileSync(new URL(file, folder), 'utf8');

/** Cards as players type them, each with its model-labelled reading. */
export const CARDS = readdirSync(folder)
  .filter((file) => file.endsWith('.txt'))
  .map((file) => ({ file, text: read(file), reading: JSON.parse(read(file.replace(/txt$/, 'json'))) }));

const traitsOf = (traits) => traits.map(({ name, dice, current, doublePump }) => ({ name, dice, current, doublePump }));
const companionsOf = (list) => list.map(({ name, traits }) => ({ name, traits: traitsOf(traits) }));

/** What the fixtures say of a card. An item's `bonus` is its total. */
export const readingOf = ({ sheet, notes }) => ({
  name: notes.some(({ code }) => code === 'noName') ? null : sheet.name,
  traits: traitsOf(sheet.traits),
  pets: companionsOf(sheet.pets),
  summons: companionsOf(sheet.summons),
  items: sheet.items.map(({ name, bonuses = {}, quantity }) => ({
    name,
    bonus: Object.values(bonuses).reduce((sum, bonus) => sum + bonus, 0),
    quantity,
  })),
});
