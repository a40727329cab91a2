import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkReplay, prompts, stateOf, summarize, unwrap } from 'trpg-rules';
import { risus } from 'trpg-rules/risus';
import { afterAll, describe, expect, test } from 'vitest';
import { respond } from '../../examples/chat-bot/bot.js';
import { Channel } from '../../examples/chat-bot/channel.js';

const root = mkdtempSync(join(tmpdir(), 'chat-bot-'));
afterAll(() => rmSync(root, { recursive: true }));

/** A channel to talk in. With `restarts`, the bot reads it from disk anew for every message. */
function chat(restarts = false) {
  const folder = mkdtempSync(join(root, 'bot-'));
  let channel = new Channel(folder, 'table');
  let seeds = 0;
  const room = {
    folder,
    replies: [],
    game: () => channel.game,
    restart: () => (channel = new Channel(folder, 'table')),
    /** Sends a message, and gives the replies as they would be printed. */
    say(user, text) {
      if (restarts) room.restart();
      const replies = respond(channel, user, text, () => `seed ${seeds++}`);
      room.replies.push(...replies);
      return replies.map(({ to, text }) => (to ? `@${to} ${text}` : text)).join('\n');
    },
    /** Sends a message that must be played. */
    play(user, text) {
      const { step } = room.game();
      const said = room.say(user, text);
      expect(room.game().step, `${text}: ${said}`).toBe(step + 1);
      return said;
    },
    open: () => room.replies.flatMap(({ to, text }) => (to ? [] : text)).join('\n'),
    actor: (name) => summarize(room.game()).actors.find((actor) => actor.name === name),
  };
  return room;
}

/** Plays until the combat ends. `lineFor` gives the user and the line that answer a prompt. */
function fightOut(room, lineFor) {
  for (let i = 0; i < 200 && summarize(room.game()).inCombat; i++) {
    const [prompt] = prompts(room.game());
    const actor = prompt && stateOf(room.game()).actors.find(({ id }) => id === prompt.actor);
    room.play(...lineFor(prompt?.kind, actor));
  }
  expect(summarize(room.game()).inCombat).toBe(false);
}

function risusLine(room, foe) {
  return (kind, { name, owner, traits } = {}) => {
    if (!kind) return ['gm', '結束回合'];
    const standing = ['阿明', '小美'].find((hero) => !room.actor(hero).defeated);
    const line =
      kind === 'respond' ? `${name}用${traits[0].name}閃避` : `${name}用${traits[0].name}攻擊${owner ? foe : standing}`;
    return [owner ?? 'gm', line];
  };
}

function campaign(room) {
  room.say('gm', '/new risus zh-TW');
  expect(
    room.say('ming', '/card 名字：阿明\n特徵：【劍術4】揮劍。【弓術4】射箭。【跑步4】快跑。【游泳4】游泳。'),
  ).toMatch(/^@ming .*16骰/);
  room.play('ming', '/card 名字：阿明\n特徵：【劍術4】揮劍。【弓術3】射箭。');
  room.play('mei', '/card 名字：小美\n特徵：【杖術3】用木杖自衛。【治癒4】替同伴包紮。');
  room.play('gm', '/card 名字：哥布林\n特徵：【短刀2】');
  expect(room.play('gm', '/hidden 名字：刺客\n特徵：【暗殺4】')).toMatch(/^@gm /);
  expect(room.say('ming', '今天天氣真好')).toBe('');
  expect(room.say('ming', '/r 2d6+1 運氣')).toMatch(/^運氣：2d6\+1［\d、\d］＝\*\*\d+\*\*$/);
  room.play('gm', '刺客退場');
  expect(room.play('gm', '開始戰鬥')).toMatch(
    /第1回合[^]*阿明：劍術 4\/4、弓術 3\/3[^]*• 哥布林 {2}\n等待阿明、小美行動。$/,
  );
  expect(room.say('mei', '結束回合')).toBe('@mei 你現在不能「結束回合」。');
  expect(room.say('ming', '攻擊哥布林')).toBe('@ming 要選哪個特徵：劍術、弓術？');
  expect(room.play('ming', '弓術')).toMatch(
    /^阿明以【弓術】攻擊哥布林[^]*等待哥布林應對阿明的攻擊。\n@gm 等待哥布林應對阿明的攻擊：防禦、迴避、反擊。$/,
  );
  expect(room.play('gm', '閃避')).toMatch(/\n@gm 哥布林以【短刀】迴避：.*＝/);
  fightOut(room, risusLine(room, '哥布林'));
  room.play('gm', '阿明 弓術-1');
  room.play('gm', '小美中毒');
  const party = ['阿明', '小美'].map(room.actor);

  expect(room.say('ming', '/new')).toBe('@ming 只有GM能下這個指令。');
  expect(room.say('gm', '/new')).toMatch(/阿明：.*弓術 2\/3[^]*小美：.*中毒/);
  expect(summarize(room.game()).actors).toEqual(party);
  room.play('mei', '治療 阿明');
  room.play('gm', '解除小美的中毒');
  room.play('gm', '大家休息');
  room.play('gm', '要求小美檢定 難度17');
  expect(room.play('mei', '杖術檢定')).toMatch(/^小美以【杖術】進行檢定/);
  room.play('gm', '/card 名字：@everyone\n特徵：【利爪2】');
  room.play('gm', '開戰');
  fightOut(room, risusLine(room, '@everyone'));
  return room;
}

