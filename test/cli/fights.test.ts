import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import promises from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { simulate } from '../../src/analysis/index.js';
import { createGame, submit, toReplay, unwrap } from '../../src/index.js';
import { risus } from '../../src/systems/risus/index.js';
import { cli, example, json, refusal, scenarioOf, scratch } from './host.js';

const file = scratch();
const duel = (name) => ({
  system: 'risus',
  seed: 's',
  actors: ['party', name].map((side, i) => ({ id: `a${i}`, name, side, traits: [{ name, dice: 2 }] })),
});
const fromWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

async function replayOf(system) {
  await cli(['play', example(system), '--force', '-o', file('made.jsonl')]);
  return readFileSync(file('made.jsonl'), 'utf8');
}

describe.each(['risus', 'dola'])('%s', (system) => {
  it.each(['en', 'zh-TW'])('plays a fight to its end, and its replay prints the same, in %s', async (lang) => {
    const played = await cli(['play', example(system), '--out', file(`${system}-${lang}`), '--lang', lang]);
    const replayed = await cli(['replay', file(`${system}-${lang}`), '--lang', lang]);
    const story = ({ out }) => out.split('\n').slice(0, -2);
    expect([played.status, replayed.status]).toEqual([0, 0]);
    expect(story(replayed)).toEqual(story(played));
    expect(story(played).length).toBeGreaterThan(40);
    for (const { name } of scenarioOf(system).actors) expect(played.out).toContain(name);
  });

  it('reads files from Windows, and from standard input, the same', async () => {
    const stdin = fromWindows(readFileSync(example(system), 'utf8'));
    const played = await json(['play', example(system)]);
    expect(await json(['play', '-'], { stdin })).toEqual(played);
    expect(await json(['replay', file('windows.jsonl', fromWindows(await replayOf(system)))])).toEqual({
      system,
      checked: true,
      summary: played.summary,
      history: played.history,
    });
  });

  it('plays the very trials that it simulates', async () => {
    const report = await json(['simulate', example(system), '--trials', '4']);
    const fights = await Promise.all(['0', '1', '2', '3'].map((n) => json(['play', example(system), '--trial', n])));
    expect(report.commands).toBe(fights.flatMap(({ history }) => history).length);
    expect(report.wins.party).toBe(fights.filter(({ summary }) => summary.winner === 'party').length);
  });
});

describe('a scenario', () => {
  it("takes --seed before its own seed, and a fresh one if there's neither", async () => {
    const play = (scenario, ...args) => json(['play', '-', ...args], { stdin: JSON.stringify(scenario) });
    const { seed, ...unseeded } = scenarioOf('risus');
    const fresh = await play(unseeded);
    expect(fresh.history).not.toEqual((await play(unseeded)).history);
    expect(await play({ ...unseeded, seed }, '--seed', fresh.seed)).toEqual(fresh);
  });

  it.each([
    ['', 'The file is empty'],
    ['{\n"system": "risus",\n"actors": [1,]\n}', "This is not JSON (Unexpected token ']'"],
    ['{\r\n"system": "risus"\r\n"actors": []}', 'at position 22'],
    ['{\n"system"： "risus"}', 'at position 10'],
    ['{\n"system": "risus",\n"actors": [\n', 'Unexpected end'],
    ['[]', 'an object'],
    ['{"actors": []}', 'risus, dola'],
    ['{"system": "risus", "actors": [{}]}', '(2 more problems; --json lists all)'],
    [JSON.stringify({ ...duel('x'), rule: {} }), 'no such field'],
    [JSON.stringify(duel('Party ')), 'The sides "party" and "Party " would fight each other'],
    [Buffer.from('\ufeff{}', 'utf16le'), 'not UTF-8'],
    [Buffer.alloc(32_000_001, ' '), 'at most 32000000 bytes'],
  ])('is refused with its cause (%#)', async (content, message) => {
    const line = await refusal(['play', file('bad.json', content)]);
    expect(line).toContain(`${file('bad.json')}: `);
    expect(line).toContain(message);
  });

  it("may have Dola's terrain", async () => {
    const archer = (side, x) => ({
      id: side,
      name: side,
      side,
      position: [x, 0],
      equipment: [{ id: 'bow', attack: { kind: 'ranged', damage: '1d6', range: 9 } }],
    });
    const cells = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? [[x, y]] : [])));
    const open = { system: 'dola', seed: 's', actors: [archer('party', 0), archer('foes', 4)] };
    const args = ['simulate', '-', '--trials', '2', '--max-rounds', '40'];
    expect((await json(args, { stdin: JSON.stringify(open) })).undecided).toBe(0);
    const walled = { ...open, terrain: [{ kind: 'wall', cells }] };
    expect((await json(args, { stdin: JSON.stringify(walled) })).undecided).toBe(2);
  });

  it('may name its JSON Schema', async () => {
    const play = (scenario) => json(['play', '-'], { stdin: JSON.stringify(scenario) });
    expect(await play({ $schema: './scenario.json', ...duel('x') })).toEqual(await play(duel('x')));
  });

  it('must be a file, and one of the right kind', async () => {
    expect(await refusal(['play', file('missing')])).toContain('no such file');
    expect(await refusal(['simulate', file('')])).toContain('a folder');
    expect(await refusal(['play', '-'], 1, { stdin: await replayOf('risus') })).toContain('open it with replay');
    expect(await refusal(['replay', example('risus')])).toContain('open it with play');
  });

  it('says when the round limit stopped a fight', async () => {
    expect((await cli(['play', example('risus'), '--max-rounds', '1'])).out).toContain('The fight is not over.');
    const { out } = await cli(['simulate', example('risus'), '--max-rounds', '1', '--trials', '5']);
    expect(out).toContain('Stopped after 1 round: 5 fights');
    expect(out).toMatch(/No winner +5 +100.00%/);
  });

  it('cannot drive the terminal with its names, which JSON keeps whole', async () => {
    const name = 'a\x1b[2J\x9b1m\x07\r\nforged\u202e';
    const stdin = JSON.stringify(duel(name));
    const outputs = await Promise.all([
      cli(['play', '-', '--seed', name], { stdin }),
      cli(['play', '-', '--json'], { stdin }),
      cli(['simulate', '-', '--trials', '3'], { stdin }),
      cli(['play', '-'], { stdin: JSON.stringify({ ...duel('x'), [name]: 1 }) }),
      cli(['play', name]),
      cli(['roll', `d6 ${name}`]),
    ]);
    for (const { out, err } of outputs) {
      expect(out + err).toContain('forged');
      expect(out + err).not.toMatch(/[^\P{Cc}\n]|\u202e|^forged/mu);
    }
    expect(JSON.parse(outputs[1].out).summary.actors[0].name).toBe(name);
  });
});

