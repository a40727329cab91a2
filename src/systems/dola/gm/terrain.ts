import type { TypeOf } from '../../../core/data/codec.js';
import { copyJson } from '../../../core/data/json.js';
import { variant } from '../../../core/data/shapes.js';
import type { RuleInput } from '../../../core/system/command.js';
import { forgetMap, mapOf, mergeTerrain, terrainFields } from '../model/map/terrain.js';
import { refuse } from '../model/messages.js';
import type { Definition, Table } from '../model/table.js';

const setTerrainCodec = variant('setTerrain', terrainFields);

/** The GM builds walls, lays difficult ground, or opens cells such as a door. */
export interface SetTerrainCommand extends TypeOf<typeof setTerrainCodec> {}

function setTerrain(table: Table, { kind, cells }: RuleInput<SetTerrainCommand>): void {
  const { state } = table;
  forgetMap(state.terrain);
  state.terrain = mergeTerrain([...state.terrain, { kind, cells }]);
  const map = mapOf(state.terrain);
  for (const { position } of state.actors) {
    if (position && map.isWall(...position)) refuse('cellOccupied', { x: position[0], y: position[1] }, ['cells']);
  }
  table.events?.push({ type: 'terrainSet', kind, cells: copyJson(cells) });
}

export const setTerrainCommand: Definition<SetTerrainCommand> = {
  codec: setTerrainCodec,
  description: 'The GM makes some cells walls, difficult ground or open.',
  rule: setTerrain,
};
