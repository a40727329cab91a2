import { deepFreeze } from '../../core/data/json.js';
import { union } from '../../core/data/shapes.js';
import { readingOriginals } from '../../core/model/frozen-state.js';
import { choicesFrom } from '../../core/system/actions/choices.js';
import type { SceneRules } from '../../core/system/scene.js';
import type { RuleSystem } from '../../core/system/system.js';
import { bot } from './bot/bot.js';
import { strength } from './bot/strength.js';
import { sheetProblems } from './character/check-sheet.js';
import { type Character, createCharacter } from './character/creation.js';
import { settle } from './combat/settle.js';
import { hasOpenPrompt } from './combat/turn.js';
import { commands, type RisusCommand } from './commands/index.js';
import { actions } from './host/actions/index.js';
import { audit } from './host/audit.js';
import { imagine } from './host/imagine.js';
import { prompts } from './host/prompts.js';
import { restsOnSecret } from './host/rests-on-secret.js';
import { start } from './host/start.js';
import { type RisusView, view } from './host/view.js';
import { migrateState, migration } from './migration/index.js';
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

/** What the stand-alone rules need of the system. */
export const risusScenes: SceneRules<Risus> = {
  revision: 2,
  migration: { state: migrateState },
  codecs: { sheet: sheetCodec, rules: houseRulesCodec, state: stateCodec },
  checkSheet: (sheet) => sheetProblems(sheet),
  start,
  audit,
  copyState,
  copyActor,
};

/** The Risus variant 進階團規則, and base Risus with `{ preset: 'classic' }`. */
export const risus: RuleSystem<Risus> = deepFreeze({
  id: 'risus',
  ...risusScenes,
  migration,
  codecs: { ...risusScenes.codecs, command: commands.codec, event: union(eventKinds) },
  events: eventKinds,
  unsharedEvents: true,
  createCharacter,
  checkCommand: commands.checkCommand,
  apply(table, command) {
    commands.apply(table, command);
    settle(table);
  },
  prompts,
  actions,
  choices: (state, plays) => choicesFrom<Risus>(risus, actions.drafts, state, plays),
  bot: readingOriginals(bot),
  resources: ({ traits, dice }) => traits.map(({ name, dice: max }, i) => ({ name, current: dice[i]!, max })),
  strength,
  isSettled: (state) => !hasOpenPrompt(state),
  controller: commands.controller,
  view,
  imagine,
  restsOnSecret,
  linksTargets: () => false,
});
