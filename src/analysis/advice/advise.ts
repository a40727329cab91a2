import { seedText } from '../../core/chance/arguments.js';
import { parse } from '../../core/data/codec.js';
import { attempt, must, raise, type Result } from '../../core/data/failure.js';
import { refuseCore } from '../../core/data/messages.js';
import { integer, name, struct } from '../../core/data/shapes.js';
import { findActor, isContested } from '../../core/model/actor.js';
import type { SystemTypes } from '../../core/system/system.js';
import type { Game } from '../../game/model/game.js';
import { gameFailure } from '../../game/model/messages.js';
import { seatIn } from '../../game/seats/seat.js';
import { owns } from '../../game/seats/sight.js';
import {
  checkKnown,
  checkQuestionSize,
  readyNode,
  seatFields,
  type SeatOptions,
  unknownFighters,
  viewpointOf,
} from '../viewpoint.js';
import { type Advice, Search } from './search.js';

/** Whom to advise, and from whose knowledge. */
export interface AdviseOptions<T extends SystemTypes = SystemTypes> extends SeatOptions<T> {
  /** The id of the actor who is to act or to answer. A seat may ask only about its own. */
  readonly actor: string;
  /** Decides the dice of the playouts. The game's own generator is not used. */
  readonly seed: string;
  /**
   * How many whole fights the best commands are also played out for, up to 10,000, for closer chances. Poor ones get
   * fewer. Without it, the work is fixed.
   */
  readonly playouts?: number;
}

const playoutCount = integer(1, 10_000);

/**
 * An actor's sensible commands, best first, with its side's chance of winning after each. It plays each many times
 * by the real rules. The list is empty if the actor has nothing to do.
 */
export const advise = <T extends SystemTypes>(
  game: Game<T>,
  options: NoInfer<AdviseOptions<T>>,
): Result<readonly Advice<T>[]> =>
  attempt(() => {
    const node = readyNode(game);
    const { system } = node.config;
    checkQuestionSize(options);
    const codec = struct({ actor: name, seed: seedText }, { ...seatFields(system), playouts: playoutCount });
    const { actor: id, seed, guesses = [], playouts } = must(parse(codec, options)) as AdviseOptions<T>;

    const viewpoint = viewpointOf(node, seatIn(options), guesses);
    const { state, seat } = viewpoint;
    const actor = findActor(state.actors, id) ?? refuseCore('unknownActor', { actor: id }, ['actor']);
    if (seat !== null && !owns(seat, findActor(node.state.actors, id))) raise(gameFailure('notYours', { seat }));
    for (const fighter of unknownFighters(viewpoint)) checkKnown(viewpoint, fighter);
    if (!state.inCombat && !isContested(state.actors)) refuseCore('needsTwoSides', {});
    return new Search(system, state, actor, seed, playouts).advice();
  });
