import { findActor } from '../../../core/model/actor.js';
import { sum } from '../../../core/chance/chance.js';
import { checkRoom, replaced } from '../../../core/data/lists.js';
import type { DolaCommand, Order } from '../model/commands.js';
import { type Deed, type Feature, featureOf } from '../model/effect.js';
import { refuse } from '../model/messages.js';
import type { Actor, Live, State, Table } from '../model/state.js';

const milestoneOf = (feature: Feature) => (feature.held ? feature.lose : feature.gain);

/** Whether any of an actor's features is counting this deed. */
export function counts({ features }: Actor, deed: Deed): boolean {
  for (let i = 0; i < features.length; i++) if (milestoneOf(features[i]!)?.on === deed) return true;
  return false;
}

const DEEDS_OF_ATTACK: readonly Deed[] = ['hit', 'miss', 'defeatFoe'];

/** Whether these commands have enough targets for their user to gain or lose a feature by how they fare. */
export function linksTargets({ actors }: State, commands: readonly DolaCommand[]): boolean {
  const aimed = commands.flatMap((command) => ('targets' in command && command.targets ? [command] : []));
  const blows = sum(aimed.map(({ targets }) => targets!.length));
  const isNear = (feature: Feature) => {
    const milestone = milestoneOf(feature);
    return milestone !== null && DEEDS_OF_ATTACK.includes(milestone.on) && feature.count + blows >= milestone.count;
  };
  return aimed.some(({ actor }) => findActor(actors, actor)?.features.some(isNear));
}

function announce(table: Table, actor: Live, feature: string, held: boolean): void {
  table.events?.push({ type: held ? 'featureGained' : 'featureLost', actor: actor.id, feature });
}

/** 特性: counts a deed, by which features are gained and lost. */
export function record(table: Table, actor: Live, deed: Deed): void {
  if (counts(actor, deed)) actor.features = actor.features.map((feature) => advance(table, actor, feature, deed));
}

function advance(table: Table, actor: Live, feature: Feature, deed: Deed): Feature {
  const milestone = milestoneOf(feature);
  if (milestone?.on !== deed) return feature;
  if (feature.count + 1 < milestone.count) return { ...feature, count: feature.count + 1 };
  announce(table, actor, feature.id, !feature.held);
  return { ...feature, held: !feature.held, count: 0 };
}

/** Gives an actor a feature, in place of any with the same id. */
export function grantFeature(table: Table, order: Order<'grantFeature'>): void {
  const actor = table.actor(order.target);
  const feature = featureOf(order.feature);
  const old = actor.features.find(({ id }) => id === feature.id);
  if (!old) checkRoom(actor.features);
  actor.features = old ? replaced(actor.features, old, feature) : [...actor.features, feature];
  if (feature.held || old?.held) announce(table, actor, feature.id, feature.held);
}

/** Takes a feature away for good. */
export function removeFeature(table: Table, { target, feature: id }: Order<'removeFeature'>): void {
  const actor = table.actor(target);
  const feature = actor.features.find((candidate) => candidate.id === id);
  if (!feature) refuse('unknownFeature', { actor: actor.id, feature: id }, ['feature']);
  actor.features = actor.features.filter((other) => other !== feature);
  if (feature.held) announce(table, actor, id, false);
}
