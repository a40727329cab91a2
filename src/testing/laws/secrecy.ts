import type { Result } from '../../core/data/failure.js';
import { sameJson } from '../../core/data/json.js';
import { findActor, actorsNamedBy } from '../../core/model/actor.js';
import type { BaseEvent } from '../../core/model/event.js';
import type { BaseCommand } from '../../core/system/system.js';
import { saveFor } from '../../game/files/save-for.js';
import { createGame } from '../../game/input/create.js';
import type { Step } from '../../game/input/submit.js';
import { type Game, nodeOf, stateOf } from '../../game/model/game.js';
import type { Setup } from '../../game/model/setup.js';
import { actions, choices } from '../../game/play/actions.js';
import { logFor } from '../../game/play/log.js';
import { prompts } from '../../game/seats/prompts.js';
import { actorFinder, sightOf } from '../../game/seats/sight.js';
import { eventsFor, viewFor } from '../../game/seats/view.js';
import { assertSame, ifProvided, jsonRoundTrip } from '../expect.js';
import { partsOf, withPart } from '../parts.js';
import { Picker } from '../random-play/picker.js';
import { eachMove, type Move, playMove, type RandomGame, randomMove, startGame } from '../random-play/random-game.js';
import type { LawCheck, Laws } from './law.js';

/** All that a seat is sent. The odds that it gets rest on `save` alone. */
function received(game: Game, seat: string) {
  const save = ifProvided(() => JSON.parse(saveFor(game, seat)) as object);
  const menus = { choices: choices(game, seat), actions: actions(game, seat) };
  return jsonRoundTrip({ view: viewFor(game, seat), ...menus, log: logFor(game, seat), save });
}

/** The open results of the latest step: the public fields of its events, with dice and verdicts. No totals. */
function publicEvents(game: Game, seat: string): unknown[] {
  const node = nodeOf(game);
  const sight = sightOf(node, seat);
  const isSecret = (node.command as BaseCommand).secret === true;
  return node.events.flatMap((event: BaseEvent) => {
    const kind = node.config.disclosures.get(event.type);
    const named = actorsNamedBy(event).flatMap((id) => actorFinder(node)(id) ?? []);
    const seen = named.filter((actor) => sight.sees(actor));
    if (!kind || kind.audience === 'gm' || (isSecret && kind.isRoll)) return [];
    if (kind.audience === 'numbers' && !named.some((actor) => sight.knows(actor))) return [];
    if (named.length > 0 && seen.length === 0) return [];
    const fields = Object.entries(event).filter(([key]) => kind.open.includes(key));
    return [[seen.map(({ id }) => id), fields.filter(([, value]) => typeof value !== 'number')]];
  });
}

/** The open results of all play so far. */
function publicState({ options }: RandomGame, game: Game, seat: string) {
  const { state } = nodeOf(game);
  const sight = sightOf(nodeOf(game), seat);
  const seen = state.actors.filter((actor) => sight.sees(actor));
  const sees = (id: string) => findActor(seen, id) !== undefined;
  // A seat may openly act on what it knows of its own hidden actors.
  const players = seen.flatMap(({ owner }) => owner ?? []);
  const known = state.actors.filter((actor) => sight.knows(actor) || (actor.hidden && players.includes(actor.owner!)));
  const { inCombat, round, winner } = state;
  const publicFields = seen.map(({ id, name, side, owner, defeated, statuses }) => [
    { id, name, side, owner, defeated },
    statuses.map((status) => status.id),
  ]);
  return jsonRoundTrip({ inCombat, round, winner, publicFields, known, more: options.openState?.(state, sees, known) });
}

/** The setups of two games that differ in a secret. */
type SetupPair = readonly [Setup, Setup];

const watchedSeat = ({ setup }: RandomGame) => setup.actors[0]!.owner!;

/**
 * Plays two games that differ in a secret, leaving out each command whose outcome the secret changes.
 * What the GM does unseen is done in the first game alone, and so becomes one more secret.
 */
