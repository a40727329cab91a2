import type { TypeOf } from '../../../../core/data/codec.js';
import { flag, integer, list, name, named, oneOf, struct, union, variant } from '../../../../core/data/shapes.js';
import { scopeFields } from '../../../../core/model/modifier.js';
import { definitionFields, modifierEffect } from '../../../../core/rules/status.js';
import type { Rules } from '../house-rules.js';

const diceField = {
  /** How many dice it takes from one random trait. */
  dice: integer(1),
};

const effectCodec = named(
  'Effect',
  'One thing that a status does.',
  union([
    modifierEffect,
    variant(
      'dice',
      {
        /** The dice that it adds for each level of the status. */
        value: integer(-1000, 100),
      },
      scopeFields,
    ),
    variant('fails', {}, scopeFields),
    variant('drain', diceField, {
      /** The dice come back when the status ends. */
      returns: flag,
    }),
    variant('corrode', diceField, {
      /** It takes twice as many after the first turn, three times after the second, and so on. */
      grows: flag,
    }),
    variant('noAction', {}),
    variant('noResponse', {}),
  ]),
);

/**
 * What a status does. `modifier` and `dice` change the rolls in scope, and `fails` fails them unrolled.
 * `drain` takes dice when it is applied, and `corrode` at the end of each own turn.
 * @useDeclaredType
 */
export type Effect = TypeOf<typeof effectCodec>;

const cureCodec = oneOf('healing', 'repair', 'water', 'puttingOut', 'waking', 'hit', 'check', 'rest');

/**
 * A way to end a status. An item that names it, and the GM, always can.
 * @useDeclaredType
 */
export type Cure = TypeOf<typeof cureCodec>;

/** The codec of {@link StatusDefinition}. */
export const statusDefinitionCodec = named(
  'StatusDefinition',
  'A status as data.',
  struct(
    {
      /** Commands, traits and items name the status by it. */
      id: name,
      /** What it does. */
      effects: list(effectCodec),
    },
    {
      ...definitionFields,
      /** What ends it, besides an item that names it and the GM. */
      curedBy: list(cureCodec),
      /** Its check's difficulty or its fire's total, where none is given. */
      power: integer(),
    },
  ),
);

/** A status as data. */
export interface StatusDefinition extends TypeOf<typeof statusDefinitionCodec> {}

/** The eleven statuses of the rules, in the form that a GM uses for new ones. */
export function builtInStatuses(rules: Rules): readonly StatusDefinition[] {
  // The checks against nausea and exhaustion need no motion.
  const motionPenalty = (penalty: number): Effect[] => [
    { type: 'modifier', value: 0 - penalty, unless: ['mental', 'will', 'nausea', 'exhaustion'] },
  ];
  const helpless: Effect[] = [{ type: 'noAction' }, { type: 'noResponse' }];
  const corroding: Effect[] = [
    { type: 'drain', dice: 1 },
    { type: 'corrode', dice: 1, grows: rules.corrosion === 'growing' },
  ];
  const blind: Effect[] = [
    { type: 'dice', value: 0 - rules.blindnessDice, on: ['attack', 'defend', 'dodge'], unless: ['spell', 'mental'] },
  ];
  const spellPenalty: Effect[] = [{ type: 'modifier', value: 0 - rules.exhaustionPenalty, on: ['spell', 'summon'] }];
  return [
    { id: 'poison', effects: [{ type: 'drain', dice: 1, returns: true }], curedBy: ['healing'] },
    { id: 'sleep', effects: helpless, turns: rules.sleepTurns, curedBy: ['hit', 'waking', 'rest'] },
    { id: 'paralysis', effects: motionPenalty(rules.paralysisPenalty), curedBy: ['healing'] },
    { id: 'malfunction', effects: motionPenalty(rules.malfunctionPenalty), curedBy: ['repair'] },
    { id: 'deafness', effects: [{ type: 'fails', on: ['spell'] }], curedBy: ['healing'] },
    { id: 'blindness', effects: blind, curedBy: ['healing'] },
    { id: 'nausea', effects: [{ type: 'noAction' }], curedBy: ['check', 'rest'], power: rules.nauseaDifficulty },
    { id: 'acid', effects: corroding, curedBy: ['water', 'healing', 'rest'] },
    { id: 'burning', effects: corroding, curedBy: ['water', 'puttingOut', 'rest'], power: rules.fireTotal },
    { id: 'petrification', effects: helpless, curedBy: ['healing'] },
    { id: 'exhaustion', effects: spellPenalty, stacks: true, curedBy: ['rest'] },
  ];
}
