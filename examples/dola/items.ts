import type { ItemSheet } from 'trpg-rules/dola';
import { skills } from './skills.js';

export const items = {
  sabre: { id: 'sabre', name: '柳葉刀', slot: 'hand', weight: 2, durability: 4, attack: { damage: '1d8' } },
  spear: {
    id: 'spear',
    name: '長槍',
    slot: 'both-hands',
    weight: 3,
    durability: 3,
    attack: { damage: '1d8', range: 2 },
  },
  bow: {
    id: 'bow',
    name: '獵弓',
    slot: 'both-hands',
    weight: 2,
    durability: 3,
    attack: { kind: 'ranged', damage: '1d8', range: 6 },
  },
  staff: { id: 'staff', name: '燧石杖', slot: 'hand', durability: 2, bonuses: { int: 1 }, skills: [skills.spark] },
  shield: {
    id: 'shield',
    name: '鐵盾',
    slot: 'hand',
    shield: true,
    weight: 3,
    durability: 4,
    hp: 4,
    skills: [skills.shieldBash],
  },
  leather: { id: 'leather', name: '皮甲', slot: 'armour', weight: 2, durability: 3, hp: 4 },
  boots: { id: 'boots', name: '輕身靴', slot: 'feet', durability: 2, effects: [{ type: 'movement', value: 1 }] },
  salve: { id: 'salve', name: '金創藥', use: { heal: '2d4' } },
  tea: { id: 'tea', name: '凝神茶', use: { restoreMp: '1d4+1' } },
  antidote: { id: 'antidote', name: '解毒丸', weight: 0, use: { cures: ['poisoned', 'fevered'] } },
  firePot: {
    id: 'fire-pot',
    name: '火罐',
    use: { attack: { kind: 'ranged', damage: '2d6', damageType: '火焰', range: 3 } },
  },
  redStone: { id: 'red-stone', name: '力量強化石', stone: 'str' },
} satisfies Record<string, ItemSheet>;
