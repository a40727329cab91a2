import type { Failure, Path } from '../../../core/data/failure.js';
import { NONE } from '../../../core/data/json.js';
import type { Actor, TraitInPlay } from '../model/actor.js';
import type { Rules } from '../model/house-rules.js';
import { failure } from '../model/messages.js';
import type { Sheet, Trait } from '../model/sheet.js';

const traitInPlay = ({ name, dice, tags = NONE, inflicts, doublePump = false, use }: Trait): TraitInPlay => ({
  name,
  dice,
  tags,
  inflicts: inflicts ?? null,
  doublePump,
  use: use ?? null,
});

/** The actor that a sheet describes, without its pets. A companion takes its side and its seat from its master. */
export function actorOf(sheet: Sheet, rules: Rules, kind: Actor['kind'] = 'character', master?: Actor): Actor {
  const { id, name, side, owner, hidden, revealed, traits = NONE, items = NONE, pets, ...card } = sheet;
  const life = lifeOf(traits, rules, kind);
  const all = life ? [...traits, life] : traits;
  const dice = all.map((trait) => trait.current ?? trait.dice);
  return {
    id,
    name,
    side: master?.side ?? side,
    owner: owner ?? master?.owner ?? null,
    hidden: hidden ?? master?.hidden ?? false,
    revealed: revealed ?? master?.revealed ?? false,
    defeated: dice.includes(0),
    away: master?.away ?? false,
    statuses: NONE,
    modifiers: NONE,
    kind,
    master: master?.id ?? null,
    paidWith: null,
    card,
    traits: all.map(traitInPlay),
    life: life ? traits.length : null,
    dice,
    items,
    conjured: NONE,
    spent: false,
    readyAt: 0,
    spells: 0,
    dismissals: 0,
    luckUsed: 0,
    mourning: NONE,
    helps: NONE,
    avenging: false,
  };
}

const HP = 'hp';

/** What takes damage in place of the traits: hit points by house rule, or the one life of a pet without dice. */
function lifeOf(traits: readonly Trait[], { hitPoints }: Rules, kind: Actor['kind']): Trait | undefined {
  if (traits.length === 0 && (hitPoints === null || kind === 'pet')) return { name: 'life', dice: 1 };
  return hitPoints === null ? undefined : { name: HP, dice: hitPoints };
}

/** The traits of a sheet at `path`, and of its pets and summons, that take the name of the hit points. */
export function hpClashes(sheet: Pick<Sheet, 'traits' | 'pets' | 'summons'>, rules: Rules, path: Path): Failure[] {
  if (rules.hitPoints === null) return [];
  const { traits = [], pets = [], summons = [] } = sheet;
  const index = traits.findIndex(({ name }) => name === HP);
  return [
    ...(index < 0 ? [] : [failure('reservedTrait', { trait: HP }, [...path, 'traits', index, 'name'])]),
    ...pets.flatMap((pet, i) => hpClashes(pet, rules, [...path, 'pets', i])),
    ...summons.flatMap((summon, i) => hpClashes(summon, rules, [...path, 'summons', i])),
  ];
}

/** The actors that a sheet describes: the character, then its pets. */
export function actorsOf(sheet: Sheet, rules: Rules): Actor[] {
  const master = actorOf(sheet, rules);
  return [master, ...(sheet.pets ?? []).map((pet) => actorOf({ ...pet, side: sheet.side }, rules, 'pet', master))];
}
