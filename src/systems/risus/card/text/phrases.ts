// Patterns here and in the other files of this folder are matched against a span's key, where 回 is 迴 and 注 is 註.
import type { Span } from './span.js';

const NOTHING =
  /^(?:(?:目前|暫時?|尚|並)?(?:無|冇|沒有?|木有|未有)(?:寵物|召喚物|道具)?|略|待補|未定|空|n\/?a|none(?: yet)?|no|nil|nothing|[-—x×/0]{0,4})$/;

/** Whether a field was answered with "none". */
export const isNothing = (value: Span): boolean => NOTHING.test(value.trim(' |', ' |。.!~').unwrapped().key);

const DENIAL =
  /^\(?(?:目前|暫時?|尚|並|還)?(?:(?:無|沒有?|冇|none|no) ?(?:[(,;。—]|- )|(?:沒有?|冇|不會?|未)(?:養|帶|攜帶|召喚|使用|需要|想好))|(?:什麼|甚麼|什么|啥)[都也]沒有?帶?。?$/;

/** Whether a list was answered with "none" in more words: 無（之後再養）, 不會召喚. */
export const isDenial = ({ key }: Span): boolean => DENIAL.test(key) && !key.includes('、');

const HEADING =
  /^(?:第[\d一二三四五六七八九十]{0,4}(?:[章節幕話集頁樓天]|迴合?)?|[範舉]?例[子如]?|共計?|(?:分給|給予|分配).{0,3}|[總合小][計共和]|總合|剩[餘下]?|(?:總共?|剩餘|起始|特徵|使用)?骰[數子]?|特徵|技能|等級|年齡|身高|體重|版本|編號|事件|章節|迴合|圖片?|註|附錄|樓層|頁|規則|步驟|.{0,8}(?:角色|人物)卡|(?:基本|角色|人物)(?:資料|設定)|chapter|part|act|scene|page|episode|session|round|turn|step|rule|example|note|figure|version|v|level|lvl?|age|total(?: dice)?|dice|remaining|[hmx]p|exp|ac|(?:risus |my |new )?character(?: sheet)?|risus|.{0,3}(?:無|沒有)特徵骰?.{0,4})[ .]?#?[\d一二三四五六]{0,3}$/;

/** A numbered heading with a title: 第1章 出發, "Session 2 recap". */
const TITLED =
  /^(?:第[\d一二三四五六七八九十]{1,4}(?:[章節幕話集天]|迴合?)[ :]|(?:chapter|part|act|scene|episode|session|round) \d)/;

/** Whether words are a heading, a total, or a figure that is never a trait: 第3章, 合計, Level. */
export const isHeading = ({ key }: Span): boolean => HEADING.test(key) || TITLED.test(key);

/** Figures that descriptions give. Only its place and its brackets can make one a trait. */
export const FIGURE =
  /^(?:範圍|射程|傷害|冷卻|消耗|持續|上限|最[多大]|難度|生命值?|血量|經驗值?|金[錢幣]|聲望|擲|range|damage|cost|roll|difficulty|gold)$/;

const TOPIC =
  /^(?:最[愛喜討怕擅]|擅長|喜[歡愛]|討厭|害怕|(?:使|常|慣)用|目前|當前|favou?rite |current )|^\p{sc=Han}{0,4}(?:風格|方式|狀態|時間|關係|語言|習慣|[值度商項癖]|[弱優缺特]點)$|^(?:goals?|fears?|(?:dis)?likes|quirks?|flaws?|motivation|status|languages?)$/u;

/** Whether the words before a colon name something to say about a character, and so no item or companion. */
export const isTopic = ({ key }: Span): boolean => TOPIC.test(key);

/** The start of a sum at the foot of a list. */
export const TOTAL =
  /^(?:總?共(?=$|[計有 \d一二兩三四五六七八九十])|(?:加值|修正值?)?(?:[合總]計|總[合和])|總加值|剩[餘下]|等等?$|etc\b|total\b)/;

const BUTTONS = /^(?:(?:[迴答][覆復]|引用|使用道具|舉報|檢舉|點評|評分|支持|反對|收藏|編輯|reply|quote|report)[ |]*)+$/;
const STAMP =
  /^(?:#\d+$|\d+ ?[#樓]$|只看該作者|發表於|本帖最後由|最後編輯|聲望留言|posted (?:by|on)|last edited|\(edited\)$)/;
/** The poster's name and the time, above a message. */
const POSTED =
  /^[^:]{0,60}(?:[今昨]天|(?:to|yester)day at|\d[-/]\d\d?[-/]\d{1,4},?) ?(?:[上下]午|晚上|凌晨)? ?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?$/;

/** Whether a line is one that a forum or a chat prints around a post. It ends the field that was being read. */
export const isFurniture = ({ key }: Span): boolean => BUTTONS.test(key) || STAMP.test(key) || POSTED.test(key);

/** A picture or a link, which may stand in the middle of any field. */
export const ATTACHMENT = /^(?:https?:\/\/[^ ]+|\[圖片?:[^\]]*\])$/;

/** Words to the other people at the table. */
export const CHATTER =
  /^(?:以上|大家好|你好|請(?![帖柬])|麻煩|hello\b|hi\b|hey\b|please\b|let me know|lmk\b|here(?:'s| is)\b|ps\b|p\.s\.)|謝謝|[感多]謝|指教|審核|\bthanks\b|\bthank you\b|(?<![a-z])gm(?![a-z])/;

/** Whether words are short enough for a name, and no sentence. */
export function isNameLike({ key }: Span): boolean {
  if (key.length > 120 || !/\p{L}/u.test(key) || /[。!?;:…]|[a-z]{4}\.(?: |$)/.test(key)) return false;
  const han = key.match(/\p{sc=Han}/gu)?.length ?? 0;
  return han === 0 ? key.split(' ').length <= 16 : han <= 16 && !key.includes(',');
}

/** Opens a line that says what the entry above it does. */
export const USE_LABEL = /^(?:效果|效能|加值|修正值?|說明|用法|用途|使用方[法式]|effect|use) ?:/;

export const withoutUseLabel = (line: Span): Span => line.slice(USE_LABEL.exec(line.key)?.[0].length ?? 0).trim();

/** Whether words say something about a thing, rather than name one. */
export const isRemark = ({ key }: Span): boolean =>
  /^(?:[可會很]|已經|沒有)\p{sc=Han}{4}|\p{sc=Han}{3}[了的]。?$|可以|能夠|用[來於]|時候/u.test(key);
