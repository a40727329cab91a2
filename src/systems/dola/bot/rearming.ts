import { byContent, byId } from '../../../core/system/ties.js';
import { inRange } from '../character/range.js';
import { hpOf } from '../character/stats.js';
import { handsFor, type Item, itemWith } from '../model/content/item.js';
import { meanAmount } from './forecast/dice.js';
import { extentOf, type Option } from './forecast/options.js';
import type { Profile } from './forecast/profile.js';
import { type Situation, turnsToReach } from './situation.js';
import type { MoveRange } from './move-range.js';
import { exposureOf, LATER, profileWith } from './worth/changes.js';
import { threatOf } from './worth/threat.js';

/** Something else to hold, and what the change is worth. */
export interface Rearming {
  readonly hands: readonly string[];
  readonly worth: number;
}

/** The most items in the pack that are tried. */
const MAX_SPARES = 6;

/** The most turns of walking that are added to the length of the fight. */
const MAX_DELAY = 3;

const isSpare = ({ equipped, slot }: Item) => !equipped && handsFor(slot) > 0;

const byContentThenId = (a: Item, b: Item) => byContent(a, b) || byId(a, b);

/** Each spare item with what is held, with another spare, and alone. */
function handsToTry({ state, self: { actor } }: Situation): Item[][] {
  const strength = ({ attack, hp }: Item) => meanAmount(state, actor, attack?.damage) + hp;
  const spares = actor.items
    .filter(isSpare)
    .map((item) => ({ item, strength: strength(item) }))
    .sort((a, b) => b.strength - a.strength || byContentThenId(a.item, b.item))
    .slice(0, MAX_SPARES)
    .map(({ item }) => item);
  const held = actor.items.filter(({ equipped, slot }) => equipped && handsFor(slot) > 0).sort(byContentThenId);
  const pairs = (item: Item, others: readonly Item[]) =>
    others.filter((other) => handsFor(item.slot) + handsFor(other.slot) <= 2).map((other) => [item, other]);
  return [
    ...spares.flatMap((item) => pairs(item, held)),
    ...spares.map((item) => [item]),
    ...spares.flatMap((item, i) => pairs(item, spares.slice(i + 1))),
  ];
}

/**
 * The best change of what the bot holds, if one gains anything over the rest of the fight. An attack that has no
 * target in this turn counts only if the bot `isClosingIn`, or it would put away a bow for a sword that it cannot use.
 */
export function bestRearming(situation: Situation, moveRange: MoveRange, isClosingIn: boolean): Rearming | null {
  const { state, self, foes, turnsLeft } = situation;
  const { actor } = self;
  if (!actor.items.some(isSpare)) return null;
  const gap = situation.gapToOpponents(self);
  const turns = turnsLeft + Math.min(turnsToReach(gap, 1, self.profile.movement), MAX_DELAY);
  const hasTarget = (extent: number) =>
    foes.standing.some(
      (foe) => inRange(state, actor, foe.actor, extent) || moveRange.cellFor(foe.actor.position, extent),
    );
  const worthOf = (profile: Profile, hp: number) => {
    const turnsInUse = (attack: Option) => {
      const extent = extentOf(attack);
      if (hasTarget(extent)) return turns - 1;
      return isClosingIn ? Math.max(0, turns - Math.max(1, turnsToReach(gap, extent, profile.movement))) : 0;
    };
    const dealt = profile.canAct ? threatOf(profile, actor.mp, foes.standing, turnsInUse) : 0;
    return hp - foes.price * dealt + (turnsLeft - 1) * (profile.upkeep - exposureOf(self, profile));
  };

  const now = worthOf(self.profile, self.hp);
  let best: Rearming | null = null;
  for (const hands of handsToTry(situation)) {
    const items = actor.items.map((item) =>
      handsFor(item.slot) > 0 && item.equipped !== hands.includes(item)
        ? itemWith(item, { equipped: !item.equipped })
        : item,
    );
    const hp = hpOf({ ...actor, items });
    const profile = hp > 0 && profileWith(situation, self, { items });
    const worth = profile ? LATER * (worthOf(profile, hp) - now) : 0;
    if (worth > (best?.worth ?? 0)) best = { hands: hands.map(({ id }) => id), worth };
  }
  return best;
}
