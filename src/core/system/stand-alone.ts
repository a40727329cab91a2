import { callback, rngCodec } from '../chance/arguments.js';
import { Roller } from '../chance/chance.js';
import { FaceList, type FaceSource } from '../chance/faces.js';
import { Generator } from '../chance/generator.js';
import { type DiceFunction, givenDice } from '../chance/given-dice.js';
import type { Rng } from '../chance/rng.js';
import { parse } from '../data/codec.js';
import { attempt, combine, must, raise, raiseAll, type Result, within } from '../data/failure.js';
import { isObject } from '../data/json.js';
import { struct } from '../data/shapes.js';
import { faceList } from '../model/event.js';
import { checkNewSides } from '../model/sides.js';
import { Table } from '../rules/table.js';
import type { CommandDefinition, RuleInput } from './command.js';
import type { StoredObject } from './migration.js';
import type { SceneRules } from './scene.js';
import type { BaseCommand, CodecOf, SystemTypes } from './system.js';

/** What a stand-alone rule did: the scene after it, and why. */
export interface RuleResult<T extends SystemTypes> {
  /** The actors, rules and statuses after the rule; give it to the next one. Actors that it left alone are shared. */
  readonly scene: T['state'];
  /** What happened, with nothing withheld. */
  readonly events: readonly T['event'][];
}

/** All the faces of one rule, in the order rolled. They must be used up exactly. */
export interface GivenFaces {
  readonly faces: readonly number[];
}

/** A host's own dice, which a rule calls for each die. */
export interface HostDice {
  readonly dice: DiceFunction;
}

/** Where a stand-alone rule's dice come from. */
export type DiceSource = Rng | GivenFaces | HostDice;

/** What is left of a source after a rule: the generator's next state, no faces, or the same dice. */
export type DiceAfter<D> = D extends GivenFaces ? GivenFaces : D extends HostDice ? HostDice : Rng;

/** A rule for hosts that keep their own state and turn order. Given all but its dice, it is an fp-ts `StateT` over `Either`. */
export type StandAlone<T extends SystemTypes, Input> = <D extends DiceSource = Rng>(
  scene: T['state'],
  input: Input,
  dice: D,
) => Result<[RuleResult<T>, DiceAfter<D>]>;

/** A scene that the rules can rely on: the one given or, if an older revision made it, its upgrade. Any other is refused. */
export function checkScene<T extends SystemTypes>(system: SceneRules<T>, scene: T['state']): T['state'] {
  const { state } = system.codecs;
  const current = state.is(scene) ? scene : upgraded(system, scene);
  raiseAll((current ? system.audit(current) : state.explain(scene)).map((problem) => within(['scene'], problem)));
  return current!;
}

/** A scene does not say which revision made it, so each older one is tried. */
function upgraded<T extends SystemTypes>(system: SceneRules<T>, scene: unknown): T['state'] | undefined {
  for (let revision = system.revision - 1; revision > 0 && isObject(scene); revision--) {
    const state = system.migration?.state?.(scene as StoredObject, revision);
    if (system.codecs.state.is(state)) return state;
  }
  return undefined;
}

const ownDiceCodec = struct({}, { faces: faceList, dice: callback });

function sourceOf(given: DiceSource): FaceSource {
  const isOwn = isObject(given) && (given.faces ?? given.dice) !== undefined;
  const codec = isOwn ? ownDiceCodec : rngCodec;
  if (!codec.is(given)) raise(within(isOwn ? [] : ['rng'], combine(codec.explain(given))));
  const { faces, dice } = given as Partial<GivenFaces & HostDice>;
  return givenDice(faces, dice) ?? new Generator(given);
}

function diceAfter(given: DiceSource, source: FaceSource): DiceSource {
  if (source instanceof Generator) return source.save();
  if (!(source instanceof FaceList)) return given;
  source.finish();
  return { faces: [] };
}

/** Makes a stand-alone function of a rule that works on a table. */
export const standAlone =
  <T extends SystemTypes, Input>(
    system: SceneRules<T>,
    codec: CodecOf<Input>,
    rule: (table: Table<T['state'], T['event']>, input: Input) => void,
  ): StandAlone<T, Input> =>
  <D extends DiceSource>(scene: T['state'], input: Input, dice: D) =>
    attempt((): [RuleResult<T>, DiceAfter<D>] => {
      const state = checkScene(system, scene);
      const source = sourceOf(dice);
      const events: T['event'][] = [];
      const table = new Table<T['state'], T['event']>(system, state, new Roller(source, true), events);
      rule(table, must(parse(codec, input)));
      checkNewSides(state.actors, table.state.actors);
      return [{ scene: table.state, events }, diceAfter(dice, source) as DiceAfter<D>];
    });

/** Makes a system's stand-alone functions from the definitions of its commands. `after` runs at the end of each. */
export const ruleFunctions =
  <T extends SystemTypes>(system: SceneRules<T>, after: (table: Table<T['state'], T['event']>) => void) =>
  <C extends BaseCommand>({
    codec,
    checkInput,
    rule,
  }: CommandDefinition<C, T['state'], T['event']>): StandAlone<T, RuleInput<C>> =>
    standAlone(system, codec.untagged() as CodecOf<RuleInput<C>>, (table, input) => {
      raiseAll(checkInput?.(input, table.state) ?? []);
      rule(table, input);
      after(table);
    });
