import type { ItemSheet, Sheet } from 'trpg-rules/dola';
import { items } from './items.js';
import { skills } from './skills.js';
import { features, statuses } from './statuses.js';

/** A natural weapon weighs nothing and never breaks. */
const natural = (id: string, name: string, attack: ItemSheet['attack']): ItemSheet => ({
  id,
  name,
  weight: 0,
  durability: null,
  attack,
});

export const monsters = {
  bandit: {
    id: 'bandit',
    name: '山賊',
    side: 'foes',
    npc: true,
    group: 'bandits',
    hp: 10,
    attributes: { str: 12, dex: 10, con: 10 },
    equipment: [items.sabre, items.leather],
    drops: [items.salve],
  },
  viper: {
    id: 'viper',
    name: '青竹絲',
    side: 'foes',
    npc: true,
    hp: 5,
    movement: 3,
    attributes: { str: 12, dex: 14 },
    equipment: [natural('fangs', '毒牙', { damage: '1d3', status: statuses.poisoned })],
  },
  frostApe: {
    id: 'frost-ape',
    name: '雪猿',
    side: 'foes',
    npc: true,
    hp: 32,
    mp: 6,
    attributes: { str: 16, dex: 9, con: 15, int: 11 },
    skills: [skills.blizzard],
    features: [features.frostborn, features.lastStand],
    equipment: [natural('fists', '巨掌', { damage: '2d6' })],
    drops: [items.redStone],
  },
} satisfies Record<string, Sheet>;
