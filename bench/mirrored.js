import { createRoller } from '../dist/dice.js';
import { unwrap } from '../dist/index.js';

export const SIDES = ['party', 'foes'];

/** Seeded picks: a whole number in a range, or one of several options. */
function picker(seed) {
  const roller = createRoller(seed);
  const between = (low, high) => low - 1 + unwrap(roller.roll(`1d${high - low + 1}`)).total;
  return { between, oneOf: (...options) => options[between(0, options.length - 1)] };
}

/** The setup of a generated fight of four against four, whose sides are mirror images of each other. */
export function mirroredFight(sheetOf, seed) {
  const pick = picker(seed);
  const team = Array.from({ length: 4 }, () => sheetOf(pick));
  const actors = SIDES.flatMap((side, s) =>
    team.map(({ position, pets, ...sheet }, i) => ({
      ...sheet,
      ...(position && { position: [s === 0 ? -position[0] : position[0], 2 * i] }),
      ...(pets && { pets: pets.map((pet) => ({ ...pet, id: `${side}-${i}-${pet.id}` })) }),
      id: `${side}-${i}`,
      name: `${side}-${i}`,
      side,
    })),
  );
  return { seed, actors };
}
