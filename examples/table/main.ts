import { GM } from 'trpg-rules';
import { type Content, draw, h } from './dom.js';
import { recordingOf } from './files.js';
import { menuPanel } from './menu/panel.js';
import { header } from './panels/header.js';
import { incomingDialog } from './panels/incoming.js';
import { latest, log } from './panels/log.js';
import { roster } from './panels/roster.js';
import { stage } from './panels/stage.js';
import { timeline } from './panels/timeline.js';
import { ignoreRepeatedPresses } from './presses.js';
import { screenOf } from './screen.js';
import { castOf, sampleDraft } from './setup/draft.js';
import { setupDialog } from './setup/panel.js';
import { start, type State, state, update } from './state.js';
import { offerDamaged, restored, store } from './storage.js';
import { notationTool } from './tools/notation.js';
import { tools } from './tools/panel.js';
import { simulationTool } from './tools/simulation.js';

function page(state: State): Content {
  const { notice, settingUp, incoming } = state;
  const screen = screenOf(state);
  const dismiss = { 'aria-label': screen.words.dismiss, onclick: () => update({ notice: undefined }) };
  return [
    h(
      'div.fold',
      {},
      header(screen, state),
      h('main.centre', {}, stage(screen, state.form), menuPanel(screen, state), latest(screen)),
    ),
    roster(screen, 'party'),
    roster(screen, 'foes'),
    tools(screen, state.tool, {
      log: () => log(screen),
      dice: () => notationTool(screen, state),
      ...(screen.isGm && { simulation: () => simulationTool(screen, state) }),
    }),
    timeline(screen),
    notice &&
      h(
        'div.notice.problem.row',
        { role: 'alert' },
        h('p', {}, notice(screen, state.language)),
        h('button.icon', dismiss, '×'),
      ),
    settingUp && setupDialog(state, settingUp),
    incoming && incomingDialog(screen, state, incoming),
  ];
}

function render(state: State): void {
  const focused = document.activeElement;
  document.documentElement.lang = state.language;
  draw(document.querySelector('#table')!, page(state));
  // A control that was used is often gone afterwards. The focus then goes to where Enter does nothing and Tab goes on.
  if (focused && (!focused.isConnected || focused.matches(':disabled'))) {
    document.querySelector<HTMLElement>(state.settingUp ? 'dialog textarea' : '.menu')!.focus({ preventScroll: true });
  }
  store(state);
}

const drafts = { risus: sampleDraft('risus'), dola: sampleDraft('dola') };
const first = restored({
  ...recordingOf(castOf('dola', drafts.dola).game!),
  seat: GM,
  language: navigator.language.startsWith('zh') ? 'zh-TW' : 'en',
  autoplay: false,
  typed: '',
  joining: { text: '', seating: { side: 'foes' } },
  guess: 0,
  tool: 'log',
  notation: '4d6kh3',
  trials: 10_000,
  drafts,
});

ignoreRepeatedPresses();
start(first.state, render);
offerDamaged(first);
// Another tab has played. Without following it, this one would write its older game over the newer.
// A game that could not be stored is itself the newer.
addEventListener('storage', () => state().isUnsaved || update(restored(state()).state));
