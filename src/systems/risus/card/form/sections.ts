import type { Notes } from '../notes.js';
import { type Field, isList, type Label, labelOf, laterLabels } from './labels.js';
import { type Line, partOf, pattern } from '../text/index.js';
import { ASIDES, BUDGET } from '../words/form.js';
import { isDenial, isNothing, isPrintedBySite } from '../text/wording.js';

/** A label and all that follows it, up to the next one. */
export interface Section {
  /** `top` is what comes before any label. */
  readonly field: Field | 'top';
  /** The line that opened it. */
  readonly heading: Line;
  readonly label?: Label;
  /** The value beside the label, if there is one, and the lines below. */
  readonly lines: Line[];
}

/** The fields that take any number of lines. */
export type Prose = 'description' | 'background' | 'hook' | 'tale';

export const isProse = (field: string): field is Prose => /^(?:description|background|hook|tale)$/.test(field);

/** Gives each label of a line a line of its own. */
function splitAtLabels(line: Line, within: Section['field']): Line[] {
  const first = labelOf(line.body);
  let field = first?.field ?? within;
  // "Favorite weapon: wit" is one field, and not an item and a label.
  if (!first && (isProse(field) || (field === 'items' && /^[a-z]+ [a-z]+:/.test(line.body.key)))) return [line];
  const starts = [0];
  for (const later of laterLabels(line.body, first)) {
    // In a sentence only a list's label counts: "his real name: Bob" has none.
    const isInSentence = isProse(field) || (isList(field) && /[a-z]/.test(line.body.key[later.start]!));
    if (later.start <= (first?.words.length ?? 0) || (isInSentence && !isList(later.field))) continue;
    starts.push(later.start);
    field = later.field;
  }
  if (starts.length === 1) return [line];
  return starts.map((start, i) => {
    const part = line.body.slice(start, starts[i + 1]).trim(' |', ' |,、;/—-');
    return { ...partOf(line, part), indent: line.indent + Math.min(i, 1) };
  });
}

/** Whether a value is the blank form's own advice, such as （請簡述）, and no entry, such as (劍士3). */
const isHint = ({ field, value }: Label) =>
  /^\([^()]*\)$/.test(value.key) && !isNothing(value) && !(isList(field) && /^[^共總多]*\d\)$/.test(value.key));

/** A line's label, as it reads after the section `open`. */
function labelAfter(open: Section, line: Line): Label | undefined {
  const label = labelOf(line.body);
  if (label && label.field !== 'other') return label;
  if (label && open.field === 'items' && /^其[他它]$/.test(label.words.key)) return { ...label, field: 'items' };
  // 「身高：170」 goes on with a description, unless it is marked as the form's labels are.
  const isMarked = /^[※◆■●★◎]/.test(line.whole.key) && line.whole.key[0] === open.heading.whole.key[0];
  if (label) return open.field !== 'description' || isMarked || label.words.has(ASIDES) ? label : undefined;
  const [words, value] = (isMarked && open.label && line.body.cut(/:/)) || [];
  return words?.is(/\D{1,8}/) && value && !value.has(/\+\d|\d[)\]】]/) ? { field: 'other', words, value } : undefined;
}

export function sectionsOf(lines: readonly Line[], notes: Notes): Section[] {
  const sections: Section[] = [{ field: 'top', heading: lines[0]!, lines: [] }];
  const open = (field: Section['field'], heading: Line, label?: Label) =>
    sections.push({ field, heading, label, lines: [] });

  function openLabel(line: Line, label: Label): void {
    const { field, words, value } = label;
    open(field, line, label);
    if (field === 'other') return notes.unplaced(line.number, line.body);
    // A list's budget, as in 特徵（共15骰）, is the form's own.
    const hint = words.cut(/(?=\()/)?.[1];
    if (hint && !(isList(field) && hint.is(pattern`\((?:${BUDGET}|[ +\d])+\)`))) notes.unplaced(line.number, hint);
    if (value.length === 0) return;
    const isDenied = isList(field) && field !== 'traits' && isDenial(value);
    if (isHint(label) || isDenied) notes.unplaced(line.number, value);
    else sections.at(-1)!.lines.push(partOf(line, value));
    // Nothing below 「寵物：無」 is a pet, though below 「防具：無」 there may be more items.
    if ((isDenied || isNothing(value)) && /^(?:pets|summons|related)$/.test(field)) open('other', line);
  }

  for (const [i, typed] of lines.entries()) {
    for (const line of splitAtLabels(typed, sections.at(-1)!.field)) {
      const label = labelAfter(sections.at(-1)!, line);
      // A link or a picture may stand in the middle of any field.
      if (/^(?:https?:\/\/[^ ]+|\[圖片?:[^\]]*\])$/.test(line.body.key)) notes.unplaced(line.number, line.whole);
      else if (isPrintedBySite(line.whole)) {
        notes.unplaced(line.number, line.whole);
        if (sections.length > 1) open('other', line);
      } else if (label) openLabel(line, label);
      else {
        if (resumesTraits(sections, line, lines[i + 1])) open('traits', line);
        sections.at(-1)!.lines.push(line);
      }
    }
  }
  return sections;
}

/** Whether a line goes on with the traits, after tools or a description that were listed under one of them. */
function resumesTraits(sections: readonly Section[], line: Line, next: Line | undefined): boolean {
  const [before, { field, heading }] = [sections.at(-2), sections.at(-1)!];
  const trait = before?.field === 'traits' ? before.lines.at(-1) : undefined;
  if (!trait || line.body.length === 0 || (field !== 'items' && field !== 'description')) return false;
  if (!/\d[)\]】]/.test(line.body.key) || line.indent > trait.indent) return false;
  const isUnderTrait = heading.indent > trait.indent && heading.number > before!.heading.number;
  return isUnderTrait || !before!.label || (next !== undefined && labelOf(next.body)?.field === field);
}
