import { raiseAll } from '../../core/failure.js';
import { NONE } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import { refuseCore } from '../../core/messages.js';
import { repeats, union } from '../../core/shapes.js';
import type { RuleSystem } from '../../core/system.js';
import { actorsOf, hpClashes } from './actor.js';
import { apply } from './apply.js';
import { audit } from './audit.js';
import { bot } from './bot.js';
import { type Character, createCharacter } from './character.js';
import { choices, prompts } from './choices.js';
import { command, type RisusCommand, type RollOrder } from './commands.js';
import { eventKinds, type RisusEvent, type SeenRisusEvent } from './events.js';
import { type HouseRules, houseRules, resolveRules } from './house-rules.js';
import { imagine } from './imagine.js';
import { type Sheet, sheet } from './sheet.js';
import { copyActor, copyState, type State, state } from './state.js';
import { builtInStatuses } from './status-definition.js';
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

function start(sheets: readonly Sheet[], house: HouseRules): State {
  const rules = resolveRules(house);
  raiseAll(sheets.flatMap((sheet, i) => hpClashes(sheet, rules, ['actors', i])));
  const actors = sheets.flatMap((sheet) => actorsOf(sheet, rules));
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
  const { team, inappropriate } = command as RollOrder;
  if (team !== undefined || inappropriate === true) return null;
  switch (command.type) {
    case 'check':
      return command.difficulty === undefined ? command.actor : null;
    case 'summon':
      // An id that is refused as taken would give a hidden actor away.
      return command.id === undefined ? command.actor : null;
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
