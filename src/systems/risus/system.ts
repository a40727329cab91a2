import { attempt, raiseAll, within } from '../../core/failure.js';
import { NONE } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { refuseCore } from '../../core/messages.js';
import { repeats, union } from '../../core/shapes.js';
import type { RuleSystem } from '../../core/system.js';
import { actorsOf } from './actor.js';
import { apply } from './apply.js';
import { audit } from './audit.js';
import { bot } from './bot.js';
import { type Character, createCharacter } from './character.js';
import { choices, prompts } from './choices.js';
import { command, type RisusCommand } from './commands.js';
import { eventKinds, type RisusEvent, type SeenRisusEvent } from './events.js';
import { type HouseRules, houseRules, resolveRules } from './house-rules.js';
import { type Sheet, sheet } from './sheet.js';
import { copyActor, copyState, type State, state } from './state.js';
import { builtInStatuses } from './status-definition.js';
import { imagine, type RisusView, view } from './view.js';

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

function start(sheets: readonly Sheet[], house: HouseRules): State {
  const rules = resolveRules(house);
  const built = sheets.map((sheet) => attempt(() => actorsOf(sheet, rules)));
  raiseAll(built.flatMap((result, i) => (result._tag === 'Left' ? [within(['actors', i], result.left)] : [])));
  const actors = built.flatMap((result) => (result._tag === 'Right' ? result.right : []));
  if (actors.length > LIMITS.actors) refuseCore('tooManyActors', { max: LIMITS.actors }, ['actors']);
  const places = sheets.flatMap(({ pets = [] }, i) => [[i], ...pets.map((_, p) => [i, 'pets', p])]);
  raiseAll(
    repeats(
      actors.map(({ id }) => id),
      (i) => ['actors', ...places[i]!, 'id'],
    ),
  );
  return {
    inCombat: false,
    round: 0,
    winner: null,
    rules,
    statuses: builtInStatuses(rules),
    actors,
    sides: NONE,
    turn: null,
    attacks: NONE,
    allocations: NONE,
  };
}

/** A seat acts for its own actors. Whatever takes a judgement, or another's dice, is the GM's. */
function controller(_state: State, command: RisusCommand): string | null {
  if ('team' in command || 'inappropriate' in command || 'difficulty' in command) return null;
  switch (command.type) {
    case 'contest':
    case 'act':
    case 'wash':
    case 'advance':
      return null;
    default:
      return 'actor' in command ? command.actor : null;
  }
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
  copyState,
  copyActor,
};
