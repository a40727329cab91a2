// The files beside this one are never regenerated. If a test here fails, a stored game of some user would too:
// keep the codecs open to it and, if an outcome changed, raise the system's revision.
import { readFileSync } from 'node:fs';
import {
  checkReplay,
  fromReplay,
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
import { parseLines } from '../game/fixtures.js';

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

/** Plays the fight to its end with the bot, and with a 3 on every physical die. */
function playOut(system, game) {
  for (let i = 0; i < 5000 && stateOf(game).inCombat; i++) {
    const dice = prompts(game)[0]?.dice;
    const command = dice ? { type: 'roll', faces: Array(parseInt(dice)).fill(3) } : system.bot(stateOf(game));
    game = unwrap(submit(game, command)).game;
  }
  return game;
}

describe.each([
  [risus, 'respond'],
  [dola, 'roll'],
])('the frozen files of $id', (today, waitsFor) => {
  const save = read(`${today.id}.save.json`);
  const replay = read(`${today.id}.replay.jsonl`);
  const [header, ...lines] = parseLines(replay);
  const played = lines.filter(({ command }) => command).map(({ seating, snapshot, ...entry }) => entry);

  it('hold seats, dice of every source, a secret, an undo and a rewind', () => {
    const kinds = played.flatMap(({ seat, command, source }) => [`${seat ? 'seat' : 'GM'} ${command.type}`, source]);
    const wanted = ['seat attack', 'seat roll', 'seat undo', 'GM rewind', 'GM cancelRoll', 'seed', 'supplied', 'host'];
    expect(kinds).toEqual(expect.arrayContaining(wanted));
    expect(played.some(({ command }) => command.secret)).toBe(true);
  });

  it('give the same when they are run again, for as long as the revision stands', () => {
    const expected = header.revision === today.revision ? undefined : 'olderRevision';
    const { left } = checkReplay(today, replay);
    expect(left?.code, left?.message).toBe(expected);
  });

  describe.each([
    ["today's rules", today],
    ['a later revision', { ...today, revision: today.revision + 1 }],
  ])('under %s', (_, system) => {
    it('the save opens in mid-attack, and the fight goes on to its end', () => {
      const game = unwrap(loadGame(system, save));
      const { step, snapshot } = JSON.parse(save);
      expect([game.step, stateOf(game).round]).toEqual([step, snapshot.state.round]);
      expect(prompts(game)[0].kind).toBe(waitsFor);
      expect(stateOf(playOut(system, game)).winner).not.toBeNull();
    });

    it('the replay opens whole, goes on, and opens again', () => {
      const game = unwrap(fromReplay(system, replay));
      expect(historyOf(game)).toEqual(played);
      const ended = playOut(system, game);
      expect(saveGame(unwrap(fromReplay(system, toReplay(ended))))).toBe(saveGame(ended));
    });

    it("a seat's log has its own commands, and not the hidden actor", () => {
      const [seat] = header.physicalDice;
      const log = logFor(unwrap(fromReplay(system, replay)), seat);
      const commands = (entries) => entries.flatMap(({ command }) => command ?? []);
      expect(commands(log)).toEqual(commands(played.filter((entry) => entry.seat === seat)));
      expect([replay.includes('lurker'), JSON.stringify(log).includes('lurker')]).toEqual([true, false]);
    });
  });
});
