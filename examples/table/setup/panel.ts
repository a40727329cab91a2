import { type AnyFailure, createGame, gmView } from 'trpg-rules';
import { bringIntoView, checkbox, type Content, h, type Tag, withField } from '../dom.js';
import { factsOf } from '../facts.js';
import { offer } from '../files.js';
import { memo } from '../memo.js';
import { dialog } from '../panels/dialog.js';
import { card, colourOf } from '../panels/roster.js';
import { type State, state, update } from '../state.js';
import { SYSTEM_IDS, type SystemId, SYSTEMS, voiceOf } from '../systems/index.js';
import type { Sheet, Voice } from '../systems/system.js';
import { type Card, type Cast, castOf, type Draft, type Member, SIDES, withSample } from './draft.js';
import { problemIn } from './problem.js';

/** What the dialog is drawn from. Its voice is that of the draft's system, whichever game is on the table. */
interface Setting extends Voice, Cast {
  readonly system: SystemId;
  readonly draft: Draft;
}

const edit = ({ system, draft }: Setting, change: Partial<Draft>) =>
  update({ drafts: { ...state().drafts, [system]: { ...draft, ...change } } });

const editCard = (setting: Setting, index: number, change: Partial<Card>) =>
  edit(setting, {
    cards: setting.draft.cards.with(index, { ...setting.draft.cards[index]!, ...change, isSample: false }),
  });

const nameOf = ({ words }: Setting, { sheet }: Member, index: number) =>
  typeof sheet?.name === 'string' ? sheet.name : words.cardNumber(index + 1);

const sideOf = ({ card, sheet }: Member) => String(sheet?.side ?? card.seating.side ?? 'party');

const problemOf = (setting: Setting, { card }: Member, problem: AnyFailure) =>
  problemIn(card.text, SYSTEMS[setting.system].lineOf, problem, setting);

function row(setting: Setting, member: Member, index: number): Tag {
  const { words, say, draft } = setting;
  const { sheet, faults, notes } = member;
  const name = nameOf(setting, member, index);
  const isAdded = index < draft.cards.length;
  const remove = () =>
    edit(setting, isAdded ? { cards: draft.cards.toSpliced(index, 1), editing: undefined } : { pasted: '' });
  return h(
    `li.row.${colourOf(sideOf(member))}`,
    index === (draft.editing ?? setting.members.length - 1) && !member.card.isSample
      ? { key: 'current', mounted: bringIntoView }
      : {},
    h(
      'button.member',
      {
        'aria-label': words.edit(name),
        'aria-pressed': index === (draft.editing ?? draft.cards.length),
        onclick: () => edit(setting, { editing: isAdded ? index : undefined }),
      },
      h('span', {}, name),
      faults.length > 0 && h('small.warning', {}, words.faults(faults.length)),
      notes.length > 0 && h('small.noted', {}, words.notes(notes.length)),
      h('small', {}, sheet?.hidden === true && `${words.exposure.hidden} · `, say.name('side', sideOf(member))),
    ),
    h('button.icon', { 'aria-label': words.remove(name), onclick: remove }, '×'),
  );
}

function castList(setting: Setting): Tag {
  const { words, system, draft, members } = setting;
  const load = (sample?: string) => ({ onclick: () => edit(setting, withSample(system, draft, sample)) });
  return h(
    'section',
    {},
    h('h3', {}, words.cast),
    h(
      'ul.cast',
      {},
      members.map((member, i) => row(setting, member, i)),
    ),
    h(
      'div.row',
      {},
      Object.keys(SYSTEMS[system].samples).map((name) => h('button', load(name), words.samples[name as 'fight'])),
      h('button', { ...load(), disabled: !draft.cards.some(({ isSample }) => isSample) }, words.removeSample),
    ),
  );
}

/** A sheet as the table will show it. */
function preview({ system, say, words }: Setting, sheet: Sheet): Content {
  const game = createGame(SYSTEMS[system].rules, { seed: 'preview', actors: [sheet] });
  if (game._tag === 'Left') return undefined;
  const view = gmView(game.right);
  const voice = { say: say.naming(view), words };
  return [...factsOf(view, voice).values()].map((actor) => card(voice, actor));
}