describe('a replay', () => {
  it('replaces a file only with --force', async () => {
    const args = ['play', example('risus'), '--out', file('kept', 'notes')];
    expect(await refusal(args)).toContain('--force');
    expect(readFileSync(file('kept'), 'utf8')).toBe('notes');
    expect((await cli([...args, '--force'])).status).toBe(0);
    expect((await json(['replay', file('kept')])).checked).toBe(true);
  });

  it('leaves the old file, and nothing else, if the disk fills up', async () => {
    const args = ['play', example('risus'), '--force', '--out', file('old', 'notes')];
    const before = readdirSync(file(''));
    const spy = vi.spyOn(promises, 'writeFile').mockImplementation(async (path, text) => {
      writeFileSync(path, text.slice(0, 100));
      throw Object.assign(new Error('no space'), { code: 'ENOSPC', syscall: 'write' });
    });
    syncBuiltinESMExports();
    onTestFinished(() => {
      spy.mockRestore();
      syncBuiltinESMExports();
    });
    expect(await refusal(args)).toContain('ENOSPC');
    expect(readFileSync(file('old'), 'utf8')).toBe('notes');
    expect(readdirSync(file(''))).toEqual(before);
  });

  it.skipIf(process.platform === 'win32')('replaces the file behind a link, and keeps it private', async () => {
    writeFileSync(file('private'), 'notes', { mode: 0o600 });
    symlinkSync(file('private'), file('link'));
    expect((await cli(['play', example('risus'), '--force', '--out', file('link')])).status).toBe(0);
    expect((await json(['replay', file('private')])).checked).toBe(true);
    expect([lstatSync(file('link')).isSymbolicLink(), lstatSync(file('private')).mode & 0o777]).toEqual([true, 0o600]);
  });

  it('calls each actor what it was called at that step', async () => {
    const { system, ...setup } = duel('Old');
    const sheet = { ...setup.actors[0], name: 'New' };
    const check = { type: 'check', actor: 'a0', difficulty: 5 };
    const game = [check, check, { type: 'editSheet', target: 'a0', sheet }, check, check].reduce(
      (game, command) => unwrap(submit(game, command)).game,
      unwrap(createGame(risus, { ...setup, actors: [setup.actors[0]] })),
    );
    const { out } = await cli(['replay', '-'], { stdin: toReplay(game) });
    expect(out.match(/^\w+(?=.*2d6)/gm)).toEqual(['Old', 'Old', 'New', 'New']);
  });

  it('of older rules is printed, but does not pass', async () => {
    const stdin = readFileSync(new URL('../replays/risus.replay.jsonl', import.meta.url), 'utf8');
    const { status, out, err } = await cli(['replay', '-'], { stdin });
    expect([status, err]).toEqual([1, expect.stringContaining('cannot check it')]);
    expect(out).toContain('Combat begins.');
    expect(out).not.toContain('checks out');
  });

  it('is refused at the line that was changed, lost or cut off', async () => {
    const lines = (await replayOf('risus')).split('\n');
    const refused = (changed) => refusal(['replay', '-'], 1, { stdin: changed.join('\n') });
    const i = lines.findIndex((line) => line.includes('"total":'));
    expect(await refused(lines.with(i, lines[i].replace('"total":', '"total":1')))).toMatch(
      new RegExp(`line ${i + 1}\\b`, 'i'),
    );
    expect(await refused([JSON.stringify(JSON.parse(lines[0]), null, 2)])).toContain('reformatted');
    expect(await refused(lines.toSpliced(3, 1))).toMatch(/line 4\b/i);
    expect(await refused([...lines.slice(0, 5), lines[5].slice(0, 30)])).toContain('Line 6 is cut off');
  });
});

