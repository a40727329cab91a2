import { type Path, unwrap, type View } from 'trpg-rules';
import { formatCard, type Item, parseCard, type Risus, risus, risusPhrases } from 'trpg-rules/risus';
import fight from '../../scenarios/risus.json' with { type: 'json' };
import { signed } from '../numbers.js';
import { type Details, itemText, type TableSystem, type Voice } from './system.js';

function gearText({ name, quantity = 1, bonuses = {}, heals, cures = [], inflicts, stowed }: Item, voice: Voice) {
  const { say, words } = voice;
  const rolls = new Map(Object.entries(words.rolls));
  return itemText(name, quantity, [
    ...Object.entries(bonuses).map(([roll, bonus]) => `${rolls.get(roll) ?? roll} ${signed(bonus)}`),
    heals !== undefined && words.heals(String(heals)),
    ...cures.map((status) => words.cures(say.name('status', status))),
    inflicts !== undefined && words.inflicts(say.name('status', inflicts)),
    stowed && words.stowed,
  ]);
}

function detailsOf(view: View<Risus>, index: number, voice: Voice): Details {
  const { id, numbers, owner, hidden, revealed, away } = view.details.actors[index]!;
  if (!numbers) return { away, known: null };
  const conditions = [
    ...numbers.statuses.map((status) => ({ ...status, name: voice.say.name('status', status.id, id) })),
    ...numbers.modifiers.map(({ name, value, turns }) => ({ name: `${name} ${signed(value)}`, turns })),
  ];
  const gear = [
    ...(numbers.sheet.items ?? []).map((item) => gearText(item, voice)),
    ...numbers.conjured.map(({ name, bonus }) => `${name} ${signed(bonus)}`),
  ];
  const meters = view.actors[index]!.resources;
  return { away, known: { owner, hidden, revealed, meters, scores: [], conditions, gear } };
}

/** The first line of a card with the name of the innermost thing on a path, such as a trait. */
function lineOf(card: string, path: Path) {
  const read = parseCard(card);
  let part: unknown = read._tag === 'Right' && read.right.sheet;
  let name: string | undefined;
  for (const key of path) {
    part = (part as Record<string, unknown> | undefined)?.[key];
    name = (part as { name?: string } | undefined)?.name ?? name;
  }
  const lines = card.split('\n');
  const index = lines.findIndex((line) => name !== undefined && line.includes(name));
  return index < 0 ? undefined : { line: index + 1, quote: lines[index]!.trim() };
}

/** Risus at the table: sheets are cards, as players post them. */
export const risusTable: TableSystem = {
  rules: risus,
  phrases: risusPhrases,
  samples: { fight },
  placeholder: '名字：阿嵐\n特徵：\n【劍術4】以長劍攻擊與格擋\n【輕功3】翻牆與閃避',
  read: parseCard,
  write: (sheet) => unwrap(formatCard(sheet)),
  lineOf,
  ordinaryStrength: 4,
  guess: ({ id, name, side }, dice) => ({ id, name, side, traits: [{ name: '?', dice }] }),
  detailsOf,
};
