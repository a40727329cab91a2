import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unwrap } from '../../../../src/index.js';
import { parseCard } from '../../../../src/systems/risus/index.js';
import { readingOf } from './cards.js';

const words = (list) => list.split('|');

const SCRIPTS = [
  {
    labels: { name: '名字', age: '年齡', traits: '特徵', pets: '寵物', summons: '召喚物', background: '背景' },
    related: '──相關',
    itemLabels: words('隨身道具和物品|道具|普通物品'),
    names: words('霧島芹|阿鐵|小黑|火蜥蜴|栗子'),
    traits: words('劍士|弓術|治癒術|高壓蒸氣噴射|第六感|巨大體型|跑'),
    items: words('長劍|乾糧|放大鏡|水袋|祖傳的護符|弓'),
    uses: words('遠近都打得到。|練了10年，一次能打2個人。'),
    prose: words('12歲離家，住在【第7區】。|曾在黑鷹小隊(3)待過2年。'),
    attack: '攻擊',
    none: '無',
    separators: ['、', ',', ';', ' ', '\n', '\n- '],
  },
  {
    labels: { name: '姓名', age: '年龄', traits: '特征', pets: '宠物', summons: '召唤物', background: '背景' },
    related: '──相关',
    itemLabels: words('随身道具和物品|道具|普通物品'),
    names: words('陈铁牛|青鸾|纸人|火鸟|大黄'),
    traits: words('剑士|炼丹|召唤术|野外求生|轻功|厚皮'),
    items: words('战斧|干粮|罗盘|绳索|圆盾'),
    uses: words('远近都打得到。|练了10年，一次能打2个人。'),
    prose: words('茅山第108代弟子。|参加过第2次战争(3)，输了。'),
    attack: '攻击',
    none: '没有',
    separators: ['、', ',', ';', ' ', '\n', '\n- '],
  },
  {
    labels: { name: 'Name', age: 'Age', traits: 'Clichés', pets: 'Pet', summons: 'Summons', background: 'Background' },
    itemLabels: words('Tools of the Trade|Items|Gear'),
    names: words('Marta Quill|Odo|Biscuit|Fire Imp|Wren'),
    traits: words('Viking|Card Sharp|Ex-Boxer|Duelist with a Grudge|Cook'),
    items: words('sword|rations|loaded dice|Old Map|rope'),
    uses: [],
    prose: words('Left home at 12.|She has brothers (2) and a dog.'),
    attack: 'attack ',
    none: 'none',
    separators: [', ', '; ', '\n', '\n- '],
  },
];

const BRACKETS = ['【N#】', '[N#]', '(N#)', '【N】#', 'N(#)', 'N (#)', 'N(1/#)', 'N #d6', '【N#d6】'];

const WRAPPERS = [
  (card) => card,
  (card) => `[quote]${card}[/quote]`,
  (card) => `引用︰${card}`,
  (card) => card.replace(/^/gm, '> '),
  (card) => card.replace(/^[^:：︰\n]+[:：︰]/gm, '[b]$&[/b]'),
  (card) => card.replace(/^(?!-)[^:：︰\n]+(?=[:：︰])/gm, '**$&**'),
  (card) => `\`\`\`\n${card}\n\`\`\``,
];

/** Digits and marks as a Chinese keyboard types them. */
const widened = (text) =>
  text.replace(/[\d()[\]:,;+/]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)).replaceAll(' ', '　');

const oneOf = (list) => fc.constantFrom(...list);
const named = (names, fields, minLength, maxLength) =>
  fc.uniqueArray(fc.record({ name: oneOf(names), ...fields }), { minLength, maxLength, selector: ({ name }) => name });

function cardsIn(script) {
  const traits = named(script.traits, { dice: fc.integer({ min: 1, max: 6 }) }, 1, 4);
  const bonus = fc.nat(3);
  const quantity = fc.option(fc.integer({ min: 2, max: 30 }), { nil: undefined, freq: 2 });
  return fc.record({
    script: fc.constant(script),
    sheet: fc.record({
      name: oneOf(script.names),
      traits,
      pets: named(script.names, { traits }, 0, 1),
      summons: named(script.names, { traits }, 0, 3),
      items: named(script.items, { bonus, quantity }, 0, 4),
    }),
    layout: fc.record({
      bracket: oneOf(BRACKETS),
      bonus: oneOf(['+#', ' +#', `(${script.attack}+#)`]),
      times: oneOf(['x', '×', '*']),
      colon: oneOf([':', ': ', '︰']),
      between: oneOf(script.separators),
      use: oneOf(['', ...script.uses]),
      prose: oneOf(script.prose),
      itemLabel: oneOf(script.itemLabels),
      empty: oneOf(['', script.none]),
      order: fc.shuffledSubarray(words('age|traits|pets|summons|items|background'), { minLength: 6 }),
      gap: oneOf(['\n', '\n\n']),
      isWide: fc.boolean(),
      wrap: oneOf(WRAPPERS),
      lineEnd: oneOf(['\n', '\r\n']),
    }),
  });
}

function written({ script, sheet, layout }) {
  const { bracket, between, colon } = layout;
  const isTall = between.startsWith('\n');
  const list = (entries, by = between) => (isTall ? by : '') + entries.join(by);
  const trait = ({ name, dice }) => bracket.replace('#', dice).replace('N', name);
  const item = ({ name, bonus, quantity }) =>
    name +
    (bonus ? layout.bonus.replace('#', bonus) : '') +
    (quantity ? `${/[a-z]$/.test(name) && !bonus ? ' ' : ''}${layout.times}${quantity}` : '');
  const companion = ({ name, traits }) => `${name}:${traits.map(trait).join(isTall ? ', ' : between)}`;
  const pet = (one) =>
    script.related ? `${one.name}\n${script.related}${colon}${list(one.traits.map(trait))}` : companion(one);
  const values = {
    name: sheet.name,
    age: '18',
    background: layout.prose,
    traits: list(sheet.traits.map((each) => trait(each) + (isTall && layout.use ? ` ${layout.use}` : ''))),
    pets: sheet.pets.map(pet).join(''),
    summons: sheet.summons.map((each) => `\n${companion(each)}`).join(''),
    items: sheet.items.length > 0 ? list(sheet.items.map(item)) : '',
  };
  const card = ['name', ...layout.order]
    .map((field) => `${script.labels[field] ?? layout.itemLabel}${colon}${values[field] || layout.empty}`)
    .join(layout.gap);
  return layout.wrap(layout.isWide && script.related ? widened(card) : card).replaceAll('\n', layout.lineEnd);
}

it('reads a sheet in any mix of brackets, script, width, wrapper, separators and order', () => {
  fc.assert(
    fc.property(oneOf(SCRIPTS).chain(cardsIn), (card) => {
      const { sheet, layout } = card;
      const current = layout.bracket.includes('/') ? 1 : undefined;
      const withCurrent = (owner) => ({ ...owner, traits: owner.traits.map((trait) => ({ ...trait, current })) });
      const text = written(card);
      expect(readingOf(unwrap(parseCard(text))), text).toEqual({
        ...withCurrent(sheet),
        pets: sheet.pets.map(withCurrent),
        summons: sheet.summons.map(withCurrent),
      });
    }),
    { numRuns: 5 * Number(process.env.RUNS ?? 100) },
  );
});
