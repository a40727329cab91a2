import { raiseAll } from '../../../core/data/failure.js';
import { NONE, sameJson } from '../../../core/data/json.js';
import { LIMITS } from '../../../core/data/limits.js';
import { refuseCore } from '../../../core/data/messages.js';
import { repeats } from '../../../core/data/shapes.js';
import { actorSheetsIn, actorsOf, allocationsOf, located, type Located } from '../character/actor.js';
import { definitionOf, withDefinitionsOf } from '../character/status-effects.js';
import { builtInStatuses } from '../model/content/status-definition.js';
import { type HouseRules, resolveRules } from '../model/house-rules.js';
import { atMost } from '../model/limits.js';
import { refuse } from '../model/messages.js';
import type { Sheet } from '../model/sheet.js';
import { MAX_OPEN, type State } from '../model/state.js';

/** The state before any command. */
export function start(sheets: readonly Sheet[], house: HouseRules): State {
  const rules = resolveRules(house);
  const inForce = { rules, statuses: builtInStatuses(rules) };
  sheets.forEach((sheet, i) => {
    inForce.statuses = withDefinitionsOf(sheet, inForce);
    for (const [definition, at] of located(sheet.definitions, ['actors', i, 'definitions'])) {
      const { id } = definition;
      if (!sameJson(definitionOf(inForce, id), definition)) refuse('definitionsDiffer', { status: id }, at);
    }
  });

  const places = sheets
    .flatMap((sheet, i) => actorSheetsIn(sheet, ['actors', i]))
    .flatMap(([{ id, unallocated }, at]): Located<string>[] => [
      [id, [...at, 'id']],
      ...located(unallocated, [...at, 'unallocated']).flatMap(([{ summon }, place]): Located<string>[] =>
        summon ? [[summon.id, [...place, 'summon', 'id']]] : [],
      ),
    ]);
  if (places.length > LIMITS.actors) refuseCore('tooManyActors', { max: LIMITS.actors }, ['actors']);
  raiseAll(
    repeats(
      places.map(([id]) => id),
      (i) => places[i]![1],
    ),
  );
  const allocations = sheets.flatMap(allocationsOf);
  raiseAll(atMost(MAX_OPEN, allocations, ['actors']));
  return {
    inCombat: false,
    round: 0,
    winner: null,
    ...inForce,
    actors: sheets.flatMap((sheet, i) => actorsOf(sheet, inForce, ['actors', i])),
    sides: NONE,
    turn: null,
    attacks: NONE,
    allocations,
  };
}
