import { type Game, GM, type Seat } from 'trpg-rules';
import { type Content, h, type Tag, withField } from '../dom.js';
import { exportReplay, importFile } from '../files.js';
import { sitAt } from '../play.js';
import type { Screen } from '../screen.js';
import { type State, update } from '../state.js';
import { LANGUAGES, type Language, WORDS } from '../words/index.js';

function seatPicker({ words, seats, actors }: Screen, seat: Seat): Tag {
  const labelOf = (seat: string) => {
    const played = [...actors.values()].find(({ known }) => known?.owner === seat);
    return played ? `${played.name} · ${seat}` : seat;
  };
  const onchange = withField(({ value }) => sitAt(value || GM));
  return h(
    'label.seat',
    {},
    h('span', {}, words.viewAs),
    h(
      'select',
      { value: seat === GM ? '' : seat, onchange },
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
        { lang: language, 'aria-pressed': language === current, onclick: () => update({ language, form: undefined }) },
        WORDS[language].ownName,
      ),
    ),
  );

/** A replay holds every secret, so files are the GM's. */
const files = ({ words, system }: Screen, game: Game): Content =>
  h(
    'div.files',
    {},
    h('button', { onclick: () => update({ settingUp: system }) }, words.newGame),
    h(
      'label.button',
      {},
      words.import,
      h('input.unseen', { type: 'file', onchange: withField((picker) => void importFile(picker)) }),
    ),
    h('button', { onclick: () => exportReplay(game) }, words.export),
  );

/** The top of the page: whose screen it is, its language, and the game's files. */
export const header = (screen: Screen, { game, seat, language, isUnsaved }: State): Tag =>
  h(
    'header.top',
    {},
    h('h1', {}, 'trpg-rules', h('small', {}, screen.words.systems[screen.system])),
    screen.isGm && files(screen, game),
    seatPicker(screen, seat),
    languagePicker(screen, language),
    isUnsaved && h('p.problem', { role: 'alert' }, screen.words.unsaved),
  );
