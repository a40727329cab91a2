import type { TypeOf } from '../../../core/data/codec.js';
import { integer, nullable, variant } from '../../../core/data/shapes.js';
import type { RuleInput } from '../../../core/system/command.js';
import { changeMp, gainHp, loseHp } from '../healing/hit-points.js';
import { targetField } from '../model/command-fields.js';
import { positionCodec } from '../model/map/grid.js';
import { refuse } from '../model/messages.js';
import type { Definition, Table } from '../model/table.js';
import { placeActor } from '../movement/movement.js';

const adjustCodec = variant('adjust', targetField, {
  /** The HP to add, equipment included, or to take if negative. No effect changes it. */
  hp: integer(),
  /** The MP to add, or to take if negative. */
  mp: integer(),
  /** The cell to put the actor on, or `null` to take it off the map. */
  position: nullable(positionCodec),
});

/** The GM changes an actor's HP, MP or position directly. */
export interface AdjustCommand extends TypeOf<typeof adjustCodec> {}

function adjust(table: Table, { target, hp, mp, position }: RuleInput<AdjustCommand>): void {
  const actor = table.actor(target);
  if (hp === undefined && mp === undefined && position === undefined) refuse('nothingToChange', {});
  if (position !== undefined) placeActor(table, actor, position);
  if (hp !== undefined && hp < 0) loseHp(table, actor, -hp);
  else if (hp !== undefined) gainHp(table, actor, hp, true);
  if (mp !== undefined) changeMp(table, actor, mp);
}

export const adjustCommand: Definition<AdjustCommand> = {
  codec: adjustCodec,
  description: "The GM changes an actor's HP, MP or position.",
  rule: adjust,
};
