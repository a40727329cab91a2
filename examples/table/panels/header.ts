import type { Game } from 'trpg-rules';
import { openDraft } from '../draft.js';
import { type Content, h, type Tag, withField } from '../dom.js';
import { exportReplay, importReplay } from '../files.js';
import type { Screen } from '../screen.js';
import { type State, update } from '../state.js';
import type { SystemId } from '../systems.js';
import { LANGUAGES, type Language, WORDS } from '../words/index.js';

function seatPicker({ words, seats, actors }: Screen, seat: string | undefined): Tag {
  const labelOf = (seat: string) => {
    const played = [...actors.values()].find(({ owner }) => owner === seat);
    return played ? `${played.name} · ${seat}` : seat;
  };
  const onchange = withField(({ value }) => update({ seat: value || undefined, failure: undefined }));
  return h(
    'label.seat',
    {},
    h('span', {}, words.viewAs),
    h(
      'select',
      { value: seat ?? '', onchange },
      h('option', { value: '' }, words.gm),
      seats.map((value) => h('option', { value }, labelOf(value))),
    ),
  );
}

const languagePicker = ({ words }: Screen, current: Language) =>
  h(
    'div.segments',
    { role: 'group', 'aria-label': words.language },
    LANGUAGES.map((language) =>
      h(
        'button',
        { lang: language, 'aria-pressed': language === current, onclick: () => update({ language }) },
        WORDS[language].ownName,
      ),
    ),
  );

/** A replay holds every secret, so files are the GM's. */
const files = ({ words, view }: Screen, game: Game): Content =>
  h(
    'div.files',
    {},
    h('button', { onclick: () => openDraft(view.system as SystemId) }, words.newGame),
    h(
      'label.button',
      {},
      words.import,
      h('input.unseen', { type: 'file', onchange: withField((picker) => void importReplay(picker)) }),
    ),
    h('button', { onclick: () => exportReplay(game) }, words.export),
  );

/** The top of the page: whose screen it is, its language, and the game's files. */
export const header = (screen: Screen, { game, seat, language }: State): Tag =>
  h(
    'header.top',
    {},
    h('h1', {}, 'trpg-rules', h('small', {}, screen.words.systems[screen.view.system as SystemId])),
    screen.isGm && files(screen, game),
    seatPicker(screen, seat),
    languagePicker(screen, language),
  );
