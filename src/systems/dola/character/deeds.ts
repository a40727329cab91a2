import { NONE, withFields } from '../../../core/data/json.js';
import type { Actor } from '../model/actor.js';
import type { Deed } from '../model/content/deed.js';
import { type Feature, withoutSecretCount } from '../model/content/feature.js';
import type { MutableActor, Table } from '../model/table.js';
import { hasTrigger, queueTriggers } from './trigger-queue.js';

/** The deeds that a feature is counting now. */
const milestoneOf = (feature: Feature) => (feature.held ? feature.lose : feature.gain);

const countsDeed = ({ features }: Actor, deed: Deed) => features.some((feature) => milestoneOf(feature)?.on === deed);

/** Whether this deed makes any difference to an actor. */
export const tracksDeed = (actor: Actor, deed: Deed): boolean => countsDeed(actor, deed) || hasTrigger(actor, deed);

export function logFeatureChange(table: Table, actor: Actor, feature: string, held: boolean): void {
  table.events?.push({ type: held ? 'featureGained' : 'featureLost', actor: actor.id, feature });
}

/** The deeds that tell how a roll went. */
const VERDICTS: readonly Deed[] = ['hit', 'miss', 'dodge', 'fumble', 'natural20', 'passCheck', 'failCheck'];

function countDeed(table: Table, actor: Actor, feature: Feature, deed: Deed): Feature {
  const milestone = milestoneOf(feature);
  if (milestone?.on !== deed) return feature;
  const count = feature.count + 1;
  if (count >= milestone.count) {
    logFeatureChange(table, actor, feature.id, !feature.held);
    return withFields(withoutSecretCount(feature), { held: !feature.held, count: 0 });
  }
  const isSecret = table.isSecret && VERDICTS.includes(deed);
  return withFields(feature, isSecret ? { count, secretCount: (feature.secretCount ?? 0) + 1 } : { count });
}

/** For a table on which a rule is running {@link withoutDeeds}, the side whose deeds are ignored. */
const ignoredSides = new WeakMap<Table, string>();

/** Runs a rule in which nothing that one side does or suffers is a deed. */
export function withoutDeeds(table: Table, side: string, rule: () => void): void {
  ignoredSides.set(table, side);
  try {
    rule();
  } finally {
    ignoredSides.delete(table);
  }
}

/** 特性: a deed sets off triggers, and then counts toward gaining and losing features. `others` are its other parties. */
export function recordDeed(table: Table, actor: MutableActor, deed: Deed, others: readonly Actor[] = NONE): void {
  if (actor.features.length + actor.statuses.length === 0 || ignoredSides.get(table) === actor.side) return;
  if (hasTrigger(actor, deed)) queueTriggers(table, actor, deed, others);
  if (countsDeed(actor, deed)) actor.features = actor.features.map((feature) => countDeed(table, actor, feature, deed));
}
