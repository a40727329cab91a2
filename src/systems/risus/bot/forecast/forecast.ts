import { Roller } from '../../../../core/chance/chance.js';
import { type Mutable, NONE } from '../../../../core/data/json.js';
import { netOf } from '../../../../core/model/modifier.js';
import { Table as AnyTable } from '../../../../core/rules/table.js';
import { nameOfTrait } from '../../character/traits.js';
import type { RollOptions } from '../../classic/options.js';
import { bonusForFirstOnly, inflictedBy } from '../../combat/attack.js';
import { dropsHighest, type Purpose, readingOf, type Roll } from '../../dice/roll.js';
import { type Actor, copyActor } from '../../model/actor.js';
import { copyState, type State } from '../../model/state.js';
import type { MutableActor, Table } from '../../model/table.js';
import { planRoll } from '../../rolls/plan.js';
import { successReading } from '../../rolls/rolling.js';
import { type Outcome, outcomesOf, Sums, tableStore } from './chances.js';

const copier = { copyState, copyActor };
const noDice = new Roller({ draw: () => [] }, false);

/** A table on which to try rules that roll no dice. The state does not change. */
export const scratchTable = (state: State): Table => new AnyTable(copier, state, noDice, undefined);

/** A copy of an actor to try a change on. */
export const scratchActor = (actor: Actor): MutableActor => copyActor(actor) as MutableActor;

const sumTables = tableStore<Sums>();
const attackKinds = tableStore<object>();
const successTables = tableStore<readonly Outcome[]>();

/** The fields of a command that say how to roll. */
type RollFields = Pick<RollOptions, 'trait' | 'pump' | 'lucky'>;

/** A roll as the rules would plan it, with its chances. */
export class Forecast {
  readonly roll: Roll;
  /** The net modifier. */
  readonly bonus: number;
  readonly sums: Sums;
  /** The mean total. */
  readonly mean: number;
  /** The statuses that a hit applies, if it is an attack. */
  readonly inflicts: readonly string[] = NONE;
  /** The same object for attacks that have the same effect, whoever makes them. */
  readonly kind: object = this;
  private meanCount: number | undefined = undefined;
  private counted: readonly Outcome[] | undefined = undefined;

  constructor(
    private readonly table: Table,
    actor: MutableActor,
    purpose: Purpose,
    readonly trait: number,
    readonly pump = 0,
    readonly lucky = false,
  ) {
    const { state } = table;
    const options = { trait: nameOfTrait(actor, trait), pump: pump > 0 ? pump : undefined, lucky };
    const roll = (this.roll = planRoll(table, actor, options, purpose));
    this.bonus = netOf(roll.modifiers);
    const key = `${roll.count} ${state.rules.criticals} ${dropsHighest(state, roll)}`;
    this.sums = sumTables(key, () => new Sums(roll.count, readingOf(state, roll)));
    this.mean = this.sums.mean + this.bonus;
    if (purpose !== 'attack') return;
    this.inflicts = inflictedBy(state, actor, trait);
    const firstOnly = bonusForFirstOnly(state, roll.modifiers, 2);
    this.kind = attackKinds(JSON.stringify([key, this.bonus, firstOnly, this.inflicts]), () => ({}));
  }

  /** Adds the fields that make this roll to a new command. A spread would take as long as the rest of a decision. */
  fill<C extends object>(command: C): C & RollFields {
    const filled: C & Mutable<RollFields> = command;
    if (this.roll.traitName !== null) filled.trait = this.roll.traitName;
    if (this.pump > 0) filled.pump = this.pump;
    if (this.lucky) filled.lucky = true;
    return filled;
  }

  /** The name of its trait, for a command that needs one. */
  get skill(): string {
    return this.roll.traitName!;
  }

  /** The chance of a total below a whole number. */
  below(total: number): number {
    return this.sums.below(total - this.bonus);
  }

  /** The mean of its {@link successes}. */
  get meanSuccesses(): number {
    return (this.meanCount ??= this.successes.reduce((mean, { reading, chance }) => mean + reading * chance, 0));
  }

  /** Each number of successes, if the roll is counted. */
  get successes(): readonly Outcome[] {
    if (this.counted) return this.counted;
    const { table, roll, bonus } = this;
    const { successFace, penaltyPips } = table.state.rules;
    const key = `${roll.count} ${bonus} ${successFace} ${penaltyPips} ${dropsHighest(table.state, roll)}`;
    return (this.counted = successTables(key, () => outcomesOf(roll.count, successReading(table.state, roll, bonus))));
  }
}
