import { misuse } from '../../core/data/failure.js';
import { parse } from '../../core/data/codec.js';
import { copyJson } from '../../core/data/json.js';
import { name, nullable, struct } from '../../core/data/shapes.js';
import { type BaseActor, actorsNamedBy } from '../../core/model/actor.js';
import type { Actions } from '../../core/system/actions/action.js';
import { ActionBuilder } from '../../core/system/actions/builder.js';
import { awaitedFirst, eachDraft, isOverBudget } from '../../core/system/actions/catalogue.js';
import { type DryRun, refusalOf, tryRules } from '../../core/system/actions/dry-run.js';
import type { SystemTypes } from '../../core/system/system.js';
import { type Command, isHosting } from '../model/commands.js';
import { type Game, nodeOf } from '../model/game.js';
import type { HistoryNode } from '../model/history-node.js';
import { blockingRoll } from '../model/waiting.js';
import { checkMayPlay, playCommand } from './play-command.js';
import { numberField } from '../model/namesakes.js';
import { hostingDrafts } from './hosting-actions.js';
import { type Seat, seatAmong, seatOf } from '../seats/seat.js';
import { owns, sightOf } from '../seats/sight.js';
import { stepFor } from '../seats/steps.js';
import { stepToUndo } from './undo.js';

/** Which actions to list. */
export interface ActionsOptions {
  /** Only this actor's, or with `null` only those that have no actor. */
  readonly actor?: string | null;
}

const optionsCodec = struct({}, { actor: nullable(name) });

const playedBy = (seat: string | null) => (actor: BaseActor) => seat === null || owns(seat, actor);

/** The system's own `choices` that a seat, or with `null` the GM, may give now. */
function choicesOf<T extends SystemTypes>(node: HistoryNode<T>, seat: string | null): readonly T['command'][] {
  const { state, config } = node;
  const offered = config.system.choices(state, playedBy(seat));
  if (seat === null) return offered;
  const sight = sightOf(node, seat);
  const own = new Set<string | null>(state.actors.filter(playedBy(seat)).map(({ id }) => id));
  const unseen = new Set(state.actors.filter((actor) => !sight.sees(actor)).map(({ id }) => id));
  return offered
    .filter((command) => own.has(config.system.controller(state, command)))
    .filter((command) => unseen.size === 0 || !actorsNamedBy(command).some((id) => unseen.has(id)));
}

/**
 * Legal commands, ready to submit, for simple menus and bots: a seat's or, without one, everybody's.
 * They are the usual ways to fill in the {@link actions}, which describe every legal command.
 */
export function choices<T extends SystemTypes>(game: Game<T>, ...given: [seat?: Seat]): readonly Command<T>[] {
  const [node, seat] = [nodeOf(game), seatAmong(given)];
  const cancel = seat === null && node.waiting ? [{ type: 'cancelRoll' } as const] : [];
  return blockingRoll(node, seat) ? cancel : [...copyJson(choicesOf(node, seat)), ...cancel];
}

const dryRunOf =
  <T extends SystemTypes>(node: HistoryNode<T>, seat: string | null): DryRun =>
  (fields) =>
    refusalOf((dice) => {
      const command = fields as unknown as Command<T>;
      // Carrying out an `amend` or an `undo` may play many steps again.
      if (command.type === 'undo' && !blockingRoll(node)) return stepToUndo(node, seat);
      if (isHosting(command)) return command.type === 'amend' || playCommand(node, command, seat, 'host', dice);
      checkMayPlay(node, command, seat);
      return tryRules(node.config.system, node.state, command, dice);
    });

/**
 * All that a seat, or the `GM`, can do, as JSON that is safe to send to it: each command with its open fields and their
 * candidates, its cost, and its refusal if it cannot be done now.
 */
export function actions<T extends SystemTypes>(
  game: Game<T>,
  whose: Seat,
  options: ActionsOptions = {},
): Actions<Command<T>> {
  const [node, seat, parsed] = [nodeOf(game), seatOf(whose), parse(optionsCodec, options)];
  const { actor: only } = parsed._tag === 'Right' ? parsed.right : misuse(parsed.left);
  const { state, config } = node;
  const sight = sightOf(node, seat);
  const sees = (actor: BaseActor) => sight.sees(actor);
  const seen = state.actors.filter(sees);
  const isWanted = (id: string | undefined) => only === undefined || only === (id ?? null);

  const builder = new ActionBuilder(dryRunOf(node, seat), sees);
  const add = builder.add.bind(builder);
  const wanted = seen.filter(playedBy(seat)).filter(({ id }) => isWanted(id));
  const playing = awaitedFirst(wanted, () => config.system.prompts(state));
  const isSpent = () => isOverBudget(builder, seen);
  const scope = {
    seen,
    playing,
    withGm: seat === null && isWanted(undefined),
    forGm: seat === null,
    listedOnly: false,
    isSpent,
  };
  const omitted = eachDraft(config.system.actions?.drafts ?? {}, state, scope, add).map(({ id }) => id);
  if (!config.system.actions) {
    for (const command of choicesOf(node, seat)) {
      const { actor } = command as { actor?: string };
      if (isWanted(actor)) add(command.type, undefined, { fixed: copyJson<object>(command) });
    }
  }
  // A seat answers its own physical roll, and takes back its own command, whichever actor it was for.
  eachDraft(hostingDrafts(node, seat), state, { ...scope, playing: [], withGm: true }, (type, actor, draft) => {
    if (isWanted(undefined) || type === 'roll' || type === 'undo') add(type, actor, draft);
  });

  const actors = seen.map((actor) => {
    const { id, name, side, hidden, master = null } = actor;
    const cell = config.system.actions?.cellOf?.(actor);
    return {
      id,
      name,
      ...numberField(node.namesakes, actor),
      side,
      ...(cell && { cell: [cell[0], cell[1]] as const }),
      hidden,
      isOwn: playedBy(seat)(actor) && (master === null || seat === null),
    };
  });
  return { step: stepFor(node, seat), actors, omitted, ...builder.finish() };
}
