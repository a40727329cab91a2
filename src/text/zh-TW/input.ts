import type { HostingCommand } from '../../game/model/commands.js';
import type { LanguageInput } from '../input/words.js';

const DIGITS = '零一二三四五六七八九';

function numberWords(n: number): string[] {
  if (n < 10) return n === 2 ? ['二', '兩'] : [DIGITS[n]!];
  return [`${n < 20 ? '' : DIGITS[Math.floor(n / 10)]}十${n % 10 === 0 ? '' : DIGITS[n % 10]}`];
}

/** How players type in Traditional Chinese, whatever the system. */
export const input: LanguageInput<HostingCommand['type']> = {
  me: ['我'],
  self: ['自己', '自身', '我自己'],
  possessives: ['的'],
  numbers: Array.from({ length: 41 }, (_, n) => numberWords(n)),
  // prettier-ignore
  fillers: [
    '用', '以', '使用', '的', '了', '和', '跟', '與', '及', '還有', '把', '將', '讓', '要', '想', '來', '去', '就', '先',
    '再', '吧', '啦', '喔', '好', '進行', '嘗試', '試著', '選擇', '一下', '我的', '同時', '一起', '那隻', '那個', '這隻', '繼續', '目標',
  ],
  fields: {
    secret: ['暗骰', '秘密', '祕密'],
    difficulty: ['難度_', '目標值_', 'DC_'],
    turns: ['_回合', '_個回合', '_輪'],
    quantity: ['×_', 'x_', '_個', '_瓶', '_顆', '_把', '_份', '_'],
    sameDice: ['沿用骰子'],
  },
  commands: {
    roll: { verbs: ['輸入點數', '點數', '擲出', '骰出', '骰到'], impliedBy: ['faces'] },
    cancelRoll: { verbs: ['取消擲骰'] },
    undo: { verbs: ['撤銷', '復原', '收回', '悔棋'], fillers: ['上一步', '指令'] },
    rewind: { verbs: ['回溯', '倒回', '回到'], fillers: ['到', '第', '步'], fields: { to: ['_'] } },
    reveal: {
      verbs: ['公開', '揭露'],
      fillers: ['數值'],
      values: { numbers: { false: ['現身', '出現'] } },
    },
    hide: { verbs: ['隱藏'] },
    reseed: { verbs: ['更換骰子的種子', '更換種子'] },
    amend: { verbs: ['修正'], values: { command: { null: ['刪除'] } }, fields: { step: ['_步'] }, fillers: ['第'] },
  },
};

/** What the fields that all systems have are called. */
export const fields = {
  actor: '角色',
  target: '目標',
  targets: '目標',
  opponent: '對手',
  who: '參與者',
  item: '道具',
  status: '狀態',
  difficulty: '難度',
  label: '說明',
  secret: '暗骰',
  turns: '持續回合',
  quantity: '數量',
  value: '修正值',
  name: '名稱',
  side: '陣營',
  sheet: '角色卡',
  faces: '點數',
  to: '目的地',
  step: '步數',
  command: '指令',
};