describe('a simulation', () => {
  const stdin = JSON.stringify(duel('orcs'));

  it('prints the spread of rounds, who falls, and what is left', async () => {
    const args = ['simulate', '-', '--trials', '50'];
    const [{ roundSpread, sides, actors }, { out }] = [await json(args, { stdin }), await cli(args, { stdin })];
    expect(out).toContain(`Rounds: median ${roundSpread.median}; ${roundSpread.low} to ${roundSpread.high}`);
    expect(out).toMatch(new RegExp(`^team orcs .*% +${(2 * sides[0].casualties).toFixed(2)}%$`, 'im'));
    expect(out).toContain(`orcs ${actors[0].resources[0].mean.toFixed(1)}/2`);
  });

  it.each(['5%', '0.05', '.05'])('stops at a margin of %s where the library does', async (margin) => {
    const { system, ...setup } = duel('orcs');
    const expected = unwrap(simulate(unwrap(createGame(risus, setup)), { seed: 's', margin: 0.05 }));
    expect(await json(['simulate', '-', '--margin', margin], { stdin })).toEqual(expected);
  });

  it('has a skilled side, whose chance it compares with that of the default bot', async () => {
    const args = ['simulate', '-', '--skilled', 'orcs', '--trials', '1'];
    expect((await cli(args, { stdin })).out).toMatch(/orcs played by searching ahead.*its chance is [\d.]+%/i);
    const { history } = await json(['play', '-', '--skilled', 'orcs'], { stdin });
    expect(await json(args, { stdin })).toMatchObject({ skilled: 'orcs', commands: history.length });
  });

  it('refuses a margin in points, and a side that is not there', async () => {
    expect(await refusal(['simulate', '-', '--margin', '2'], 2, { stdin })).toContain('0.01 or 1%');
    expect(await refusal(['simulate', '-', '--skilled', 'elves'], 2, { stdin })).toContain('(party, orcs)');
  });
});

it('shows progress on a terminal only, and clears it', async () => {
  const args = ['simulate', example('risus'), '--trials', '200'];
  const [piped, shown] = [await cli(args), await cli(args, { isTTY: true })];
  expect(piped.err).toBe('');
  expect(shown.err).toMatch(/ 50%\r.* 100%\r\S\[K$/s);
  expect(shown.out).toBe(piped.out);
});

it('reads a scenario the same in either Unicode form, also where it mixes them', async () => {
  const demon = (id) => ({ id, name: 'Bête', side: 'démons', traits: [{ name: 'Épée', dice: 2 }] });
  const actors = [
    { ...demon('Zoé'), side: 'party', items: [{ name: 'clé', bonuses: { é: 1 } }] },
    demon('a'),
    demon('b'),
  ];
  const clean = JSON.stringify({ system: 'risus', seed: 'café', actors });
  const played = await json(['play', '-'], { stdin: clean });
  for (const stdin of [clean.normalize('NFD'), clean.replace('démons', 'de\\u0301mons')]) {
    expect(await json(['play', '-'], { stdin })).toEqual(played);
  }
});

it.each([
  ['risus', { traits: [{ name: 'Fang', dice: 3, inflicts: 'posion' }] }, 'traits[0].inflicts'],
  ['dola', { features: [{ id: 'f', triggers: [{ on: 'hit', to: 'other', status: 'posion' }] }] }, 'triggers[0].status'],
])('refuses a %s scenario that names a status which it does not define', async (system, more, field) => {
  const scenario = (definitions) => {
    const actors = [
      { id: 'a', name: 'A', side: 'party', ...more, definitions },
      { id: 'b', name: 'B', side: 'foes' },
    ];
    return { stdin: JSON.stringify({ system, actors }) };
  };
  const message = await refusal(['simulate', '-'], 1, scenario([]));
  expect([message.includes('posion'), message.includes(field)]).toEqual([true, true]);
  expect((await cli(['play', '-'], scenario([{ id: 'posion', effects: [] }]))).status).toBe(0);
});
