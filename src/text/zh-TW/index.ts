import type { Language } from '../phrases.js';
import { failures } from './failures/index.js';
import { playerFailures } from './failures/players.js';
import { fields, input } from './input.js';
import { grammar, lasting, sentence, signed } from './grammar.js';

/** Traditional Chinese, as it is written in Taiwan. */
export const zhTW: Language = {
  grammar,
  events: {
    combatStarted: (_, t) => `${t.strong('戰鬥開始')}！`,
    roundStarted: (e, t) => t.strong(`第${e.round}回合`),
    combatEnded: (e, t) =>
      `${t.strong('戰鬥結束')}${e.winner === null ? '。' : `，${t.word('sides', e.winner)}獲勝！`}`,
    hit: (e, t) =>
      e.by === undefined ? `${t.actor(e.actor)}被擊中了。` : `${t.actor(e.by)}擊中了${t.actor(e.actor)}。`,
    missed: (e, t) => `${e.by === undefined ? '' : `${t.actor(e.by)}的`}攻擊沒有擊中${t.actor(e.actor)}。`,
    defeated: (e, t) => `${t.actor(e.actor)}${t.strong('戰敗')}。`,
    revived: (e, t) => `${t.actor(e.actor)}重新站了起來。`,
    joined: (e, t) => `${t.actor(e.actor)}登場。`,
    left: (e, t) => `${t.actor(e.actor)}退場。`,
    statusApplied: ({ actor, status, level = 1, turns }, t) =>
      `${t.actor(actor)}進入「${t.name('status', status, actor)}」狀態${level > 1 ? `（${level}層）` : ''}${lasting(turns)}。`,
    statusEnded: (e, t) => `${t.actor(e.actor)}的「${t.name('status', e.status, e.actor)}」狀態解除。`,
    statusDefined: (e, t) => `GM設定了「${t.name('status', e.status)}」狀態。`,
    modifierAdded: (e, t) =>
      `${t.actor(e.actor)}得到修正值${signed(e.value)}（${e.name}）${lasting(e.turns) || '，直到休息為止'}。`,
    modifierEnded: (e, t) => `${t.actor(e.actor)}的「${e.name}」效果結束。`,
    sheetEdited: (e, t) => `GM修改了${t.actor(e.actor)}的角色卡。`,
    checkRequested: (e, t) =>
      `GM請${t.actor(e.actor)}進行${e.attribute ? t.word('attributes', e.attribute) : ''}檢定${e.label ? `（${e.label}）` : ''}。`,
    checkCancelled: (e, t) => `GM取消了${t.actor(e.actor)}的檢定。`,
    checkAnswered: (e, t) => `${t.actor(e.actor)}進行GM要求的檢定，目標值${e.difficulty ?? '？'}。`,

    rollRequested: ({ actor, dice, purpose }, t) =>
      `請${t.actor(actor)}擲實體骰${dice && purpose ? `：${dice}（${t.word('purposes', purpose)}）` : ''}。`,
    physicalRoll: ({ actor, dice = '', faces = [] }, t) =>
      sentence(`${t.actor(actor)}擲了實體骰`, t.sum({ dice, faces })),
    rollCancelled: (e, t) => `GM取消了${t.actor(e.actor)}的擲骰。`,
    appeared: (e, t) => `${t.actor(e.actor)}現身了。`,
    revealed: (e, t) => `${t.actor(e.actor)}的數值公開了。`,
    numbersHidden: (e, t) => `${t.actor(e.actor)}的數值不再公開。`,
    targeted: (e, t) => `有人攻擊${t.actor(e.actor)}！`,
    reseeded: () => 'GM更換了骰子的種子。',
    amended: ({ step, illegal }) =>
      `GM修正了${step === undefined ? '先前的一步' : `第${step}步`}${illegal.length > 0 ? `，第${illegal.join('、')}步因此不再成立` : ''}。`,
    roundsChanged: () => '之後步驟所在的回合數隨之改變。',
    replayed: (e) => (e.step === undefined ? '另外發生了：' : `第${e.step}步的結果改為：`),
    hidden: (e, t) => `GM隱藏了${t.actor(e.actor)}。`,
    undone: (e) => `已撤銷第${e.step}步。`,
    rewound: (e) => `GM將遊戲回溯到${e.to === 0 ? '一開始' : `第${e.to}步`}。`,
  },
  commands: {
    roll: (c, t) => `輸入點數${t.faces(c.faces)}`,
    cancelRoll: () => '取消擲骰',
    undo: () => '撤銷上一步',
    rewind: (c) => `回溯到第${c.to}步`,
    reveal: (c, t) => (c.numbers === false ? `讓${t.actor(c.target)}現身` : `公開${t.actor(c.target)}的數值`),
    hide: (c, t) => `隱藏${t.actor(c.target)}`,
    reseed: () => '更換骰子的種子',
    amend: (c) => `${c.command ? '修正' : '刪除'}第${c.step}步`,
  },
  prompts: {
    turn: (p, t) => `等待${t.actor(p.actor)}行動。`,
    roll: ({ actor, dice, purpose }, t) =>
      `等待${t.actor(actor)}擲${dice && purpose ? `${dice}（${t.word('purposes', purpose)}）` : '骰'}。`,
    check: ({ actor, attribute, label }, t) =>
      `等待${t.actor(actor)}進行${attribute ? t.word('attributes', attribute) : ''}檢定${label ? `（${label}）` : ''}。`,
  },
  board: {
    outOfCombat: '戰鬥外',
    side: (name) => `〔${name}〕`,
    defeated: '戰敗',
    separator: '、',
    turns: (names) => `等待${names}行動。`,
  },
  input,
  fields,
  playerFailures,
  failures,
  sides: { party: '玩家方', foe: '敵方', foes: '敵方', enemy: '敵方', enemies: '敵方' },
};