describe('a campaign of two adventures in Chinese', () => {
  const room = campaign(chat());

  test('is won twice, and tells the channel no secret', () => {
    expect(room.open().match(/己方獲勝/g)).toHaveLength(2);
    expect(room.open()).not.toMatch(/刺客|短刀 \d|難度17|目標值17|@everyone|ming|mei|c\d-\d/);
  });

  test('says each round once', () => {
    expect(room.open().match(/第1回合/g)).toHaveLength(2);
  });

  test('has no reply that Discord would refuse', () => {
    expect(room.replies.filter(({ text }) => text.trim() === '' || text.length > 2000)).toEqual([]);
  });

  test('leaves a replay for each adventure', () => {
    expect(readdirSync(room.folder)).toEqual(['table.1.jsonl', 'table.2.jsonl', 'table.json']);
    const game = unwrap(checkReplay(risus, readFileSync(join(room.folder, 'table.2.jsonl'), 'utf8')));
    expect(stateOf(game)).toEqual(stateOf(room.game()));
  });

  test('goes the same with a restart before every message', () => {
    expect(campaign(chat(true)).replies).toEqual(room.replies);
  });
});

test('a Dola fight in English', () => {
  const room = chat(true);
  const sword = { id: 'sword', name: 'Sword', attack: { damage: '1d10' } };
  const attributes = { str: 14, dex: 12, con: 10, int: 8, wis: 8, cha: 8 };
  room.say('gm', '/new dola');
  expect(room.say('ann', '/card {"name":')).toMatch(/^@ann /);
  room.play('ann', `/card ${JSON.stringify({ name: 'Ann', attributes, position: [0, 0], equipment: [sword] })}`);
  room.play('gm', `/card ${JSON.stringify({ name: 'Orc', npc: true, hp: 12, position: [3, 0] })}`);
  expect(room.say('ann', 'attack the orc')).toBe('@ann Orc is beyond the range of 1.');
  expect(room.play('ann', 'move to 2, 0')).toMatch(/^Ann moves from \(0, 0\) to \(2, 0\)/);
  expect(room.play('gm', 'roll initiative')).toMatch(/Round 1[^]*Ann: HP \d+\/\d+.*at \(2, 0\)[^]*• Orc: at \(3, 0\)/);
  fightOut(room, (_, { owner, acted }) => [
    owner ?? 'gm',
    acted ? 'end turn' : owner ? 'I attack the orc' : 'the orc hits Ann',
  ]);
  expect(room.open()).toMatch(/Ann attacks Orc with Sword[^]*Victory goes to the party/);
  expect(room.open()).not.toMatch(/Orc takes \*\*/);
});

test('a line that a crash cut off is dropped, and play goes on', () => {
  const room = chat();
  room.say('gm', '/new');
  room.play('gm', '/card Name: Rat');
  appendFileSync(join(room.folder, 'table.1.jsonl'), '{"step":2,"se');
  room.restart();
  room.play('gm', 'Rat is poisoned');
  room.restart();
  expect(room.actor('Rat').statuses).toEqual([{ id: 'poison' }]);
});

test('it reads standard input, and keeps each channel apart', () => {
  const input =
    'gm: /new\n#other bo: /new dola\nnot a message\ngm: /card Name: Rat\\nTraits: Bite (2)\n#other bo: /board\n';
  const args = ['--import', 'tsx', 'examples/chat-bot/main.ts', join(root, 'piped')];
  expect(execFileSync(process.execPath, args, { input, encoding: 'utf8' }).trim().split('\n')).toEqual([
    '#main: **Out of combat**',
    '#other: **Out of combat**',
    '#main: Rat enters the scene.',
    '#other @bo: **Out of combat**',
  ]);
}, 60_000);

test('neither an id nor a step that the channel is told counts a secret command', () => {
  const room = chat();
  room.say('gm', '/new risus en');
  room.play('gm', '/hidden Name: Spy\nTraits: Knife (3)');
  room.play('gm', '/card Name: Orc\nTraits: Axe (3)');
  expect(room.actor('Orc').id).toBe('c1-0');
  expect(room.play('gm', 'undo')).toBe('Step 1 is taken back.\n@gm Step 2 is taken back.');
});
