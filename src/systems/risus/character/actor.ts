import { type Failure, type Path, raiseAll } from '../../../core/data/failure.js';
import { type Mutable, NONE } from '../../../core/data/json.js';
import { refuseCore } from '../../../core/data/messages.js';
import { findActor } from '../../../core/model/actor.js';
import type { Actor, Status, TraitInPlay } from '../model/actor.js';
import type { SheetStatus } from '../model/condition.js';
import type { Trait } from '../model/content/trait.js';
import type { Rules } from '../model/house-rules.js';
import { failure } from '../model/messages.js';
import { cardFields, type Pet, type Sheet } from '../model/sheet.js';
import type { Allocation, State } from '../model/state.js';
import { withHeldDiceTrimmed } from './damage.js';
import { definitionOf, undefinedStatus } from './status-effects.js';

/** What an actor is built under: the house rules, and the statuses that are defined. */
export type RulesAndStatuses = Pick<State, 'rules' | 'statuses'>;

const traitInPlay = ({ name, dice, tags = NONE, inflicts, doublePump = false, use }: Trait): TraitInPlay => ({
  name,
  dice,
  tags,
  inflicts: inflicts ?? null,
  doublePump,
  use: use ?? null,
});

/** A status in play, with its definition's values where the sheet gives none. */
export function statusInPlay(inForce: Pick<State, 'statuses'>, written: SheetStatus): Status {
  const definition = definitionOf(inForce, written.id);
  const { id, level = 1, turns = definition.turns ?? null, age = 0, power = definition.power ?? 0 } = written;
  const { by = null, taken = NONE, environmental = false } = written;
  return { id, level, turns, age, power, by, taken, environmental };
}

const isCardField = ([field]: readonly [string, unknown]) => Object.hasOwn(cardFields, field);

/** The actor that a sheet describes, without its companions. A companion takes its side and its seat from its master. */
export function actorOf(
  sheet: Pet & { readonly side?: string; readonly paidWith?: string },
  inForce: RulesAndStatuses,
  kind: Actor['kind'] = 'character',
  master?: Actor,
): Actor {
  const { id, name, owner, hidden, revealed, traits = NONE, statuses = NONE, conjured = NONE } = sheet;
  const life = lifeOf(traits, inForce.rules, kind);
  const all = life ? [...traits, { ...life, current: Math.min(sheet.life ?? life.dice, life.dice) }] : traits;
  const dice = all.map((trait) => trait.current ?? trait.dice);
  const actor: Mutable<Actor> = {
    id,
    name,
    side: master?.side ?? sheet.side!,
    owner: owner ?? master?.owner ?? null,
    hidden: hidden ?? master?.hidden ?? false,
    revealed: revealed ?? master?.revealed ?? false,
    defeated: dice.includes(0),
    away: sheet.away ?? master?.away ?? false,
    statuses: statuses.map((status) => statusInPlay(inForce, status)),
    modifiers: sheet.modifiers ?? NONE,
    kind,
    master: master?.id ?? null,
    paidWith: sheet.paidWith ?? null,
    card: Object.fromEntries(Object.entries(sheet).filter(isCardField)),
    traits: all.map(traitInPlay),
    life: life ? traits.length : null,
    dice,
    items: sheet.items ?? [],
    conjured: conjured.map(({ name, bonus, on = null, paidWith }) => ({ name, bonus, on, paidWith, readyAt: 0 })),
    spent: false,
    readyAt: 0,
    spells: sheet.spells ?? 0,
    dismissals: sheet.dismissals ?? 0,
    luckUsed: sheet.luckUsed ?? 0,
    mourning: sheet.mourning ?? NONE,
    helps: sheet.helps ?? NONE,
    avenging: false,
    checkRequests: sheet.checkRequests ?? NONE,
  };
  actor.statuses = withHeldDiceTrimmed(actor);
  return actor;
}

const HP = 'hp';

/** What takes damage in place of the traits: hit points by house rule, or the one life of a pet without dice. */
function lifeOf(traits: readonly Trait[], { hitPoints }: Rules, kind: Actor['kind']): Trait | undefined {
  if (traits.length === 0 && (hitPoints === null || kind === 'pet')) return { name: 'life', dice: 1 };
  return hitPoints === null ? undefined : { name: HP, dice: hitPoints };
}

/** A part of a sheet, and where it stands. */
export type Located<A> = readonly [part: A, path: Path];

export const located = <A>(parts: readonly A[] | undefined, path: Path): Located<A>[] =>
  (parts ?? NONE).map((part, i) => [part, [...path, i]]);

/** The sheet of each actor in a sheet at `path`: the character's, its pets', and its summoned creatures'. */
export const actorSheetsIn = (sheet: Sheet, path: Path): Located<Pet>[] => [
  [sheet, path],
  ...located(sheet.pets, [...path, 'pets']),
  ...located(sheet.summoned, [...path, 'summoned']),
];

type WithTraits = Pick<Pet, 'traits' | 'summons' | 'unallocated'>;

/** Each list of traits in one actor's sheet: its own, and those of what it can summon or is summoning. */
export const traitListsIn = (
  { traits = NONE, summons, unallocated }: WithTraits,
  path: Path,
): Located<readonly Trait[]>[] => [
  [traits, [...path, 'traits']],
  ...located(summons, [...path, 'summons']).flatMap(([listed, at]) => traitListsIn(listed, at)),
  ...located(unallocated, [...path, 'unallocated']).flatMap(([{ summon }, at]) =>
    summon ? traitListsIn(summon, [...at, 'summon']) : [],
  ),
];

/** The traits in one actor's sheet that take the name of the hit points. */
export function hpClashes(sheet: WithTraits, rules: Rules, path: Path): Failure[] {
  if (rules.hitPoints === null) return [];
  return traitListsIn(sheet, path).flatMap(([traits, at]) => {
    const index = traits.findIndex(({ name }) => name === HP);
    return index < 0 ? [] : [failure('reservedTrait', { trait: HP }, [...at, index, 'name'])];
  });
}

/** The actors that a sheet at `path` describes: the character, then its companions. */
export function actorsOf(sheet: Sheet, inForce: RulesAndStatuses, path: Path): Actor[] {
  raiseAll(
    actorSheetsIn(sheet, path).flatMap(([own, at]) => [
      ...hpClashes(own, inForce.rules, at),
      ...located(own.statuses, [...at, 'statuses']).flatMap(([{ id }, place]) =>
        undefinedStatus(inForce, id, [...place, 'id']),
      ),
    ]),
  );
  const character = actorOf(sheet, inForce);
  const actors = [character, ...(sheet.pets ?? NONE).map((pet) => actorOf(pet, inForce, 'pet', character))];
  for (const [creature, at] of located(sheet.summoned, [...path, 'summoned'])) {
    const { master = sheet.id } = creature;
    const summoner = findActor(actors, master) ?? refuseCore('unknownActor', { actor: master }, [...at, 'master']);
    actors.push(actorOf(creature, inForce, 'summon', summoner));
  }
  return actors;
}

/** The dice that the actors of a sheet have yet to allocate. */
export const allocationsOf = (sheet: Sheet): Allocation[] =>
  actorSheetsIn(sheet, NONE).flatMap(([{ id, unallocated = NONE }]) =>
    unallocated.map(({ dice, summon }) => ({ actor: id, dice, summon: summon ? { ...summon, readyAt: 0 } : null })),
  );
