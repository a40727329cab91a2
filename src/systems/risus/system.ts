import { union } from '../../core/data/shapes.js';
import type { RuleSystem } from '../../core/system/system.js';
import { bot } from './bot/bot.js';
import { type Character, createCharacter } from './character/creation.js';
import { settle } from './combat/settle.js';
import { commands, type RisusCommand } from './commands/index.js';
import { audit } from './host/audit.js';
import { choices } from './host/choices.js';
import { imagine } from './host/imagine.js';
import { prompts } from './host/prompts.js';
import { start } from './host/start.js';
import { type RisusView, view } from './host/view.js';
import { copyActor } from './model/actor.js';
import { eventKinds, type RisusEvent, type SeenRisusEvent } from './model/events.js';
import { type HouseRules, houseRulesCodec } from './model/house-rules.js';
import { type Sheet, sheetCodec } from './model/sheet.js';
import { copyState, type State, stateCodec } from './model/state.js';

/** The types of Risus's data, as in `Game<Risus>`. */
export interface Risus {
  readonly sheet: Sheet;
  readonly character: Character;
  readonly rules: HouseRules;
  readonly state: State;
  readonly command: RisusCommand;
  readonly event: RisusEvent;
  readonly seen: SeenRisusEvent;
  readonly view: RisusView;
}

/** The Risus variant 進階團規則, and base Risus with `{ preset: 'classic' }`. */
export const risus: RuleSystem<Risus> = {
  id: 'risus',
  revision: 1,
  codecs: {
    sheet: sheetCodec,
    rules: houseRulesCodec,
    command: commands.codec,
    event: union(eventKinds),
    state: stateCodec,
  },
  events: eventKinds,
  createCharacter,
  start,
  audit,
  apply(table, command) {
    commands.apply(table, command);
    settle(table);
  },
  prompts,
  choices,
  bot,
  resources: ({ traits, dice }) => traits.map(({ name, dice: max }, i) => ({ name, current: dice[i]!, max })),
  controller: commands.controller,
  view,
  imagine,
  // Where a failed attack costs dice, one target's defence can defeat the attacker before another counters.
  linksTargets: ({ rules }, given) =>
    rules.failedAttackCosts && given.some((command) => command.type === 'respond' && command.with === 'counter'),
  copyState,
  copyActor,
};
