import { LIMITS } from '../../../../core/data/limits.js';
import type { Summonable } from '../../model/sheet.js';
import { cutDetails, type Details, SUMMON_DETAILS } from '../braces.js';
import type { Notes } from '../notes.js';
import { isBulleted, joinSpans, type Line, pattern, Span } from '../text/index.js';
import { afterUseLabel, isChatter, isNameLike, isNothing, isRemark } from '../text/wording.js';
import { type Found, traitsIn, withOwner } from '../traits/trait-line.js';
import { TraitList } from '../traits/trait-list.js';
import { SUMMONED_GEAR } from '../words/things.js';

/** If a blank line or a bullet sets one companion off, the next will be set off too. */
type ListLine = Line & { readonly isSetOff: boolean };

interface Companion {
  readonly name: Span;
  readonly line: ListLine;
  /** Whether its line could as well be a remark or another field. Then only traits show that it is a companion. */
  readonly isDoubtful: boolean;
  readonly said: Span[];
  readonly traits: TraitList;
  readonly details?: Details;
}

/** 「小白（牧羊犬）」 or 「咩咩：很兇的公羊」, as a name and what is said of it. */
function nameAndWords(words: Span): [name: Span, said: Span] {
  const whole = words.trim(' |', ' :|,、—-');
  const [group] = whole.groups();
  if (group?.start === 0) return [whole.slice(1, group.end - 1).trim(), whole.slice(group.end).trim(' :|,—-', '')];
  const [name, said] = whole.cut(/[:|,。]|—+| - |(?=\()/) ?? [whole, whole.slice(0, 0)];
  return [name, said.key.startsWith('(') ? said.unwrapped() : said];
}

const startsWithName = (words: Span) => isNameLike(nameAndWords(words)[0]) && !afterUseLabel(words);
const isGear = (name: Span) => name.has(pattern`${SUMMONED_GEAR}$`);

/** The pets or the summons of a card, as they are read. */
export class Companions {
  private readonly all: Companion[] = [];
  /** The one that is being described. */
  current: Companion | undefined;

  constructor(
    private readonly kind: 'pets' | 'summons',
    private readonly notes: Notes,
  ) {}

  /** Reads what stands under 寵物 or 召喚物 or, for one more of them, under its own 名字. */
  read(lines: readonly Line[]): void {
    this.current = undefined;
    this.readLines(lines);
  }

  /** Words that stand alone on the line `related`, beside ──相關 or a companion's own 種族, name nobody. */
  readLines(lines: readonly Line[], related?: Line): void {
    for (const [i, typed] of lines.entries()) {
      const line = { ...typed, isSetOff: isBulleted(typed) || lines[i - 1]?.body.length === 0 };
      if (isNothing(line.body) || /^[【】[\] ]*$/.test(line.body.key)) continue;
      const { lead, traits } = withOwner(traitsIn(line.body));
      // 史萊姆2 alone is a name.
      const isName = !this.current && lead.length === 0 && traits.length === 1 && traits[0]!.style === 'bare';
      const isMention = this.current && traits.length > 0 && lead.length > 0 && !startsWithName(lead);
      if (traits.length > 0 && !isName && !isMention) this.readTraits(line, lead, traits);
      else this.readWords(line, line.number !== related?.number && !isMention);
    }
  }

  private open(words: Span, line: ListLine, { mayReturn = false, isDoubtful = false } = {}): void {
    const [entry, details] = this.kind === 'summons' ? cutDetails(words, SUMMON_DETAILS) : [words];
    const [name, said] = nameAndWords(entry);
    if (name.length === 0 || name.length > LIMITS.name) return this.notes.unplaced(line.number, words);
    // Names may be listed first, and each come back with its traits.
    const earlier = mayReturn ? this.all.slice(-20) : [];
    this.current = earlier.find((each) => each.name.text === name.text && each.traits.size === 0);
    const added = { name, line, isDoubtful, details, said: [], traits: new TraitList(this.notes) };
    if (!this.current) this.all.push((this.current = added));
    this.current.said.push(said);
  }

  private readTraits(line: ListLine, lead: Span, traits: readonly Found[]): void {
    if (lead.length > 0) this.open(lead, line, { mayReturn: true });
    else if (!this.current) {
      // "Loyal Dog (3)" is both the companion and its trait.
      const owner = traits[0]!.style === 'named' ? new Span(this.kind === 'pets' ? '寵物' : '召喚物') : traits[0]!.name;
      this.open(owner, line);
      this.notes.add(line.number, 'guessedName', { name: owner.text });
    }
    for (const [i, found] of traits.entries()) {
      // The next companion's name may stand between two traits: 火鼠【啃咬2】、火鴉【飛行2】.
      const next = found.after.key.search(/(?:^ ?[、,/]|[;。])(?! ?and $)[^、,;。]{1,40}$|[、, ][^、,;。 ]{1,20}: ?$/);
      const name = found.after.slice(next).trim(' 、,;。/', ' ');
      const isNext = i < traits.length - 1 && next >= 0 && startsWithName(name);
      const own = isNext ? { ...found, after: found.after.slice(0, next) } : found;
      if (this.current) this.current.traits.add(own, line);
      else this.notes.unplaced(line.number, joinSpans([own.name, own.after]));
      if (isNext) this.open(name, line, { mayReturn: true });
    }
  }

  /** Whether a line with no trait starts on another companion, rather than saying more of `current`. */
  private startsAnother(line: ListLine, current: Companion): boolean {
    const { body, indent } = line;
    if (!startsWithName(body) || isRemark(nameAndWords(body)[0])) return false;
    if (line.isSetOff || current.line.isSetOff) return line.isSetOff;
    if (current.traits.size === 0 && /^[^(:]{4,}的|^(?:一[隻頭條匹個]|an? )/.test(body.key)) return false;
    return indent <= current.line.indent && (isNameLike(body) || /^[^,。]{1,40}?(?:[:(]| - )|^【/.test(body.key));
  }

  private readWords(line: ListLine, mayName: boolean): void {
    const { body, number } = line;
    const { current } = this;
    const [name] = nameAndWords(body);
    if (isChatter(name) || (!current && !mayName)) return this.notes.unplaced(number, body);
    if (current && !(mayName && this.startsAnother(line, current))) {
      if (current.traits.size > 0 || body.key.startsWith('【')) current.traits.addWords(line);
      else current.said.push(afterUseLabel(body) ?? body);
      return;
    }
    const isUnlike = (above: ListLine) => line.isSetOff > above.isSetOff || body.has(/:/) > above.body.has(/:/);
    const isDoubtful = current && (current.isDoubtful || isUnlike(current.line)) && !isBulleted(line) && !isGear(name);
    // 「狗、猴子（很吵）」 lists two, but "Arrow, a grey hawk" is one.
    const names = body.split(/、|, /);
    const isName = (each: Span) => isNameLike(each.cut(/(?<=.)\(/)?.[0] ?? each) && !each.startsWith('a an the who my');
    for (const words of names.every(isName) ? names : [body]) this.open(words, line, { isDoubtful });
  }

  /** The companions that there is no doubt of, as summons. The rest are noted. */
  finish(): Summonable[] {
    const summons = new Set<string>();
    return this.all.flatMap(({ name, said, traits, details, isDoubtful, line: { number: line } }) => {
      const [words, isSummon] = [joinSpans(said, '\n'), this.kind === 'summons'];
      if (isDoubtful && traits.size === 0) this.notes.unplaced(line, joinSpans([name, words], ' '));
      else if (isSummon && summons.has(name.text)) this.notes.add(line, 'listedTwice', { name: name.text });
      else {
        summons.add(name.text);
        const entry = { name: name.text, use: words.text || undefined, traits: traits.finish() };
        if (details) return { ...entry, ...details };
        if (name.has(/^一[隻只頭條匹個]|叫|named|called/)) this.notes.add(line, 'guessedName', { name: name.text });
        this.notes.keep(line, name, 'name');
        this.notes.keep(line, words, 'petUse');
        const isItem = isSummon && (words.has(/^\(?(?:召喚)?(?:道具|item\b)/) || (traits.size === 0 && isGear(name)));
        if (isItem) this.notes.add(line, 'guessedSummonedItem', { summon: name.text });
        return { ...entry, kind: isItem ? 'item' : undefined };
      }
      return [];
    });
  }
}
