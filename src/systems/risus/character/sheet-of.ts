import { copyJson, NONE } from '../../../core/data/json.js';
import { findActor } from '../../../core/model/actor.js';
import type { Actor, Status } from '../model/actor.js';
import { type ActorCondition, isStated, type SheetStatus } from '../model/condition.js';
import type { Trait } from '../model/content/trait.js';
import { RISUS_LIMITS } from '../model/limits.js';
import type { Pet, Sheet, Summoned } from '../model/sheet.js';
import type { State } from '../model/state.js';
import { actorSheetsIn, traitListsIn } from './actor.js';
import { definitionOf, ownDefinitions } from './status-effects.js';

function traitsOf({ traits, dice, life }: Actor): Trait[] {
  return traits
    .filter((_, i) => i !== life)
    .map(({ name, dice: rating, tags, inflicts, doublePump, use }, i) => ({
      name,
      dice: rating,
      ...(dice[i] !== rating && { current: dice[i] }),
      ...(use !== null && { use }),
      ...(tags.length > 0 && { tags }),
      ...(inflicts !== null && { inflicts }),
      ...(doublePump && { doublePump }),
    }));
}

/** An actor's own sheet, with its dice and items as they are now, but without its companions or its condition. */
export function plainSheetOf(actor: Actor): Pet {
  const { id, name, card, life, items } = actor;
  const isHurt = life !== null && actor.dice[life] !== actor.traits[life]!.dice;
  return {
    id,
    name,
    ...card,
    traits: traitsOf(actor),
    ...(items.length > 0 && { items }),
    ...(isHurt && { life: actor.dice[life] }),
  };
}

function sheetStatusOf(state: State, status: Status): SheetStatus {
  const { id, level, turns, age, power, by, taken, environmental } = status;
  const definition = definitionOf(state, id);
  return {
    id,
    ...(level > 1 && { level: Math.min(level, RISUS_LIMITS.level) }),
    ...((turns !== null || definition.turns !== undefined) && { turns }),
    ...(age > 0 && { age }),
    ...(power !== (definition.power ?? 0) && { power }),
    ...(by !== null && { by }),
    ...(taken.length > 0 && { taken }),
    ...(environmental && { environmental }),
  };
}

/** What play has done to an actor that outlasts a combat. Empty fields are left out. */
export function conditionOf(state: State, actor: Actor): ActorCondition {
  const { spells, dismissals, luckUsed, checkRequests } = actor;
  const condition = {
    statuses: actor.statuses.map((status) => sheetStatusOf(state, status)),
    modifiers: actor.modifiers.map(({ startsNextTurn, ...timed }) => timed),
    conjured: actor.conjured.map(({ name, bonus, paidWith, on }) => ({ name, bonus, paidWith, ...(on && { on }) })),
    spells,
    dismissals,
    luckUsed,
    mourning: state.inCombat ? NONE : actor.mourning,
    helps: state.inCombat ? NONE : actor.helps,
    checkRequests,
    unallocated: state.allocations
      .filter((open) => open.actor === actor.id)
      .map(({ dice, summon }) => {
        if (!summon) return { dice };
        const { readyAt, ...pending } = summon;
        return { dice, summon: pending };
      }),
  };
  return Object.fromEntries(Object.entries(condition).filter(([, value]) => isStated(value)));
}

/** One actor's whole sheet. It states its seat, its secrecy and its absence only where they are not its master's. */
function ownSheetOf(state: State, actor: Actor, master: Actor | undefined): Pet {
  const { owner, hidden, revealed, away } = actor;
  return {
    ...plainSheetOf(actor),
    ...(owner !== null && owner !== master?.owner && { owner }),
    ...(hidden !== (master?.hidden ?? false) && { hidden }),
    ...(revealed !== (master?.revealed ?? false) && { revealed }),
    ...(!state.inCombat && away !== (master?.away ?? false) && { away }),
    ...conditionOf(state, actor),
  };
}

/** The ids of the statuses that a sheet has, inflicts or cures. */
const statusesNamedBy = (sheet: Sheet) =>
  actorSheetsIn(sheet, NONE).flatMap(([own]) => [
    ...(own.statuses ?? NONE).map(({ id }) => id),
    ...traitListsIn(own, NONE).flatMap(([traits]) => traits.map(({ inflicts }) => inflicts)),
    ...(own.items ?? NONE).flatMap(({ inflicts, cures = NONE }) => [inflicts, ...cures]),
  ]);

/**
 * An actor's sheet as it stands now, with its companions and all else that outlasts a combat. `createGame`,
 * `createScene`, `join` and `editSheet` take it back.
 */
export function sheetOf(state: State, id: string): Sheet | undefined {
  const actor = findActor(state.actors, id);
  if (!actor) return undefined;
  const included = new Map([[id, actor]]);
  const [pets, summoned]: [Pet[], Summoned[]] = [[], []];
  // A companion always comes after its master.
  for (const companion of state.actors) {
    const master = companion.master === null ? undefined : included.get(companion.master);
    if (!master) continue;
    included.set(companion.id, companion);
    const own = ownSheetOf(state, companion, master);
    if (companion.paidWith === null) pets.push(own);
    else summoned.push({ ...own, paidWith: companion.paidWith, ...(master !== actor && { master: master.id }) });
  }
  const { name, side, items } = actor;
  const sheet = {
    ...{ id, name, side },
    ...ownSheetOf(state, actor, undefined),
    items,
    pets,
    ...(summoned.length > 0 && { summoned }),
  };
  const statuses = new Set(statusesNamedBy(sheet));
  const definitions = ownDefinitions(state).filter((definition) => statuses.has(definition.id));
  return copyJson({ ...sheet, ...(definitions.length > 0 && { definitions }) });
}
