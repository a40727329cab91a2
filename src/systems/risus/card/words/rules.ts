// The words for rolls, statuses and tags. `Words` in text/patterns.ts describes the lists.

export const ROLL_WORDS = {
  attack: '攻擊 攻擊力 攻擊命中 命中 攻 attack attacking atk hit',
  defend: `防禦 防禦力 防守 格擋 防 被攻擊 受攻擊 受到攻擊 遭到攻擊 遭受攻擊 防禦攻擊 格擋攻擊 抵擋攻擊 defence defense defend defending def
    block blocking parry parrying attacked when-hit block-attack against-attack`,
  dodge: '迴避 閃避 閃躲 躲避 躲閃 迴避攻擊 閃避攻擊 躲避攻擊 dodge dodging evasion evade dodge-attack dodging-attack',
  heal: '治癒 治療 醫療 heal healing',
  summon: '召喚 summon summoning',
  repair: '維修 修理 repair repairing',
  // Each of these is the label of a check.
  label:
    '調查 偵查 偵察 搜索 搜查 搜尋 觀察 感知 潛行 交涉 說服 開鎖 追蹤 攀爬 stealth perception investigation persuasion',
};
/** These are no rolls, but players mean attacks by them. */
export const LIKE_ATTACK = '傷害 damage combat';
export const NOT_ROLLS = 'hp mp 生命 生命值 血 血量 體力 魔力 負重 容量';
/** Words that change nothing in the meaning of a bonus or an effect. */
export const FILLERS = `可 可以 能 會 用來 用於 使用 使用後 裝備 持有 進行 在 時 的 使 讓 令 提供 給予 獲得 增加 所有 效果 加值 修正 修正值
  相關 判定 檢定 擲骰 骰 各 皆 都 均 狀態 give grant add bonus a an the all to on for in when roll check`;
export const JOINERS = '、 / & 和 與 及 或 跟 and or';
/** Words that limit when an effect applies, which a sheet cannot say. */
export const CONDITIONS = `時 限 只 僅 若 如果 當 除非 對 每 才 需 須 但 機率 一次 夜 期間 情況 敵 only when if unless while against vs
  versus once per but chance except during`;
export const NEGATIONS = "不能 不會 不可 不是 不用 不靠 不需 不懂 非魔 並非 無法 cannot can't never not no without";
export const RESISTANCES =
  '抵抗 對抗 抵擋 抵禦 免疫 防止 不怕 破解 辨識 偵測 resist* immune prevent* against detect* dispel*';

export const STATUS_WORDS = {
  poison: '中毒 poison poisoned poisoning',
  sleep: '昏睡 沉睡 睡著 sleep asleep',
  paralysis: '麻痺 paraly*',
  malfunction: '故障 malfunction*',
  deafness: '耳聾 失聰 deaf deafness deafen*',
  blindness: '目盲 失明 致盲 blind blinded blindness',
  nausea: '噁心 nause*',
  acid: '酸蝕 acid',
  burning: '附焰 著火 burning on-fire',
  petrification: '石化 petrif*',
  exhaustion: '耗竭 exhaust*',
};
export const CURES = '解除 解 治癒 治療 治好 消除 去除 cure remove heal end';
export const INFLICTS = '造成 附加 附帶 導致 使 讓 令 inflict cause put leave make set';
export const HITS = '命中 擊中 打中 咬中 刺中 射中 砍中 hit';
export const TARGETS = '目標 對方 對手 敵人 target foe enemy enemies victim';
/** Items that cure by their name alone. */
export const REMEDIES = { poison: '解毒 antidote antivenom', exhaustion: '精力飲料 精力藥 energy-drink' };
export const RESTORES = '回復 恢復 治癒 治療 補回 補 restore recover regain heal give-back gives-back';
export const ON_USE = '喝下 喝了 服用 飲用 吃下 後 立即 drink drunk used';

/** What suggests each tag in the name of a trait, and in its use. */
export const TAGS_BY_NAME = {
  heal: '治癒 治療 療傷 療癒 醫術 醫療 醫生 醫師 急救 回復 恢復 heal healer healing medic medicine first-aid doctor physician',
  repair: '維修 修理 修復 repair* mechanic',
  summon: '召喚 喚靈 summon* conjur*',
  spell: `魔法 法術 巫術 咒術 妖術 道術 魔導 法師 咒語 咒文 治癒術 治療術 召喚術 火球術 magic spell* wizard* sorcer* mage witch`,
  will: '意志 毅力 willpower iron-will strong-will',
  mental: '精神 心靈 心智 智力 智慧 知識 博學 mental scholar',
};
export const TAGS_BY_USE = {
  heal: '治癒 治療 療傷 醫治 補血 回復同伴 恢復同伴 回復隊友 恢復隊友 heal healing',
  repair: '維修 修理 repair',
  summon: '召喚 summon',
  spell: '魔法 法術 巫術 咒術 咒語 神術 施法 magic magical magically spell sorcery',
  will: '抵抗耗竭',
};
export const PRAYERS = '禱 祈求 祈福 聖光 神力 pray* divine holy';
export const MEDICINE = '藥 醫 急救 包紮 繃帶 手術';
