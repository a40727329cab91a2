import type { TypeOf } from '../../../core/data/codec.js';
import { LIMITS } from '../../../core/data/limits.js';
import { replaced } from '../../../core/data/lists.js';
import { amount, name, variant } from '../../../core/data/shapes.js';
import { checkOutOfCombat } from '../../../core/rules/readiness.js';
import { actorsOwner, type RuleInput } from '../../../core/system/command.js';
import { checkCanAct } from '../character/readiness.js';
import { eachAttribute } from '../model/attributes.js';
import { actorField } from '../model/command-fields.js';
import { itemWith } from '../model/content/item.js';
import { refuse } from '../model/messages.js';
import type { Definition, Table } from '../model/table.js';
import { amountEvent, rollAmount } from '../rolls/amounts.js';
import { afterEquipmentChange, removeItems, requireEquipment, requireItem } from './inventory.js';

const enhanceCodec = variant(
  'enhance',
  {
    ...actorField,
    /** The id of the piece of equipment. */
    equipment: name,
    /** The id of the stone, which is used up. */
    stone: name,
  },
  {
    /** The level of the town, in place of the one from `setTown`. GM only. */
    townLevel: amount,
  },
);

/** 強化石: in a large enough town, a stone adds its attribute to a piece of equipment. */
export interface EnhanceCommand extends TypeOf<typeof enhanceCodec> {}

function enhance(table: Table, input: RuleInput<EnhanceCommand>): void {
  const { rules, townLevel } = table.state;
  const actor = table.actor(input.actor);
  checkOutOfCombat(table.state);
  checkCanAct(table.state, actor);
  const level = input.townLevel ?? townLevel;
  if (level < rules.enhanceTownLevel) refuse('townTooSmall', { level, needed: rules.enhanceTownLevel });
  const item = requireEquipment(actor, input.equipment, 'equipment');
  const stone = requireItem(actor, input.stone, ['stone']);
  const attribute = stone.stone;
  if (attribute === null || stone === item) refuse('notAStone', { item: stone.id }, ['stone']);

  const roll = rollAmount(table, actor, 'enhance', rules.enhanceDice);
  const stones = eachAttribute((key) =>
    Math.min((item.stones?.[key] ?? 0) + (key === attribute ? roll.total : 0), LIMITS.number),
  );
  actor.items = removeItems(replaced(actor.items, item, itemWith(item, { stones })), stone, 1);
  table.events?.push(
    amountEvent(table, 'enhanced', actor, roll, {
      item: item.id,
      attribute,
    }),
  );
  afterEquipmentChange(table, actor);
}

export const enhanceCommand: Definition<EnhanceCommand> = {
  codec: enhanceCodec,
  description: 'An actor sets an enhancement stone in a piece of equipment.',
  controller: actorsOwner('townLevel'),
  rule: enhance,
};

const setTownCodec = variant('setTown', {
  /** The level of the town, or 0 out of town. */
  level: amount,
});

/** The GM says how large a town the party is in. */
export interface SetTownCommand extends TypeOf<typeof setTownCodec> {}

export const setTownCommand: Definition<SetTownCommand> = {
  codec: setTownCodec,
  description: 'The GM says how large a town the party is in.',
  rule(table, { level }) {
    table.state.townLevel = level;
    table.events?.push({ type: 'townSet', level });
  },
};
