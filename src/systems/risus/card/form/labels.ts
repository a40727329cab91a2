import { idsIn, pattern, Span } from '../text/index.js';
import { HAN } from '../text/wording.js';
import { AFTER_LABEL, BEFORE_LABEL, KINDS_OF_ITEM, LABELS, TRAIT_LIKE_LABELS } from '../words/form.js';

/** The part of the form that a label opens. */
export type Field = keyof typeof LABELS;

export const isList = (field: string): boolean => /^(?:traits|related|pets|summons|items)$/.test(field);

export interface Label {
  readonly field: Field;
  readonly words: Span;
  /** The rest of the line. */
  readonly value: Span;
}

/** One label or two, as in 道具和物品 and 名字 Name, with the words that may stand around them. */
const isLabel = (label: Span, words: string) =>
  label.is(pattern`(?:${BEFORE_LABEL} ?){0,4}${words}(?: ?(?:[和與及/、&]|and)? ?${words})?(?: ?${AFTER_LABEL}){0,4}`);

function fieldOf(key: string, hasColon: boolean): Field | undefined {
  if (new Span(hasColon ? key : (/^[【[<](.*)[】\]>]$/.exec(key)?.[1] ?? '')).is(KINDS_OF_ITEM)) return 'items';
  const [, words = '', hint = ''] = /^([^(]*)(\(.*\))?[ =*~—★☆◆◇■□-]*$/.exec(key) ?? [];
  const bare = words.replace(/[【】[\]「」<>]|(?<![a-z]) | (?![a-z])|[=*~—★☆◆◇■□]|-(?![a-z])/g, '');
  const [whole, unnumbered] = [new Span(bare), new Span(hasColon ? bare.replace(/#?[1-9一二三四五六]$/, '') : bare)];
  const fields = idsIn(LABELS, whole) as Field[];
  const field = fields.find((each) => isLabel(isList(each) ? unnumbered : whole, LABELS[each]));
  // A heading with a budget: 能力骰分配(15)：
  if (!field && hasColon && /^\(\D?\d\d\D{0,5}\)$/.test(hint) && whole.has('骰 點數 dice point')) return 'traits';
  // 召喚(3) is a trait.
  return field !== 'traits' && /^\(\d(?:\/\d|d6?|骰)?\)$/.test(hint) ? undefined : field;
}

/** The ways to set a label off, each with the start of a value that makes it the name of a trait instead. */
const layouts = () => [
  { layout: /^([^:|=]{1,60})(?:[:|]|=(?!=))/, dice: /^\d(?:d6?|骰|顆)?(?:$| ?[|:,、])|^\dd6/, hasColon: true },
  { layout: /^[【[<]([^】\]>]{1,30})[】\]>]/, dice: /^[([]?\d(?:d6?|骰|顆)?(?:[)\]/ :]|$)/, hasColon: false },
  { layout: /^(.{1,60})$/, dice: /./, hasColon: false },
  { layout: pattern`^(${HAN}{2,8})(?:/|(?=[ 【\[]))`, dice: /^[([【]?\d/, hasColon: false },
  { layout: /^([a-z ]{3,20}) [-—] /, dice: /^\d$/, hasColon: false },
];

/** The label that a line starts with. */
export function labelOf(line: Span): Label | undefined {
  for (const { layout, dice, hasColon } of layouts()) {
    const [found, words] = layout.exec(line.key) ?? [];
    const field = words === undefined ? undefined : fieldOf(words.trim(), hasColon);
    if (!field) continue;
    const value = line.slice(found!.length).trim(' |:=', ' |');
    const mayBeTrait = hasColon ? new Span(words!.trim()).is(TRAIT_LIKE_LABELS) : field !== 'age' && field !== 'other';
    if (!mayBeTrait || !dice.test(value.key)) return { field, words: line.slice(0, found!.length).trim(' :|='), value };
  }
  return undefined;
}

/** Where labels stand in the middle of a line, as in 「性別：女　年齡：27」 and 【性別】女【年齡】27. */
export function laterLabels(line: Span, first: Label | undefined): { start: number; field: Field }[] {
  const outline = line.outline().key;
  const beforeColons = Array.from(outline.matchAll(/:/g)).flatMap(({ index }) => {
    const from = Math.max(0, index - 24);
    for (const gap of outline.slice(from, index).matchAll(/[ |,、;。/】\])—]/g)) {
      const start = from + gap.index + 1;
      const field = fieldOf(outline.slice(start, index), true);
      if (field) return [{ start, field }];
    }
    return [];
  });
  const groups = first?.words.key.startsWith('【') && !isList(first.field) ? line.groups() : [];
  const bracketed = groups.flatMap(({ start, end }) => {
    const field = line.key[start] === '【' && fieldOf(line.key.slice(start, end), false);
    return field && labelOf(line.slice(start, end + 8)) ? [{ start, field }] : [];
  });
  return [...beforeColons, ...bracketed].sort((a, b) => a.start - b.start);
}
