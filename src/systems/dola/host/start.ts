import { type Failure, raiseAll, within } from '../../../core/data/failure.js';
import { type HouseRules, resolveRules } from '../model/house-rules.js';
import { failure } from '../model/messages.js';
import { actorOf, type Sheet } from '../model/sheet.js';
import { type Actor, notices, type State } from '../model/state.js';

/** A failure for each actor that begins on the cell of an earlier one, unless either is hidden from the other. */
function crowding(actors: readonly Actor[]): Failure[] {
  const cells = new Map<string, Actor>();
  return actors.flatMap((actor, i) => {
    if (actor.position === null) return [];
    const [x, y] = actor.position;
    const other = cells.get(`${x},${y}`);
    if (!other || !actor.hidden) cells.set(`${x},${y}`, actor);
    const clash = other && notices(actor, other) && notices(other, actor);
    return clash ? [within(['actors', i, 'position'], failure('cellOccupied', { x, y }))] : [];
  });
}

/** The state before any command. */
export function start(sheets: readonly Sheet[], houseRules: HouseRules): State {
  const rules = resolveRules(houseRules);
  const actors = sheets.map((sheet) => actorOf(sheet, rules));
  raiseAll(crowding(actors));
  return { inCombat: false, round: 0, winner: null, rules, actors, order: [], turn: 0, townLevel: 0, definitions: [] };
}
