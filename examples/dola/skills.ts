import type { SkillSheet } from 'trpg-rules/dola';
import { statuses } from './statuses.js';

export const skills = {
  spark: {
    id: 'spark',
    name: '火花',
    mp: 1,
    spell: { damage: '1d6', damageType: '火焰', save: 'dex', range: 5, maxTargets: 1 },
  },
  blizzard: {
    id: 'blizzard',
    name: '暴風雪',
    mp: 6,
    prepare: 2,
    spell: { damage: '3d6', damageType: '冰凍', save: 'con', range: 6, maxTargets: 4, status: statuses.chilled },
  },
  miasma: {
    id: 'miasma',
    name: '瘴氣',
    mp: 2,
    spell: { save: 'con', range: 3, maxTargets: 2, status: statuses.fevered },
  },
  fireball: {
    id: 'fireball',
    name: '火球術',
    mp: 4,
    spell: { damage: '2d6', damageType: '火焰', save: 'dex', range: 6, radius: 1 },
  },
  heavyBlow: { id: 'heavy-blow', name: '重擊', mp: 1, attack: { damage: '1d8+(@str-10)/2' } },
  // The GM defines this status with `defineStatus`, and may change it between adventures.
  brambleSkin: { id: 'bramble-skin', name: '荊棘術', mp: 2, range: 1, status: statuses.thorny.id },
  mend: { id: 'mend', name: '回春', mp: 3, heal: '1d8+2', range: 3 },
  bless: { id: 'bless', name: '祈福', mp: 2, status: statuses.blessed, range: 3, maxTargets: 2 },
  shieldBash: { id: 'shield-bash', name: '盾擊', mp: 2, attack: { damage: '1d4', status: statuses.stunned } },
} satisfies Record<string, SkillSheet>;
