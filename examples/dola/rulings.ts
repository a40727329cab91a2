import type { DolaCommand } from 'trpg-rules/dola';

/** What a GM might do in the dungeon of examples/scenarios/dola-dungeon.json. */
export const rulings = {
  openDoor: { type: 'setTerrain', kind: 'open', cells: [[4, 1]] },
  fireTrap: { type: 'damage', targets: ['knight'], amount: '2d4', damageType: '火焰', save: 'dex', difficulty: 22 },
  riposte: { type: 'attack', actor: 'guard', targets: ['knight'], free: true },
} satisfies Record<string, DolaCommand>;
