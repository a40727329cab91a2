import { type CellField, type Field, fillAction, unwrap } from 'trpg-rules';
import type { DolaView, Position } from 'trpg-rules/dola';
import { h, type Tag } from '../dom.js';
import { type Form, type Offer, pickedIn, takesCells, toggled } from '../menu/form.js';
import { give } from '../play.js';
import type { Screen } from '../screen.js';
import { state, update } from '../state.js';
import { centreOf, neighbour, SHAPES } from './cells.js';

/** The cells that can be picked now, and what picking one does. */
export interface Picking {
  /** The candidates or, if `isAny`, the only cells that are none. */
  readonly listed: readonly Position[];
  readonly isAny: boolean;
  readonly picked: readonly Position[];
  readonly labelOf: (cell: Position) => string;
  readonly textOf?: (cell: Position) => number | undefined;
  readonly pick: (cell: Position) => void;
  /** Takes each cell that the pointer is dragged over. */
  readonly sweep?: (cell: Position) => void;
}

function candidatesIn({ all }: Offer, field: Field): Pick<Picking, 'listed' | 'isAny'> {
  if (field.kind !== 'cell') return { listed: [], isAny: true };
  return { listed: all.cellLists[field.list]!, isAny: field.anyWithin !== null };
}

function forForm({ words }: Screen, form: Form): Picking | undefined {
  const field = form.action.fields.find((field) => field.kind === 'cell' || takesCells(field));
  if (!field) return undefined;
  const pick = (cell: Position) => update({ form: toggled(state().form!, field, cell), notice: undefined });
  const sweep = (cell: Position) => {
    if (!pickedIn(state().form!, field).some((other) => String(other) === String(cell))) pick(cell);
  };
  const picked = pickedIn<Position>(form, field);
  return { ...candidatesIn(form, field), picked, labelOf: words.cell, pick, ...(takesCells(field) && { sweep }) };
}

function forMove({ say, acting }: Screen, move: Offer, { actors }: DolaView): Picking {
  const field = move.action.fields[0] as CellField;
  const reachable = actors.find(({ id }) => id === acting)!.reachable;
  const costs = new Map(reachable.map(({ position, cost }) => [String(position), cost]));
  return {
    ...candidatesIn(move, field),
    picked: [],
    labelOf: (cell) => say.label({ ...move.action.fixed, [field.name]: cell }),
    textOf: (cell) => costs.get(String(cell)),
    pick: (cell) => give(unwrap(fillAction(move.all, move.action, { [field.name]: cell }))),
  };
}

/** An open form takes the map's cells. Without one, they move the actor whose turn it is. */
export const pickingOf = (screen: Screen, form: Form | undefined, details: DolaView): Picking | undefined =>
  form ? forForm(screen, form) : screen.menu.move && forMove(screen, screen.menu.move, details);

/** Cells as buttons. They are one tab stop, and the arrow keys go among them. */
export function cellButtons({ rules: { grid } }: DolaView, cells: readonly Position[], picking: Picking): Tag[] {
  const { labelOf, textOf, pick, sweep } = picking;
  const points = cells.map((cell) => centreOf(grid, cell));
  const picked = new Set(picking.picked.map(String));
  return cells.map((cell, i) => {
    const onkeydown = (event: KeyboardEvent & { currentTarget: SVGElement }) => {
      const isPress = event.key === 'Enter' || event.key === ' ';
      if (isPress || event.key.startsWith('Arrow')) event.preventDefault();
      if (isPress) return pick(cell);
      const next = neighbour(points, points[i]!, event.key);
      if (next !== undefined) (event.currentTarget.parentElement!.children[next] as SVGElement).focus();
    };
    // A finger that drags scrolls the map.
    const onDrag =
      sweep && (({ buttons, pointerType }: PointerEvent) => buttons === 1 && pointerType === 'mouse' && sweep(cell));
    return h(
      picking.isAny ? 'g.cell.any' : 'g.cell',
      {
        key: String(cell),
        role: 'button',
        tabindex: i === 0 ? 0 : -1,
        'aria-label': labelOf(cell),
        'aria-pressed': picked.has(String(cell)) || undefined,
        transform: `translate(${points[i]!.join(' ')})`,
        onclick: () => pick(cell),
        onpointerenter: onDrag,
        onpointerleave: onDrag,
        onkeydown,
      },
      h('path', { d: SHAPES[grid].outline, transform: 'scale(.92)' }),
      h('text', { transform: 'scale(.01)' }, textOf?.(cell)),
    );
  });
}
