import type { ActorField, AmountsField, Candidate, Field, OptionField } from 'trpg-rules';
import { type Content, h, type Props, type Tag, withField } from '../dom.js';
import { colourOf } from '../panels/roster.js';
import type { Screen } from '../screen.js';
import { update } from '../state.js';
import { commandButton, costOf } from './command-button.js';
import {
  commandOf,
  type Form,
  formOf,
  isNeeded,
  outlineOf,
  pickedIn,
  picksOf,
  takesCells,
  toggled,
  withValue,
} from './form.js';

const set = (form: Form) => update({ form, notice: undefined });

const chip = (selector: string, isPicked: boolean, next: () => Form, ...content: Content[]) =>
  h(selector, { 'aria-pressed': isPicked, onclick: () => set(next()) }, content);

const group = (name: string, content: Content) =>
  h('div.field', { role: 'group', 'aria-label': name }, h('span.name', {}, name), h('div.picks', {}, content));

const nameOf = ({ say }: Screen, of: string, { value, name }: Candidate) => name ?? say.name(of, value);

/** The candidates that the action is meant for come first. */
function actorChips({ actors }: Screen, form: Form, field: ActorField): Content {
  const { fixed, isHostile = false } = form.action;
  const side = actors.get(fixed.actor!)?.side;
  const rank = (other: { side: string }) => Number((other.side === side) === isHostile);
  const picked = pickedIn(form, field);
  return picksOf(form, field)
    .map((id) => actors.get(id)!)
    .sort((a, b) => rank(a) - rank(b))
    .map(({ id, name, side }) =>
      chip(`button.${colourOf(side)}`, picked.includes(id), () => toggled(form, field, id), name),
    );
}

function optionChips(screen: Screen, form: Form, field: OptionField): Content {
  const picked = pickedIn(form, field);
  return [
    field.candidates.map((one) =>
      chip('button', picked.includes(one.value), () => toggled(form, field, one.value), nameOf(screen, field.of, one)),
    ),
    field.expected && chip('button', picked.length === 0, () => withValue(form, field, null), screen.words.none),
  ];
}

const input = (name: string, props: Props, change: (input: HTMLInputElement) => Form) =>
  h('label', {}, h('span.name', {}, name), h('input', { ...props, oninput: withField((field) => set(change(field))) }));

const numberIn = ({ value, valueAsNumber }: HTMLInputElement) => (value === '' ? undefined : valueAsNumber);

const amountInputs = (screen: Screen, form: Form, field: AmountsField) =>
  field.candidates.map((one) =>
    input(nameOf(screen, field.of, one), { type: 'number', min: one.min, max: one.max }, (typed) =>
      withValue(form, field, { ...(form.values[field.name] as object), [one.value]: numberIn(typed) ?? 0 }),
    ),
  );

function control(screen: Screen, form: Form, field: Field): Content {
  const name = screen.say.name('field', field.name);
  const typed = (props: Props, valueOf: (input: HTMLInputElement) => unknown) =>
    input(name, props, (element) => withValue(form, field, valueOf(element)));
  switch (field.kind) {
    case 'actor':
      return group(name, actorChips(screen, form, field));
    case 'option':
      return group(name, optionChips(screen, form, field));
    case 'amounts':
      return group(name, amountInputs(screen, form, field));
    case 'number':
      return typed({ type: 'number', min: field.min, max: field.max }, numberIn);
    case 'text':
      return typed({ maxlength: field.max }, ({ value }) => value.trim() || undefined);
    case 'flag':
      return typed({ type: 'checkbox' }, ({ checked }) => checked || undefined);
    case 'cell':
      return h('p.hint', {}, screen.words.pickCell);
    default:
      return takesCells(field) && h('p.hint', {}, screen.words.pickCells);
  }
}

const variantChips = (screen: Screen, { variants, action }: Form) =>
  variants.length > 1 &&
  h(
    'div.picks.variants',
    {},
    variants.map((offer) =>
      chip(
        'button',
        offer.action === action,
        () => formOf(offer, variants),
        screen.say.label(outlineOf(offer)),
        costOf(screen, offer.action),
      ),
    ),
  );

function playButton(screen: Screen, form: Form): Tag {
  const { say, words } = screen;
  const command = commandOf(form);
  if (command._tag === 'Right') return commandButton(screen, command.right, screen.forecast(command.right));
  const { code, path = [] } = command.left;
  const reason = code === 'missing' ? words.choose(say.name('field', String(path[0]))) : say.failure(command.left);
  return h('button.command', { disabled: true }, reason);
}

/** The end of a form: the button that plays it, and the one that closes it. */
export const formFooter = (screen: Screen, form: Form): Tag =>
  h(
    'footer',
    {},
    playButton(screen, form),
    h('button', { onclick: () => update({ form: undefined }) }, screen.words.cancel),
  );

/** Any action, with a control for each of its open fields. Nothing is played before the last button. */
export function formPanel(screen: Screen, form: Form): Tag {
  const { action, variants } = form;
  const controls = (fields: readonly Field[]) => fields.map((field) => control(screen, form, field));
  return h(
    'div.form',
    { role: 'group', 'aria-label': screen.say.name('command', action.fixed.type) },
    variantChips(screen, form),
    h(
      'div.fields',
      { key: variants.findIndex((offer) => offer.action === action) },
      controls(action.fields.filter(isNeeded)),
      controls(action.fields.filter((field) => !isNeeded(field))),
    ),
    formFooter(screen, form),
  );
}
