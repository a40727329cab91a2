import type { DolaView, Grid, Position } from 'trpg-rules/dola';
import { h, type Tag } from '../dom.js';
import type { Facts } from '../facts.js';
import { commandOf, type Form, pickedIn, picksOf, toggled } from '../menu/form.js';
import { statesOf } from '../panels/roster.js';
import { select } from '../play.js';
import type { Screen } from '../screen.js';
import { update } from '../state.js';
import { SYSTEMS } from '../systems/index.js';
import { cellsIn, centreOf, frameOf, type Point, SHAPES } from './cells.js';
import { cellButtons, pickingOf } from './picking.js';

/** The cells, as a pattern, so that actors far apart cost no more than actors side by side. */
function ground(grid: Grid, [midX, midY]: Point): Tag[] {
  const { outline, height, centres } = SHAPES[grid];
  const cells = centres.map(([x, y]) =>
    h('path.ground', { d: outline, transform: `translate(${x + 0.5} ${y + height / 2})` }),
  );
  return [
    h('pattern', { id: 'cells', patternUnits: 'userSpaceOnUse', x: -0.5, y: -height / 2, width: 1, height }, cells),
    h('rect', { x: midX - 200, y: midY - 200, width: 400, height: 400, fill: 'url(#cells)' }),
  ];
}

const tiles = (grid: Grid, kind: string, cells: readonly Position[]) =>
  cells.map((cell) =>
    h(`path.${kind}`, { d: SHAPES[grid].outline, transform: `translate(${centreOf(grid, cell).join(' ')})` }),
  );

/** Browsers draw very small type and arcs badly, so a token is drawn large and scaled down. */
function token(screen: Screen, form: Form | undefined, actor: Facts, grid: Grid): Tag {
  const { id, name, mark, defeated, known, statuses, cell } = actor;
  const [x, y] = centreOf(grid, cell!);
  const hp = known?.meters.find((meter) => meter.name === 'hp');
  const field = form?.action.fields.find((field) => field.kind === 'actor' && picksOf(form, field).includes(id));
  const isPicked = form && field && pickedIn(form, field).includes(id);
  const onclick = () => {
    if (form && field) update({ form: toggled(form, field, id) });
    else if (!form && screen.own.includes(actor)) select(id);
  };
  return h(
    `g.token${statesOf(actor)}${id === screen.acting ? '.acting' : ''}${isPicked ? '.picked' : ''}`,
    {
      key: id,
      role: 'img',
      'aria-label': screen.words.standsAt(name, cell!),
      style: `transform:translate(${x}px,${y}px) scale(.01)`,
      onclick,
    },
    h('title', {}, name),
    h('circle.halo', { r: 48 }),
    h('circle.disc', { r: 36 }),
    hp && h('circle.health', { r: 41, pathLength: hp.max, 'stroke-dasharray': `${hp.current} ${hp.max}` }),
    h('text', { 'font-size': mark.length > 1 ? 33 : 42 }, defeated ? '✕' : mark),
    statuses.length > 0 && h('circle.ailing', { cx: 33, cy: -33, r: 10 }),
  );
}

/** Scrolls the map, and not the page, to put an element in its middle. */
function centreOn(element: Element): void {
  requestAnimationFrame(() => {
    const map = element.closest('.map');
    if (!map) return;
    const [at, box] = [element.getBoundingClientRect(), map.getBoundingClientRect()];
    map.scrollBy(at.x - box.x - box.width / 2, at.y - box.y - box.height / 2);
  });
}

/** How many cells the map shows in each direction from the actor whose commands are listed. */
const MAX_REACH = 50;

/** Dola's map, if it has anything on it or a form asks for a cell. It scrolls rather than draw cells too small to read. */
export function board(screen: Screen, form: Form | undefined, details: DolaView): Tag | undefined {
  const { view, actors, acting, words } = screen;
  const { rules, terrain } = details;
  const { grid } = rules;
  const picking = pickingOf(screen, form, details);
  const placed = [...actors.values()].filter(({ cell }) => cell);
  const focus = actors.get(acting!)?.cell ?? placed[0]?.cell ?? terrain[0]?.cells[0] ?? (picking && ([0, 0] as const));
  if (!focus) return undefined;

  const near = (cells: readonly Position[]) =>
    cells.filter(([x, y]) => Math.max(Math.abs(x - focus[0]), Math.abs(y - focus[1])) <= MAX_REACH);
  // A margin around each actor keeps the map from changing its scale at every turn.
  const margin = picking?.isAny ? 3 : 1;
  const standing = near([focus, ...placed.map(({ cell }) => cell!)]).map((cell) => centreOf(grid, cell));
  const marked = near([...terrain.flatMap(({ cells }) => cells), ...(picking?.listed ?? [])]);
  const frame = frameOf([
    ...standing.flatMap(([x, y]) => [-margin, margin].map((d): Point => [x + d, y + d])),
    ...marked.map((cell) => centreOf(grid, cell)),
  ]);
  const listed = new Set(picking?.listed.map(String));
  const open = picking?.isAny ? cellsIn(grid, frame).filter((cell) => !listed.has(String(cell))) : picking?.listed;
  const command = form && commandOf(form);
  const area = command?._tag === 'Right' ? SYSTEMS.dola.areaOf!(view, command.right) : [];
  const [x, y] = centreOf(grid, focus);
  return h(
    'div.map',
    {},
    h(
      form && picking ? 'svg.board.picking' : 'svg.board',
      {
        role: 'group',
        'aria-label': words.map,
        viewBox: `${frame.left} ${frame.top} ${frame.width} ${frame.height}`,
        style: `--columns:${frame.width};--rows:${frame.height}`,
      },
      h(
        'g',
        { 'aria-hidden': true },
        h(
          'g',
          { key: [focus, frame.width, frame.height].join(), mounted: centreOn },
          h('circle', { cx: x, cy: y, r: 0.01 }),
        ),
        ground(grid, [x, y]),
        terrain.map(({ kind, cells }) => tiles(grid, kind, near(cells))),
        tiles(grid, 'area', area),
      ),
      h('g', { key: view.step }, picking && cellButtons(details, near(open!), picking)),
      h(
        'g',
        {},
        placed.map((actor) => token(screen, form, actor, grid)),
      ),
    ),
  );
}
