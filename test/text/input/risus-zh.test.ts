import { risus, risusPhrases } from 'trpg-rules/risus';
import { describe, expect, test } from 'vitest';
import { play } from '../../support/play.js';
import { reader } from './table.js';

const trait = (name, dice, more?) => ({ name, dice, ...more });
const actors = [
  {
    id: 'ming',
    name: '阿明',
    side: 'party',
    owner: 'p1',
    traits: [trait('劍術', 4), trait('火球魔法', 3)],
    items: [{ name: '解毒劑', cures: ['poison'] }, { name: '繩子' }],
    pets: [{ id: 'dog', name: '小白', traits: [trait('撕咬', 2)] }],
  },
  {
    id: 'mei',
    name: '小美',
    side: 'party',
    owner: 'p2',
    traits: [trait('治療', 4, { tags: ['heal'] }), trait('召喚術', 3, { tags: ['summon'] })],
    summons: [{ name: '火精靈', traits: [trait('火焰', 3)] }],
  },
  { id: 'goblin', name: '哥布林', side: 'foes', traits: [trait('短刀', 3)] },
  { id: 'king', name: '哥布林王', side: 'foes', traits: [trait('巨斧', 4), trait('咆哮', 2)] },
  { id: 'spy', name: '刺客', side: 'foes', hidden: true, traits: [trait('暗殺', 4)] },
];
const zh = risusPhrases['zh-TW'];

function fight(first = 'party') {
  const table = play(risus, actors);
  table.submit({ type: 'startCombat', first });
  return table;
}

const attack = (trait, ...targets) => ({ type: 'attack', actor: 'ming', trait, targets });

