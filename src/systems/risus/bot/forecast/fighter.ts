import { NONE, sameJson } from '../../../../core/data/json.js';
import { NO_TRAIT } from '../../character/traits.js';
import { type Purpose, PURPOSES } from '../../dice/roll.js';
import { MAX_DICE } from '../../model/content/trait.js';
import { byContentThenName } from '../choice.js';
import type { Abilities } from './abilities.js';
import type { Forecast } from './forecast.js';
import { worthOf } from './worth.js';

/** For each purpose, only this many traits are considered: those with the most dice. */
const MOST_TRAITS = 6;

/** What a lucky shot is worth keeping for, as a share of its actor's worth. */
const LUCK = 0.04;

const MOST_NOTES = 200;

/** An actor's abilities with the dice that it has left, and what follows from those alone. Each is worked out once. */
export class Fighter {
  /** The indices of its traits, most dice first, in an order that does not depend on the sheet's. */
  readonly ranked: readonly number[];
  readonly abilities: Abilities;
  /** How much it adds to its side's strength. Every choice is measured by this. */
  readonly worth: number;
  /** For each trait that it responds with, the better of defending and dodging. */
  readonly responses: readonly Forecast[];
  // Most fighters are only asked for their worth, so these are made on first use.
  /** What each kind of attack can expect against it, as attacking.ts keeps it. */
  prospects: Map<object, readonly number[]> | undefined = undefined;
  private notes: Map<unknown, number> | undefined = undefined;
  private boosted: Map<Purpose, readonly Forecast[]> | undefined = undefined;
  private readonly plain = new Array<readonly Forecast[] | undefined>(PURPOSES.length);
  private bestAttacks: readonly Forecast[] | undefined = undefined;
  private bestResponses: readonly Forecast[] | undefined = undefined;
  private neighbours: Map<number, Fighter> | undefined = undefined;

  constructor(
    private readonly family: Family,
    readonly dice: readonly number[],
  ) {
    this.abilities = family.abilities;
    const { traits } = family.abilities.actor;
    this.ranked = dice
      .map((_, i) => i)
      .sort((a, b) => dice[b]! - dice[a]! || byContentThenName(traits[a]!, traits[b]!));
    const isUp = !dice.includes(0);
    this.responses =
      isUp && this.abilities.canRespond ? bestOfEachTrait(this.rolls('defend'), this.rolls('dodge')) : NONE;
    this.worth = isUp ? worthOf(this) : 0;
  }

  /** The rolls that it would make for a purpose, with neither pump nor luck. None fizzles, and the rules refuse none. */
  rolls(purpose: Purpose): readonly Forecast[] {
    return (this.plain[PURPOSES.indexOf(purpose)] ??= this.findRolls(purpose, this.abilities.traitsFor(purpose)));
  }

  /** Its attacks or responses with the traits that the bot keeps out of a fight. */
  spareRolls(purpose: Purpose): readonly Forecast[] {
    return this.findRolls(purpose, this.abilities.spareTraitsFor(purpose));
  }

  /** {@link rolls}, and the same with the pumps and the lucky shot that the rules allow. */
  boostedRolls(purpose: Purpose): readonly Forecast[] {
    this.boosted ??= new Map();
    let rolls = this.boosted.get(purpose);
    if (!rolls) this.boosted.set(purpose, (rolls = this.withBoosts(this.rolls(purpose))));
    return rolls;
  }

  /** Its boosted attacks, without those that a stronger trait makes pointless. */
  get attacks(): readonly Forecast[] {
    return (this.bestAttacks ??= this.findAttacks());
  }

  /** Its boosted {@link responses}. */
  get boostedResponses(): readonly Forecast[] {
    return (this.bestResponses ??= this.withBoosts(this.responses));
  }

  /** A number that follows from this fighter and a key alone, if it has been noted. */
  noted(key: unknown): number | undefined {
    return this.notes?.get(key);
  }

  /** Keeps a number for {@link noted}, and gives it. */
  note(key: unknown, value: number): number {
    if (!this.notes || this.notes.size >= MOST_NOTES) this.notes = new Map();
    this.notes.set(key, value);
    return value;
  }

