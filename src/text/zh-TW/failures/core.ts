import type { coreMessages } from '../../../core/data/messages.js';
import type { Translations } from '../../phrases.js';
import { list } from '../grammar.js';

export const coreFailures: Translations<typeof coreMessages> = {
  missing: () => '缺少必填的欄位',
  unknownField: (p) => (p.known.length === 0 ? '這裡不能有任何欄位' : `沒有這個欄位，可用的欄位有 ${list(p.known)}`),
  reservedKey: () => '不能使用這個欄位名稱',
  notAnInteger: (p) => `必須是${p.min}到${p.max}的整數，而不是 ${p.got}`,
  notAText: (p) => `必須是${p.min}到${p.max}個字的文字，而不是 ${p.got}`,
  notAList: (p) => `必須是${p.min}到${p.max}個項目的清單，而不是 ${p.got}`,
  notAnObject: (p) => `必須是物件，而不是 ${p.got}`,
  notAFunction: (p) => `必須是函式，而不是 ${p.got}`,
  notMeta: (p) => `必須是最多${p.max}個字、${p.depth}層的JSON，而不是 ${p.got}`,
  notOneOf: (p) => `必須是 ${list(p.options)} 其中之一，而不是 ${p.got}`,
  tooManyEntries: (p) => `最多只能有${p.max}個項目`,
  repeated: (p) => `「${p.name}」重複了`,
  inconsistent: () => '這與遊戲狀態的其他部分互相矛盾',
  unknownActor: (p) => `找不到角色「${p.actor}」`,
  idTaken: (p) => `代號「${p.id}」已經有人使用`,
  tooManyActors: (p) => `一場遊戲最多只能有${p.max}名角色`,
  unknownStatus: (p) => `尚未設定「${p.status}」狀態`,
  statusNotHeld: (p) => `${p.actor}身上沒有「${p.status}」狀態`,
  inCombat: () => '戰鬥中不能這麼做',
  notInCombat: () => '只有在戰鬥中才能這麼做',
  needsTwoSides: () => '至少要有兩方還能作戰，才能開始戰鬥',
  notYourTurn: (p) => `還沒輪到${p.actor}行動`,
  actionSpent: (p) => `每回合只有一次行動機會，${p.actor}已經用掉了`,
  actorDefeated: (p) => `${p.actor}已經戰敗，不能行動或擲骰`,
  targetDefeated: (p) => `${p.target}已經戰敗了`,
  selfTarget: (p) => `${p.actor}不能以自己為目標`,
  needsGuess: (p) => `${p.actor}的數值尚未公開，請提供一張推測的角色卡`,
};
