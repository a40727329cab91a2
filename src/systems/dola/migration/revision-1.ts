import { type Json, lookUp } from '../../../core/data/json.js';
import { partyOrEveryone } from '../../../core/model/actor.js';
import type { StoredObject } from '../../../core/system/migration.js';
import { each, object, type Upgrade } from '../../../core/system/upgrade.js';
import { upgradeFormula } from '../../../dice/upgrade.js';
import { actorsOnTurn } from '../combat/turn.js';
import type { State } from '../model/state.js';

// A formula could end in a comment, which the rules did not roll.
const formula: Upgrade = (value) => (typeof value === 'string' && value.length <= 200 ? upgradeFormula(value) : value);

const effects = each(object({ amount: formula }));
const status = object({ effects });
const feature = object({ effects });
const attack = object({ damage: formula, status });
const power = object({ attack, spell: attack, heal: formula, restoreMp: formula, status });
const item = object({ attack, effects, skills: each(power), use: power });
const ruleFormulas = { unarmedDamage: formula, enhanceDice: formula };

export const upgradeSheet = object({
  skills: each(power),
  features: each(feature),
  equipment: each(item),
  items: each(item),
  drops: each(item),
  statuses: each(status),
});

/** A game goes on with the default that it began with. */
export const upgradeRules = object(ruleFormulas, { healEquipment: true });

const powerInPlay = object({ damage: formula, heal: formula, restoreMp: formula, status }, { radius: null });
const skillsInPlay = each(object({ power: powerInPlay }));
const itemsInPlay = each(
  object({ attack: powerInPlay, effects, skills: skillsInPlay, use: powerInPlay }, { meta: null }),
);
const withTriggers = each(object({ effects }, { triggers: [] }));

const actor = object(
  {
    sheet: object({ skills: skillsInPlay }),
    items: itemsInPlay,
    drops: itemsInPlay,
    features: withTriggers,
    statuses: withTriggers,
  },
  { away: false, checkRequests: [], meta: null },
);

export const upgradeState = object(
  {
    rules: object(ruleFormulas, { maxStartingHp: 30, maxStartingMp: 30 }),
    actors: each(actor),
    definitions: each(status),
  },
  { turnEnded: [], terrain: [] },
);

const upgradeContent = object({ sheet: upgradeSheet, skill: power, item, feature, status });

export function upgradeCommand(stored: StoredObject, before: State): Json {
  const { type, using, who, actor, ...rest } = stored;
  if (type === 'attack' && using === undefined) return { ...stored, unarmed: true };
  if (type === 'rest' && who === undefined && partyOrEveryone(before.actors).length < before.actors.length) {
    return { ...stored, who: before.actors.map(({ id }) => id) };
  }
  // It ended the turn of a whole group, whoever played its members.
  if (type === 'endTurn' && actor !== undefined && new Set(actorsOnTurn(before).map(({ owner }) => owner)).size > 1)
    return { type, ...rest };
  return upgradeContent(stored);
}

const notation = object({ notation: formula });
const withCentre = object({}, { at: null });

const EVENTS: Readonly<Record<string, Upgrade>> = {
  moved: object({}, { path: null }),
  skillUsed: withCentre,
  itemUsed: withCentre,
  damageRolled: notation,
  healingRolled: notation,
  enhanced: notation,
};

export const upgradeEvent = (stored: StoredObject): Json =>
  (typeof stored.type === 'string' ? lookUp(EVENTS, stored.type)?.(stored) : undefined) ?? stored;
