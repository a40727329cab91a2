import { union } from '../../core/data/shapes.js';
import type { RuleSystem } from '../../core/system/system.js';
import { apply } from './apply.js';
import { audit } from './host/audit.js';
import { bot } from './bot/bot.js';
import { type Character, createCharacter } from './character/character.js';
import { choices, prompts } from './host/choices.js';
import { command, type RisusCommand } from './model/commands.js';
import { eventKinds, type RisusEvent, type SeenRisusEvent } from './model/events.js';
import { type HouseRules, houseRules } from './model/house-rules.js';
import { imagine } from './host/imagine.js';
import { start } from './host/start.js';
import { linksTargets } from './combat/response.js';
import { controller } from './host/seats.js';
import { type Sheet, sheet } from './model/sheet.js';
import { copyActor, copyState, type State, state } from './model/state.js';
import { type RisusView, view } from './host/view.js';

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
  codecs: { sheet, rules: houseRules, command, event: union(eventKinds), state },
  events: eventKinds,
  createCharacter,
  start,
  audit,
  apply,
  prompts,
  choices,
  bot,
  resources: ({ traits, dice }) => traits.map(({ name, dice: max }, i) => ({ name, current: dice[i]!, max })),
  controller,
  view,
  imagine,
  linksTargets,
  copyState,
  copyActor,
};
