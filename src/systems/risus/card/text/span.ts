/** Stands in a key for a character that must not be read as syntax. It is a letter that no pattern names. */
export const LITERAL = 'ꙮ';

// Pairs of a character and what it is read as: marks first, then the Simplified forms of the words that we look for.
const FOLDS =
  '︰:﹕:∶:﹐,﹔;﹑、､、｡。﹙(﹚)✕×✖×−-–—―—─—━—\t|│|〖【〗】〔【〕】《【》】〈【〉】『「』」ée•・·・' +
  '称稱别別种種职職业業龄齡岁歲绍紹简簡历歷经經设設观觀个個征徵长長宠寵关關唤喚兽獸随隨带帶携攜装裝备備击擊' +
  '御禦闪閃回迴愈癒疗療医醫维維术術师師复復伤傷检檢调調侦偵寻尋潜潛开開锁鎖说說觉覺识識颗顆点點数數总總计計' +
  '级級范範围圍却卻续續节節页頁楼樓层層无無没沒暂暫剑劍枪槍锤錘鎚錘铠鎧护護挡擋药藥剂劑标標签籤类類双雙运運' +
  '发發编編辑輯该該声聲请請谢謝审審备備注註体體与與块塊张張条條两兩导導灵靈坚堅学學机機于於属屬议議题題资資' +
  '钩鉤丧喪蚀蝕恶噁聋聾痹痺余餘饰飾头頭连連结結图圖样樣气氣来來为為会會后後对對时時这這钱錢币幣' +
  '镜鏡灯燈烛燭书書册冊纸紙笔筆壶壺锅鍋绳繩盘盤铃鈴伞傘针針弹彈粮糧环環链鏈坠墜举舉报報评評赞讚爱愛欢歡讨討厌厭惯慣当當风風状狀态態间間语語习習项項优優';

function foldOne(character: string): string {
  const code = character.charCodeAt(0);
  if (code >= 0xff01 && code <= 0xff5e) return String.fromCharCode(code - 0xfee0).toLowerCase();
  if (code >= 65 && code <= 90) return character.toLowerCase();
  const index = FOLDS.indexOf(character);
  return index % 2 === 0 ? FOLDS[index + 1]! : character;
}

/** A pair of brackets and what they hold. `end` is past the closing one. */
export interface Group {
  readonly start: number;
  readonly end: number;
}

const OPENERS = '([【「{';
const CLOSERS = ')]】」}';

/**
 * A piece of a card in two forms of the same length. Patterns look at the `key`, which is half-width, lower-case and
 * Traditional; what goes on the sheet is cut from the `text`, as it was typed.
 */
export class Span {
  constructor(
    readonly text: string,
    readonly key: string = text.replace(/[^ -@[-~]/g, foldOne),
  ) {}

  get length(): number {
    return this.text.length;
  }

  slice(start: number, end?: number): Span {
    return new Span(this.text.slice(start, end), this.key.slice(start, end));
  }

  /** Without any of the characters `before` at its start, and `after` at its end. */
  trim(before = ' |', after = before): Span {
    let [start, end] = [0, this.length];
    while (start < end && before.includes(this.key[start]!)) start++;
    while (start < end && after.includes(this.key[end - 1]!)) end--;
    return this.slice(start, end);
  }

  /** The outermost brackets, in order. Players mix their kinds, so any one closes any other. */
  groups(): Group[] {
    const groups: Group[] = [];
    const open: number[] = [];
    for (let i = 0; i < this.length; i++) {
      if (OPENERS.includes(this.key[i]!)) open.push(i);
      if (open.length === 0 || !CLOSERS.includes(this.key[i]!)) continue;
      const start = open.pop()!;
      while (groups.length > 0 && groups.at(-1)!.start > start) groups.pop();
      groups.push({ start, end: i + 1 });
    }
    return groups;
  }

  /** The key, with nothing to be found inside brackets. */
  outline(): string {
    let outline = '';
    for (const { start, end } of this.groups()) {
      outline += this.key.slice(outline.length, start + 1) + LITERAL.repeat(end - start - 2);
    }
    return outline + this.key.slice(outline.length);
  }

  /** The parts, trimmed and not empty, between the matches of a global pattern outside brackets. */
  split(separator: RegExp): Span[] {
    const parts: Span[] = [];
    let start = 0;
    for (const { index, 0: found } of this.outline().matchAll(separator)) {
      parts.push(this.slice(start, index));
      start = index + found.length;
    }
    return [...parts, this.slice(start)].map((part) => part.trim()).filter((part) => part.length > 0);
  }

  /** What stands before and after the first match outside brackets. */
  cut(separator: RegExp): [Span, Span] | undefined {
    const found = separator.exec(this.outline());
    return found ? [this.slice(0, found.index).trim(), this.slice(found.index + found[0].length).trim()] : undefined;
  }

  /** Without brackets that stand around all of it. */
  unwrapped(): Span {
    const [group] = this.groups();
    return group?.start === 0 && group.end === this.length ? this.slice(1, -1).trim() : this;
  }
}

/** The spans that are not empty, as one. */
export function joinSpans(spans: readonly Span[], between = ''): Span {
  const parts = spans.filter(({ length }) => length > 0);
  return new Span(parts.map(({ text }) => text).join(between), parts.map(({ key }) => key).join(new Span(between).key));
}
