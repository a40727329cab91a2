/** The word that a card has for each of the engine's ids. */
export type Terms = Readonly<Record<string, string>>;

export const ROLLS: Terms = {
  attack: '攻擊',
  defend: '防禦',
  dodge: '迴避',
  heal: '治癒',
  summon: '召喚',
  repair: '維修',
  check: '檢定',
};

export const TAGS: Terms = {
  heal: '治癒',
  repair: '維修',
  summon: '召喚',
  spell: '法術',
  will: '意志',
  mental: '精神',
};

export const STATUSES: Terms = {
  poison: '中毒',
  sleep: '昏睡',
  paralysis: '麻痺',
  malfunction: '故障',
  deafness: '耳聾',
  blindness: '目盲',
  nausea: '噁心',
  acid: '酸蝕',
  burning: '附焰',
  petrification: '石化',
  exhaustion: '耗竭',
};
