import { type Action, actions, choices, type Command, fillAction, type Game, type Seat, type View } from 'trpg-rules';
import type { Facts } from '../facts.js';
import type { Aim } from '../systems/system.js';
import type { Forecaster } from './forecast.js';
import { isNeeded, type Offer, picksOf, takesCells } from './form.js';

/** What a seat is offered, for one of its actors and for the table. */
export interface Menu {
  /** Every action, to find a command's cost in. */
  readonly offers: readonly Offer[];
  /** The actor's usual commands, which take one click. */
  readonly usual: readonly Command[];
  /** The commands that move the game on. */
  readonly onward: readonly Command[];
  /** The actions that a form can fill in, by type: the actor's, and those without an actor. */
  readonly actorForms: readonly (readonly Offer[])[];
  readonly tableForms: readonly (readonly Offer[])[];
  /** The move that a click on the map makes. */
  readonly move?: Offer;
  /** The actor's weapons and skills that cannot be used now. */
  readonly refused: readonly Action[];
}

export const NO_MENU: Menu = { offers: [], usual: [], onward: [], actorForms: [], tableForms: [], refused: [] };

const ONWARD = ['startCombat', 'endTurn', 'cancelRoll'];

/** The timeline, the cards and the box for typed commands give these. */
const ELSEWHERE = ['endTurn', 'cancelRoll', 'roll', 'undo', 'rewind', 'amend', 'reveal', 'hide'];

/** What the GM wants most often comes first. */
const FIRST = ['endCombat', 'requestCheck', 'setTerrain', 'damage', 'applyStatus', 'rest', 'join'];

/** Looking after belongings and growth is for players' characters. For a wolf, the GM would have to type it. */
const HOUSEKEEPING = ['give', 'discard', 'stow', 'unstow', 'equip', 'enhance', 'advance'];

/** Whether a command is one of those that an action can give, as far as its settled fields tell. */
export const isOf = (command: object, { fixed }: Action): boolean =>
  Object.entries(fixed).every(([key, value]) => String(Reflect.get(command, key)) === String(value));

/** A form takes no JSON but cells and a new actor, and is no help where the rules would check none of its fields. */
const fitsForm = ({ action: { fixed, fields } }: Offer) =>
  !ELSEWHERE.includes(fixed.type) &&
  fields.every((field) => field.kind !== 'data' || field.optional || takesCells(field) || fixed.type === 'join') &&
  !(fields.length > 0 && fields.every(({ optional, unchecked }) => optional && unchecked));

/** Whether an action uses a weapon or a skill. */
const isPower = ({ fixed, names }: Action) => 'using' in names || fixed.type === 'useSkill';

function byType(offers: readonly Offer[]): Offer[][] {
  const types = new Set([...FIRST, ...offers.map(({ action }) => action.fixed.type)]);
  return Array.from(types, (type) => offers.filter(({ action }) => action.fixed.type === type)).filter(
    ({ length }) => length > 0,
  );
}

function filled({ all, action }: Offer, values?: Record<string, unknown>): Command[] {
  const command = fillAction(all, action, values);
  return command._tag === 'Right' ? [command.right] : [];
}

/** The checks that answer the GM's requests: with the attribute that was asked for, or else with each that could be rolled. */
function requestedChecks(open: readonly Offer[], { prompts }: View, actor: string): Command[] {
  const requests = prompts.filter((prompt) => prompt.kind === 'check' && prompt.actor === actor);
  const checks = open.filter(({ action }) => action.fixed.type === 'check');
  return requests.flatMap(({ label, attribute }) =>
    checks.flatMap((offer) => {
      const field = offer.action.fields.find(isNeeded)!;
      const picks = attribute === undefined ? picksOf(offer, field) : [attribute];
      return (picks.length > 0 ? picks : [null]).flatMap((pick) => filled(offer, { label, [field.name]: pick }));
    }),
  );
}

/** Leaves out what the map or a form does better, a punch from someone who is armed, and aid that would change nothing. */
function worthAButton(commands: readonly Aim[], forecast: Forecaster['forecast']): Command[] {
  const isArmed = commands.some((command) => 'using' in command);
  const isAid = ({ type }: Aim) => type === 'useSkill' || type === 'useItem';
  return commands.filter(
    (command) =>
      !['move', 'give', 'check', 'endTurn'].includes(command.type) &&
      !(isArmed && 'unarmed' in command) &&
      !(isAid(command) && forecast(command)?.kind === 'nothing'),
  );
}

/** Sorts the library's `actions` into the parts of the menu. Which of them are legal, and with what, is the library's to say. */
export function menuOf(
  game: Game,
  seat: Seat,
  view: View,
  actor: Facts | undefined,
  forecast: Forecaster['forecast'],
): Menu {
  const offersFor = (id: string | null) => {
    const all = actions(game, seat, { actor: id });
    return all.actions.map((action) => ({ all, action }));
  };
  const [own, table] = [actor ? offersFor(actor.id) : [], offersFor(null)];
  const [ownOpen = [], tableOpen = []] = [own, table].map((offers) => offers.filter(({ action }) => !action.refusal));
  const isAwaited = view.prompts.some((prompt) => prompt.kind === 'turn' && prompt.actor === actor?.id);
  const hasRequests = view.prompts.some(({ kind }) => kind === 'check');
  const move = ownOpen.find(({ action }) => action.cost.move && action.fields[0]?.kind === 'cell');
  // Outside combat an attack would start one, which is too much for a single click.
  const isAmbush = (command: Aim) =>
    !view.inCombat && own.some(({ action }) => action.isHostile && isOf(command, action));
  const listed = choices(game, seat).filter(
    (command: Aim) => actor && command.actor === actor.id && !isAmbush(command),
  );
  const usual = actor ? [...requestedChecks(ownOpen, view, actor.id), ...worthAButton(listed, forecast)] : [];
  const isWanted = ({ action }: Offer) =>
    action !== move?.action &&
    (action.fields.length > 0 || !usual.some((command) => isOf(command, action))) &&
    (actor?.known?.owner !== null || !HOUSEKEEPING.includes(action.fixed.type));
  return {
    offers: own,
    usual,
    onward: ONWARD.flatMap((type) =>
      [...ownOpen, ...tableOpen]
        .flatMap((offer) => (offer.action.fixed.type === type ? filled(offer) : []))
        .slice(0, 1),
    ),
    actorForms: byType(ownOpen.filter((offer) => fitsForm(offer) && isWanted(offer))),
    tableForms: byType(
      tableOpen.filter((offer) => fitsForm(offer) && (hasRequests || offer.action.fixed.type !== 'cancelCheck')),
    ),
    move,
    refused: isAwaited ? own.map(({ action }) => action).filter((action) => action.refusal && isPower(action)) : [],
  };
}
