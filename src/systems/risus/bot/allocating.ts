import { actorOf } from '../character/actor.js';
import { roomFor } from '../character/allocation.js';
import type { RisusCommand } from '../commands/index.js';
import type { Actor } from '../model/actor.js';
import type { Allocation, State } from '../model/state.js';
import type { Trait } from '../model/content/trait.js';
import { byContentThenName, firstBy } from './choice.js';
import { fighterOf } from './forecast/cache.js';
import type { Fighter } from './forecast/fighter.js';

/** Many dice are placed several at a time, in about this many steps. */
const STEPS = 6;

/** Each step tries the emptiest trait that has room, and this many of the fullest. */
const MOST_TRIED = 3;

/** A fighter after it has placed healed dice, a few at a time, where they add most worth. Its traits have this `room`. */
export function healed(fighter: Fighter, room: readonly number[], dice: number): Fighter {
  const step = Math.ceil(dice / STEPS);
  let current = fighter;
  for (let left = dice; left > 0;) {
    const { ranked } = current;
    let best: Fighter | undefined;
    let bestRate = -Infinity;
    let placed = 0;
    // From the emptiest, which wins a tie.
    for (let i = ranked.length - 1; i >= 0; i--) {
      const trait = ranked[i]!;
      const amount = Math.min(step, left, room[trait]! - (current.dice[trait]! - fighter.dice[trait]!));
      if (amount === 0 || (best && i >= MOST_TRIED)) continue;
      const next = current.changed(trait, amount);
      const rate = (next.worth - current.worth) / amount;
      if (rate <= bestRate) continue;
      best = next;
      bestRate = rate;
      placed = amount;
    }
    if (!best) break;
    current = best;
    left -= placed;
  }
  return current;
}

/** Gives each trait in turn all the dice that it can take. */
function filled(traits: readonly Trait[], dice: number): Trait[] {
  let left = dice;
  return traits.flatMap((trait) => {
    const share = Math.min(trait.dice, left);
    left -= share;
    return share > 0 ? [{ ...trait, dice: share, current: share }] : [];
  });
}

/** Moves a die to a last trait that has only one, since a single hit on that would defeat the creature. */
function evened(shares: readonly Trait[], listed: readonly Trait[]): Trait[] {
  const [first, last] = [shares[0]!, shares.at(-1)!];
  const hasRoom = listed.some(({ name, dice }) => name === last.name && dice > 1);
  if (first === last || first.dice < 3 || last.dice > 1 || !hasRoom) return [...shares];
  const moved = (trait: Trait, by: number) => ({ ...trait, dice: trait.dice + by, current: trait.dice + by });
  return [moved(first, -1), ...shares.slice(1, -1), moved(last, 1)];
}

/** A summoned creature's traits, and its worth. */
interface Creature {
  readonly traits: readonly Trait[];
  readonly worth: number;
}

/** For each list of traits, the creatures that were found for it, by their dice. */
const known = new WeakMap<readonly Trait[], Pick<State, 'rules' | 'statuses'> & { creatures: Creature[] }>();

/** The best way to give some dice to a creature with these listed traits. */
export function bestCreature(state: State, listed: readonly Trait[], dice: number): Creature {
  const { rules, statuses } = state;
  let found = known.get(listed);
  if (found?.rules !== rules || found.statuses !== statuses)
    known.set(listed, (found = { rules, statuses, creatures: [] }));
  return (found.creatures[dice] ??= findCreature(state, listed, dice));
}

function findCreature(state: State, listed: readonly Trait[], dice: number): Creature {
  const ranked = firstBy(listed, listed.length, (trait) => -trait.dice, byContentThenName);
  const ways = ranked.slice(0, MOST_TRIED + 1).flatMap((first) => {
    const shares = filled([first, ...ranked.filter((trait) => trait !== first)], dice);
    return [shares, evened(shares, listed)];
  });
  const worthWith = (traits: Trait[]) =>
    fighterOf(state, actorOf({ id: '', name: '', side: '', traits }, state, 'summon')).worth;
  return ways.map((traits) => ({ traits, worth: worthWith(traits) })).reduce((a, b) => (b.worth > a.worth ? b : a));
}

/** Shares out the dice of a healing or a summoning. */
export function allocate(state: State, allocation: Allocation, holder: Actor): RisusCommand {
  const { names, room, dice } = roomFor(state, allocation);
  let shares: (readonly [string, number])[];
  if (allocation.summon) {
    shares = bestCreature(state, allocation.summon.traits, dice).traits.map(({ name, dice }) => [name, dice]);
  } else {
    const after = healed(fighterOf(state, holder), room, dice);
    shares = after.ranked.map((i) => [names[i]!, after.dice[i]! - holder.dice[i]!]);
  }
  return { type: 'allocate', actor: holder.id, dice: Object.fromEntries(shares.filter(([, share]) => share > 0)) };
}
