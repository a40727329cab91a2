import type { Cell, View } from 'trpg-rules';
import { ATTRIBUTES, cellsInArea, type Dola, dola, dolaPhrases, type Item } from 'trpg-rules/dola';
import dungeon from '../../scenarios/dola-dungeon.json' with { type: 'json' };
import fight from '../../scenarios/dola.json' with { type: 'json' };
import { signed } from '../numbers.js';
import { lineInJson, readJson, writeJson } from './json.js';
import { type Aim, type Details, itemText, type TableSystem, type Voice } from './system.js';

function gearText(item: Item, { say, words }: Voice): string {
  const { attack, use, bonuses, stones, maxHp, durability, maxDurability } = item;
  return itemText(item.name, item.quantity, [
    attack?.damage,
    use?.heal && words.heals(use.heal),
    ...ATTRIBUTES.map((key) => {
      const bonus = (bonuses?.[key] ?? 0) + (stones?.[key] ?? 0);
      return bonus !== 0 && `${say.name('attribute', key)} ${signed(bonus)}`;
    }),
    maxHp > 0 && `${say.name('resource', 'hp')} ${signed(maxHp)}`,
    durability !== null && `· ${durability}/${maxDurability}`,
    item.slot !== null && !item.equipped && words.stowed,
  ]);
}

function detailsOf(view: View<Dola>, index: number, voice: Voice): Details {
  const { say, words } = voice;
  const { known, away, position: cell, isPreparing } = view.details.actors[index]!;
  if (!known) return { away, cell, doing: isPreparing ? words.preparing : undefined, known: null };
  const { owner, hidden, revealed, stats, preparing } = known;
  const skill = stats.skills.find(({ id }) => id === preparing?.skill);
  return {
    away,
    cell,
    doing: skill && `${words.preparing} ${skill.name} ${preparing!.rounds}/${skill.prepare}`,
    known: {
      owner,
      hidden,
      revealed,
      meters: view.actors[index]!.resources.filter(({ name, max }) => (name === 'hp' || name === 'mp') && max > 0),
      scores: ATTRIBUTES.map((key) => [say.name('attribute', key), stats.attributes[key]]),
      conditions: [
        ...known.statuses,
        ...known.modifiers.map(({ name, value, turns }) => ({ name: `${name} ${signed(value)}`, turns })),
      ],
      gear: known.items.map((item) => gearText(item, voice)),
    },
  };
}

function areaOf({ details }: View<Dola>, { actor, skill, item, at }: Aim): readonly Cell[] {
  const user = details.actors.find(({ id }) => id === actor)?.known;
  const power =
    user?.stats.skills.find(({ id }) => id === skill)?.power ?? user?.items.find(({ id }) => id === item)?.use;
  return at && typeof power?.radius === 'number' ? cellsInArea(details, at, power.radius) : [];
}

/** DolaTRPG at the table: sheets are JSON. */
export const dolaTable: TableSystem = {
  rules: dola,
  phrases: dolaPhrases,
  samples: { fight, dungeon },
  placeholder: writeJson({ name: 'Goblin', hp: 9, position: [4, 2], attributes: { dex: 12 } }),
  read(text) {
    const json = readJson(text);
    return json._tag === 'Left' ? json : { _tag: 'Right', right: { sheet: json.right, notes: [] } };
  },
  write: ({ id, side, owner, ...sheet }) => writeJson(sheet),
  lineOf: lineInJson,
  ordinaryStrength: 10,
  guess: ({ id, name, side }, strength, tough) => ({
    id,
    name,
    side,
    npc: true,
    hp: tough ? 1000 : 2 * strength,
    attributes: Object.fromEntries(ATTRIBUTES.map((key) => [key, strength])),
    equipment: [{ id: '?', weight: 0, attack: { damage: '1d6' } }],
  }),
  detailsOf,
  areaOf,
};
