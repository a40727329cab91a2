import type { Span } from './text/span.js';

type Signs = Readonly<Record<string, RegExp>>;

const idsIn = (signs: Signs, key: string) => Object.keys(signs).filter((id) => signs[id]!.test(key));

const TAG_NAMES: Signs = {
  heal: /治癒|治療|療[傷癒]|醫[術療生師]|急救|[迴恢]復|\bheal(?:er|ing)?\b|\bmedic(?:ine)?\b|first aid|\bdoctor\b|physician/,
  repair: /維修|修理|修復|\brepair|\bmechanic\b/,
  summon: /召喚|喚靈|\bsummon|\bconjur/,
  spell:
    /魔法|法術|[巫咒妖道]術|魔導|法師|咒[語文]|(?:治癒|治療|召喚|火球)術|\bmagic\b|\bspell|\bwizard|\bsorcer|\bmage\b|\bwitch\b/,
  will: /意志|毅力|\bwillpower\b|\b(?:iron|strong) will\b|^will$/,
  mental: /精神|心靈|心智|智[力慧]|知識|博學|\bmental\b|\bscholar\b/,
};

const TAG_USES: Signs = {
  heal: /治癒|治療|療傷|\bheals?\b/,
  repair: /維修|修理|\brepairs?\b/,
  summon: /召喚(?!物|獸|師)|\bsummons? /,
  will: /抵抗耗竭/,
};

/** Leaves out each clause from its "not" on: 「無法治癒」 is no sign of healing. */
const affirmed = ({ key }: Span) => key.replace(/(?:不[能會可]|無法|\bcan(?:no|')t\b|\bnever\b|\bnot\b)[^,。.;]*/g, '');

/** What a trait seems to be good for. */
export const guessTags = (name: Span, use: Span): string[] => [
  ...new Set([...idsIn(TAG_NAMES, name.key), ...idsIn(TAG_USES, affirmed(use))]),
];

const GEAR: Signs = {
  defend: /[盾甲鎧盔]|護[符腕具身]|防具|shield|armou?r|\bmail\b|helm|buckler/,
  attack:
    /[劍刀槍弓弩斧錘矛棍棒鞭鐮戟爪杖銃砲炮鏢]|匕首|拳套|武器|sword|blade|dagger|knife|axe|bow\b|spear|mace|hammer|club|gun\b|pistol|rifle|cutlass|rapier|sab(?:re|er)|whip|staff|sickle|weapon/,
  dodge: /[靴鞋]|斗篷|披風|boots|shoes|cloak|cape\b/,
  heal: /[藥醫]|繃帶|聖[徽印]|bandage|medi|first aid|heal/,
};

/** The kind of roll that a thing of this name is usually for. */
export const rollOfGear = ({ key }: Span): string | undefined => idsIn(GEAR, key)[0];

/** The last characters of the names of things that people carry. */
const THING =
  /[劍刀槍弓弩斧錘矛棍棒鞭杖盾甲鎧盔靴鞋帽袍衣裝套篷符戒環鍊鏈墜珠石玉鏡燈燭書冊本簿卷圖信紙筆袋包箱盒瓶壺杯鍋繩索具器機錶盤鈴琴笛傘扇匙針箭彈藥劑糧酒幣]$|盾牌|戒指|照片|匕首|披風|繃帶|火把/;

/** Whether words name a thing, rather than a kind of check or a field of some form. */
export const isThing = ({ key }: Span): boolean =>
  THING.test(key) || (/^[a-z ]+$/.test(key) && idsIn(GEAR, key).length > 0);

/** Whether a summon's name ends in that of a weapon or of armour. */
export const isGear = ({ key }: Span): boolean =>
  /(?:[劍刀槍弓弩斧錘矛盾鎧杖]|sword|blade|shield|spear|armou?r)$/.test(key);

const REMEDIES: Signs = {
  poison: /解毒|antidote|(?:解除|治[癒療]).{0,12}中毒|cures? poison/,
  sleep: /解除.{0,12}昏睡/,
  paralysis: /(?:解除?|治[癒療]).{0,12}麻痺|cures? paralysis/,
  malfunction: /解除.{0,12}故障/,
  deafness: /(?:解除|治[癒療]).{0,12}耳聾|cures? deafness/,
  blindness: /(?:解除|治[癒療]).{0,12}目盲|cures? blindness/,
  nausea: /解除.{0,12}噁心/,
  acid: /解除.{0,12}酸蝕/,
  burning: /解除.{0,12}附焰/,
  petrification: /(?:解除|治[癒療]).{0,12}石化|cures? petrification/,
  exhaustion: /精力(?:飲料|藥)|解除.{0,12}耗竭|energy drink|cures? exhaustion/,
};

/** The statuses that an item seems to remove. */
export const guessCures = (name: Span, use: Span): string[] => idsIn(REMEDIES, `${name.key}\n${affirmed(use)}`);
