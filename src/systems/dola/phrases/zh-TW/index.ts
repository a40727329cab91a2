import { zhTW as language } from '../../../../text/zh-TW/index.js';
import { withNames } from '../failures.js';
import type { DolaPhrases } from '../types.js';
import { commands } from './commands.js';
import { ATTRIBUTES, cell, events } from './events.js';
import { failures } from './failures.js';
import { fields, input } from './input.js';

export const zhTW: DolaPhrases = {
  language,
  events,
  commands,
  input,
  boardNotes: (id, view) => {
    const { position, away } = view.actors.find((actor) => actor.id === id) ?? {};
    return [...(position ? [`位於${cell(position)}`] : []), ...(away ? ['脫離戰鬥'] : [])];
  },
  playerFailures: {
    unknownSkill: (p) => `${p.actor}沒有學過這項技能，身上的裝備也沒有附加`,
    unknownItem: (p) => `${p.actor}身上沒有這個道具`,
    unknownFeature: (p) => `${p.actor}沒有這項特性`,
    notDropped: (p) => `${p.target}沒有掉落這個道具`,
  },
  fields,
  failures: withNames(failures),
  purposes: {
    check: '檢定',
    contest: '對抗',
    initiative: '行動順序',
    attack: '命中',
    defence: '迴避',
    spell: '法術目標值',
    save: '對抗法術',
    damage: '傷害',
    heal: '恢復量',
    enhance: '強化',
  },
  attributes: ATTRIBUTES,
  resources: { hp: 'HP', mp: 'MP' },
};
