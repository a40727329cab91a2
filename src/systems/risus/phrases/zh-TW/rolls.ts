import { lookUp } from '../../../../core/data/json.js';
import { list, numeral, signed } from '../../../../text/zh-TW/grammar.js';
import { isLife, type RollWords } from '../roll.js';

const SOURCES = {
  dismissal: '遣返召喚物',
  petLost: '寵物戰敗',
  masterLost: '主人戰敗',
  help: '輔助',
  hindrance: '輔助反成阻礙',
  team: '隊友',
  oneDie: '一骰特例',
  noTools: '缺少工具',
  pump: '爆發',
  luck: '幸運一擊',
  vengeance: '復仇',
};

export const words: RollWords = {
  source({ source, name }, t, targets) {
    if (source === 'targets') return `${targets > 1 ? numeral(targets) : '多'}個目標`;
    if (name !== null) return source === 'status' ? t.name('status', name) : name;
    return lookUp(SOURCES, source) ?? source;
  },
  diceChanged: (changes) =>
    `（${list(changes.map(({ source, name, value }) => (source === 'oneDie' ? name : `${name}${signed(value)}骰`)))}）`,
  keeping: (face) => `取${face}`,
  becomes: '→',
  successes: (n) => (n === 0 ? '沒有一枚成功' : `${n}枚成功`),
  critical: '大成功',
  fumble: '大失敗',
  fizzled: '自動失敗',
};

/** A trait in the brackets of the character sheet. */
export const traitName = (trait: string): string => (isLife(trait) ? '生命值' : `【${trait}】`);

/** `以【劍術】`, or nothing for a roll without a trait. */
export const using = (trait: string | null | undefined): string => (trait ? `以【${trait}】` : '');

export const RESPONSES = { defend: '防禦', dodge: '迴避', counter: '反擊', cover: '援護防禦', none: '承受攻擊' };

export const PARTS = {
  check: '檢定',
  attack: '攻擊',
  heal: '治癒',
  buff: '加持',
  summon: '召喚',
  repair: '維修',
  putOut: '滅火',
  wake: '叫醒',
};

/** A check's label, as it stands before 檢定. */
export const about = (label: string | null | undefined): string => (label ? `「${label}」` : '');

/** `藥水`, or `藥水×3`. */
export const pile = (item: string, quantity = 1): string => (quantity === 1 ? item : `${item}×${quantity}`);
