import { deepFreeze } from '../../core/data/json.js';
import { union } from '../../core/data/shapes.js';
import { readingOriginals } from '../../core/model/frozen-state.js';
import { choicesFrom } from '../../core/system/actions/choices.js';
import type { SceneRules } from '../../core/system/scene.js';
import type { Resource, RuleSystem } from '../../core/system/system.js';
import { bot, skilledBot } from './bot/bot.js';
import { strength } from './bot/strength.js';
import { sheetProblems } from './character/sheets/check-sheet.js';
import { type Character, createCharacter } from './character/sheets/creation.js';
import { hpOf, maxHpOf } from './character/stats.js';
import { settle } from './combat/settle.js';
import { endTurnForSeat } from './combat/turn.js';
import { commands, type DolaCommand } from './commands/index.js';
import { actions } from './host/actions/index.js';
import { audit, auditScene } from './host/audit.js';
import { imagine } from './host/imagine.js';
import { hasTriggersForEachTarget } from './host/links-targets.js';
import { prompts } from './host/prompts.js';
import { type DolaSetup, setupFields, start } from './host/start.js';
import { type DolaView, view } from './host/view.js';
import { migrateState, migration } from './migration/index.js';
import { type Actor, copyActor } from './model/actor.js';
import { type DolaEvent, eventKinds, type SeenDolaEvent } from './model/events.js';
import { type HouseRules, houseRulesCodec } from './model/house-rules.js';
import { formulaProblems } from './model/notation.js';
import { type Sheet, sheetCodec } from './model/sheet.js';
import { copyState, type State, stateCodec } from './model/state.js';

/** The types of Dola's data, as in `Game<Dola>`. */
export interface Dola {
  readonly sheet: Sheet;
  readonly character: Character;
  readonly rules: HouseRules;
  readonly setup: DolaSetup;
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

/** What the stand-alone rules need of the system. Their host keeps the order of turns, so it is not audited. */
export const dolaScenes: SceneRules<Dola> = {
  revision: 2,
  migration: { state: migrateState },
  codecs: { sheet: sheetCodec, rules: houseRulesCodec, state: stateCodec },
  setupFields,
  checkSheet: sheetProblems,
  checkRules: (rules) => formulaProblems(rules),
  start,
  audit: auditScene,
  copyState,
  copyActor,
};

/** DolaTRPG, for `createGame`. */
export const dola: RuleSystem<Dola> = deepFreeze({
  id: 'dola',
  ...dolaScenes,
  migration,
  codecs: { ...dolaScenes.codecs, command: commands.codec, event: union(eventKinds) },
  events: eventKinds,
  unsharedEvents: true,
  createCharacter,
  checkCommand: commands.checkCommand,
  audit,
  apply(table, command) {
    commands.apply(table, command);
    settle(table);
  },
  prompts,
  actions,
  choices: (state, plays) => choicesFrom<Dola>(dola, actions.drafts, state, plays),
  bot: readingOriginals(bot),
  skilledBot: readingOriginals(skilledBot),
  resources,
  strength,
  controller: commands.controller,
  forSeat: (state, command, plays) => (command.type === 'endTurn' ? endTurnForSeat(state, command, plays) : command),
  view,
  imagine,
  linksTargets: hasTriggersForEachTarget,
});