function playPair(sample: RandomGame, pair: SetupPair, moveAt: (index: number, game: Game) => Move | undefined): void {
  const seat = watchedSeat(sample);
  const [first, second] = [createGame(sample.system, pair[0]), createGame(sample.system, pair[1])];
  if (first._tag === 'Left' || second._tag === 'Left') return;
  let [a, b] = [first.right, second.right];
  const looksSame = (one: Game, two: Game) => sameJson(publicState(sample, one, seat), publicState(sample, two, seat));
  const publicResults = ({ game }: Step) => [publicEvents(game, seat), prompts(game, seat)];
  const compare = (one: unknown, two: unknown) => {
    try {
      assertSame(one, two, `a leak: what ${seat} gets in two games`);
    } catch (cause) {
      const setups = pair.map((setup) => JSON.stringify(setup)).join('\n');
      throw new Error(`${(cause as Error).message}\nThe two games start from:\n${setups}`, { cause });
    }
  };

  if (!looksSame(a, b)) return;
  compare(received(a, seat), received(b, seat));
  for (let i = 0, next; (next = moveAt(i, a)); i++) {
    const { command, seat: giver, seed = '' } = next;
    const roll = (game: Game, move: Move): Result<Step> => playMove(game, move, { dice: new Picker(seed).die });
    // Given for one of the seat's own actors, a command gets past the seat's rights to the refusals of the rules.
    const actor = stateOf(a).actors.find(({ owner }) => owner === seat)?.id;
    for (const own of 'actor' in command ? [command, { ...command, actor }] : [command]) {
      const tried = [roll(a, { command: own, seat }), roll(b, { command: own, seat })] as const;
      if (tried[0]._tag === 'Left' && tried[1]._tag === 'Left') compare(tried[0].left, tried[1].left);
    }

    const [one, two] = [roll(a, next), roll(b, next)];
    if (one._tag === 'Left') continue;
    const isUnseen = giver !== seat && publicEvents(one.right.game, seat).length === 0;
    if (isUnseen && looksSame(one.right.game, b) && new Picker(`unseen/${seed}`).die(2) === 1) a = one.right.game;
    else if (two._tag === 'Left' || !sameJson(publicResults(one.right), publicResults(two.right))) continue;
    else if (looksSame(one.right.game, two.right.game)) [a, b] = [one.right.game, two.right.game];
    else continue;
    compare(received(a, seat), received(b, seat));
  }
}

/** The law that the two games of `pairOf` look the same to the first actor's seat, at a closed table. */
function pairLaw(pairOf: (sample: RandomGame, setup: Setup, picker: Picker) => SetupPair): LawCheck {
  const pair = (sample: RandomGame) =>
    pairOf(sample, { ...sample.setup, openTable: false }, new Picker(sample.setup.seed));
  // `playPair` leaves commands out, so moves made for the whole game would mostly be illegal in them.
  const prepare = (sample: RandomGame): RandomGame => {
    const picker = new Picker(`twins/${sample.setup.seed}`);
    const moves: Move[] = [];
    const record = (i: number, game: Game) =>
      i < sample.moves.length ? (moves[i] = randomMove(game, sample, picker)) : undefined;
    try {
      playPair(sample, pair(sample), record);
    } catch {
      // The check comes to the same move, and reports it.
    }
    return { ...sample, moves };
  };
  return Object.assign((sample: RandomGame) => playPair(sample, pair(sample), (i) => sample.moves[i]), { prepare });
}

/** A sheet with some of its numbers changed, outside the fields that are `open`. */
function renumbered<S extends object>({ system }: RandomGame, sheet: S, open: readonly string[], picker: Picker): S {
  let changed = sheet;
  for (const { path, value } of partsOf(sheet)) {
    if (typeof value !== 'number' || open.includes(path[0] as string) || picker.die(2) > 1) continue;
    const next = withPart(changed, path, value + picker.pick([-1, 1, 2])!);
    if (system.codecs.sheet.is(next)) changed = next;
  }
  return changed;
}