function addButtons(setting: Setting): Content {
  const { words, say, draft } = setting;
  return SIDES.map((side) => {
    const onclick = () =>
      edit(setting, { cards: [...draft.cards, { text: draft.pasted, seating: { side } }], pasted: '' });
    return h('button', { disabled: draft.pasted.trim() === '', onclick }, words.addTo(say.name('side', side)));
  });
}

function seatingControls(setting: Setting, member: Member, index: number): Content {
  const { words, say } = setting;
  const { seating } = member.card;
  // A seat belongs with the side that it was given for.
  const { owner, ...unseated } = seating;
  const onchange = withField(({ value }) => editCard(setting, index, { seating: { ...unseated, side: value } }));
  return [
    h(
      'select',
      { 'aria-label': say.name('field', 'side'), value: sideOf(member), onchange },
      [...new Set([...SIDES, sideOf(member)])].map((value) => h('option', { value }, say.name('side', value))),
    ),
    checkbox(words.startsHidden, member.sheet?.hidden === true, (hidden) =>
      editCard(setting, index, { seating: { ...seating, hidden } }),
    ),
    h('button', { onclick: () => edit(setting, { editing: undefined }) }, words.done),
  ];
}

/** The box, with what was read from the card in it or, while it is empty, from the last one that was added. */
function editor(setting: Setting): Tag {
  const { words, system, draft, members } = setting;
  const { editing, pasted } = draft;
  const member = editing === undefined ? members.findLast(({ card }) => !card.isSample) : members[editing]!;
  const title = editing === undefined ? words.paste[system] : words.edit(nameOf(setting, member!, editing));
  const write = (text: string) =>
    editing === undefined ? edit(setting, { pasted: text }) : editCard(setting, editing, { text });
  return h(
    'section',
    {},
    h('h3', {}, title),
    h('textarea', {
      key: editing,
      'aria-label': title,
      placeholder: SYSTEMS[system].placeholder,
      spellcheck: 'false',
      value: editing === undefined ? pasted : member!.card.text,
      oninput: withField(({ value }) => write(value)),
    }),
    h('div.row', {}, editing === undefined ? addButtons(setting) : seatingControls(setting, member!, editing)),
    h(
      'div.reading',
      {},
      member?.sheet && preview(setting, member.sheet),
      h(
        'ul.notes',
        { 'aria-live': 'polite' },
        member?.notes.map((note) => h('li', {}, problemOf(setting, member, note))),
      ),
    ),
  );
}

function options(setting: Setting): Tag {
  const { words, system, draft } = setting;
  const option = (key: keyof typeof words.options) =>
    checkbox(words.options[key], draft[key], (checked) => edit(setting, { [key]: checked }));
  const oninput = withField(({ value }) => edit(setting, { seed: value }));
  return h(
    'div.options',
    {},
    h('label.row', {}, words.seed, h('input', { placeholder: words.randomSeed, value: draft.seed, oninput })),
    option('openTable'),
    option('realDice'),
    system === 'dola' && option('hex'),
  );
}

function faultList(setting: Setting): Content {
  const { words, say, members, faults } = setting;
  const lines = [
    ...members.flatMap((member, i) =>
      member.faults.map((fault) => words.about(nameOf(setting, member, i), problemOf(setting, member, fault))),
    ),
    ...faults.map((fault) => say.failure(fault)),
  ];
  return lines.length > 0 && h('p.problem', { role: 'alert' }, lines.join('\n'));
}

const latestCast = memo(castOf);

/** The dialog for a new game: its system, its actors and its dice. Closing it loses nothing. */
export function setupDialog({ drafts, language }: State, system: SystemId): Tag {
  const draft = drafts[system];
  const setting = { system, draft, ...latestCast(system, draft), ...voiceOf(system, language) };
  const { words } = setting;
  const systemButtons = SYSTEM_IDS.map((id) =>
    h('button', { 'aria-pressed': id === system, onclick: () => update({ settingUp: id }) }, words.systems[id]),
  );
  return dialog(
    { title: words.newGame, cancel: words.cancel, onclose: () => update({ settingUp: undefined }) },
    [
      h('div.segments', { role: 'group', 'aria-label': words.system }, systemButtons),
      h('div.columns', {}, castList(setting), editor(setting)),
      options(setting),
    ],
    [
      faultList(setting),
      // The game is made anew, so that starting twice does not give the same dice.
      h('button.primary', { disabled: !setting.game, onclick: () => offer(castOf(system, draft).game!) }, words.start),
    ],
  );
}
