import { findActor, mentions } from '../core/model/actor.js';
import type { BaseEvent } from '../core/model/event.js';
import type { Result } from '../core/data/failure.js';
import { sameJson } from '../core/data/json.js';
import type { BaseCommand } from '../core/system/system.js';
import { createGame, type Setup } from '../game/play/create.js';
import { disclosureOf } from '../game/seats/disclose.js';
import { type Game, nodeOf, stateOf } from '../game/model/game.js';
import { choices, prompts } from '../game/seats/prompts.js';
import { actorNamed, sightOf } from '../game/seats/sight.js';
import type { Step } from '../game/play/submit.js';
import { logFor, viewFor } from '../game/seats/view.js';
import { demandSame, throughJson } from './expect.js';
import { partsOf, withPart } from './parts.js';
import { type Laws, type Move, play, someMove, start, telling, type Tour, Whim } from './tour.js';

/** All that a seat is sent, but for step numbers, which are public. The odds that it gets rest on `picture` alone. */
function received(game: Game, seat: string) {
  const node = nodeOf(game);
  const picture = node.config.system.imagine(node.state, sightOf(node, seat), () => undefined);
  const log = logFor(game, seat).map((entry) => ({ ...entry, step: 0 }));
  return throughJson({ view: { ...viewFor(game, seat), step: 0 }, choices: choices(game, seat), log, picture });
}

/** The open results of the latest step: what befell whom, the dice on the table, and each verdict. No totals. */
function happenings(game: Game, seat: string): unknown[] {
  const node = nodeOf(game);
  const sight = sightOf(node, seat);
  const isSecret = (node.command as BaseCommand).secret === true;
  return node.events.flatMap((event: BaseEvent) => {
    const kind = disclosureOf(node.config.system, event.type);
    const named = mentions(event).flatMap((id) => actorNamed(node, id) ?? []);
    const seen = named.filter((actor) => sight.sees(actor));
    if (!kind || kind.audience === 'gm' || (isSecret && kind.isRoll)) return [];
    if (kind.audience === 'numbers' && !named.some((actor) => sight.knows(actor))) return [];
    if (named.length > 0 && seen.length === 0) return [];
    const told = Object.entries(event).filter(([key]) => kind.open.includes(key));
    return [[seen.map(({ id }) => id), told.filter(([, value]) => typeof value !== 'number')]];
  });
}

/** The open results of all play so far. */
function standing({ options }: Tour, game: Game, seat: string) {
  const { state } = nodeOf(game);
  const sight = sightOf(nodeOf(game), seat);
  const seen = state.actors.filter((actor) => sight.sees(actor));
  const sees = (id: string) => findActor(seen, id) !== undefined;
  // A seat may openly act on what it knows of its own hidden actors.
  const players = seen.flatMap(({ owner }) => owner ?? []);
  const known = state.actors.filter((actor) => sight.knows(actor) || (actor.hidden && players.includes(actor.owner!)));
  const { inCombat, round, winner } = state;
  const outward = seen.map(({ id, name, side, owner, defeated, statuses }) => [
    { id, name, side, owner, defeated },
    statuses.map((status) => status.id),
  ]);
  return throughJson({ inCombat, round, winner, outward, known, more: options.openState?.(state, sees) });
}

/**
 * Plays two games that differ in a secret, leaving out each command whose outcome the secret changes.
 * What the GM does unseen is done in the first game alone, and so becomes one more secret.
 */
function playTwins(tour: Tour, setup: Setup, other: Setup, seat: string, whim: Whim): void {
  const [first, twin] = [createGame(tour.system, setup), createGame(tour.system, other)];
  if (first._tag === 'Left' || twin._tag === 'Left') return;
  let [a, b] = [first.right, twin.right];
  const isLevel = (one: Game, two: Game) => sameJson(standing(tour, one, seat), standing(tour, two, seat));
  const openly = ({ game }: Step) => [happenings(game, seat), prompts(game, seat)];
  const played: Move[] = [];

  telling([setup, other], played, () => {
    const compare = (one: unknown, two: unknown) => demandSame(one, two, `a leak: what ${seat} gets in two games`);
    if (!isLevel(a, b)) return;
    compare(received(a, seat), received(b, seat));
    for (let i = 0; i < tour.moves.length; i++) {
      const move = someMove(a, tour, whim);
      const { command, seat: giver } = move;
      const roll = (game: Game, move: Move): Result<Step> =>
        play(game, move, { dice: new Whim(`${setup.seed}${i}`).die });
      played.push({ command, seat });
      const tried = [roll(a, { command, seat }), roll(b, { command, seat })] as const;
      if (tried[0]._tag === 'Left' && tried[1]._tag === 'Left') compare(tried[0].left, tried[1].left);
      played.pop();

      const [one, two] = [roll(a, move), roll(b, move)];
      if (one._tag === 'Left') continue;
      const isUnseen = giver !== seat && happenings(one.right.game, seat).length === 0;
      if (isUnseen && isLevel(one.right.game, b) && whim.die(2) === 1) a = one.right.game;
      else if (two._tag === 'Left' || !sameJson(openly(one.right), openly(two.right))) continue;
      else if (isLevel(one.right.game, two.right.game)) [a, b] = [one.right.game, two.right.game];
      else continue;
      played.push(move);
      compare(received(a, seat), received(b, seat));
    }
  });
}

/** A sheet with some of its numbers changed, outside the fields that are `open`. */
function renumbered<S extends object>({ system }: Tour, sheet: S, open: readonly string[], whim: Whim): S {
  let changed = sheet;
  for (const { path, value } of partsOf(sheet)) {
    if (typeof value !== 'number' || open.includes(path[0] as string) || whim.die(3) > 1) continue;
    const next = withPart(changed, path, value + whim.pick([-1, 1, 2])!);
    if (system.codecs.sheet.is(next)) changed = next;
  }
  return changed;
}

/** A tour's setup at a closed table, and the seat of its first actor. */
function closed(tour: Tour) {
  const setup = { ...tour.setup, openTable: false };
  return { setup, seat: setup.actors[0]!.owner!, whim: new Whim(setup.seed), seed: `not ${setup.seed}` };
}

/** Changing a secret which changes no outcome changes nothing that a player receives. */
export const secrecyLaws: Laws = {
  "a seat learns nothing of the seed, of secret rolls, or of another side's numbers": (tour) => {
    const { setup, seat, whim, seed } = closed(tour);
    const first = start(tour.system, setup);
    const sight = sightOf(nodeOf(first), seat);
    const actors = setup.actors.map((sheet) => {
      const actor = findActor(stateOf(first).actors, sheet.id);
      if (!actor || sight.knows(actor)) return sheet;
      return renumbered(tour, sheet, sight.sees(actor) ? (tour.options.openFields ?? []) : [], whim);
    });
    playTwins(tour, setup, { ...setup, seed, actors }, seat, whim);
  },

  'a seat learns nothing of a hidden actor': (tour) => {
    const { setup, seat, whim, seed } = closed(tour);
    const { actors } = setup;
    const { owner, ...model } = whim.pick(actors)!;
    const ids = stateOf(start(tour.system, setup)).actors.map(({ id }) => id);
    // A sheet may bring more actors than one, such as pets, and each needs an id of its own.
    const lurker = partsOf(model)
      .filter(({ path, value }) => path.at(-1) === 'id' && ids.includes(value as string))
      .reduce((sheet, { path, value }) => withPart(sheet, path, `hidden ${String(value)}`), { ...model, hidden: true });
    playTwins(tour, { ...setup, actors: [...actors, lurker] }, { ...setup, seed }, seat, whim);
  },
};
