import { zhTW as language } from '../../../../text/zh-TW/index.js';
import type { RisusPhrases } from '../types.js';
import { commands } from './commands.js';
import { events } from './events.js';
import { failures } from './failures.js';

export const zhTW: RisusPhrases = {
  language,
  events,
  commands,
  failures,
  prompts: {
    respond: (p, t) => `等待${t.actor(p.actor)}應對攻擊。`,
    allocate: (p, t) => `等待${t.actor(p.actor)}分配骰數。`,
  },
  statuses: {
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
  },
  purposes: {
    check: '檢定',
    contest: '競爭',
    attack: '攻擊',
    defend: '防禦',
    dodge: '迴避',
    help: '輔助',
    team: '組隊',
    action: '多種行動',
    buff: '加持',
    heal: '治癒',
    repair: '維修',
    putOut: '撲滅',
    summon: '召喚',
    randomTrait: '隨機決定特徵',
    advancement: '成長',
  },
  resources: { life: '生命值', hp: '生命值' },
  sides: { party: '己方' },
};
