import { h, type Tag, withField } from '../dom.js';
import { give, look } from '../play.js';
import type { Screen } from '../screen.js';

/** Undo, and the slider through the game's history. */
export function timeline({ words, view: { step }, steps: { first, last }, canUndo }: Screen): Tag {
  const stepper = (label: string, sign: string, to: number) =>
    h('button.icon', { 'aria-label': label, disabled: to < first || to > last, onclick: () => look(to) }, sign);
  return h(
    'footer.timeline',
    {},
    h('button', { disabled: !canUndo, onclick: () => give({ type: 'undo' }) }, words.undo),
    stepper(words.earlier, '‹', step - 1),
    h('input', {
      type: 'range',
      'aria-label': words.history,
      min: first,
      max: last,
      value: String(step),
      oninput: withField(({ valueAsNumber }) => look(valueAsNumber)),
    }),
    stepper(words.later, '›', step + 1),
    h('span.position', {}, words.stepOf(step, last)),
  );
}
