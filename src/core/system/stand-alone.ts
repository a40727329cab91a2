import { rngCodec } from '../chance/arguments.js';
import { Roller } from '../chance/chance.js';
import { parse } from '../data/codec.js';
import { attempt, must, raiseAll, type Result, within } from '../data/failure.js';
import { Generator } from '../chance/generator.js';
import { type Rng } from '../chance/rng.js';
import type { CommandDefinition, RuleInput } from './command.js';
import type { BaseCommand, CodecOf, RuleSystem, SystemTypes } from './system.js';
import { Table } from '../rules/table.js';

/** What a stand-alone rule did: the scene after it, and why. */
export interface RuleResult<T extends SystemTypes> {
  /** The actors, rules and statuses after the rule; give it to the next one. Actors that it left alone are shared. */
  readonly scene: T['state'];
  readonly events: readonly T['event'][];
}

/** A rule for hosts that keep their own state and turn order. It has the shape of fp-ts's `State` over the generator. */
export type StandAlone<T extends SystemTypes, Input> = (
  scene: T['state'],
  input: Input,
  rng: Rng,
) => Result<readonly [RuleResult<T>, Rng]>;

/** Refuses a scene that the rules cannot rely on. It needs no copy, since a rule changes only its own draft. */
export function checkScene<T extends SystemTypes>(system: RuleSystem<T>, scene: T['state']): void {
  const { state } = system.codecs;
  const problems = state.is(scene) ? system.audit(scene) : state.explain(scene);
  raiseAll(problems.map((problem) => within(['scene'], problem)));
}

/** Makes a stand-alone function of a rule that works on a table. */
export const standAlone =
  <T extends SystemTypes, Input>(
    system: RuleSystem<T>,
    codec: CodecOf<Input>,
    rule: (table: Table<T['state'], T['event']>, input: Input) => void,
  ): StandAlone<T, Input> =>
  (scene, input, rng) =>
    attempt(() => {
      checkScene(system, scene);
      const generator = new Generator(must(parse(rngCodec, rng, ['rng'])));
      const events: T['event'][] = [];
      const table = new Table<T['state'], T['event']>(system, scene, new Roller(generator, true), events);
      rule(table, must(parse(codec, input)));
      return [{ scene: table.state, events }, generator.save()] as const;
    });

/** Makes a system's stand-alone functions from the definitions of its commands. `after` runs at the end of each. */
export const ruleFunctions =
  <T extends SystemTypes>(system: RuleSystem<T>, after: (table: Table<T['state'], T['event']>) => void) =>
  <C extends BaseCommand>({ codec, rule }: CommandDefinition<C, T['state'], T['event']>): StandAlone<T, RuleInput<C>> =>
    standAlone(system, codec.untagged() as CodecOf<RuleInput<C>>, (table, input) => {
      rule(table, input);
      after(table);
    });
