import { h, type Tag, withField } from '../dom.js';
import { give, look } from '../play.js';
import type { Screen } from '../screen.js';

/** Undo, and the slider through the steps that the seat may look at. A player's steps are counted without the others. */
export function timeline({ words, view, steps, canUndo, isGm }: Screen): Tag {
  const [at, last] = [steps.indexOf(view.step), steps.length - 1];
  const stepper = (label: string, sign: string, to: number | undefined) =>
    h(
      'button.icon',
      { 'aria-label': label, 'data-repeats': true, disabled: to === undefined, onclick: () => look(to!) },
      sign,
    );
  return h(
    'footer.timeline',
    {},
    h('button', { disabled: !canUndo, onclick: () => give({ type: 'undo' }) }, words.undo),
    stepper(words.earlier, '‹', steps[at - 1]),
    h('input', {
      type: 'range',
      'aria-label': words.history,
      max: last,
      value: String(at),
      oninput: withField(({ valueAsNumber }) => look(steps[valueAsNumber]!)),
    }),
    stepper(words.later, '›', steps[at + 1]),
    h('span.position', {}, isGm ? words.stepOf(view.step, steps[last]!) : words.stepOf(at, last)),
  );
}
