import { type Content, h, type Tag } from '../dom.js';
import type { Screen } from '../screen.js';
import { type State, update } from '../state.js';

type Tool = State['tool'];

/** The side panel, with a tab for each tool that the seat has. */
export function tools({ words }: Screen, wanted: Tool, available: Partial<Record<Tool, () => Content>>): Tag {
  const names = Object.keys(available) as Tool[];
  const open = names.includes(wanted) ? wanted : 'log';
  return h(
    'aside.tools',
    {},
    h(
      'div.tabs',
      {},
      names.map((tool) =>
        h('button', { 'aria-pressed': tool === open, onclick: () => update({ tool }) }, words.tools[tool]),
      ),
    ),
    h(`section.tool.${open}`, { key: open, 'aria-label': words.tools[open], tabindex: 0 }, available[open]!()),
  );
}
