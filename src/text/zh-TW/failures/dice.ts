import type { diceMessages } from '../../../dice/messages.js';
import type { Translations } from '../../phrases.js';

export const diceFailures: Translations<typeof diceMessages> = {
  notNotation: (p) => `必須是像 2d6+1 這樣的骰式，而不是 ${p.got}`,
  notationTooLong: (p) => `骰式最多只能有${p.max}個字`,
  notationEndsEarly: (p) => `骰式還沒寫完，可以參考 ${p.example}`,
  notationExpected: (p) => `這裡不能寫 ${p.got}，可以參考 ${p.example}`,
  notationLeftOver: (p) => `${p.got} 不是骰式；如果是註解，請在前面加上空格`,
  diceInComment: (p) => `${p.got} 裡的骰子不會被擲出；請寫成像 1d8[揮砍]+2d6[火焰] 這樣，如果是註解，請在前面加上 #`,
  arithmeticInComment: (p) =>
    `${p.got} 裡的數字不會被計算；請寫成像 1d4[祝福]+5 或 1d4*10 這樣，如果是註解，請在前面加上 #`,
  modifierInComment: (p) => `${p.got} 不是這裡能用的修飾；請寫成像 2d20kh1 或 2d6ro1 這樣，如果是註解，請在前面加上 #`,
  commentInFormula: (p) => `這裡的骰式不能加註解；請刪掉 ${p.got}，或寫成像 1d8[揮砍]+2d6[火焰] 這樣`,
  notALabel: (p) => `標籤必須是不含骰子的文字，例如 2d6[火焰]，而不是 ${p.got}`,
  repeatsNotAllowed: (p) => `這裡只能擲一次，請刪掉「${p.got}」`,
  notARepeatCount: (p) => `重複次數必須是1到${p.max}，而不是${p.got}`,
  unknownValue: (p) =>
    `@${p.name} 沒有對應的數值，請改寫成數字${p.options.length > 0 ? `，或改用 @${p.options.join('、@')}` : ''}`,
  notAValue: (p) => `@${p.name} 必須是整數，而不是 ${p.got}`,
  notationAmbiguous: (p) => `各家擲骰工具對「${p.got}」的解讀不同，請改寫成 ${p.options.join(' 或 ')}`,
  fractionalNumber: () => '只能使用整數，請改用乘除，例如 1d6*3/2',
  comparedTwice: () => '總和只能比較一次，而且要寫在最後、所有括號之外',
  countedTwice: () => '一組骰子只能計算一次成功數，請刪掉其中一個條件',
  comparisonUnused: () => '這裡只會用到總和，請刪掉比較的部分',
  everyFaceTriggers: (p) => `${p.die}的每一面都會觸發「${p.modifier}」；請刪掉它，或只指定部分點數，例如 ${p.example}`,
  noFaceTriggers: (p) =>
    `${p.die}沒有任何一面會觸發「${p.modifier}」；請指定點數，例如 ${p.example}，或改為比較總和，例如 ${p.comparison}`,
  negativeDice: (p) => `骰數不能是負數（${p.got}）`,
  impossibleDie: (p) => `骰子只能有1到${p.max}面，不能是${p.got}面`,
  divisionByZero: () => '不能除以零',
  numberTooLarge: (p) => `這裡的數字必須介於-${p.max}到${p.max}之間`,
  tooManyDice: (p) => `一次最多只能擲${p.max}顆骰子，重擲和爆骰也算在內`,
  tooManyDiceModifiers: (p) => `一組骰子最多只能加上${p.max}個修飾`,
  nestedTooDeeply: (p) => `括號和正負號最多只能有${p.max}層`,
  notANotationTree: () => '這不是骰式的語法樹，請從 parseNotation() 取得',
  notARollResult: () => '這不是擲骰結果，請從 roll() 或 rollFaces() 取得',
  notAFaceList: (p) => `必須是點數的清單，而不是 ${p.got}`,
};
