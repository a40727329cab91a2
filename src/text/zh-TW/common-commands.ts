import type { CommandWords } from '../input/words.js';

/** The ways to say that one attacks. */
// prettier-ignore
export const ATTACK_VERBS = [
  '攻擊', '打', '砍', '射', '刺', '咬', '揍', '斬', '劈', '射擊', '攻打', '對付'
];

/** The words of the commands that are typed alike in both systems. */
export const commonCommands = {
  check: { verbs: ['檢定', '判定', '擲骰', '擲', '骰'], fillers: ['做', '過'] },
  discard: { title: '丟棄道具', verbs: ['丟棄', '丟掉', '扔掉'] },
  endCombat: { verbs: ['結束戰鬥', '戰鬥結束'] },
  defineStatus: { title: '設定狀態', verbs: ['設定'] },
  addModifier: {
    title: '給予修正值',
    verbs: ['修正值', '修正'],
    signed: ['value'],
    fillers: ['給予', '給', '得到', '獲得', '持續'],
  },
  grantItem: { title: '發放道具', verbs: ['發給'] },
  requestCheck: { title: '要求檢定', verbs: ['要求', '請'], fillers: ['檢定', '判定', '做', '過'] },
  editSheet: { title: '修改角色卡', verbs: ['修改'], fillers: ['角色卡'] },
  join: { title: '角色登場', verbs: ['登場'] },
  leave: { title: '角色退場', verbs: ['退場', '離場', '移除'] },
  withdraw: { verbs: ['脫離戰鬥', '撤退', '逃跑', '逃走'] },
} satisfies Record<string, CommandWords>;
