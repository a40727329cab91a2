import { union } from '../../core/shapes.js';
import type { RuleSystem } from '../../core/system.js';
import { apply } from './apply.js';
import { audit } from './audit.js';
import { bot } from './bot.js';
import { type Character, createCharacter } from './character.js';
import { choices, prompts } from './choices.js';
import { command, type RisusCommand } from './commands.js';
import { eventKinds, type RisusEvent, type SeenRisusEvent } from './events.js';
import { type HouseRules, houseRules } from './house-rules.js';
import { imagine } from './imagine.js';
import { start } from './opening.js';
import { linksTargets } from './response.js';
import { controller } from './seats.js';
import { type Sheet, sheet } from './sheet.js';
import { copyActor, copyState, type State, state } from './state.js';
import { type RisusView, view } from './view.js';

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
