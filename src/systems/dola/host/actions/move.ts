import { LIMITS } from '../../../../core/data/limits.js';
import { type ActionDraft, type CellFieldDraft, optionalNumber } from '../../../../core/system/actions/draft.js';
import { type Actor, notices } from '../../model/actor.js';
import type { MoveCommand } from '../../movement/movement.js';
import { reachOf } from '../../movement/routes.js';
import { type Context, hiddenNoticedBy, isOnTurn } from './powers.js';

/** The fewest actors that can close off a cell, which is on a hex grid. */
const RING = 6;

/** Between fights a move goes to any vacant cell. Whether walls or foes close one off takes a search, so is left to the rule. */
function vacantCells(actor: Actor, context: Context): CellFieldDraft {
  const { state, actors, once } = context;
  const taken = once(`taken ${hiddenNoticedBy(actor, context)}`, () =>
    actors.flatMap((other) => (other.position && notices(actor, other) ? [other.position] : [])),
  );
  const unchecked = state.terrain.length > 0 || taken.length > RING;
  return { kind: 'cell', cells: () => taken, anyWithin: LIMITS.number, example: actor.position!, unchecked };
}

function reachableCells(actor: Actor, context: Context): CellFieldDraft {
  const cells =
    !actor.moved && isOnTurn(actor, context) ? reachOf(context.state, actor).map(({ position }) => position) : [];
  const [x, y] = actor.position!;
  return { kind: 'cell', cells: () => cells, example: cells[0] ?? [x > 0 ? x - 1 : x + 1, y] };
}

export function move(actor: Actor, context: Context): ActionDraft<MoveCommand>[] {
  const { inCombat } = context.state;
  const cost = inCombat ? { move: 1 } : undefined;
  if (actor.position !== null) {
    return [
      {
        fields: { to: (inCombat ? reachableCells : vacantCells)(actor, context) },
        cost,
        listed: inCombat,
        ignores: ['alreadyThere'],
      },
    ];
  }
  const fields = { steps: optionalNumber(1, LIMITS.number) };
  return [
    { fields, cost, listed: inCombat },
    { fixed: { leaving: true }, fields, cost },
  ];
}
