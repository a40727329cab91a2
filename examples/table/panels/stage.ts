import type { DolaView } from 'trpg-rules/dola';
import { h, type Tag } from '../dom.js';
import { board } from '../map/board.js';
import type { Form } from '../menu/form.js';
import type { Screen } from '../screen.js';
import { isDola } from '../systems/index.js';
import { facesIn } from './dice.js';
import { avatar } from './roster.js';

function heading({ view: { inCombat, round, winner }, words, say }: Screen): string {
  if (inCombat) return words.round(round);
  if (winner !== undefined) return words.won(say.name('side', winner));
  return round === 0 ? words.atEase : words.over;
}

/** Whom the game waits for. Where that is several, it names the one whose commands are listed. */
function awaited({ view: { prompts }, acting, say }: Screen): string | undefined {
  const prompt = prompts.find(({ actor }) => actor === acting) ?? prompts[0];
  return prompt && say.prompt(prompt);
}

const order = ({ actors, words }: Screen, { order, turn }: DolaView) =>
  h(
    'ol.order',
    { 'aria-label': words.order },
    order.map((ids) => {
      const group = ids.map((id) => actors.get(id)!);
      const title = group.map(({ name }) => name).join(', ');
      return h('li', { title, 'aria-label': title, 'aria-current': turn.includes(ids[0]!) }, group.map(avatar));
    }),
  );

/** How many of the latest rolls lie in the tray: enough for an attack and its response. */
const THROWS = 2;

/** The latest rolls, where there is no map to show. */
function tray({ log, say, words }: Screen): Tag {
  const throws: Tag[] = [];
  for (let i = log.length - 1; i >= 0 && throws.length < THROWS; i--) {
    const { step, events } = log[i]!;
    const rolls = events.flatMap((event) => {
      const dice = facesIn(event);
      return dice ? h('div.throw', { key: step }, dice, h('p', {}, say.event(event))) : [];
    });
    throws.unshift(...rolls);
  }
  return h('div.tray', { tabindex: 0 }, throws.length > 0 ? throws.slice(-THROWS) : h('p.hint', {}, words.noRolls));
}

/** The middle of the table: the round, whom the game waits for, and the map or the dice. */
export function stage(screen: Screen, form: Form | undefined): Tag {
  const { view } = screen;
  return h(
    'section.stage',
    {},
    h(
      'div.banner',
      {},
      h('h2', {}, heading(screen)),
      h('p', {}, awaited(screen)),
      isDola(view) && view.inCombat && order(screen, view.details),
    ),
    (isDola(view) && board(screen, form, view.details)) || tray(screen),
  );
}
