import type { TypeOf } from '../../../core/data/codec.js';
import { checkRoom, replaced } from '../../../core/data/lists.js';
import { name, variant } from '../../../core/data/shapes.js';
import { findActor } from '../../../core/model/actor.js';
import type { RuleInput } from '../../../core/system/command.js';
import { logFeatureChange } from '../character/deeds.js';
import { additionProblems } from '../character/sheets/limits.js';
import { triggerProblems } from '../character/sheets/named-statuses.js';
import { targetField } from '../model/command-fields.js';
import { featureOf, featureSheetCodec } from '../model/content/feature.js';
import { refuse } from '../model/messages.js';
import { formulaProblems } from '../model/notation.js';
import type { Definition, Table } from '../model/table.js';

const grantFeatureCodec = variant('grantFeature', {
  ...targetField,
  /** The feature. It replaces any with the same id. */
  feature: featureSheetCodec,
});

/** The GM gives an actor a feature (特性). */
export interface GrantFeatureCommand extends TypeOf<typeof grantFeatureCodec> {}

function grantFeature(table: Table, input: RuleInput<GrantFeatureCommand>): void {
  const actor = table.actor(input.target);
  const feature = featureOf(input.feature);
  const old = actor.features.find(({ id }) => id === feature.id);
  if (!old) checkRoom(actor.features);
  actor.features = old ? replaced(actor.features, old, feature) : [...actor.features, feature];
  if (feature.held || old?.held) logFeatureChange(table, actor, feature.id, feature.held);
}

export const grantFeatureCommand: Definition<GrantFeatureCommand> = {
  codec: grantFeatureCodec,
  description: 'The GM gives an actor a feature.',
  checkInput: ({ target, feature }, { actors, definitions }) => [
    ...triggerProblems(feature, definitions, ['feature']),
    ...formulaProblems(feature, ['feature']),
    ...additionProblems(findActor(actors, target), { feature: featureOf(feature) }),
  ],
  rule: grantFeature,
};

const removeFeatureCodec = variant('removeFeature', {
  ...targetField,
  /** The id of the feature. */
  feature: name,
});

/** The GM takes a feature away, so that no deed brings it back. */
export interface RemoveFeatureCommand extends TypeOf<typeof removeFeatureCodec> {}

function removeFeature(table: Table, { target, feature: id }: RuleInput<RemoveFeatureCommand>): void {
  const actor = table.actor(target);
  const feature = actor.features.find((candidate) => candidate.id === id);
  if (!feature) refuse('unknownFeature', { actor: actor.id, feature: id }, ['feature']);
  actor.features = actor.features.filter((other) => other !== feature);
  if (feature.held) logFeatureChange(table, actor, id, false);
}

export const removeFeatureCommand: Definition<RemoveFeatureCommand> = {
  codec: removeFeatureCodec,
  description: 'The GM takes a feature away.',
  rule: removeFeature,
};
