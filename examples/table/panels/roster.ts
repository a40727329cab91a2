import type { Resource } from 'trpg-rules';
import { ATTRIBUTES, type Attributes } from 'trpg-rules/dola';
import { type Content, h, type Tag } from '../dom.js';
import type { Facts } from '../facts.js';
import { give } from '../play.js';
import type { Screen } from '../screen.js';
import { isRisus } from '../systems.js';

/** The class that gives a side its colour. */
export const colourOf = (side: string): string => (side === 'party' ? 'party' : 'foes');

/** An actor's round badge. */
export const avatar = ({ mark, side }: Facts): Tag => h(`span.avatar.${colourOf(side)}`, { 'aria-hidden': true }, mark);

/** More dice than this are shown as a bar. */
const MAX_PIPS = 8;

function meter({ view, say }: Screen, { name, current, max }: Resource): Tag {
  const label = say.name('resource', name);
  const gauge =
    isRisus(view) && max <= MAX_PIPS
      ? h(
          'span.pips',
          {},
          Array.from({ length: max }, (_, i) => h(i < current ? 'i.full' : 'i')),
        )
      : h(name === 'mp' ? 'span.bar.mp' : 'span.bar', {}, h('i', { style: `width:${(100 * current) / max}%` }));
  return h('div.meter', {}, h('span.label', {}, label), gauge, h('span.value', {}, `${current}/${max}`));
}

const scores = ({ say }: Screen, attributes: Attributes) =>
  h(
    'dl.scores',
    {},
    ATTRIBUTES.map((key) => h('div', {}, h('dt', {}, say.name('attribute', key)), h('dd', {}, attributes[key]))),
  );

/** The GM's choice of what players are shown of an actor. */
function exposure({ words }: Screen, { id: target, name, hidden, revealed }: Facts): Tag {
  const commands = {
    hidden: { type: 'hide', target },
    seen: { type: 'reveal', target, numbers: false },
    revealed: { type: 'reveal', target },
  } as const;
  const now = hidden ? 'hidden' : revealed ? 'revealed' : 'seen';
  const onchange = ({ target }: { target: HTMLSelectElement }) => give(commands[target.value as typeof now]);
  return h(
    'select.exposure',
    { 'aria-label': words.exposureOf(name), value: now, onchange },
    Object.entries(words.exposure).map(([value, label]) => h('option', { value }, label)),
  );
}

function card(screen: Screen, actor: Facts): Tag {
  const { words, say, view } = screen;
  const { id, name, side, owner, defeated, hidden, known, statuses, attributes, gear } = actor;
  const isAwaited = view.prompts.some((prompt) => prompt.actor === id);
  const states = `${defeated ? '.defeated' : ''}${hidden ? '.hidden' : ''}${isAwaited ? '.awaited' : ''}`;
  const canExpose = screen.isGm && !screen.isPast && owner === null;
  return h(
    `article.card.${colourOf(side)}${states}`,
    { key: id, 'aria-label': name },
    h(
      'header',
      {},
      avatar(actor),
      h('h3', {}, name),
      canExpose ? exposure(screen, actor) : owner !== null && h('span.owner', {}, owner),
    ),
    h('div.meters', {}, known ? actor.meters.map((resource) => meter(screen, resource)) : h('p', {}, words.unknown)),
    attributes && scores(screen, attributes),
    h(
      'ul.chips',
      {},
      defeated && h('li.status', {}, words.defeated),
      statuses.map((status) => h('li.status', {}, say.name('status', status.id, id))),
      gear.map((item) => h('li', {}, item)),
    ),
  );
}

/** The cards of the party, or of everyone else, by side. */
export function roster(screen: Screen, colour: 'party' | 'foes'): Content {
  const sides = new Map<string, Facts[]>();
  for (const actor of screen.actors.values()) {
    if (colourOf(actor.side) !== colour) continue;
    if (!sides.has(actor.side)) sides.set(actor.side, []);
    sides.get(actor.side)!.push(actor);
  }
  return h(
    `section.roster.${colour}`,
    { 'aria-label': screen.say.name('side', colour), tabindex: 0 },
    Array.from(sides, ([side, actors]) => [
      h('h2', {}, screen.say.name('side', side)),
      actors.map((actor) => card(screen, actor)),
    ]),
  );
}
