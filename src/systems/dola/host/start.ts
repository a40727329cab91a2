import { attempt, raiseAll, within } from '../../../core/data/failure.js';
import type { NoFields, Struct } from '../../../core/data/shapes.js';
import { type HouseRules, resolveRules } from '../model/house-rules.js';
import { mergeTerrain, terrainCodec } from '../model/map/terrain.js';
import { actorOf, type Sheet, withDefinitionsOf } from '../model/sheet.js';
import type { State } from '../model/state.js';
import { checkSheetPosition } from '../movement/movement.js';

export const setupFields = {
  /** The walls and the difficult ground, as `setTerrain` would lay them in this order. */
  terrain: terrainCodec,
};

/** What a setup or a scene may say beside its actors and house rules. */
export interface DolaSetup extends Struct<NoFields, typeof setupFields> {}

/** The state before any command. */
export function start(sheets: readonly Sheet[], houseRules: HouseRules, { terrain = [] }: DolaSetup = {}): State {
  const rules = resolveRules(houseRules);
  const actors = sheets.map((sheet) => actorOf(sheet, rules));
  const state = {
    inCombat: false,
    round: 0,
    winner: null,
    rules,
    actors,
    order: [],
    turn: 0,
    turnEnded: [],
    terrain: mergeTerrain(terrain),
    townLevel: 0,
    definitions: withDefinitionsOf([], sheets),
  };
  raiseAll(
    actors.flatMap((actor, i) => {
      if (actor.position === null) return [];
      const placed = attempt(() => checkSheetPosition({ ...state, actors: actors.slice(0, i) }, actor, sheets[i]!));
      return placed._tag === 'Left' ? [within(['actors', i, 'position'], placed.left)] : [];
    }),
  );
  return state;
}
