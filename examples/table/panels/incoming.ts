import { h, type Tag } from '../dom.js';
import { exportReplay, open } from '../files.js';
import type { Screen } from '../screen.js';
import { type State, update } from '../state.js';
import { dialog } from './dialog.js';

/** Asks before a game takes the place of one that has been played, and before a damaged file is opened in part. */
export function incomingDialog(screen: Screen, state: State, { game, damage }: NonNullable<State['incoming']>): Tag {
  const { words } = screen;
  const isPlayed = state.game.step > state.firstStep;
  return dialog(
    {
      title: damage ? words.damaged : words.replace,
      cancel: words.cancel,
      onclose: () => update({ incoming: undefined }),
    },
    [
      damage && h('p.problem', {}, damage(screen, state.language)),
      isPlayed && h('p', {}, words.replaces(state.game.step)),
    ],
    [
      isPlayed && h('button', { onclick: () => exportReplay(state.game) }, words.exportFirst),
      h('button.primary', { onclick: () => open(game) }, damage ? words.openUpTo(game.step) : words.replaceIt),
    ],
  );
}
