import type { gameMessages } from '../../../game/model/messages.js';
import type { Translations } from '../../phrases.js';

export const gameFailures: Translations<typeof gameMessages> = {
  notAGame: () => '這不是遊戲，請從 createGame、submit、loadGame 或 fromReplay 取得',
  notASystem: () => '必須是規則系統，例如 risus 或 dola',
  notASeat: (p) => `必須是玩家的座位或 GM，而不是 ${p.got}`,
  staleStep: (p) => `這個指令是在第${p.given}步下的，但遊戲目前在第${p.step}步`,
  gmOnly: ({ field }, t) =>
    field === undefined ? '只有GM能下這個指令' : `只有GM能指定${t.word('fields', field)}，拿掉它就可以下這個指令`,
  notYours: (p) => `玩家「${p.seat}」只能操作自己的角色`,
  facesFromSeat: () => '只有GM能指定點數；使用實體骰的玩家請等到要求擲骰時再輸入',
  awaitingRoll: () => '遊戲正在等待實體骰，現在只能輸入點數，或由GM取消擲骰',
  noRollAwaited: () => '現在不需要擲實體骰',
  nothingToUndo: () => '沒有可以撤銷的指令',
  notYourCommand: () => '玩家只能撤銷最後一個指令，而且必須是自己下的',
  tooLateToUndo: () => '這個指令已經擲過骰或揭露了資訊，只有GM能撤銷',
  noSuchStep: (p) => `沒有第${p.step}步，紀錄只有第${p.first}步到第${p.last}步`,
  stepNotStored: (p) => `第${p.step}步是以舊版規則進行的，而且沒有留下快照`,
  emptyFile: () => '檔案是空的',
  notJson: () => '內容不是JSON',
  notASave: () => '這是重播紀錄而不是存檔，請用 fromReplay 開啟',
  unknownFormat: () => '開頭沒有格式版本，這既不是存檔也不是重播紀錄',
  newerFormat: (p) => `檔案格式是第${p.format}版，目前只能讀到第${p.known}版，請升級 trpg-rules`,
  otherSystem: (p) => `這個檔案屬於規則系統 ${p.got}，而不是 "${p.system}"`,
  newerRevision: (p) => `檔案使用第${p.revision}版規則，目前只有第${p.known}版，請升級 trpg-rules`,
  olderRevision: (p) => `檔案使用第${p.revision}版規則，第${p.known}版可以開啟，但無法驗證`,
  tornLine: () => '最後一行不完整；加上 { dropTornLine: true } 可以開啟在它之前的內容',
  stepOutOfOrder: (p) => `應該是第${p.step}步，卻是第${p.got}步，有一行遺漏或重複了`,
  badPatch: () => '這項變更的格式有誤，或與它所依據的快照不符',
  notMigrated: (p) => `舊版規則的資料已損毀，無法轉換：${p.cause}`,
  replayDiffers: () => '重新執行指令的結果與紀錄不符',
  rulesChanged: () => '這一行在最後一個快照之後，而現行規則算出的結果與紀錄不符',
};
