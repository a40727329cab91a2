import {
  type Action,
  type ActionList,
  type AmountsField,
  type Field,
  isNeeded,
} from '../../core/system/actions/action.js';
import { picksIn } from '../../core/system/actions/fill.js';
import type { Picker } from './picker.js';

/** One of a range's ends, or a number near 0 within it. */
const numberIn = ({ min, max }: { min: number; max: number }, picker: Picker) =>
  picker.pick([min, max, Math.max(min, Math.min(max, picker.die(12) - 3))])!;

function amountsIn({ candidates, total }: AmountsField, picker: Picker): Record<string, number> {
  const amounts = new Map<string, number>();
  if (total === null) {
    const some = candidates.filter((_, i) => i === 0 || picker.die(2) === 1);
    for (const candidate of some) amounts.set(candidate.value, numberIn(candidate, picker));
  }
  for (let left = total ?? 0; left > 0; left--) {
    const { value } = picker.pick(candidates.filter(({ value, max }) => (amounts.get(value) ?? 0) < max))!;
    amounts.set(value, (amounts.get(value) ?? 0) + 1);
  }
  return Object.fromEntries(amounts);
}

function valueIn(actions: ActionList, action: Action, field: Field, picker: Picker): unknown {
  switch (field.kind) {
    case 'actor':
    case 'option': {
      const left = [...picksIn(actions, action, field)!];
      if (left.length === 0 || !field.many) return picker.pick(left);
      return Array.from({ length: picker.die(field.max) }, () => left.splice(picker.die(left.length) - 1, 1)[0]);
    }
    case 'cell': {
      const listed = actions.cellLists[field.list]!;
      if (field.anyWithin === null) return picker.pick(listed);
      const cell = [picker.die(12) - 4, picker.die(12) - 4];
      while (listed.some(([x, y]) => x === cell[0] && y === cell[1])) cell[0]!++;
      return cell;
    }
    case 'number':
      return numberIn(field, picker);
    case 'amounts':
      return amountsIn(field, picker);
    case 'flag':
      return true;
    case 'text':
      return picker.pick(['climb the wall', 'secret', '翻過高牆，快！']);
    case 'faces':
      return Array.from({ length: field.count }, () =>
        field.sides === 'F' ? picker.die(3) - 2 : picker.die(field.sides),
      );
    case 'data':
      return undefined;
  }
}

/** Random values for the fields of an action, with some optional ones left out, and all that are `unchecked`. */
export function randomValues(actions: ActionList, action: Action, picker: Picker): Record<string, unknown> {
  const isGiven = (field: Field) => !field.optional || (!field.unchecked && picker.die(isNeeded(field) ? 6 : 2) > 1);
  return Object.fromEntries(
    action.fields.map((field) => [
      field.name,
      (isGiven(field) ? valueIn(actions, action, field, picker) : null) ?? null,
    ]),
  );
}
