import type { Resource } from 'trpg-rules';
import { type Content, h, type Tag } from '../dom.js';
import type { Facts } from '../facts.js';
import { give } from '../play.js';
import type { Screen } from '../screen.js';
import type { Condition, Voice } from '../systems/system.js';

/** The class that gives a side its colour. */
export const colourOf = (side: string): string => (side === 'party' ? 'party' : 'foes');

/** The classes of an actor's card or token, as the end of a selector. */
export const statesOf = ({ side, defeated, known }: Facts): string =>
  `.${colourOf(side)}${defeated ? '.defeated' : ''}${known?.hidden ? '.hidden' : ''}`;

/** An actor's round badge. */
export const avatar = ({ mark, side }: Facts): Tag => h(`span.avatar.${colourOf(side)}`, { 'aria-hidden': true }, mark);

/** More dice than this are shown as a bar, as points always are. */
const MAX_PIPS = 8;

function meter({ say }: Voice, { name, current, max }: Resource): Tag {
  const gauge =
    name !== 'hp' && name !== 'mp' && max <= MAX_PIPS
      ? h(
          'span.pips',
          {},
          Array.from({ length: max }, (_, i) => h(i < current ? 'i.full' : 'i')),
        )
      : h(name === 'mp' ? 'span.bar.mp' : 'span.bar', {}, h('i', { style: `width:${(100 * current) / max}%` }));
  return h(
    'div.meter',
    {},
    h('span.label', {}, say.name('resource', name)),
    gauge,
    h('span.value', {}, `${current}/${max}`),
  );
}

/** The GM's choice of what players are shown of an actor. */
function exposure({ words }: Voice, { id: target, name, known }: Facts): Tag {
  const commands = {
    hidden: { type: 'hide', target },
    seen: { type: 'reveal', target, numbers: false },
    revealed: { type: 'reveal', target },
  } as const;
  const now = known?.hidden ? 'hidden' : known?.revealed ? 'revealed' : 'seen';
  const onchange = ({ target }: { target: HTMLSelectElement }) => give(commands[target.value as typeof now]);
  return h(
    'select.exposure',
    { 'aria-label': words.exposureOf(name), value: now, onchange },
    Object.entries(words.exposure).map(([value, label]) => h('option', { value }, label)),
  );
}

const conditionText = ({ words }: Voice, { name, level = 1, turns }: Condition) =>
  `${name}${level > 1 ? ` ×${level}` : ''}${turns ? ` · ${words.turnsLeft(turns)}` : ''}`;

/** An actor's card. */
export function card(voice: Voice, actor: Facts, { isAwaited = false, canExpose = false } = {}): Tag {
  const { words, say } = voice;
  const { id, name, defeated, away, doing, known, statuses } = actor;
  const conditions = known?.conditions ?? statuses.map((status) => ({ name: say.name('status', status.id, id) }));
  const states = [
    defeated && words.defeated,
    away && words.away,
    doing,
    ...conditions.map((one) => conditionText(voice, one)),
  ];
  return h(
    `article.card${statesOf(actor)}${isAwaited ? '.awaited' : ''}`,
    { key: id, 'aria-label': name },
    h(
      'header',
      {},
      avatar(actor),
      h('h3', {}, name),
      known?.owner ? h('span.owner', {}, known.owner) : canExpose && exposure(voice, actor),
    ),
    h('div.meters', {}, known ? known.meters.map((resource) => meter(voice, resource)) : h('p', {}, words.unknown)),
    h(
      'dl.scores',
      {},
      known?.scores.map(([score, value]) => h('div', {}, h('dt', {}, score), h('dd', {}, value))),
    ),
    h(
      'ul.chips',
      {},
      states.map((text) => text && h('li.status', {}, text)),
      known?.gear.map((item) => h('li', {}, item)),
    ),
  );
}

/** The cards of the party, or of everyone else, by side. */
export function roster(screen: Screen, colour: 'party' | 'foes'): Content {
  const { say, view, isGm, isPast } = screen;
  const actors = [...screen.actors.values()].filter(({ side }) => colourOf(side) === colour);
  const awaited = new Set(view.prompts.map(({ actor }) => actor));
  return h(
    `section.roster.${colour}`,
    { 'aria-label': say.name('side', colour), tabindex: 0 },
    Array.from(new Set(actors.map(({ side }) => side)), (side) => [
      h('h2', {}, say.name('side', side)),
      actors
        .filter((actor) => actor.side === side)
        .map((actor) => card(screen, actor, { isAwaited: awaited.has(actor.id), canExpose: isGm && !isPast })),
    ]),
  );
}