  /** The worth that a roll's pump and lucky shot use up. A pump is dearer the more it takes of its side's `total` worth. */
  costOf({ trait, pump, lucky }: Forecast, total = Infinity): number {
    const luck = lucky ? LUCK * this.worth : 0;
    if (pump === 0) return luck;
    const loss = this.worth - this.changed(trait, -pump).worth;
    return luck + (total === Infinity ? loss : -total * Math.log(1 - loss / total));
  }

  /** The same actor with more or fewer dice in one trait. */
  changed(trait: number, by: number): Fighter {
    const left = Math.max(0, this.dice[trait]! + by);
    const key = trait * 1024 + left;
    this.neighbours ??= new Map();
    let neighbour = this.neighbours.get(key);
    if (!neighbour) this.neighbours.set(key, (neighbour = this.family.fighter(this.dice.with(trait, left))));
    return neighbour;
  }

  private withBoosts(rolls: readonly Forecast[]): readonly Forecast[] {
    const { abilities } = this;
    if (!abilities.state.rules.pump && !abilities.hasLuck) return rolls;
    return rolls.flatMap(({ trait, roll }) => {
      const dice = this.dice[trait] ?? 0;
      const sizes = abilities.state.rules.pump ? [1, 2, dice - 1] : NONE;
      const pumps = [0, ...new Set(sizes.filter((pump) => pump > 0 && pump < dice && pump <= MAX_DICE))];
      return (abilities.hasLuck ? [false, true] : [false]).flatMap((lucky) =>
        pumps.map((pump) => abilities.forecast(roll.purpose, trait, dice, pump, lucky)),
      );
    });
  }

  private findAttacks(): readonly Forecast[] {
    const rolls = this.rolls('attack');
    const { pump, failedAttackCosts } = this.abilities.state.rules;
    // Where an attack can cost dice, a weaker trait may be the one to risk.
    if (pump || failedAttackCosts) return this.withBoosts(rolls);
    const outdoes = (a: Forecast, b: Forecast) =>
      a.roll.count >= b.roll.count && a.bonus >= b.bonus && sameJson(a.inflicts, b.inflicts);
    return this.withBoosts(rolls.filter((roll, i) => !rolls.slice(0, i).some((other) => outdoes(other, roll))));
  }

  private findRolls(purpose: Purpose, suited: ReadonlySet<number>): readonly Forecast[] {
    const { abilities, dice } = this;
    const found: Forecast[] = [];
    const add = (trait: number) => {
      const forecast = abilities.forecast(purpose, trait, dice[trait] ?? 0);
      if (!forecast.roll.fizzled) found.push(forecast);
    };
    for (const trait of this.ranked) if (found.length < MOST_TRAITS && suited.has(trait)) add(trait);
    if (found.length === 0 && suited.has(NO_TRAIT)) add(NO_TRAIT);
    // A list that was pushed to keeps spare room, which adds up over thousands of fighters.
    return found.length > 0 ? found.slice() : NONE;
  }
}

const bestOfEachTrait = (defences: readonly Forecast[], dodges: readonly Forecast[]): Forecast[] => [
  ...defences.filter(({ trait, mean }) => !dodges.some((dodge) => dodge.trait === trait && dodge.mean > mean)),
  ...dodges.filter(({ trait, mean }) => !defences.some((defence) => defence.trait === trait && defence.mean >= mean)),
];

/** The fighters that share one set of abilities. */
export class Family {
  private readonly fighters = new Map<number | string, Fighter>();

  constructor(
    readonly abilities: Abilities,
    private readonly onNewFighter: () => void,
  ) {}

  fighter(dice: readonly number[]): Fighter {
    const { traits } = this.abilities.actor;
    let index = 0;
    for (let i = 0; i < dice.length; i++) index = index * (traits[i]!.dice + 1) + dice[i]!;
    const key = index <= Number.MAX_SAFE_INTEGER ? index : dice.join();
    let fighter = this.fighters.get(key);
    if (!fighter) {
      this.fighters.set(key, (fighter = new Fighter(this, [...dice])));
      this.onNewFighter();
    }
    return fighter;
  }
}
