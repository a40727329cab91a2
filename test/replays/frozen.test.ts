// The files in this folder are never regenerated. If a test here fails, a stored game of some user would too:
// migrate its data and, if an outcome changed, raise the system's revision.
// Beside each replay, the release that wrote it left a summary of every step (.txt) and a save (.save.json).
import { readdirSync, readFileSync } from 'node:fs';
import {
  checkReplay,
  fromReplay,
  gameAt,
  historyOf,
  loadGame,
  logFor,
  prompts,
  saveGame,
  stateOf,
  submit,
  toReplay,
  unwrap,
} from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { brawl, formatLines, parseLines } from '../game/fixtures.js';
import { summariesOf } from './summary.js';

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const replays = readdirSync(new URL('.', import.meta.url), { recursive: true }).filter((name) =>
  name.endsWith('.jsonl'),
);

/** Plays on with the bot, with a 2 on every physical die, and gives the lines to append. */
function playOn(system, game, commands) {
  let lines = '';
  // Never a 1, on which a formula of one old sheet divides by zero.
  const dice = (sides) => Math.min(sides, 2 + ((7 * lines.length) % sides));
  for (let i = 0; i < commands && stateOf(game).inCombat; i++) {
    const wanted = prompts(game).find(({ kind }) => kind === 'roll')?.dice;
    const command = wanted ? { type: 'roll', faces: Array(parseInt(wanted)).fill(2) } : system.bot(stateOf(game));
    const step = unwrap(submit(game, command, { dice }));
    [game, lines] = [step.game, lines + step.line];
  }
  return { game, lines };
}

const parsedSave = (game) => JSON.parse(saveGame(game));

describe.each(replays)('%s', (name) => {
  const replay = read(name);
  const save = read(name.replace(/(\.replay)?\.jsonl$/, '.save.json'));
  const [header, ...lines] = parseLines(replay);
  const played = lines.filter(({ command }) => command);
  const today = [risus, dola, brawl].find(({ id }) => id === header.system);

  it('gives the same when it is run again, for as long as the revision stands', () => {
    const { left } = checkReplay(today, replay);
    expect(left?.code, left?.message).toBe(header.revision === today.revision ? undefined : 'olderRevision');
  });

  describe.each([
    ["today's rules", today],
    ['a later revision', { ...today, revision: today.revision + 1 }],
  ])('under %s', (_, system) => {
    const open = (text) => unwrap(fromReplay(system, text));

    it('opens at every step, and so does its export', () => {
      const summaries = read(name.replace(/jsonl$/, 'txt'));
      const game = open(replay);
      expect(summariesOf(game)).toBe(summaries);
      expect(summariesOf(open(toReplay(game)))).toBe(summaries);
    });

    it('keeps its history', () => {
      const entries = played.map(({ step, seat, command, faces, source, events }) => {
        // Format 1 had no event of its own for a `reveal` without numbers.
        const types = events.map(({ type }) => (command.numbers === false && header.format === 1 ? {} : { type }));
        return { step, seat, command: { type: command.type }, faces, source, events: types };
      });
      expect(historyOf(open(replay))).toMatchObject(entries);
    });

    it('gives the very state of its save, with no help from its checkpoints', () => {
      const loaded = unwrap(loadGame(system, save));
      const rebuilt = unwrap(gameAt(open(formatLines([header, ...played])), loaded.step));
      expect([stateOf(rebuilt), prompts(rebuilt)]).toEqual([stateOf(loaded), prompts(loaded)]);
    });

    it('can be appended to, and so can its save', () => {
      for (const text of [replay, save]) {
        const start = open(text);
        const isWaiting = prompts(start).some(({ kind }) => kind === 'roll');
        const step = unwrap(submit(start, isWaiting ? { type: 'cancelRoll' } : { type: 'rewind', to: start.step }));
        const { game, lines } = playOn(system, step.game, 20);
        expect(parsedSave(open(text + step.line + lines))).toEqual(parsedSave(game));
      }
    });
  });
});

describe.each(replays.filter((name) => name.endsWith('.replay.jsonl')))('the example fight in %s', (name) => {
  const replay = read(name);
  const [header, ...lines] = parseLines(replay);
  const played = lines.filter(({ command }) => command);
  const system = header.system === 'risus' ? risus : dola;

  it('holds seats, dice of every source, a secret, an undo and a rewind', () => {
    const kinds = played.flatMap(({ seat, command, source }) => [`${seat ? 'seat' : 'GM'} ${command.type}`, source]);
    const wanted = ['seat attack', 'seat roll', 'seat undo', 'GM rewind', 'GM cancelRoll', 'seed', 'supplied', 'host'];
    expect(kinds).toEqual(expect.arrayContaining(wanted));
    expect(played.some(({ command }) => command.secret)).toBe(true);
  });

  it('was saved in mid-attack, and goes on to its end', () => {
    const game = unwrap(loadGame(system, read(name.replace('replay.jsonl', 'save.json'))));
    expect(prompts(game)[0].kind).toBe(system === risus ? 'respond' : 'roll');
    expect(stateOf(playOn(system, game, 5000).game).winner).not.toBeNull();
  });

  it('gives a seat a log with its own commands, and without the hidden actor', () => {
    const [seat] = header.physicalDice;
    const log = logFor(unwrap(fromReplay(system, replay)), seat);
    const commands = (entries) => entries.flatMap(({ command }) => command ?? []);
    expect(commands(log)).toMatchObject(commands(played.filter((entry) => entry.seat === seat)));
    expect([replay.includes('lurker'), JSON.stringify(log).includes('lurker')]).toEqual([true, false]);
  });
});
