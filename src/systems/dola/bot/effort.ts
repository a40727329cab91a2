import { countSearch } from '../../../core/rules/search-work.js';
import { mapOf } from '../model/map/terrain.js';
import type { State } from '../model/state.js';
import type { Profile } from './forecast/profile.js';

/** What one decision may spend on each kind of optional work. An ordinary fight uses a small part of each. */
const ALLOWANCE = { options: 100_000, forecasts: 250_000, sight: 500_000, search: 100_000, actors: 5000 };

/** The work of a forecast, apart from the effects that it reads. */
const FORECAST_WORK = 20;

/** The work on forecasts that takes as long as searching one cell. `advise` counts both. */
const FORECAST_WORK_A_CELL = 25;

/**
 * Bounds the time of one decision in the largest games. It counts work whether or not a cache spares it, so that the
 * same state always gives the same command. Each method spends some, and tells whether there was any left.
 */
export class Effort {
  private options = ALLOWANCE.options;
  private forecasts = ALLOWANCE.forecasts;
  private sight = ALLOWANCE.sight;
  private search = ALLOWANCE.search;
  private actors = ALLOWANCE.actors;

  get isSpent(): boolean {
    return Math.min(this.options, this.forecasts, this.sight, this.search, this.actors) <= 0;
  }

  /** Forecasts of one option on each of some fighters. */
  onOption(user: Profile, fighters: readonly { readonly profile: Profile }[]): boolean {
    if (this.options <= 0) return false;
    for (const { profile } of fighters) this.options -= FORECAST_WORK + user.size + profile.size;
    return true;
  }

  /** Forecasts of the attacks between two actors, `count` times over. */
  onForecasts(count: number, a: Profile, b: Profile): boolean {
    if (this.forecasts <= 0) return false;
    const work = count * a.attacks.length * (FORECAST_WORK + a.size + b.size);
    this.forecasts -= work;
    countSearch(work / FORECAST_WORK_A_CELL);
    return true;
  }

  /** Looking along some lines, which are `cells` long in all. */
  onSight({ terrain }: State, cells: number): boolean {
    if (this.sight <= 0) return false;
    this.sight -= terrain.length === 0 ? 1 : 1 + cells;
    return true;
  }

  /** A search for a route to something `gap` away. */
  onSearch({ terrain }: State, gap: number): boolean {
    if (this.search <= 0) return false;
    this.search -= Math.max(mapOf(terrain).bounds.size, gap * gap) + 1000;
    return true;
  }

  /** Weighing the turn of one member of a group. */
  onActor({ actors }: State, { size }: Profile): void {
    this.actors -= 20 + actors.length + 10 * size;
  }
}