describe("on a player's turn", () => {
  const table = fight();
  table.submit({ type: 'applyStatus', target: 'ming', status: 'poison' });
  const [ming, mei] = [reader(zh, table, 'p1'), reader(zh, table, 'p2')];

  test.each([
    ['用劍術攻擊哥布林', attack('劍術', 'goblin')],
    ['我用劍術砍哥布林！', attack('劍術', 'goblin')],
    ['我要用【劍術】攻擊「哥布林王」', attack('劍術', 'king')],
    ['攻擊 哥布林 劍術', attack('劍術', 'goblin')],
    ['哥布林 劍術 攻擊', attack('劍術', 'goblin')],
    ['攻擊哥布林，用劍術。', attack('劍術', 'goblin')],
    ['對哥布林王使用火球魔法攻擊', attack('火球魔法', 'king')],
    ['阿明以劍術同時攻擊哥布林和哥布林王', attack('劍術', 'goblin', 'king')],
    ['用劍術打哥布林王、哥布林～', attack('劍術', 'king', 'goblin')],
    ['阿明不用特徵攻擊哥布林', { type: 'attack', actor: 'ming', targets: ['goblin'] }],
    ['小白咬哥布林', { type: 'attack', actor: 'dog', trait: '撕咬', targets: ['goblin'] }],
    ['讓小白攻擊哥布林', { type: 'attack', actor: 'dog', trait: '撕咬', targets: ['goblin'] }],
    ['小白輔助我', { type: 'help', actor: 'dog', trait: '撕咬', target: 'ming' }],
    ['喝解毒劑', { type: 'useItem', actor: 'ming', item: '解毒劑' }],
    ['對自己使用解毒劑', { type: 'useItem', actor: 'ming', item: '解毒劑', target: 'ming' }],
    ['把繩子交給小美', { type: 'give', actor: 'ming', item: '繩子', target: 'mei' }],
    ['給小美繩子', { type: 'give', actor: 'ming', item: '繩子', target: 'mei' }],
    ['我這回合跳過', { type: 'wait', actor: 'ming' }],
    ['劍術檢定', { type: 'check', actor: 'ming', trait: '劍術' }],
    ['用劍術檢定（劈開木門）', { type: 'check', actor: 'ming', trait: '劍術', label: '劈開木門' }],
    ['劍術檢定：劈開木門', { type: 'check', actor: 'ming', trait: '劍術', label: '劈開木門' }],
  ])('%s', (text, command) => expect(ming(text)).toEqual(command));

  const heal = (target, more?) => ({ type: 'heal', actor: 'mei', trait: '治療', target, ...more });
  test.each([
    ['治療 阿明', heal('ming')],
    ['阿明 治療', heal('ming')],
    ['治療 小美', heal('mei')],
    ['治療自己', heal('mei')],
    ['幫阿明補血', heal('ming')],
    ['用治療治療小白', heal('dog')],
    ['解除阿明的中毒', heal('ming', { cure: ['poison'] })],
    ['幫阿明解毒', heal('ming', { cure: ['poison'] })],
    ['召喚火精靈', { type: 'summon', actor: 'mei', trait: '召喚術', summon: '火精靈' }],
    ['召喚', { type: 'summon', actor: 'mei', trait: '召喚術', summon: '火精靈' }],
    ['待命', { type: 'wait', actor: 'mei' }],
  ])('%s', (text, command) => expect(mei(text)).toEqual(command));

  test.each([
    ['我攻擊哥布林', '要選哪個特徵：劍術、火球魔法？'],
    ['攻擊哥布林', '要選哪個角色：阿明、小白？'],
    ['用劍術攻擊', '要選哪個目標：哥布林、哥布林王？'],
    ['不要用劍術攻擊哥布林', '看不懂這個指令裡的「不要」。'],
    ['剛剛攻擊哥布林沒中', '看不懂這個指令裡的「剛剛」。'],
    ['別攻擊哥布林', '看不懂這個指令裡的「別」。'],
    ['可以用劍術攻擊哥布林嗎', '看不懂這個指令裡的「可以」。'],
    ['用劍術攻擊哥布林？', '看不懂這個指令裡的「？」。'],
    ['用劍術攻擊哥布林或哥布林王', '看不懂這個指令裡的「或」。'],
    ['用弓術攻擊哥布林', '看不懂這個指令裡的「弓術」。'],
    ['小美攻擊', '你不能替小美這麼做。'],
    ['哥布林攻擊阿明', '你不能替哥布林這麼做。'],
    ['我用劍術攻擊我自己', '現在不能選「阿明」作為目標，可以選小白、小美、哥布林、哥布林王。'],
    ['結束回合', '你現在不能「結束回合」。'],
    ['對哥布林施放火球魔法', '看不出這是什麼指令。'],
    ['今天天氣真好', '看不出這是什麼指令。'],
    ['', '看不出這是什麼指令。'],
    ['劍術檢定 難度10', '你現在不能指定難度。'],
    ['我閃避', '阿明沒有這樣的攻擊需要應對。'],
  ])('%s is refused', (text, sentence) => expect(ming(text)).toBe(sentence));

  test("another's action is never read as an attack on them", () => {
    expect(ming.failure('小美攻擊哥布林')).toBeDefined();
    expect(ming.failure('小美用劍術攻擊哥布林')).toBeDefined();
  });

  test("a hidden actor's name reads like nobody's", () => {
    expect(JSON.stringify(ming.failure('用劍術攻擊刺客'))).toBe(
      JSON.stringify(ming.failure('用劍術攻擊刺蝟')).replaceAll('蝟', '客'),
    );
  });

  test('a question is answered by a name, and anything else is a new command', () => {
    const who = ming.failure('攻擊哥布林');
    expect(ming('小白', { answering: who })).toEqual({
      type: 'attack',
      actor: 'dog',
      trait: '撕咬',
      targets: ['goblin'],
    });
    expect(ming('【劍術】', { answering: ming.failure('我攻擊哥布林') })).toEqual(attack('劍術', 'goblin'));
    expect(ming('我待命', { answering: who })).toEqual({ type: 'wait', actor: 'ming' });
  });
});

test('a namesake is named by its number, with or without 號', () => {
  const table = play(risus, [actors[0], actors[2], { ...actors[2], id: 'other' }]);
  table.submit({ type: 'startCombat' });
  for (const name of ['哥布林2號', '哥布林2', '哥布林 ２']) {
    expect(reader(zh, table, 'p1')(`用劍術攻擊${name}`)).toEqual(attack('劍術', 'other'));
  }
});

