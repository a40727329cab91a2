import { isStanding } from '../../../core/model/actor.js';
import type { BotOptions } from '../../../core/system/system.js';
import { byId, type TieOrder } from '../../../core/system/ties.js';
import { actorsOnTurn } from '../combat/turn.js';
import type { DolaCommand } from '../commands/index.js';
import { type Actor, notices } from '../model/actor.js';
import type { State } from '../model/state.js';
import { act, moveTo } from './acting.js';
import { closeIn } from './approach.js';
import { Effort } from './effort.js';
import { profileOf } from './forecast/profile.js';
import { MoveRange } from './move-range.js';
import { Situation } from './situation.js';
import { footworkIn } from './skilled/footwork.js';

const canMove = ({ moved, position }: Actor) => !moved && position !== null;
const hasTurnLeft = (actor: Actor) => !actor.defeated && !actor.away && (!actor.acted || canMove(actor));

/** The next command of the first of some actors that has anything to gain. */
function play(state: State, actors: readonly Actor[], ties: TieOrder, isSkilled = false): DolaCommand | null {
  const effort = new Effort();
  // A group goes on from its latest member to act, so that the earlier ones are not weighed again for every command.
  let start = actors.length - 1;
  while (start > 0 && !actors[start]!.acted && !actors[start]!.moved) start--;
  for (let i = 0; i < actors.length; i++) {
    const actor = actors[(start + i) % actors.length]!;
    if (!hasTurnLeft(actor) || (actor.acted && effort.isSpent)) continue;
    const profile = profileOf(state, actor);
    if (!actor.acted && profile.canAct) {
      const own = effort.isSpent ? new Effort() : effort;
      const situation = new Situation(state, actor, own, ties);
      const command = act(situation, (isSkilled && footworkIn(situation)) || new MoveRange(situation));
      if (command) return command;
      // In a very large group, an idle member gives up its action, so that the next decision starts after it.
      if (own !== effort)
        return actor.preparing
          ? { type: 'cancelPreparation', actor: actor.id }
          : { type: 'improvise', actor: actor.id, description: '…' };
    } else if (canMove(actor)) {
      const footwork = isSkilled && footworkIn(new Situation(state, actor, effort, ties));
      const command = moveTo(actor, footwork ? footwork.best : closeIn(state, actor, profile, effort, ties));
      if (command) return command;
    }
    effort.onActor(state, profile);
  }
  return null;
}

/** Ends the turn of one of the bot's actors, unless that would take an action from a group member that it does not play. */
function endOwnTurn(state: State, onTurn: readonly Actor[], own: readonly Actor[]): DolaCommand | undefined {
  const played = new Set(own);
  const waiting = onTurn.filter(
    (actor) => !played.has(actor) && !actor.defeated && !actor.acted && profileOf(state, actor).canAct,
  );
  const owners = new Set(waiting.map(({ owner }) => owner));
  const actor = own.find(({ owner }) => !owners.has(owner));
  return actor && { type: 'endTurn', actor: actor.id };
}

/** Those whose turn it is. */
function inOrder(state: State, ties: TieOrder): Actor[] {
  const onTurn = actorsOnTurn(state);
  return onTurn.length > 1 ? onTurn.sort(ties) : onTurn;
}

/** The state with its hidden foes found, if they are all that is left for an actor to fight. */
function withLastFoesFound(state: State, self: Actor): State {
  const isFoe = (other: Actor) => other.side !== self.side && isStanding(other);
  if (state.actors.some((other) => isFoe(other) && notices(self, other))) return state;
  const actors = state.actors.map((other) => (isFoe(other) ? { ...other, hidden: false } : other));
  return { ...state, actors };
}

/** The command that is expected to gain most for its side. docs/bots.md says how it chooses. */
export function bot(state: State, options?: undefined, ties?: TieOrder): DolaCommand;
export function bot(state: State, options: BotOptions): DolaCommand | undefined;
export function bot(state: State, options?: BotOptions, ties = byId): DolaCommand | undefined {
  if (!options) return playAll(state, ties);
  if (!state.inCombat) return undefined;
  const onTurn = inOrder(state, ties);
  const ids = new Set(options.actors);
  const own = onTurn.filter(({ id }) => ids.has(id));
  return play(state, own, ties) ?? endOwnTurn(state, onTurn, own);
}

/** The next command of whoever is due, on any side. */
function playAll(state: State, ties: TieOrder): DolaCommand {
  if (!state.inCombat) return { type: 'startCombat' };
  const onTurn = inOrder(state, ties);
  const first = onTurn.find(hasTurnLeft);
  if (!first) return { type: 'endTurn' };
  const known = withLastFoesFound(state, first);
  return play(known, known === state ? onTurn : inOrder(known, ties), ties) ?? { type: 'endTurn' };
}

/** The bot's command for one of some actors, with an eye to distance too. `advise` plays its side so. */
export function skilledBot(state: State, actors: readonly string[], ties = byId): DolaCommand | undefined {
  const onTurn = state.inCombat ? inOrder(state, ties) : [];
  const own = onTurn.filter(({ id }) => actors.includes(id));
  if (own.length === 0) return undefined;
  const known = withLastFoesFound(state, own[0]!);
  return play(known, own, ties, true) ?? endOwnTurn(state, onTurn, own);
}
