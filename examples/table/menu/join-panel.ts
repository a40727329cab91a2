import { checkbox, h, type Tag, withField } from '../dom.js';
import type { Screen } from '../screen.js';
import { type Card, membersOf, SIDES } from '../setup/draft.js';
import { problemIn } from '../setup/problem.js';
import { update } from '../state.js';
import { SYSTEMS } from '../systems/index.js';
import { formFooter } from './form-panel.js';
import { type Form, withValue } from './form.js';

/** The form that brings a pasted card into the game. The card stays in it, so that a second goblin is one more click. */
export function joinPanel(screen: Screen, form: Form, card: Card): Tag {
  const { say, words, system, actors, seats } = screen;
  const { text, seating } = card;
  const set = (change: Partial<Card>) => update({ joining: { ...card, ...change }, notice: undefined });
  const [member] = text.trim() === '' ? [] : membersOf(system, [card], { ids: actors.keys(), seats });
  const sheet = member?.faults.length === 0 ? member.sheet : undefined;
  const problems = member ? [...member.faults, ...member.notes] : [];
  return h(
    'div.form',
    { role: 'group', 'aria-label': say.name('command', 'join') },
    h('textarea', {
      'aria-label': words.paste[system],
      placeholder: SYSTEMS[system].placeholder,
      spellcheck: 'false',
      rows: 4,
      value: text,
      oninput: withField(({ value }) => set({ text: value })),
    }),
    h(
      'div.picks',
      {},
      SIDES.map((side) =>
        h(
          'button',
          { 'aria-pressed': side === seating.side, onclick: () => set({ seating: { ...seating, side } }) },
          say.name('side', side),
        ),
      ),
      checkbox(words.startsHidden, seating.hidden === true, (hidden) => set({ seating: { ...seating, hidden } })),
    ),
    h(
      'ul.notes',
      {},
      problems.map((problem) => h('li', {}, problemIn(text, SYSTEMS[system].lineOf, problem, screen))),
    ),
    formFooter(screen, withValue(form, form.action.fields[0]!, sheet)),
  );
}
