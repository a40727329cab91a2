import type { FeatureSheet, StatusDefinition } from 'trpg-rules/dola';

export const statuses = {
  poisoned: {
    id: 'poisoned',
    name: '中毒',
    kind: 'debuff',
    turns: 3,
    stacks: true,
    effects: [{ type: 'ongoingDamage', amount: '1d3', damageType: '毒' }],
  },
  chilled: {
    id: 'chilled',
    name: '凍僵',
    kind: 'debuff',
    turns: 2,
    effects: [
      { type: 'movement', value: -1 },
      { type: 'disadvantage', on: ['defence'] },
    ],
  },
  stunned: {
    id: 'stunned',
    name: '暈眩',
    kind: 'debuff',
    turns: 1,
    effects: [
      { type: 'forbid', what: 'action' },
      { type: 'forbid', what: 'move' },
    ],
  },
  fevered: {
    id: 'fevered',
    name: '瘴熱',
    kind: 'debuff',
    until: 'longRest',
    effects: [{ type: 'attribute', attribute: 'con', value: -2 }],
  },
  thorny: {
    id: 'thorny',
    name: '荊棘',
    kind: 'buff',
    turns: 3,
    triggers: [{ on: 'takeDamage', to: 'other', radius: 1, damage: '1d4' }],
  },
  blessed: {
    id: 'blessed',
    name: '祝福',
    kind: 'buff',
    until: 'shortRest',
    effects: [{ type: 'modifier', value: 2, on: ['attack', 'save'] }],
  },
} satisfies Record<string, StatusDefinition>;

export const features = {
  lastStand: {
    id: 'last-stand',
    name: '背水一戰',
    when: { type: 'hpAtMost', percent: 25 },
    effects: [{ type: 'advantage', on: ['melee'], unless: ['defence'] }],
  },
  veteran: {
    id: 'veteran',
    name: '百戰',
    gain: { on: 'defeatFoe', count: 10 },
    lose: { on: 'fall', count: 1 },
    effects: [{ type: 'damageDealt', value: 1 }],
  },
  bloodthirst: { id: 'bloodthirst', name: '嗜血', triggers: [{ on: 'hit', to: 'self', heal: '2' }] },
  coldAura: {
    id: 'cold-aura',
    name: '寒氣',
    triggers: [{ on: 'turnStart', to: 'foes', radius: 1, damage: '1', damageType: '冰凍' }],
  },
  deadlyAim: { id: 'deadly-aim', name: '會心', triggers: [{ on: 'natural20', to: 'other', damage: '1d6' }] },
  frostborn: {
    id: 'frostborn',
    name: '霜生',
    effects: [
      { type: 'damageTaken', percent: 0, on: ['冰凍'] },
      { type: 'damageTaken', percent: 200, on: ['火焰'] },
    ],
  },
} satisfies Record<string, FeatureSheet>;
