import type { CliWords } from './en.js';

export const zhTW: CliWords = {
  help: `用法：trpg-rules 指令 [選項]

指令
  roll 骰式          擲骰，例如 4d6kh3+2
  odds 骰式          畫出每個總和的精確機率
  play 場景檔        由電腦打完一場戰鬥，並印出過程
  replay 重播檔      重新執行以檢查重播檔，並印出過程
  simulate 場景檔    把同一場戰鬥打很多次，統計勝負

選項
  --seed 文字        以種子決定骰子（roll、play、simulate）
  -o, --out 檔案     另存為重播檔（play）
  --force            允許 --out 覆寫檔案（play）
  --trial N          打模擬中編號 N 的那一場，預設為 0（play）
  --trials N         模擬的場數，預設為 10000，搭配 --skilled 時為 100（simulate）
  --margin 比例      勝率的誤差小於這個比例（例如 1%）就停止（simulate）
  --skilled 陣營     這個陣營每一步都先推演再行動，速度較慢（play、simulate）
  --workers N        執行緒數，預設使用所有核心（simulate）
  --max-rounds N     打滿 N 回合就中止，預設為 100（play、simulate）
  --json             輸出一行 JSON
  --lang en|zh-TW    預設依照系統的語言
  -h, --help         顯示這份說明
  -v, --version      顯示版本

場景檔是 JSON：{ "system": "risus" 或 "dola", "actors": [...] }，
可再加上種子 "seed" 與房規 "rules"。檔名 - 代表標準輸入。`,
  failures: {
    noCommand: () => '請指定指令，詳見 trpg-rules --help',
    unknownCommand: (p) => `沒有 ${p.got} 這個指令，可用的有 ${p.commands.join('、')}`,
    unknownOption: (p) => `沒有 ${p.option} 這個選項，詳見 trpg-rules --help`,
    optionNotForCommand: (p) => `${p.command} 不能使用 ${p.option}`,
    needsValue: (p) => `${p.option} 後面需要一個值`,
    takesNoValue: (p) => `${p.option} 不能帶值`,
    badNumber: (p) => `${p.option} 必須是 ${p.min} 到 ${p.max} 的整數，不能是 ${p.got}`,
    badFraction: (p) => `${p.option} 必須是 ${p.min} 到 ${p.max} 的比例，例如 0.01 或 1%，不能是 ${p.got}`,
    unknownSide: (p) => `--skilled 必須是場景中的陣營（${p.options.join('、')}），不能是 ${p.got}`,
    unknownLanguage: (p) => `--lang 必須是 en 或 zh-TW，不能是 ${p.got}`,
    needsNotation: (p) => `${p.command} 需要骰式，例如 2d6+1`,
    needsOneFile: (p) => `${p.command} 需要一個檔案，或以 - 代表標準輸入`,
    noSuchFile: () => '找不到這個檔案或資料夾',
    isFolder: () => '這是資料夾，不是檔案',
    notAllowed: () => '沒有存取權限',
    fileExists: () => '檔案已經存在，加上 --force 才會覆寫',
    outputClosed: () => '輸出還沒寫完就被關閉了',
    systemError: (p) => `系統回報錯誤 ${p.cause}`,
    fileTooLarge: (p) => `這類檔案最多 ${p.max} 位元組`,
    notUtf8: () => '這不是 UTF-8 文字，請以 UTF-8 編碼重新存檔',
    badJson: (p) => `JSON 格式有誤（${p.cause}）`,
    notJsonLines: () => '重播檔每行是一個 JSON 物件，但這個檔案被重新排版過',
    notAScenario: () => '這是重播檔或存檔，不是場景檔，請用 replay 開啟',
    notAReplay: () => '這是場景檔，不是重播檔，請用 play 開啟',
    lastLineCutOff: (p) => `第 ${p.line} 行不完整，刪掉它就能開啟前面的內容`,
    crashed: (p) => `trpg-rules 本身發生錯誤：${p.cause}`,
  },
  sentence: (clause) => `${clause}。`,
  more: (problems) => `（另有 ${problems} 個問題，--json 會全部列出）`,

  oddsColumns: ['總和', '機率', '至少'],
  spread: (mean, deviation) => `平均 ${mean}，標準差 ${deviation}`,
  success: (chance) => `成功率：${chance}`,

  seed: (seed) => `種子：${seed}`,
  defeated: '戰敗',
  unfinished: '戰鬥尚未結束。',
  checked: (commands) => `重播檔檢查通過：${commands} 個指令的結果都與紀錄相同。`,

  trials: (trials, rounds) => `共 ${trials.toLocaleString('en')} 場，平均 ${rounds} 回合`,
  rounds: ({ min, low, median, high, max }) =>
    `回合數：中位數 ${median}，八成的戰鬥在 ${low} 到 ${high} 之間，最短 ${min}，最長 ${max}`,
  skilled: (side, chance) => `${side}每一步都先推演再行動。若改由預設的電腦操作，勝率是 ${chance}。`,
  sideColumns: ['陣營', '勝場', '機率', '95% 區間', '有人倒下'],
  actorColumns: ['角色', '戰敗', '機率', '95% 區間', '平均剩餘'],
  undecided: '未分勝負',
  cutOff: (trials, rounds) => `打滿 ${rounds} 回合而中止：${trials.toLocaleString('en')} 場`,
};