/** A move as the GM would give it in secret. It is refused if its command cannot be secret. */
const inSecret = ({ command }: Move): Move => ({ command: { ...command, secret: true } });

/** Tries each command in secret too. One that then shows nothing in the log or the view must not count as a step. */
function checkUnnoticedSteps(sample: RandomGame): void {
  const seat = watchedSeat(sample);
  eachMove(sample, (game, move, next) => {
    const secret = playMove(game, inSecret(move));
    for (const result of [secret, next()]) {
      if (result._tag === 'Left') continue;
      const after = result.right.game;
      const [was, now, events] = [viewFor(game, seat), viewFor(after, seat), eventsFor(after, seat)];
      const showsNothing = result === secret && events.length === 0 && sameJson(was, { ...now, step: was.step });
      if (now.step !== was.step && !showsNothing) continue;
      assertSame(events, [], `a leak: the events for ${seat} in a step that it does not count`);
      assertSame(received(game, seat), received(after, seat), `a leak: what ${seat} gets before and after a step`);
    }
  });
}

/** Tries each command in secret, with the lowest faces and with high ones. */
function checkSecretFaces(sample: RandomGame): void {
  const seat = watchedSeat(sample);
  const outcome = (game: Game) => {
    // The numbers of actors whom the seat knows are what this law is about, so they excuse no difference.
    const { inCombat, round, winner, publicFields, more } = publicState(sample, game, seat);
    return [eventsFor(game, seat), inCombat, round, winner, publicFields, more];
  };
  eachMove(sample, (game, move) => {
    const low = playMove(game, inSecret(move), { dice: () => 1 });
    if (low._tag === 'Left') return;
    // Dice that always showed their highest face might explode without end.
    const picker = new Picker(move.seed ?? '');
    const high = playMove(game, inSecret(move), { dice: (sides) => Math.max(picker.die(sides), sides - 1) });
    if (high._tag === 'Left' || !sameJson(outcome(low.right.game), outcome(high.right.game))) return;
    const [one, two] = [received(low.right.game, seat), received(high.right.game, seat)];
    assertSame(one, two, `a leak: what ${seat} gets after a low and a high secret roll`);
  });
}

/** Changing a secret which changes no outcome changes nothing that a player receives. */
export const secrecyLaws: Laws = {
  "a seat learns nothing of the seed, of secret rolls, or of another side's numbers": pairLaw(
    (sample, setup, picker) => {
      const first = startGame(sample.system, setup);
      const sight = sightOf(nodeOf(first), watchedSeat(sample));
      const actors = setup.actors.map((sheet) => {
        const actor = findActor(stateOf(first).actors, sheet.id);
        if (!actor || sight.knows(actor)) return sheet;
        return renumbered(sample, sheet, sight.sees(actor) ? (sample.options.openFields ?? []) : [], picker);
      });
      return [setup, { ...setup, seed: `not ${setup.seed}`, actors }];
    },
  ),

  'a seat learns nothing of a hidden actor': pairLaw((sample, setup, picker) => {
    const { actors } = setup;
    const { owner, ...model } = picker.pick(actors)!;
    const ids = stateOf(startGame(sample.system, setup)).actors.map(({ id }) => id);
    // A sheet may bring more actors than one, such as pets, and each needs an id of its own.
    const hiddenSheet = partsOf(model)
      .filter(({ path, value }) => path.at(-1) === 'id' && ids.includes(value as string))
      .reduce((sheet, { path, value }) => withPart(sheet, path, `hidden ${String(value)}`), { ...model, hidden: true });
    return [
      { ...setup, actors: [...actors, hiddenSheet] },
      { ...setup, seed: `not ${setup.seed}` },
    ];
  }),

  'a seat gets nothing new while its step stays the same, as it does after a secret roll that shows nothing':
    checkUnnoticedSteps,

  'the faces of a secret roll reach a seat only through events': checkSecretFaces,
};
