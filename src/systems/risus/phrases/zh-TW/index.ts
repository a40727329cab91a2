import { lookUp } from '../../../../core/data/json.js';
import { list } from '../../../../text/zh-TW/grammar.js';
import { zhTW as language } from '../../../../text/zh-TW/index.js';
import { STATUSES } from '../../card/terms.js';
import type { RisusPhrases } from '../types.js';
import { commands } from './commands.js';
import { events } from './events.js';
import { failures } from './failures.js';
import { fields, input } from './input.js';
import { RESPONSES } from './rolls.js';

export const zhTW: RisusPhrases = {
  language,
  events,
  commands,
  input,
  playerFailures: { idChanged: () => '修改後的角色卡必須是同一名角色' },
  fields,
  failures,
  prompts: {
    respond: ({ actor, by, answers }, t) =>
      `等待${t.actor(actor)}應對${by === undefined ? '' : `${t.actor(by)}的`}攻擊${answers ? `：${list(answers.map((id) => lookUp(RESPONSES, id) ?? id))}` : ''}。`,
    allocate: (p, t) => `等待${t.actor(p.actor)}分配骰數。`,
  },
  boardNotes: (id, { actors }) => (actors.some((actor) => actor.id === id && actor.away) ? ['脫離戰鬥'] : []),
  statuses: STATUSES,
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
