import type { DolaCommand, DolaView, Grid, Position } from 'trpg-rules/dola';
import { centreOf, frameOf, neighbour, type Point, SHAPES } from '../cells.js';
import { h, type Tag } from '../dom.js';
import type { Facts } from '../facts.js';
import { give } from '../play.js';
import type { Screen } from '../screen.js';
import { update } from '../state.js';
import { colourOf } from './roster.js';

/** The cells, as a pattern, so that actors far apart cost no more than actors side by side. */
function ground(grid: Grid, [midX, midY]: Point): Tag[] {
  const { outline, height, centres } = SHAPES[grid];
  const cells = centres.map(([x, y]) =>
    h('path.ground', { d: outline, transform: `translate(${x + 0.5} ${y + height / 2})` }),
  );
  return [
    h('pattern', { id: 'cells', patternUnits: 'userSpaceOnUse', x: -0.5, y: -height / 2, width: 1, height }, cells),
    h('rect', { x: midX - 2000, y: midY - 2000, width: 4000, height: 4000, fill: 'url(#cells)' }),
  ];
}

/** Browsers draw very small type and arcs badly, so a token is drawn large and scaled down. */
function token(screen: Screen, actor: Facts, position: Position, [x, y]: Point): Tag {
  const { id, name, side, mark, defeated, hidden, meters, statuses } = actor;
  const hp = meters.find((meter) => meter.name === 'hp');
  const states = `${defeated ? '.defeated' : ''}${hidden ? '.hidden' : ''}${id === screen.acting ? '.acting' : ''}`;
  return h(
    `g.token.${colourOf(side)}${states}`,
    {
      key: id,
      role: 'img',
      'aria-label': screen.words.standsAt(name, position),
      style: `transform:translate(${x}px,${y}px) scale(.01)`,
      onclick: () => update({ selected: id }),
    },
    h('title', {}, name),
    h('circle.halo', { r: 47 }),
    h('circle.disc', { r: 33 }),
    hp && h('circle.health', { r: 39, pathLength: hp.max, 'stroke-dasharray': `${hp.current} ${hp.max}` }),
    h('text', { 'font-size': mark.length > 1 ? 25 : 34 }, defeated ? '✕' : mark),
    statuses.length > 0 && h('circle.ailing', { cx: 31, cy: -31, r: 9 }),
  );
}

/** The cells that the acting actor can move to. They are one tab stop, and the arrow keys go among them. */
function destinations(screen: Screen, { rules: { grid }, actors }: DolaView): { points: Point[]; cells: Tag[] } {
  const moves = (screen.choices as readonly DolaCommand[]).flatMap((command) =>
    command.type === 'move' && command.to && command.actor === screen.acting ? [{ command, to: command.to }] : [],
  );
  const reachable = actors.find(({ id }) => id === screen.acting)?.reachable ?? [];
  const costs = new Map(reachable.map(({ position, cost }) => [position.join(), cost]));
  const points = moves.map(({ to }) => centreOf(grid, to));
  const cells = moves.map(({ command, to }, i) => {
    const onkeydown = (event: KeyboardEvent & { currentTarget: SVGElement }) => {
      const isPress = event.key === 'Enter' || event.key === ' ';
      if (isPress || event.key.startsWith('Arrow')) event.preventDefault();
      if (isPress) return give(command);
      const next = neighbour(points, points[i]!, event.key);
      if (next !== undefined) (event.currentTarget.parentElement!.children[next] as SVGElement).focus();
    };
    return h(
      'g.cell',
      {
        role: 'button',
        tabindex: i === 0 ? 0 : -1,
        'aria-label': screen.say.label(command),
        transform: `translate(${points[i]!.join(' ')})`,
        onclick: () => give(command),
        onkeydown,
      },
      h('path', { d: SHAPES[grid].outline, transform: 'scale(.9)' }),
      h('text', { transform: 'scale(.01)' }, costs.get(to.join())),
    );
  });
  return { points, cells };
}

/** The map always shows this much around each actor, so that it seldom changes its scale from turn to turn. */
const MARGINS: readonly Point[] = [
  [-1, -1],
  [1, 1],
];

/** Dola's map, if anyone in sight is on it. */
export function board(screen: Screen, details: DolaView): Tag | undefined {
  const { grid } = details.rules;
  const placed = details.actors.flatMap(({ id, position }) =>
    position ? [{ actor: screen.actors.get(id)!, position, point: centreOf(grid, position) }] : [],
  );
  if (placed.length === 0) return undefined;
  const { points, cells } = destinations(screen, details);
  const around = placed.flatMap(({ point: [x, y] }) => MARGINS.map(([dx, dy]): Point => [x + dx, y + dy]));
  return h(
    'svg.board',
    { role: 'group', 'aria-label': screen.words.map, viewBox: frameOf([...around, ...points]) },
    h('g', { 'aria-hidden': true }, ground(grid, placed[0]!.point)),
    h('g', {}, cells),
    h(
      'g',
      {},
      placed.map(({ actor, position, point }) => token(screen, actor, position, point)),
    ),
  );
}
