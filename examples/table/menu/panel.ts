import { bringIntoView, checkbox, type Content, h, type Tag, withField } from '../dom.js';
import { avatar } from '../panels/roster.js';
import { give, look, playBot, select, setAutoplay } from '../play.js';
import type { Screen } from '../screen.js';
import { type State, tell, update } from '../state.js';
import { SYSTEMS } from '../systems/index.js';
import { commandBox } from './command-box.js';
import { commandButton, commandButtons } from './command-button.js';
import { formPanel } from './form-panel.js';
import { formOf, type Offer } from './form.js';
import { joinPanel } from './join-panel.js';
import { isOf } from './offers.js';

const HINTS = 2;

const isAwaited = ({ view }: Screen, id: string | undefined) => view.prompts.some(({ actor }) => actor === id);

function actorPicker(screen: Screen): Content {
  const { own, acting, view, words } = screen;
  const askForHint = () => {
    const advice = screen.hintFor(acting!);
    if (advice._tag === 'Left') tell(advice.left);
    else update({ hint: advice.right.slice(0, HINTS), form: undefined });
  };
  const buttons = own.map((actor) => {
    const { id, name } = actor;
    return h(
      isAwaited(screen, id) ? 'button.awaited' : 'button',
      {
        'aria-label': name,
        title: name,
        'aria-pressed': id === acting,
        onclick: () => select(id),
        ...(id === acting && { key: id, mounted: bringIntoView }),
      },
      avatar(actor),
      id === acting && name,
    );
  });
  return (
    own.length > 0 &&
    h(
      'header.row',
      {},
      h('div.actors', {}, buttons),
      view.inCombat && isAwaited(screen, acting) && h('button', { onclick: askForHint }, words.hint),
    )
  );
}

function hints(screen: Screen, hint: NonNullable<State['hint']>): Tag {
  const buttons = hint.map(({ command, chance }) =>
    commandButton(screen, command, { kind: 'win', value: chance, guessed: true }),
  );
  return h(
    'div.commands.hints',
    { role: 'group', 'aria-label': screen.words.hint, mounted: (hints: Element) => hints.parentElement!.scroll(0, 0) },
    buttons.length > 0 ? buttons : h('p.hint', {}, screen.words.noHint),
  );
}

/** A button for each type of action, which opens its form at the variant that is most usual. */
function formButtons({ say, menu }: Screen, name: string, forms: readonly (readonly Offer[])[]): Content {
  const buttons = forms.map((variants) => {
    const first = variants.find(({ action }) => menu.usual.some((command) => isOf(command, action))) ?? variants[0]!;
    const onclick = () => update({ form: formOf(first, variants), hint: undefined });
    return h('button', { onclick }, `${say.name('command', first.action.fixed.type)}…`);
  });
  return (
    forms.length > 0 && h('div.picks.forms', { role: 'group', 'aria-label': name }, h('span.name', {}, name), buttons)
  );
}

/** Why weapons and skills cannot be used, with each reason once. */
function refusals({ say, menu }: Screen): Content {
  const byReason = new Map<string, Set<string>>();
  for (const { refusal, names } of menu.refused) {
    const reason = say.failure(refusal!);
    const [{ name, value }] = Object.values(names) as [(typeof names)[string]];
    byReason.set(reason, (byReason.get(reason) ?? new Set<string>()).add(name ?? value));
  }
  return Array.from(byReason, ([reason, names]) =>
    h('p.hint.refused', {}, h('s', {}, [...names].join(' · ')), ' ', reason),
  );
}

function guessPicker({ words, system }: Screen, guess: number): Tag {
  const { ordinaryStrength } = SYSTEMS[system];
  const onchange = withField(({ value }) => update({ guess: Number(value), hint: undefined, form: undefined }));
  return h(
    'label.guess',
    {},
    words.guess[system],
    h(
      'select',
      { value: String(guess), onchange },
      [-2, -1, 0, 1, 2, 3, 4].map((more) => h('option', { value: String(more) }, ordinaryStrength + more)),
    ),
  );
}

function lists(screen: Screen, { hint, guess }: State): Content {
  const { words, menu, view, isGm, acting } = screen;
  const isIdle = !isGm && view.inCombat && !isAwaited(screen, acting) && menu.usual.length === 0;
  return [
    hint && hints(screen, hint),
    commandButtons(screen, menu.usual),
    isIdle && h('p.hint', {}, words.waiting),
    menu.move && h('p.hint', {}, words.moveHint),
    refusals(screen),
    formButtons(screen, words.more, menu.actorForms),
    formButtons(screen, words.gm, menu.tableForms),
    screen.isGuessing && guessPicker(screen, guess),
  ];
}

function controls({ words, say, menu, view, isGm }: Screen, { autoplay }: State): Content {
  const isRolling = view.prompts.some(({ kind, canWait }) => kind === 'roll' && !canWait);
  return [
    h(
      'div.row.onward',
      { key: view.step },
      menu.onward.map((command) => h('button.primary', { onclick: () => give(command) }, say.label(command))),
    ),
    isGm && checkbox(words.autoplay, autoplay, setAutoplay),
    isGm && h('button', { disabled: isRolling, onclick: playBot }, words.botMove),
  ];
}

const pastControls = ({ words, view, steps, isGm }: Screen): Content => [
  h('button.primary', { onclick: () => look(steps.at(-1)!) }, words.toPresent),
  isGm && h('button', { key: 'rewind', onclick: () => give({ type: 'rewind', to: view.step }) }, words.rewind),
];

/** All that the seat can do now. */
export function menuPanel(screen: Screen, state: State): Tag {
  const { words, isPast, isUndone, view, acting } = screen;
  const { form } = state;
  const content = () => {
    if (isPast) return h('p.hint', {}, isUndone ? words.inUndone : words.inPast);
    if (!form) return lists(screen, state);
    return form.action.fixed.type === 'join' ? joinPanel(screen, form, state.joining) : formPanel(screen, form);
  };
  return h(
    'section.actions',
    { 'aria-label': words.actions },
    actorPicker(screen),
    // Each new decision starts scrolled to its top.
    h('div.menu', { key: [view.step, acting, !form].join(), tabindex: -1 }, content()),
    !form &&
      h('div.controls', {}, isPast ? pastControls(screen) : [controls(screen, state), commandBox(screen, state)]),
  );
}
