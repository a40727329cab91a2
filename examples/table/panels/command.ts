import type { Command } from 'trpg-rules';
import { h, type Tag } from '../dom.js';
import type { Forecast } from '../forecast.js';
import { memo } from '../memo.js';
import { decimal, percent } from '../numbers.js';
import { give } from '../play.js';
import type { Screen } from '../screen.js';
import { update } from '../state.js';

/** Milliseconds that one drawing may spend on odds. A giant's dice take far longer, and get theirs afterwards. */
const BUDGET = 60;

const knownOf = memo((_forecast: Screen['forecast']) => new Map<Command, Forecast | undefined>());
let redraw: number | undefined;

function oddsOf({ words }: Screen, { kind, value, harm, defeat, guessed }: Forecast): Tag {
  const details = [harm === undefined ? words.kinds[kind] : words.harm(decimal(harm))];
  if (defeat) details.push(words.defeat(percent(defeat)));
  const figure = kind === 'heal' ? `+${decimal(value)}` : percent(value);
  return h(
    'span.odds',
    { title: `${figure} ${words.kinds[kind]}` },
    h('strong', {}, guessed ? `≈${figure}` : figure),
    h('small', {}, details.join(' · ')),
  );
}

/** A button for each command, with its odds where it has any. */
export function commandButtons(screen: Screen, commands: readonly Command[]): Tag {
  const known = knownOf(screen.forecast);
  const deadline = performance.now() + BUDGET;
  const buttons = commands.map((command) => {
    if (!known.has(command) && performance.now() < deadline) known.set(command, screen.forecast(command));
    const forecast = known.get(command);
    return h(
      forecast ? `button.command.${forecast.kind}` : 'button.command',
      {
        style: forecast && forecast.kind !== 'heal' && `--chance:${100 * forecast.value}%`,
        onclick: () => give(command),
      },
      h('span', {}, screen.say.label(command)),
      forecast && oddsOf(screen, forecast),
    );
  });
  const isBusy = commands.some((command) => !known.has(command));
  if (isBusy) {
    clearTimeout(redraw);
    redraw = window.setTimeout(() => update({}));
  }
  return h('div.commands', { 'aria-busy': isBusy }, buttons);
}
