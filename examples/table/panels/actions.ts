import type { Command } from 'trpg-rules';
import { type Content, h, type Tag, withField, withForm } from '../dom.js';
import { type Aim, ordinaryStrength } from '../forecast.js';
import { give, look, playBot, setAutoplay } from '../play.js';
import type { Screen } from '../screen.js';
import { type State, update } from '../state.js';
import type { SystemId } from '../systems.js';
import { commandButtons } from './command.js';
import { avatar } from './roster.js';

/** Commands that are seldom wanted in a fight, and are folded away. */
const CHORES = new Set(['give', 'equip', 'enhance', 'dismiss']);

/** Commands that move the game on. */
const ONWARD = new Set(['startCombat', 'endTurn']);

/** Where a command is offered. */
function placeOf(command: Command): 'controls' | 'map' | 'chores' | 'menu' {
  if (!('actor' in command) || ONWARD.has(command.type)) return 'controls';
  if ('to' in command) return 'map';
  return CHORES.has(command.type) ? 'chores' : 'menu';
}

const actorPicker = ({ able, acting, actors }: Screen) =>
  able.length > 0 &&
  h(
    'div.actors',
    {},
    able.map((id) => {
      const actor = actors.get(id)!;
      const props = { 'aria-pressed': id === acting, onclick: () => update({ selected: id }) };
      return h('button', props, avatar(actor), actor.name);
    }),
  );

function guessPicker({ words, view }: Screen, guess: number): Tag {
  const onchange = withField(({ value }) => update({ guess: Number(value) }));
  return h(
    'label.guess',
    {},
    words.guess[view.system as SystemId],
    h(
      'select',
      { value: String(guess), onchange },
      [-2, -1, 0, 1, 2, 3, 4].map((more) => h('option', { value: String(more) }, ordinaryStrength(view) + more)),
    ),
  );
}

/** The answer to a `roll` prompt, at a table with real dice. */
function facesForm({ words, view }: Screen, dice: string): Tag {
  const onsubmit = withForm((form) => {
    const typed = (new FormData(form).get('faces') as string).normalize('NFKC');
    give({ type: 'roll', faces: (typed.match(/[^\s,、]+/g) ?? []).map(Number) });
  });
  const label = words.facesOf(dice);
  return h(
    'form.row',
    { key: view.step, onsubmit },
    h('input', { name: 'faces', 'aria-label': label, placeholder: label, autocomplete: 'off', required: true }),
    h('button.primary', {}, words.enter),
  );
}

function menu(screen: Screen, seat: string | undefined): Content {
  const { words, view, actors, choices, acting, isGm } = screen;
  const [roll] = view.prompts;
  if (roll?.dice !== undefined && (isGm || actors.get(roll.actor)?.owner === seat)) return facesForm(screen, roll.dice);
  if (choices.length === 0) return h('p.hint', {}, words.waiting);

  const own = choices.filter(({ actor }: Aim) => actor === acting);
  const at = (place: string) => own.filter((command) => placeOf(command) === place);
  const chores = at('chores');
  return [
    commandButtons(screen, at('menu')),
    choices.some(({ type }) => type === 'startCombat') && h('p.hint', {}, words.startHint),
    at('map').length > 0 && h('p.hint', {}, words.moveHint),
    chores.length > 0 && h('details', {}, h('summary', {}, words.more(chores.length)), commandButtons(screen, chores)),
  ];
}

function controls(screen: Screen, { autoplay, guess }: State): Content {
  const { words, say, choices, isGm, view, actors } = screen;
  const isGuessing = [...actors.values()].some(({ known }) => !known);
  const commands = choices.filter((command) => placeOf(command) === 'controls');
  const isRolling = view.prompts.some(({ kind }) => kind === 'roll');
  return [
    commands.length > 0 &&
      h(
        'div.row',
        {},
        commands.map((command) =>
          h(
            ONWARD.has(command.type) ? 'button.primary' : 'button',
            { onclick: () => give(command) },
            say.label(command),
          ),
        ),
      ),
    isGuessing && guessPicker(screen, guess),
    h(
      'label.check',
      {},
      h('input', { type: 'checkbox', checked: autoplay, onchange: withField(({ checked }) => setAutoplay(checked)) }),
      words.autoplay,
    ),
    isGm && h('button', { disabled: isRolling, onclick: playBot }, words.botMove),
  ];
}

const pastControls = ({ words, view, steps, isGm }: Screen): Content => [
  h('button.primary', { onclick: () => look(steps.last) }, words.toPresent),
  isGm && h('button', { onclick: () => give({ type: 'rewind', to: view.step }) }, words.rewind),
];

/** All that the seat can do now, from the library's `choices`. */
export function actions(screen: Screen, state: State): Tag {
  const { words, isPast } = screen;
  return h(
    'section.actions',
    { 'aria-label': words.actions },
    actorPicker(screen),
    h('div.menu', {}, isPast ? h('p.hint', {}, words.inPast) : menu(screen, state.seat)),
    h('div.controls', {}, isPast ? pastControls(screen) : controls(screen, state)),
  );
}
