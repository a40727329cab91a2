import { raiseAll } from '../../../core/data/failure.js';
import { NONE } from '../../../core/data/json.js';
import { LIMITS } from '../../../core/data/limits.js';
import { refuseCore } from '../../../core/data/messages.js';
import { repeats } from '../../../core/data/shapes.js';
import { actorsOf, hpClashes } from '../character/actor.js';
import { type HouseRules, resolveRules } from '../model/house-rules.js';
import type { Sheet } from '../model/sheet.js';
import type { State } from '../model/state.js';
import { builtInStatuses } from '../model/status-definition.js';

/** The state before any command. */
export function start(sheets: readonly Sheet[], house: HouseRules): State {
  const rules = resolveRules(house);
  raiseAll(sheets.flatMap((sheet, i) => hpClashes(sheet, rules, ['actors', i])));
  const actors = sheets.flatMap((sheet) => actorsOf(sheet, rules));
  if (actors.length > LIMITS.actors) refuseCore('tooManyActors', { max: LIMITS.actors }, ['actors']);
  const places = sheets.flatMap(({ pets = [] }, i) => [[i], ...pets.map((_, p) => [i, 'pets', p])]);
  const ids = actors.map(({ id }) => id);
  raiseAll(repeats(ids, (i) => ['actors', ...places[i]!, 'id']));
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
