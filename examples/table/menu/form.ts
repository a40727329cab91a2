import { type Action, type Actions, candidatesOf, type Command, type Field, fillAction, type Result } from 'trpg-rules';

/** An action, with the lists of candidates that it points to. */
export interface Offer {
  readonly all: Actions<Command>;
  readonly action: Action;
}

/** An action that is being filled in. */
export interface Form extends Offer {
  /** The actions of its type, such as one for each skill. */
  readonly variants: readonly Offer[];
  readonly values: Readonly<Record<string, unknown>>;
}

/** Whether a field has to be answered. */
export const isNeeded = ({ optional, expected }: Field): boolean => !optional || expected === true;

/** Whether a field takes several cells. To `actions` that is JSON, but the map can fill it in. */
export const takesCells = ({ kind, name }: Field): boolean => kind === 'data' && name === 'cells';

/** The values that a field of actors or options can take. */
export function picksOf({ all, action }: Offer, field: Field): readonly string[] {
  if (field.kind === 'actor') return candidatesOf(all, action, field);
  return field.kind === 'option' ? field.candidates.map(({ value }) => value) : [];
}

const isList = (field: Field) => takesCells(field) || ('many' in field && field.many);

/** What is picked for a field of actors, options or cells, as a list. */
export function pickedIn<A>({ values }: Form, field: Field): readonly A[] {
  const value = values[field.name] ?? undefined;
  return (value === undefined ? [] : isList(field) ? value : [value]) as A[];
}

/** The form with one value changed. */
export const withValue = (form: Form, { name }: Field, value: unknown): Form => ({
  ...form,
  values: { ...form.values, [name]: value },
});

/** The form with a candidate picked or, if it was, unpicked. Past the most that a field takes, the oldest pick goes. */
export function toggled(form: Form, field: Field, pick: unknown): Form {
  const before = pickedIn(form, field);
  const others = before.filter((other) => String(other) !== String(pick));
  const most = 'many' in field ? field.max : takesCells(field) ? Infinity : 1;
  const mayUnpick = field.optional || most > 1;
  const picks = others.length < before.length && mayUnpick ? others : [...others, pick].slice(-most);
  return withValue(form, field, picks.length === 0 ? null : isList(field) ? picks : picks[0]);
}

/** A new form, with the first of each needed option picked, and any actor who is the only candidate. */
export function formOf(offer: Offer, variants: readonly Offer[]): Form {
  return offer.action.fields.filter(isNeeded).reduce<Form>(
    (form, field) => {
      const picks = picksOf(offer, field);
      const hasDefault = field.kind === 'option' ? picks.length > 0 : picks.length === 1;
      return hasDefault ? toggled(form, field, picks[0]) : form;
    },
    { all: offer.all, action: offer.action, variants, values: {} },
  );
}

/** The command that a form gives, or what it lacks. */
export const commandOf = ({ all, action, values }: Form): Result<Command> => fillAction(all, action, values);

/** A command of an action with blanks for its needed fields. It is only good for a label. */
export function outlineOf(offer: Offer): Command {
  const blankOf = (field: Field): unknown => {
    if (field.kind === 'number') return Math.max(1, field.min);
    if (field.kind === 'amounts') return { [field.candidates[0]!.value]: 1 };
    if (field.kind === 'cell') return ['x', 'y'];
    const value = field.kind === 'option' ? picksOf(offer, field)[0] : '…';
    return isList(field) ? [value] : value;
  };
  const blanks = offer.action.fields.filter(isNeeded).map((field) => [field.name, blankOf(field)] as const);
  return { ...offer.action.fixed, ...Object.fromEntries(blanks) };
}
