import { findActor } from '../../core/model/actor.js';
import { diceLabel, Roller } from '../../core/chance/chance.js';
import { FaceList, type FaceSource } from '../../core/chance/faces.js';
import { Generator } from '../../core/chance/generator.js';
import type { HostingEvent } from '../../core/model/hosting-events.js';
import { NONE } from '../../core/data/json.js';
import type { SystemTypes } from '../../core/system/system.js';
import { Table } from '../../core/rules/table.js';
import type { Command, HostingCommand } from '../model/commands.js';
import { refuse } from '../model/messages.js';
import { type Moment, nextMoment, type Outcome, type Source } from '../model/history-node.js';
import { type Dice, perform } from './run-rules.js';
import { checkMentions, owns } from '../seats/sight.js';
import { rewind, undo } from './undo.js';

/** Plays one well-formed command. `faces` stand in for the generator unless `source` is the seed. */
export function advance<T extends SystemTypes>(
  moment: Moment<T>,
  command: Command<T>,
  seat: string | null,
  source: Source,
  faces: FaceSource | undefined,
): Moment<T> {
  if (seat !== null && source === 'supplied') refuse('facesFromSeat', {}, ['faces']);
  const generator = new Generator(moment.rng);
  const physical = source === 'supplied' ? NONE : moment.setting.physicalDice;
  const outcome = carryOut(moment, command, seat, { generator, source: faces ?? generator, physical });
  if (faces instanceof FaceList) faces.finish();
  return nextMoment(moment, seat, command, source, outcome);
}

function carryOut<T extends SystemTypes>(moment: Moment<T>, order: Command<T>, seat: string | null, dice: Dice) {
  const command = order as HostingCommand;
  const { type } = command;
  if (type === 'roll') return enterFaces(moment, command.faces, seat, dice);
  if (seat !== null && (type === 'cancelRoll' || type === 'rewind' || type === 'reveal' || type === 'hide')) {
    refuse('gmOnly', {});
  }
  if (type === 'cancelRoll') return cancelRoll(moment);
  if (moment.waiting) refuse('awaitingRoll', {});
  switch (type) {
    case 'undo':
      return undo(moment, seat);
    case 'rewind':
      return rewind(moment, command.to, command.sameDice ?? false);
    case 'reveal':
      return show(moment, command.target, false, command.numbers ?? true);
    case 'hide':
      return show(moment, command.target, true, false);
    default:
      if (seat !== null) permit(moment, order, seat);
      return perform(moment, order, dice);
  }
}

function permit<T extends SystemTypes>({ state, setting }: Moment<T>, command: T['command'], seat: string): void {
  checkMentions(state.actors, seat, command);
  const controller = command.secret === true ? null : setting.system.controller(state, command);
  if (controller === null) refuse('gmOnly', {});
  if (!owns(seat, findActor(state.actors, controller))) refuse('notYours', { seat });
}

function enterFaces<T extends SystemTypes>(
  moment: Moment<T>,
  typed: readonly number[],
  seat: string | null,
  dice: Dice,
) {
  const { command, faces, seat: asked, actor, purpose, count, sides } = moment.waiting ?? refuse('noRollAwaited', {});
  if (seat !== null && seat !== asked) refuse('notYours', { seat });
  const list = new FaceList(typed);
  list.draw(count, sides);
  list.finish();
  const outcome = perform(moment, command, dice, [...faces, ...typed]);
  const mark: HostingEvent = { type: 'physicalRoll', actor, purpose, dice: diceLabel(count, sides), faces: typed };
  return { ...outcome, events: [mark, ...outcome.events] };
}

function cancelRoll<T extends SystemTypes>(moment: Moment<T>): Outcome<T> {
  const { actor } = moment.waiting ?? refuse('noRollAwaited', {});
  return diceless(moment, moment.state, { type: 'rollCancelled', actor });
}

/** Sets what other seats are shown of an actor. */
function show<T extends SystemTypes>(moment: Moment<T>, id: string, hidden: boolean, revealed: boolean) {
  const table = new Table(moment.setting.system, moment.state, new Roller(new FaceList(NONE), false), undefined);
  const actor = table.actor(id);
  actor.hidden = hidden;
  actor.revealed = revealed;
  return diceless(moment, table.state, { type: hidden ? 'hidden' : 'revealed', actor: id });
}

function diceless<T extends SystemTypes>({ rng }: Moment<T>, state: T['state'], event: HostingEvent): Outcome<T> {
  return { state, rng, waiting: null, faces: NONE, events: [event], restores: null };
}
