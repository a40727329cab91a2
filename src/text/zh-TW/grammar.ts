import { contradictsDice, isCriticalOrFumble, type Criticals } from '../wording/criticals.js';
import type { Grammar } from '../phrases.js';
import type { PhraseContext } from '../context.js';

/** A small count in words, as it stands before a measure word: 兩個. */
export const numeral = (n: number): string => '零一兩三四五六七八九十'[n] ?? String(n);

export const signed = (n: number): string => (n < 0 ? `－${-n}` : `＋${n}`);

/** Free text in a label, in the quotation marks that make it read back as text. */
export const quoted = (text: string | undefined): string => (text ? `『${text}』` : '');

export const list = (items: readonly string[]): string => items.join('、');

/** `發生的事：擲骰，結果。` Details that are empty are left out. */
export function sentence(subject: string, ...details: readonly (string | false)[]): string {
  const shown = details.filter(Boolean).join('，');
  return shown === '' ? `${subject}。` : `${subject}：${shown}。`;
}

/** 成功 or 失敗. Beside 大成功 or 大失敗 it says `what` came out so, since the two would otherwise clash. */
export function outcome(success: boolean | null, t: PhraseContext, criticals: Criticals = {}, what = '檢定'): string {
  if (success === null) return '';
  return (
    (contradictsDice(criticals, success) ? '但' : '') +
    (isCriticalOrFumble(criticals) ? what : '') +
    t.strong(success ? '成功' : '失敗')
  );
}

/** How a contest came out for one of its two rollers. */
export const placing = (success: boolean | null, t: PhraseContext, criticals: Criticals): string =>
  success === null
    ? t.strong('平手')
    : (contradictsDice(criticals, success) ? '但仍然' : '') + t.strong(success ? '勝出' : '落敗');

export const lasting = (turns: number | null | undefined): string => (turns ? `，持續${turns}回合` : '');

export const grammar: Grammar = {
  faces: ['［', '、', '］'],
  signs: ['＋', '－', '＝'],
  someone: '不明對象',
  list,
  aside: (text) => `（${text}）`,
  headed: (heading, text) => `${heading}：${text}`,
  numbered: (name, number) => (/^\d+$/.test(number) ? `${name}${number}號` : `${name}（${number}）`),
  side: (name) => `「${name}」陣營`,
  judged: (roll, { success }, t) => `${roll}，${outcome(success, t)}`,
  failure(clause, { line, path, field, character }) {
    const place = [line && `第${line}行`, path && `欄位 ${path}`, field, character && `第${character}個字`]
      .filter(Boolean)
      .join('，');
    return `${clause}${place && `（${place}）`}${clause.endsWith('？') ? '' : '。'}`;
  },
  omitted: (lines) => `（中略${lines}行）`,
  unknown: (type) => `（無法描述：${type}）`,
};