describe('under attack', () => {
  const table = fight('foes');
  table.submit({ type: 'attack', actor: 'goblin', trait: '短刀', targets: ['ming', 'dog'] });
  table.submit({ type: 'respond', actor: 'dog', with: 'dodge', trait: '撕咬' }, { faces: [6, 6] });
  const respond = (how, more?) => ({ type: 'respond', actor: 'ming', with: how, trait: '劍術', ...more });

  test.each([
    ['用劍術閃避', respond('dodge')],
    ['劍術 防禦', respond('defend')],
    ['用劍術擋下哥布林的攻擊', respond('defend', { opponent: 'goblin' })],
    ['我用劍術反擊！', respond('counter')],
    ['讓小白擋刀', { type: 'respond', actor: 'ming', with: 'cover', by: 'dog' }],
    ['小白援護我', { type: 'respond', actor: 'ming', with: 'cover', by: 'dog' }],
    ['閃避', '要選哪個特徵：劍術、火球魔法？'],
    ['應對', '要選哪個應對方式：防禦、迴避、反擊、援護防禦、承受攻擊？'],
    ['用劍術攻擊哥布林', '還沒輪到阿明行動。'],
  ])('%s', (text, wanted) => expect(reader(zh, table, 'p1')(text)).toEqual(wanted));

  test('an ally helps', () => {
    const help = { type: 'help', actor: 'mei', trait: '召喚術', target: 'ming', with: 'dodge' };
    expect(reader(zh, table, 'p2')('用召喚術幫阿明閃避')).toEqual(help);
  });
});

describe('the GM', () => {
  const table = fight('foes');
  table.submit({ type: 'applyStatus', target: 'ming', status: 'poison' });

  test.each([
    ['結束回合', { type: 'endTurn' }],
    ['戰鬥結束', { type: 'endCombat' }],
    ['小美中毒', { type: 'applyStatus', target: 'mei', status: 'poison' }],
    ['小美中毒了', { type: 'applyStatus', target: 'mei', status: 'poison' }],
    ['讓小美睡著 三回合', { type: 'applyStatus', target: 'mei', status: 'sleep', turns: 3 }],
    ['小美麻痺２回合', { type: 'applyStatus', target: 'mei', status: 'paralysis', turns: 2 }],
    ['解除阿明的中毒', { type: 'removeStatus', target: 'ming', status: 'poison' }],
    ['阿明解除中毒', { type: 'removeStatus', target: 'ming', status: 'poison' }],
    ['哥布林攻擊小美', { type: 'attack', actor: 'goblin', trait: '短刀', targets: ['mei'] }],
    ['哥布林王用巨斧砍阿明跟小美', { type: 'attack', actor: 'king', trait: '巨斧', targets: ['ming', 'mei'] }],
    ['刺客攻擊小美', { type: 'attack', actor: 'spy', trait: '暗殺', targets: ['mei'] }],
    ['阿明 劍術檢定 難度十五 暗骰', { type: 'check', actor: 'ming', trait: '劍術', difficulty: 15, secret: true }],
    ['阿明劍術-1', { type: 'adjust', target: 'ming', dice: { 劍術: -1 } }],
    ['給小美修正值＋２（祝福）３回合', { type: 'addModifier', target: 'mei', value: 2, name: '祝福', turns: 3 }],
    ['刺客現身', { type: 'reveal', target: 'spy', numbers: false }],
    ['公開哥布林的數值', { type: 'reveal', target: 'goblin' }],
    ['哥布林逃跑了', { type: 'withdraw', target: 'goblin' }],
    ['請小美檢定 難度10', { type: 'requestCheck', who: ['mei'], difficulty: 10 }],
    ['撤銷', { type: 'undo' }],
    ['回溯到第1步', { type: 'rewind', to: 1 }],
    ['小美攻擊哥布林', '還沒輪到小美行動。'],
    ['休息', '戰鬥中不能這麼做。'],
    ['小美沒有中毒', '看不懂這個指令裡的「沒有」。'],
    ['修改小美的角色卡', '這個指令需要角色卡或其他設定資料，無法只用一句話下達。'],
  ])('%s', (text, wanted) => expect(reader(zh, table)(text)).toEqual(wanted));
});

describe('healed dice', () => {
  const table = play(risus, actors);
  table.submit({ type: 'adjust', target: 'ming', dice: { 劍術: -2, 火球魔法: -2 } });
  table.do({ type: 'heal', actor: 'mei', trait: '治療', target: 'ming' }, 6, 6, 2, 2);
  const allocate = (dice) => ({ type: 'allocate', actor: 'ming', dice });

  test.each([
    ['分配 劍術1 火球魔法1', allocate({ 劍術: 1, 火球魔法: 1 })],
    ['分配一骰給劍術，一骰給火球魔法', allocate({ 劍術: 1, 火球魔法: 1 })],
    ['全部加在劍術', allocate({ 劍術: 2 })],
    ['劍術1 火球魔法1', allocate({ 劍術: 1, 火球魔法: 1 })],
    ['分配劍術1', '合計必須剛好是2，而不是1。'],
    ['分配', '請一併寫出各特徵的骰數。'],
  ])('%s', (text, wanted) => expect(reader(zh, table, 'p1')(text)).toEqual(wanted));
});
