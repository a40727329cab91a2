import type { Resource, RuleSystem } from '../../core/system/system.js';
import { apply } from './apply.js';
import { audit } from './host/audit.js';
import { bot } from './bot/bot.js';
import { type Character, createCharacter } from './character/character.js';
import { choices, prompts } from './host/choices.js';
import { commandCodec, type DolaCommand } from './model/commands.js';
import { type DolaEvent, dolaEvents, eventCodec, type SeenDolaEvent } from './model/events.js';
import { linksTargets } from './character/features.js';
import { type HouseRules, houseRulesCodec } from './model/house-rules.js';
import { imagine } from './host/imagine.js';
import { start } from './host/start.js';
import { controller } from './host/seats.js';
import { type Sheet, sheetCodec } from './model/sheet.js';
import { type Actor, copyActor, copyState, type State, stateCodec } from './model/state.js';
import { hpOf, maxHpOf } from './character/stats.js';
import { type DolaView, view } from './host/view.js';

/** The types of Dola's data, as in `Game<Dola>`. */
export interface Dola {
  readonly sheet: Sheet;
  readonly character: Character;
  readonly rules: HouseRules;
  readonly state: State;
  readonly command: DolaCommand;
  readonly event: DolaEvent;
  readonly seen: SeenDolaEvent;
  readonly view: DolaView;
}

function resources(actor: Actor): Resource[] {
  const found = [
    { name: 'hp', current: hpOf(actor), max: maxHpOf(actor) },
    { name: 'mp', current: actor.mp, max: actor.sheet.mp },
  ];
  for (const { id, durability, maxDurability } of actor.items) {
    if (durability !== null) found.push({ name: id, current: durability, max: maxDurability! });
  }
  return found;
}

/** DolaTRPG, for `createGame`. */
export const dola: RuleSystem<Dola> = {
  id: 'dola',
  revision: 1,
  codecs: { sheet: sheetCodec, rules: houseRulesCodec, command: commandCodec, event: eventCodec, state: stateCodec },
  events: dolaEvents,
  copyState,
  copyActor,
  createCharacter,
  start,
  audit,
  apply,
  prompts,
  choices,
  bot,
  resources,
  controller,
  view,
  imagine,
  linksTargets,
};
