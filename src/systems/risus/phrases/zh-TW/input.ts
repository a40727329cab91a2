import { ATTACK_VERBS, commonCommands } from '../../../../text/zh-TW/common-commands.js';
import type { RisusPhrases } from '../types.js';

const RESISTING = {
  defend: ['防禦', '防守', '格擋', '招架', '抵擋', '擋下', '擋住', '擋'],
  dodge: ['迴避', '閃避', '回避', '閃躲', '躲避', '閃開', '躲開', '閃', '躲'],
};
const ON = ['對_', '向_', '朝_', '幫_', '替_', '為_', '給_'];

/** How players type Risus's commands in Traditional Chinese. */
export const input: RisusPhrases['input'] = {
  fillers: ['特徵', '靠'],
  none: { trait: ['不用特徵', '不使用特徵', '無特徵', '沒有特徵'] },
  fields: {
    pump: ['爆發_'],
    lucky: ['幸運一擊'],
    withoutTools: ['缺少工具', '沒有工具'],
    inappropriate: ['不適用特徵'],
    volunteer: ['自願者_'],
    stakes: ['敗者扣骰'],
    total: ['總點數_'],
    environmental: ['環境造成', '環境'],
  },
  synonyms: {
    response: { ...RESISTING, counter: ['反擊'], cover: ['援護防禦'], none: ['承受攻擊'] },
    trait: { life: ['生命值', '生命'], hp: ['生命值', 'HP'] },
    side: { party: ['玩家方', '玩家', '我方'], foes: ['敵人'] },
    status: { sleep: ['睡著', '睡眠'], burning: ['著火'], paralysis: ['麻痺', '麻痹'], poison: ['毒'] },
  },
  commands: {
    ...commonCommands,
    contest: {
      verbs: ['競爭', '對抗', '比拚'],
      fields: { opponent: ['與_', '和_', '跟_'], opponentTrait: ['對方用_'] },
    },
    attack: {
      verbs: ATTACK_VERBS,
      fields: { targets: ['對_', '向_', '朝_'] },
      fillers: ['發動', '施放'],
    },
    respond: {
      verbs: ['應對'],
      values: {
        with: {
          ...RESISTING,
          counter: ['反擊', '還擊'],
          cover: ['援護防禦', '援護', '掩護', '擋刀'],
          none: ['承受攻擊', '不應對', '硬扛', '硬吃'],
        },
      },
      fields: { opponent: ['對_', '_'], by: ['由_', '讓_', '叫_'] },
      fillers: ['攻擊'],
    },
    help: { verbs: ['輔助', '協助', '幫助', '幫忙', '幫'], values: { with: RESISTING }, fields: { opponent: ['對_'] } },
    act: { verbs: ['多種行動'] },
    heal: {
      verbs: ['治療', '治癒', '醫治', '補血', '回血', '解除', '解', '補', '奶'],
      fields: { target: ON },
      fillers: ['狀態', '施放', '身上'],
    },
    allocate: {
      title: '分配骰數',
      verbs: ['分配', '恢復', '回復', '加'],
      impliedBy: ['dice'],
      fillers: ['骰', '顆', '點', '給', '到', '在', '全部', '都'],
    },
    repair: { verbs: ['維修', '修理', '修復'], fields: { target: ON } },
    putOut: { verbs: ['滅火', '撲滅'], fields: { target: ON }, fillers: ['身上', '火'] },
    wash: { verbs: ['沖洗'], fields: { target: ON }, fillers: ['清水', '水', '大量'] },
    wake: { verbs: ['叫醒', '喚醒', '搖醒'] },
    summon: { verbs: ['召喚', '召喚出'], fillers: ['一隻', '一把', '一個'] },
    dismiss: { verbs: ['遣返', '解除召喚'] },
    useItem: {
      title: '使用道具',
      verbs: ['使用', '用', '喝', '吃', '喝下', '吃下', '服用', '餵'],
      fields: { target: ON },
    },
    give: {
      title: '給予道具',
      verbs: ['遞給', '交給', '給', '丟給', '傳給', '拿給', '送給'],
      fillers: ['遞', '拿', '丟'],
    },
    stow: { title: '收起道具', verbs: ['收起', '收起來', '收好'] },
    unstow: { title: '取出道具', verbs: ['取出', '拿出', '拔出'] },
    wait: { verbs: ['待命', '等待', '跳過', '不行動', 'pass'], fillers: ['這回合'] },
    advance: { verbs: ['成長骰', '成長'], fillers: ['為', '擲'] },

    startCombat: {
      verbs: ['開始戰鬥', '戰鬥開始', '開戰', '進入戰鬥'],
      fields: { first: ['_先攻', '_先手', '_先行動'], who: ['參戰者_', '_'] },
    },
    endTurn: { verbs: ['結束回合', '回合結束', '下一回合', '下回合', '換邊'] },
    rest: { verbs: ['休息'], fillers: ['大家', '全員', '所有人', '隊伍'] },
    applyStatus: {
      title: '施加狀態',
      verbs: ['陷入', '施加'],
      impliedBy: ['status'],
      fillers: ['使', '狀態', '被', '對', '進入', '持續'],
    },
    removeStatus: { title: '解除狀態', verbs: ['解除', '解', '移除', '不再'], fillers: ['狀態', '身上'] },
    adjust: { verbs: ['調整'], signed: ['dice'], impliedBy: ['dice'], fillers: ['骰', '特徵骰', '點'] },
    cancelCheck: { title: '取消檢定', verbs: ['取消'], fillers: ['檢定', '判定'] },
    rejoin: { verbs: ['重返戰鬥', '回到戰鬥', '加入戰鬥'] },
  },
};

/** What the fields of Risus's commands are called. */
export const fields = {
  trait: '特徵',
  with: '應對方式',
  by: '援護者',
  cure: '要解除的狀態',
  dice: '各特徵的骰數',
  summon: '召喚物',
  pump: '爆發骰數',
  lucky: '幸運一擊',
  withoutTools: '缺少工具',
  team: '隊友',
  inappropriate: '不適用的特徵',
  volunteer: '自願者',
  opponentTrait: '對手的特徵',
  stakes: '敗者扣骰',
  first: '先攻方',
  total: '總點數',
  environmental: '環境因素',
  parts: '行動內容',
  id: '召喚物的代號',
};
