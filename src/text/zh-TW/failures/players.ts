import type { Language } from '../../phrases.js';

const TOO_NEW = '這個檔案來自較新的版本，請先更新程式';

/** The failures whose full wording has a field, an id or a name of the API, as players read them. */
export const playerFailures: Language['playerFailures'] = {
  programFault: () => '程式出了問題，請通知管理者',
  missing: () => '少了必填的內容',
  unknownField: () => '裡面有不該出現的項目',
  reservedKey: () => '其中有不能使用的名稱',
  notOneOf: () => '沒有這個選項',
  unknownActor: () => '找不到這名角色',
  unknownStatus: () => 'GM還沒有設定這個狀態',
  idTaken: () => '這名角色已經在遊戲裡了',
  notYours: () => '你只能操作自己的角色',
  staleStep: () => '下指令之後局面已經改變，所以沒有執行',
  notASave: () => '這是重播紀錄，不是存檔',
  tornLine: () => '檔案的最後一行不完整',
  newerFormat: () => TOO_NEW,
  newerRevision: () => TOO_NEW,
  notMigrated: () => '這個舊版檔案已經損壞',
  tooManyBranches: () => '精確機率的計算量太大，請只計算一個目標',
  tooManyRolls: (p) => `${p.dice}可能的結果太多，無法計算精確機率`,
  notInOdds: () => '這份機率裡沒有這一項',
  distributionTooLarge: () => '精確機率的計算量太大，請減少骰數',
  everyRollCutOff: () => '這些骰子太容易爆骰，無法計算精確機率',
};
