import type { Span } from '../text/span.js';

const LABELS = {
  name: /^(?:(?:角色|人物)?(?:名字|姓名|名稱)|(?:角色|人物)[名卡]?|pc名?|(?:character |char |pc |full )?name|character)$/,
  gender: /^(?:(?:角色)?性別|gender|sex)$/,
  race: /^(?:(?:角色)?種族|種類|品種|race|species)$/,
  profession: /^(?:(?:角色)?職業|profession|occupation|class|job)$/,
  age: /^(?:(?:角色)?年[齡紀]|age)$/,
  description:
    /^(?:(?:角色|人物)?(?:描述|簡介|介紹|外[貌觀表型]|個性|性格)(?:描述|特徵)?|description|desc|appearance|personality|concept)$/,
  background:
    /^(?:(?:角色|人物)?(?:背景|經歷|故事|生平)(?:故事|設定|介紹)?|background|backstory|history|bio(?:graphy)?)$/,
  hook: /^(?:鉤子|弱點|hooks?)$/,
  tale: /^(?:傳記|tale)$/,
  luckyShots: /^(?:幸運一擊|lucky shots?)$/,
  traits:
    /^(?:(?:角色|人物|特殊|主要|次要)?(?:特徵|技能|專長|能力|特質|特技)(?:[與和及/、&](?:技能|特徵))?骰?(?:列表|分配)?|屬性骰|(?:(?:primary|secondary|other|main) )?(?:cliches?|traits?|skills?|abilities))$/,
  related: /^(?:相關(?:特徵|技能)?|(?:寵物|召喚[物獸])的?(?:相關|特徵|技能)骰?|pet (?:cliches|traits|skills))$/,
  pets: /^(?:寵物(?:名字?|名稱)?|[夥伙]伴|隨從|坐騎|pets?|sidekicks?|companions?|familiars?|shield-?mates?)$/,
  summons: /^(?:可?召喚[物獸](?:列表|清單|名稱)?|召喚(?:列表|清單|道具)?|summons?|summonables?)$/,
  items:
    /^(?:(?:隨身|攜帶的?|持有|普通|一般|其[他它餘]|加值|無加值|特殊|隨身攜帶的?)?(?:道具|物品|裝備)(?:[和與及/、&](?:道具|物品|裝備))?(?:欄|列表|清單)?|(?:其[他它餘])?(?:[有無]|沒有)加值的?(?:道具|物品)?|[持所]有物|所持[品物]|隨身物|背包|行李|(?:proper )?tools(?: of (?:the )?trade)?|(?:other |bonus[- ]die )?(?:items?|gear|equipment)|inventory|possessions|belongings)$/,
  other:
    /^(?:玩家(?:名字?|名稱|id)?|pl|身高|體重|等級|陣營|信仰|出身|[理夢]想|(?:人際)?關係|簽名檔?|目標|喜好|興趣|口頭禪|座右銘|[外綽]號|(?:喜歡|討厭)(?:的.{1,3})?|血型|生日|國籍|補充|稱號|備註|附註|其[他它]|屬性|能力值|金錢|[hm]p|player(?: name)?|level|height|weight|alignment|notes?|quotes?|stats|attributes)$/,
};

/** These also name items, so they are labels only before a colon, or in brackets with a line to themselves. */
const KIND_OF_ITEM = /^(?:武器|防具|工具|飾品|消耗品|雜物|weapons?|armou?r)$/;

/** The part of the form that a label opens. `other` has no place on a sheet. */
export type Field = keyof typeof LABELS;

export const isList = (field: string): boolean => /^(?:traits|related|pets|summons|items)$/.test(field);

export interface Label {
  readonly field: Field;
  readonly words: Span;
  /** The rest of the line. */
  readonly value: Span;
}

function fieldOf(key: string, hasColon: boolean): Field | undefined {
  if (KIND_OF_ITEM.test(hasColon ? key : (/^[【[<](.*)[】\]>]$/.exec(key)?.[1] ?? ''))) return 'items';
  const [, words = '', hint = ''] = /^([^(]*)(\(.*\))?[ =*~—★☆◆◇■□-]*$/.exec(key) ?? [];
  const bare = words.replace(/[【】[\]「」<>]|(?<![a-z]) | (?![a-z])|[=*~—★☆◆◇■□]|-(?![a-z])/g, '');
  const unnumbered = hasColon ? bare.replace(/#?[1-9一二三四五六]$/, '') : bare;
  const field = (Object.keys(LABELS) as Field[]).find((each) => LABELS[each].test(isList(each) ? unnumbered : bare));
  // 召喚(3) is a trait.
  return field !== 'traits' && /^\(\d(?:\/\d|d6?|骰)?\)$/.test(hint) ? undefined : field;
}

const ALSO_A_TRAIT = /^(?:召喚|外貌|個性|經歷|summon|appearance|personality|history)$/;

/** The ways to set a label off, each with the start of a value that makes it the name of a trait instead. */
const LAYOUTS = [
  { layout: /^([^:|=]{1,60})(?:[:|]|=(?!=))/, dice: /^\d(?:d6?|骰|顆)?(?:$| ?[|:,、])|^\dd6/, hasColon: true },
  { layout: /^[【[<]([^】\]>]{1,30})[】\]>]/, dice: /^[([]?\d(?:d6?|骰|顆)?(?:[)\]/ :]|$)/, hasColon: false },
  { layout: /^(.{1,60})$/, dice: /./, hasColon: false },
  { layout: /^(\p{sc=Han}{2,8})(?:\/|(?=[ 【[]))/u, dice: /^[([【]?\d/, hasColon: false },
  { layout: /^([a-z ]{3,20}) [-—] /, dice: /^\d$/, hasColon: false },
];

/** The label that a line starts with. */
export function labelOf(line: Span): Label | undefined {
  for (const { layout, dice, hasColon } of LAYOUTS) {
    const [found, words] = layout.exec(line.key) ?? [];
    const field = words === undefined ? undefined : fieldOf(words.trim(), hasColon);
    if (!field) continue;
    const value = line.slice(found!.length).trim(' |:=', ' |');
    const isTrait =
      dice.test(value.key) && (hasColon ? ALSO_A_TRAIT.test(words!.trim()) : !/^(?:age|other)$/.test(field));
    if (!isTrait) return { field, words: line.slice(0, found!.length).trim(' :|='), value };
  }
  return undefined;
}

interface LaterLabel {
  readonly start: number;
  readonly field: Field;
}

/** The labels of a line such as 【性別】女【年齡】27. */
const bracketedLabels = (line: Span): LaterLabel[] =>
  line.groups().flatMap(({ start, end }) => {
    const field = line.key[start] === '【' && fieldOf(line.key.slice(start, end), false);
    return field && labelOf(line.slice(start, end + 8)) ? [{ start, field }] : [];
  });

/** Where labels stand in the middle of a line, as in 「性別：女　年齡：27」. */
export function laterLabels(line: Span, first: Label | undefined): LaterLabel[] {
  const outline = line.outline();
  const beforeColons = Array.from(outline.matchAll(/:/g)).flatMap(({ index }) => {
    const from = Math.max(0, index - 24);
    for (const gap of outline.slice(from, index).matchAll(/[ |,、;。/】\])—]/g)) {
      const start = from + gap.index + 1;
      const field = fieldOf(outline.slice(start, index), true);
      if (field) return [{ start, field }];
    }
    return [];
  });
  const isBracketed = first?.words.key.startsWith('【') && !isList(first.field);
  return isBracketed ? [...beforeColons, ...bracketedLabels(line)].sort((a, b) => a.start - b.start) : beforeColons;
}
