import { LIMITS } from '../../../../core/data/limits.js';
import type { Line } from '../text/lines.js';
import type { Notes } from '../notes.js';
import type { Span } from '../text/span.js';
import { CHATTER, isHeading, isNameLike, isNothing } from '../text/phrases.js';

/** The fields of the form that take one line. */
export type Short = 'name' | 'gender' | 'race' | 'profession' | 'age';

/** Those that take any number of lines. */
export type Prose = 'description' | 'background' | 'hook' | 'tale';

const CALLED = /(?<=叫做?|名字是)(?!做)[^,。 ]{1,16}(?=[,。 ])/;

/** The name in 「我的角色叫阿光，…」, 「阿光的角色卡」 or "== Wren ==". */
function nameIn(words: Span): Span {
  const called = CALLED.exec(words.key);
  if (called) return words.slice(called.index, called.index + called[0].length);
  const name = words.trim(' <', ' >:=*~—-★☆').unwrapped();
  return name.slice(0, name.key.search(/(?:的(?:角色|人物)卡)?$/));
}

/** The parts of a card that are no lists, as they are read. */
export class Answers {
  readonly given: { [field in Short | Prose]?: string } & { luckyShots?: number } = {};

  constructor(private readonly notes: Notes) {}

  /** Takes words at the top of a card as its name, if they can be one. */
  guessName(words: Span, { number }: Line): boolean {
    const name = nameIn(words);
    const isRemark = isHeading(name) || CHATTER.test(name.key) || /狀態|目前|\bstatus\b|\bcurrent\b/.test(name.key);
    if ('name' in this.given || isRemark || !isNameLike(name)) return false;
    if (CALLED.test(words.key)) this.notes.unplaced(number, words);
    this.given.name = name.text;
    this.notes.add(number, 'guessedName', { name: name.text });
    return true;
  }

  /** Takes the first answer to a field. */
  answer(field: Short | 'luckyShots', { body, number }: Line): void {
    if (field in this.given || (field === 'name' && body.length > LIMITS.name))
      return this.notes.unplaced(number, body);
    if (field === 'luckyShots') {
      // A number, or boxes to tick.
      const digits = /^\d{1,7}\b/.exec(body.key)?.[0];
      const shots = digits ?? body.key.match(/\[ ?\]|[□○☐]/g)?.length;
      if (shots !== undefined) this.given.luckyShots = Number(shots);
      if (!isNothing(body)) this.notes.unplaced(number, body.slice(digits?.length ?? 0).trim());
    } else if (field !== 'name') this.given[field] = body.text;
    // 空 is a common name.
    else if (!isNothing(body) || body.key === '空')
      this.given.name = (body.key.startsWith('【') ? body.unwrapped() : body).text;
  }

  /** Adds to a field: 外貌 and 個性 are both description. */
  tell(field: Prose, lines: readonly Line[]): void {
    const texts = lines.map(({ whole, body }) => (body.length > 0 ? whole.text : ''));
    const text = texts.slice(texts.findIndex(Boolean), texts.findLastIndex(Boolean) + 1).join('\n');
    if (text) this.given[field] = field in this.given ? `${this.given[field]}\n${text}` : text;
  }
}
