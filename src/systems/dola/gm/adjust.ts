import type { TypeOf } from '../../../core/data/codec.js';
import { integer, nullable, variant } from '../../../core/data/shapes.js';
import { findActor } from '../../../core/model/actor.js';
import type { RuleInput } from '../../../core/system/command.js';
import { itemProblems } from '../character/sheets/check-sheet.js';
import { additionProblems } from '../character/sheets/limits.js';
import { addItems } from '../equipment/inventory.js';
import { changeMp, gainHp, loseHp } from '../healing/hit-points.js';
import { targetField } from '../model/command-fields.js';
import { itemOf, itemSheetCodec } from '../model/content/item.js';
import { positionCodec } from '../model/map/grid.js';
import { refuse } from '../model/messages.js';
import { formulaProblems } from '../model/notation.js';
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

const grantItemCodec = variant('grantItem', {
  ...targetField,
  /** The new item. It arrives unequipped. */
  item: itemSheetCodec,
});

/** The GM gives an actor a new item. */
export interface GrantItemCommand extends TypeOf<typeof grantItemCodec> {}

export const grantItemCommand: Definition<GrantItemCommand> = {
  codec: grantItemCodec,
  description: 'The GM gives an actor a new item.',
  checkInput: ({ target, item }, { actors, rules }) => [
    ...itemProblems(item, rules, ['item']),
    ...formulaProblems(item, ['item']),
    ...additionProblems(findActor(actors, target), { item: itemOf(item, rules) }),
  ],
  rule(table, input) {
    const item = itemOf(input.item, table.state.rules);
    addItems(table, table.actor(input.target), item, item.quantity);
  },
};
