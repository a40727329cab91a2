import { mapOf } from '../model/map/terrain.js';
import type { State } from '../model/state.js';
import type { Profile } from './forecast/profile.js';

/** What one decision may spend on each kind of optional work. An ordinary fight uses a small part of each. */
const ALLOWANCE = { forecasts: 600_000, sight: 1_000_000, search: 100_000, actors: 20_000 };

/** The work of a forecast, apart from the effects that it reads. */
const FORECAST_WORK = 20;

/**
 * Bounds the time of one decision in the largest games. It counts work whether or not a cache spares it, so that the
 * same state always gives the same command. Each method spends some, and tells whether there was any left.
 */
export class Effort {
  private forecasts = ALLOWANCE.forecasts;
  private sight = ALLOWANCE.sight;
  private search = ALLOWANCE.search;
  private actors = ALLOWANCE.actors;

  get isSpent(): boolean {
    return Math.min(this.forecasts, this.sight, this.search, this.actors) <= 0;
  }

  /** Forecasts of the attacks between two actors, `count` times over. */
  onForecasts(count: number, a: Profile, b: Profile): boolean {
    if (this.forecasts <= 0) return false;
    this.forecasts -= count * a.attacks.length * (FORECAST_WORK + a.size + b.size);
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
    this.actors -= 100 + actors.length + 50 * size;
  }
}
