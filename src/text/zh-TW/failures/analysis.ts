import type { analysisMessages } from '../../../analysis/messages.js';
import type { Translations } from '../../phrases.js';

export const analysisFailures: Translations<typeof analysisMessages> = {
  tooManyBranches: (p) => `精確機率需要計算超過${p.max}步；請只計算一個目標，或改用模擬`,
  questionTooLarge: (p) => `一次計算的指令和推測最多只能有${p.max}個值`,
  notInOdds: (p) => `這份機率沒有「${p.name}」，只有${p.options.join('、')}`,
  tooManyRolls: (p) => `${p.dice}可能的結果太多，無法計算精確機率，請改用 simulate`,
  fightTooLarge: () => '這場戰鬥太大或太長，無法推演出建議',
  notANumber: (p) => `必須是${p.min}到${p.max}的數字，不能是${p.got}`,
  unseenAttacker: () => '有看不見的攻擊者在等待回應，現在無法估算',
  secretNumber: () => '這個機率取決於保密的數值，例如暗骰的攻擊或火勢，無法算出',
  seatsSave: () => '玩家的存檔缺少部分角色的數值，請改用GM的遊戲',
  secretDifficulty: () => '這次檢定的難度是保密的，請自己推測一個難度再問',
  guessWithoutSeat: () => '只有玩家需要推測，GM知道所有數值',
  callbackFailed: (p) => `這個函式發生錯誤：${p.cause}`,
  otherSimulation: () => '遊戲、亂數種子、回合上限和採用建議的陣營都相同的報告才能合併',
  trialsOverlap: (p) => `第${p.trial}次模擬出現在不只一份報告中`,
};
