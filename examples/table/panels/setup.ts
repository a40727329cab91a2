import { h, type Tag, withField } from '../dom.js';
import { addPasted, type Draft, editDraft, gameOf, NOT_AN_OBJECT, openDraft, sampleOf } from '../draft.js';
import { open } from '../play.js';
import type { Screen } from '../screen.js';
import { type State, update } from '../state.js';
import { SYSTEM_IDS } from '../systems.js';
import { colourOf } from './roster.js';

const PLACEHOLDERS = {
  risus: '名字：阿嵐\n特徵：\n【劍術4】以長劍攻擊與格擋\n【輕功3】翻牆與閃避',
  dola: '{\n  "name": "Goblin",\n  "hp": 9,\n  "position": [4, 2],\n  "attributes": { "dex": 12 }\n}',
};

const bringIntoView = (element: Element) => element.scrollIntoView({ block: 'nearest' });

const systemPicker = ({ words }: Screen, draft: Draft) =>
  h(
    'div.segments',
    { role: 'group', 'aria-label': words.system },
    SYSTEM_IDS.map((id) => {
      const isChosen = id === draft.system;
      return h('button', { 'aria-pressed': isChosen, onclick: () => isChosen || openDraft(id) }, words.systems[id]);
    }),
  );

function cast({ words, say }: Screen, { system, actors }: Draft): Tag {
  const rows = actors.map((sheet) => {
    const onclick = () => editDraft({ actors: actors.filter((other) => other !== sheet), notes: [] });
    return h(
      `li.row.${colourOf(sheet.side)}`,
      sheet === actors.at(-1) ? { key: sheet.id, mounted: bringIntoView } : {},
      h('span', {}, sheet.name),
      h('span.hint', {}, sheet.owner ?? say.name('side', sheet.side)),
      h('button.icon', { 'aria-label': words.remove(sheet.name), onclick }, '×'),
    );
  });
  return h(
    'section',
    {},
    h('h3', {}, words.cast),
    h('ul.cast', {}, rows),
    h(
      'div.row',
      {},
      h('button', { onclick: () => editDraft({ actors: sampleOf(system), notes: [] }) }, words.loadSample),
      h('button', { onclick: () => editDraft({ actors: [], notes: [] }) }, words.clear),
    ),
  );
}

function paste({ words, say }: Screen, draft: Draft): Tag {
  const { system, pasted, notes } = draft;
  const add = (side: string) =>
    h(
      'button',
      { disabled: pasted.trim() === '', onclick: () => addPasted(draft, side) },
      words.addTo(say.name('side', side)),
    );
  return h(
    'section',
    {},
    h('h3', {}, words.paste[system]),
    h('textarea', {
      'aria-label': words.paste[system],
      placeholder: PLACEHOLDERS[system],
      spellcheck: 'false',
      value: pasted,
      oninput: withField(({ value }) => editDraft({ pasted: value })),
    }),
    h('div.row', {}, add('party'), add('foes')),
    h(
      'ul.notes',
      { 'aria-live': 'polite' },
      notes.map((note) => h('li', {}, say.failure(note))),
    ),
  );
}

function options({ words }: Screen, draft: Draft): Tag {
  const option = (key: keyof typeof words.options) => {
    const onchange = withField(({ checked }) => editDraft({ [key]: checked }));
    return h('label.check', {}, h('input', { type: 'checkbox', checked: draft[key], onchange }), words.options[key]);
  };
  const oninput = withField(({ value }) => editDraft({ seed: value }));
  return h(
    'div.options',
    {},
    h('label.row', {}, words.seed, h('input', { placeholder: words.randomSeed, value: draft.seed, oninput })),
    option('openTable'),
    option('realDice'),
    draft.system === 'dola' && option('hex'),
  );
}

/** The dialog for a new game: its system, its actors and its dice. */
export function setup(screen: Screen, { failure }: State, draft: Draft): Tag {
  const { words, say } = screen;
  return h(
    'dialog',
    {
      'aria-label': words.newGame,
      mounted: (dialog: HTMLDialogElement) => dialog.showModal(),
      onclose: () => update({ draft: undefined, failure: undefined }),
    },
    h('header', {}, h('h2', {}, words.newGame), systemPicker(screen, draft)),
    h('div.columns', {}, cast(screen, draft), paste(screen, draft)),
    options(screen, draft),
    failure &&
      h(
        'p.problem',
        { role: 'alert', mounted: bringIntoView },
        failure.code === NOT_AN_OBJECT ? words.notJson : say.failure(failure, { technical: true }),
      ),
    h(
      'footer',
      {},
      h('form', { method: 'dialog' }, h('button', {}, words.cancel)),
      h('button.primary', { disabled: draft.actors.length === 0, onclick: () => open(gameOf(draft)) }, words.start),
    ),
  );
}
