import fc from 'fast-check';
import { Generator, rngOf } from '../../core/chance/generator.js';

/** Seeded random decisions, apart from any game's dice. */
export class Picker {
  private readonly generator: Generator;

  constructor(seed: string) {
    this.generator = new Generator(rngOf(`picker/${seed}`));
  }

  readonly die = (sides: number): number => this.generator.draw(1, sides)[0]!;

  pick<A>(options: readonly A[]): A | undefined {
    return options.length === 0 ? undefined : options[this.die(options.length) - 1];
  }

  sample<A>(arbitrary: fc.Arbitrary<A>): A {
    return fc.sample(arbitrary, { seed: this.die(2 ** 30), numRuns: 1, unbiased: true })[0]!;
  }
}
