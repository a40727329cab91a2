import { actions } from 'trpg-rules';
import { type Content, h, withField, withForm } from '../dom.js';
import { give } from '../play.js';
import type { Screen } from '../screen.js';
import { type State, state, update } from '../state.js';

/** Plays a typed line, which may be the answer to the question that the last one raised. */
function enter({ say }: Screen, line: string): void {
  if (line.trim() === '') return;
  const { game, seat, question } = state();
  const command = say.parse(line, actions(game, seat), { answering: question });
  if (command._tag === 'Right') give(command.right);
  else update({ question: command.left, typed: command.left.code === 'needsChoice' ? '' : line });
}

/** The box for typed commands, which also takes the faces of real dice. */
export function commandBox(screen: Screen, { typed, question }: State): Content {
  const { say, words, view, own } = screen;
  const roll = view.prompts.find(({ dice, actor }) => dice && own.some(({ id }) => id === actor));
  const { candidates = [], lines = [] } = (question?.params ?? {}) as { candidates?: string[]; lines?: string[] };
  return [
    question &&
      h(
        'div.picks.question',
        { role: 'status' },
        say.failure(question),
        lines.map((line, i) => h('button', { key: line, onclick: () => enter(screen, line) }, candidates[i])),
      ),
    h(
      roll ? 'form.row.typed.awaited' : 'form.row.typed',
      { onsubmit: withForm(() => enter(screen, typed)) },
      h('input', {
        'aria-label': words.command,
        placeholder: roll ? words.facesOf(roll.dice!) : words.typeCommand[screen.system],
        autocomplete: 'off',
        value: typed,
        oninput: withField(({ value }) => update({ typed: value })),
      }),
      h('button', {}, words.enter),
    ),
  ];
}
