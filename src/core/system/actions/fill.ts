import { checkFaces } from '../../chance/faces.js';
import { type AnyCodec, parse } from '../../data/codec.js';
import { attempt, describeValue, type Failure, must, raise, type Result, within } from '../../data/failure.js';
import { isObject, lookUp } from '../../data/json.js';
import { LIMITS } from '../../data/limits.js';
import { coreFailure, refuseCore } from '../../data/messages.js';
import { flag, integer, list, oneOf, refine, repeats, struct, text } from '../../data/shapes.js';
import {
  type Action,
  type ActionList,
  type Actions,
  type AmountsField,
  candidatesOf,
  type Field,
  isNeeded,
} from './action.js';
import { actionFailure } from './messages.js';

/** The values that a field of actors, options or listed cells can be given. */
export function picksIn(actions: ActionList, action: Action, field: Field): readonly unknown[] | undefined {
  if (field.kind === 'actor') return candidatesOf(actions, action, field);
  if (field.kind === 'option') return field.candidates.map(({ value }) => value);
  return field.kind === 'cell' && field.anyWithin === null ? actions.cellLists[field.list] : undefined;
}

function amountsCodec({ candidates, total }: AmountsField): AnyCodec {
  const each = Object.fromEntries(candidates.map(({ value, min, max }) => [value, integer(min, max)]));
  return refine(struct({}, each), (amounts): Failure[] => {
    const given = Object.values(amounts).reduce<number>((sum, n = 0) => sum + n, 0);
    return total === null || given === total ? [] : [actionFailure('wrongTotal', { total, given })];
  });
}

function codecOf(actions: ActionList, action: Action, field: Exclude<Field, { kind: 'data' }>): AnyCodec {
  switch (field.kind) {
    case 'actor':
    case 'option': {
      const one = oneOf(...(picksIn(actions, action, field) as string[]));
      return field.many ? refine(list(one, 1, field.max), (picks) => repeats(picks, (i) => [i])) : one;
    }
    case 'cell': {
      const bound = field.anyWithin ?? LIMITS.number;
      return refine(list(integer(-bound, bound), 2, 2), ([x, y]) => {
        const isListed = actions.cellLists[field.list]!.some((cell) => cell[0] === x && cell[1] === y);
        return isListed === (field.anyWithin === null) ? [] : [actionFailure('cellNotOpen', { x: x!, y: y! })];
      });
    }
    case 'number':
      return integer(field.min, field.max);
    case 'amounts':
      return amountsCodec(field);
    case 'flag':
      return flag;
    case 'text':
      return text(1, field.max);
    case 'faces':
      return list(integer(), 0, LIMITS.faces);
  }
}

/** The value of a field that was not given: its only candidate, if it needs one. */
function onlyValue(actions: ActionList, action: Action, field: Field): unknown {
  if (!isNeeded(field)) return undefined;
  const picks = picksIn(actions, action, field);
  if (picks?.length === 0 && field.optional) return undefined;
  if (picks?.length !== 1) refuseCore('missing', {}, [field.name]);
  return 'many' in field && field.many ? picks : picks[0];
}

/**
 * The command that an action gives with these values for its open fields. A needed field that has one candidate may
 * be left out; `null` says that an `expected` field is left out on purpose.
 * @typeParam C - The type of the game's commands.
 */
export const fillAction = <C>(
  actions: Actions<C>,
  action: Action,
  values: Readonly<Record<string, unknown>> = {},
): Result<C> =>
  attempt(() => {
    if (!Array.isArray(action?.fields) || !Array.isArray(actions?.actorLists)) raise(actionFailure('notActions', {}));
    if (action.refusal) raise(action.refusal);
    if (!isObject(values)) refuseCore('notAnObject', { got: describeValue(values) });
    const fields: readonly Field[] = action.fields;
    const known = fields.map(({ name }) => name);
    const stray = Object.keys(values).find((key) => !known.includes(key));
    if (stray !== undefined) raise(within([stray.slice(0, LIMITS.name)], coreFailure('unknownField', { known })));

    const command: Record<string, unknown> = { ...action.fixed };
    for (const field of fields) {
      const given = lookUp(values, field.name);
      const value = given === null && field.optional ? undefined : (given ?? onlyValue(actions, action, field));
      if (value === undefined) continue;
      command[field.name] =
        field.kind === 'data' ? value : must(parse(codecOf(actions, action, field), value, [field.name]));
      if (field.kind === 'faces') checkFaces(value as unknown[], field.count, field.sides);
    }
    return command as C;
  });
