import type { Failure } from '../../../core/data/failure.js';
import { NONE } from '../../../core/data/json.js';
import { flag, integer, listBy, name, named, type NoFields, struct, type Struct } from '../../../core/data/shapes.js';
import { MAX_DICE } from '../model/content/trait.js';
import { actorField, traitField } from '../model/fields.js';
import { atMost, RISUS_LIMITS } from '../model/limits.js';

/** Base Risus's ways to change one's own dice. Each needs its house rule. */
export const boostFields = {
  /** Base Risus: adds this many dice to the roll, which the trait then loses. */
  pump: integer(1, MAX_DICE),
  /** Base Risus: spends a lucky shot for one more die. */
  lucky: flag,
  /** Base Risus: rolls half the trait's dice, rounded up. */
  withoutTools: flag,
};

const teamCodec = named(
  'Team',
  'The actors who add their sixes to a roll.',
  listBy('actor', struct({ ...actorField }, traitField), 1),
);

/** The fields of a roll that a team can join. */
export const teamRollFields = {
  ...traitField,
  ...boostFields,
  /** Base Risus: the allies who add their sixes. Only the GM gives it. */
  team: teamCodec,
};

/** The fields of an attack or a response. */
export const combatRollFields = {
  ...teamRollFields,
  /** Base Risus: the trait does not suit the fight, so it does more damage if it wins. Only the GM gives it. */
  inappropriate: flag,
  /** Base Risus: the id of the one in the team who takes double damage if the roll loses. */
  volunteer: name,
};

/** What is wrong with the team of a new command. */
export const teamProblems = ({ team }: Pick<RollOptions, 'team'>): readonly Failure[] =>
  team ? atMost(RISUS_LIMITS.parts, team, ['team']) : NONE;

/** How to roll. */
export interface RollOptions extends Struct<NoFields, typeof combatRollFields> {}
