import { unwrap } from 'trpg-rules';
import { type Content, draw, h } from './dom.js';
import { gameOf, sampleDraft } from './draft.js';
import { actions } from './panels/actions.js';
import { header } from './panels/header.js';
import { latest, log } from './panels/log.js';
import { notationTool } from './panels/notation.js';
import { roster } from './panels/roster.js';
import { setup } from './panels/setup.js';
import { simulationTool } from './panels/simulation.js';
import { stage } from './panels/stage.js';
import { timeline } from './panels/timeline.js';
import { tools } from './panels/tools.js';
import { screenOf } from './screen.js';
import { start, type State, update } from './state.js';

function page(state: State): Content {
  const { failure, draft } = state;
  const screen = screenOf(state);
  const notice = () =>
    h(
      'div.notice.problem.row',
      { role: 'alert' },
      h('p', {}, screen.say.failure(failure!)),
      h('button.icon', { 'aria-label': screen.words.dismiss, onclick: () => update({ failure: undefined }) }, '×'),
    );
  return [
    header(screen, state),
    h('main.centre', {}, stage(screen), actions(screen, state), latest(screen)),
    roster(screen, 'party'),
    roster(screen, 'foes'),
    tools(screen, state.tool, {
      log: () => log(screen),
      dice: () => notationTool(screen, state),
      ...(screen.isGm && { simulation: () => simulationTool(screen, state) }),
    }),
    timeline(screen),
    failure && !draft && notice(),
    draft && setup(screen, state, draft),
  ];
}

const NEXT = '.menu > .commands > button, .menu input, .controls :is(button, input)';

function render(state: State): void {
  const focused = document.querySelector(':focus-visible');
  document.documentElement.lang = state.language;
  draw(document.querySelector('#table')!, page(state));
  // A control that was used is often gone afterwards. The keyboard then goes on with the next decision.
  if (focused && (!focused.isConnected || focused.matches(':disabled'))) {
    document.querySelector<HTMLElement>(state.draft ? 'dialog textarea' : NEXT)?.focus();
  }
}

start(
  {
    game: unwrap(gameOf(sampleDraft('dola'))),
    language: navigator.language.startsWith('zh') ? 'zh-TW' : 'en',
    guess: 0,
    autoplay: false,
    tool: 'log',
    notation: '4d6kh3',
    trials: 10_000,
  },
  render,
);
