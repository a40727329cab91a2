import type { actionMessages } from '../../../core/system/actions/messages.js';
import { firstFew } from '../../context.js';
import type { inputMessages } from '../../input/messages.js';
import type { Translations } from '../../phrases.js';
import { list } from '../grammar.js';

export const inputFailures: Translations<typeof actionMessages & typeof inputMessages> = {
  notActions: () => '必須是 actions(game, seat) 的結果',
  wrongTotal: (p) => `合計必須剛好是${p.total}，而不是${p.given}`,
  cellNotOpen: (p) => `現在不能選（${p.x}，${p.y}）這一格`,

  lineTooLong: (p) => `一個指令最多只能有${p.max}個詞`,
  noCommand: () => '看不出這是什麼指令',
  commandNotOpen: (p) => `你現在不能「${p.word}」`,
  fieldNotOpen: (p, t) => `你現在不能指定${t.word('fields', p.field)}`,
  unplacedWord: (p) => `看不懂這個指令裡的「${p.word}」`,
  unclearCommand: () => '這句話有不只一種解讀，請換個說法',
  anothersBelonging: (p) => `不能使用屬於${p.name}的東西`,
  mayBeActor: (p) => `這句話像是由${p.name}來行動；如果是指目標，請把名字寫在最後`,
  anothersAction: (p) => `你不能替${p.name}這麼做`,
  needsChoice: (p, t) => `要選哪個${t.word('fields', p.field)}：${list(firstFew(p.candidates))}？`,
  notACandidate: (p, t) =>
    `現在不能選「${p.name}」作為${t.word('fields', p.field)}${p.candidates.length === 0 ? '' : `，可以選${list(firstFew(p.candidates))}`}`,
  tooManyPicks: (p, t) => `${t.word('fields', p.field)}最多只能選${p.max}個`,
  needsValue: (p, t) => `請一併寫出${t.word('fields', p.field)}`,
  numberOutOfRange: (p, t) => `${t.word('fields', p.field)}必須介於${p.min}到${p.max}之間`,
  tooManyToAct: () => '能這麼做的角色太多了，請在開頭寫出是誰',
  actorOmitted: (p) => `列出的行動裡沒有${p.actor}的行動`,
  needsData: () => '這個指令需要角色卡或其他設定資料，無法只用一句話下達',
};
