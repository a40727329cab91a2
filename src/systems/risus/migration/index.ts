import { isObject, type Json, NONE, sameJson } from '../../../core/data/json.js';
import type { Migration, StoredObject } from '../../../core/system/migration.js';
import { each, type Upgrade } from '../../../core/system/upgrade.js';
import { withHeldDiceTrimmed } from '../character/damage.js';
import { shownPenalties } from '../combat/attack.js';
import type { RisusCommand } from '../commands/index.js';
import { actorCodec } from '../model/actor.js';
import { builtInStatuses, type StatusDefinition } from '../model/content/status-definition.js';
import type { RisusEvent } from '../model/events.js';
import { type Rules, rulesCodec } from '../model/house-rules.js';
import { type Attack, type State, stateCodec } from '../model/state.js';
import { targetsPenalty } from '../rolls/modifiers.js';
import { applyEvents } from './stored-events/index.js';

/** One of the book's statuses as revision 1 had it. */
function inRevision1(status: StatusDefinition): StatusDefinition {
  if (status.id === 'acid' || status.id === 'burning')
    return { ...status, curedBy: status.curedBy!.filter((cure) => cure !== 'rest') };
  if (status.id !== 'paralysis' && status.id !== 'malfunction') return status;
  return { ...status, effects: status.effects.map((effect) => ({ ...effect, unless: ['mental', 'will'] })) };
}

/** Upgrades the book's definitions, and leaves those that a GM changed. */
function definitionUpgrade(rules: Rules): Upgrade {
  const book = builtInStatuses(rules);
  return (stored) => {
    const current = isObject(stored) ? book.find(({ id }) => id === stored.id) : undefined;
    const isOutdated = current && !sameJson(current, stored) && sameJson(inRevision1(current), stored);
    return isOutdated ? (current as object as StoredObject) : stored;
  };
}

function upgradeActor(stored: Json): Json {
  if (!isObject(stored)) return stored;
  const actor: StoredObject = { checkRequests: NONE, ...stored };
  // Revision 1 let healing give back the die that poison held, and went on holding it.
  const mayHoldDice = Array.isArray(stored.statuses) && stored.statuses.length > 0;
  return mayHoldDice && actorCodec.is(actor)
    ? { ...actor, statuses: withHeldDiceTrimmed(actor) as object as Json }
    : actor;
}

/** Revision 1 showed seats the penalty for hidden targets too. A state has only the targets who have yet to respond. */
function upgradeAttack(state: State, attack: Attack): Attack {
  const { actor, by, isCounter, shown } = attack;
  const ofSameRoll = state.attacks.filter(
    (open) => open.by === by && open.isCounter === isCounter && open.shown === shown,
  );
  const targets = [...new Set(ofSameRoll.map((open) => open.actor))];
  const penalty = shownPenalties(state, targets)[targets.indexOf(actor)]!;
  return { ...attack, shown: shown + targetsPenalty(targets.length, state.rules) - penalty };
}

export function migrateState(stored: StoredObject, revision: number): StoredObject {
  const { rules, statuses = null, actors = null } = stored;
  if (revision >= 2 || !rulesCodec.is(rules)) return stored;
  const state: StoredObject = {
    ...stored,
    statuses: each(definitionUpgrade(rules))(statuses),
    actors: each(upgradeActor)(actors),
  };
  const hasOpenAttacks = Array.isArray(stored.attacks) && stored.attacks.length > 0;
  if (!hasOpenAttacks || !stateCodec.is(state)) return state;
  return { ...state, attacks: state.attacks.map((attack) => upgradeAttack(state, attack)) as object as Json };
}

/** Brings what revision 1 stored up to date. Each function is safe on any JSON object. */
export const migration: Migration<State, RisusCommand, RisusEvent> = {
  applyEvents,
  state: migrateState,

  command(stored, revision, before) {
    if (revision >= 2) return stored;
    const restsEveryone = stored.type === 'rest' && stored.who === undefined && before.actors.length > 0;
    if (restsEveryone) return { ...stored, who: before.actors.map(({ id }) => id) };
    if (stored.type !== 'defineStatus' || stored.status === undefined) return stored;
    return { ...stored, status: definitionUpgrade(before.rules)(stored.status) };
  },
};
