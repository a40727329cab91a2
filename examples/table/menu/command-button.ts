import type { Action, Command } from 'trpg-rules';
import { type Content, h, type Tag } from '../dom.js';
import { memo } from '../memo.js';
import { decimal, percent } from '../numbers.js';
import { give } from '../play.js';
import type { Screen } from '../screen.js';
import { update } from '../state.js';
import type { Forecast } from './forecast.js';
import { isOf } from './offers.js';

/** What an action uses up beyond the turn. */
export function costOf({ say, words }: Screen, { cost: { mp, dice } }: Action): Content {
  const text = mp ? `${mp} ${say.name('resource', 'mp')}` : dice ? words.dice(dice) : undefined;
  return text && h('small.cost', {}, text);
}

function oddsOf({ words, say }: Screen, { kind, value, harm, defeat, allies = [], guessed }: Forecast): Content {
  if (kind === 'nothing') return undefined;
  const details = [harm === undefined ? words.kinds[kind] : words.harm(decimal(harm))];
  if (defeat) details.push(words.defeat(percent(defeat)));
  const figure = kind === 'heal' ? `+${decimal(value)}` : percent(value);
  return h(
    'span.odds',
    { title: `${figure} ${words.kinds[kind]}` },
    h('strong', {}, guessed ? figure.replace(/^[<>]?/, '≈') : figure),
    h('small', {}, details.join(' · ')),
    allies.length > 0 && h('small.warning', {}, words.catches(allies.map((id) => say.name('actor', id)))),
  );
}

/** A button that plays a command. It is made anew at each step, so that the focus never stays on it for another command. */
export function commandButton(screen: Screen, command: Command, forecast: Forecast | undefined): Tag {
  const action = screen.menu.offers.find((offer) => isOf(command, offer.action))?.action;
  return h(
    forecast ? `button.command.${forecast.kind}` : 'button.command',
    {
      key: screen.view.step,
      style: forecast && forecast.kind !== 'heal' && `--chance:${100 * forecast.value}%`,
      onclick: () => give(command),
    },
    h('span', {}, h('span.label', {}, screen.say.label(command)), action && costOf(screen, action)),
    forecast && oddsOf(screen, forecast),
  );
}

/** Milliseconds that one drawing may spend on odds. A giant's dice take far longer, and get theirs afterwards. */
const BUDGET = 60;

const doneIn = memo((_commands: readonly Command[]) => new Set<Command>());
let redraw: number | undefined;

/** A button for each command, with its odds where it has any. */
export function commandButtons(screen: Screen, commands: readonly Command[]): Tag {
  const done = doneIn(commands);
  const deadline = performance.now() + BUDGET;
  const buttons = commands.map((command) => {
    if (performance.now() < deadline) done.add(command);
    return commandButton(screen, command, done.has(command) ? screen.forecast(command) : undefined);
  });
  const isBusy = done.size < commands.length;
  clearTimeout(redraw);
  if (isBusy) redraw = window.setTimeout(() => update({}));
  return h('div.commands', { 'aria-busy': isBusy }, buttons);
}
