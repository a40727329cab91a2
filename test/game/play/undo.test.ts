import { fromReplay, gameAt, historyOf, loadGame, prompts, saveGame, stateOf, toReplay, unwrap } from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import {
  ann,
  bo,
  ogre,
  thief,
  brawl,
  check,
  dolaTable,
  fight,
  P1,
  P2,
  punch,
  risusTable,
  roll,
  UNDO,
  wait,
} from '../fixtures.js';

/** The faces of the next three checks. */
const nextFaces = (t) => [1, 2, 3].flatMap(() => t.submit(check())[0].faces);

describe("a player's undo", () => {
  it('takes back their last command, and then the one before', () => {
    const t = dolaTable();
    t.do({ type: 'startCombat' }, 20, 1);
    const before = stateOf(t.game);
    t.submit({ type: 'move', actor: 'hero' }, P1);
    t.submit({ type: 'endTurn' }, P1);
    expect([t.submit(UNDO, P1), t.submit(UNDO, P1)]).toEqual([
      [{ type: 'undone', step: 3 }],
      [{ type: 'undone', step: 2 }],
    ]);
    expect([stateOf(t.game), t.game.step, t.refusal(UNDO, P1)]).toEqual([before, 5, 'notYourCommand']);
  });

  it("is refused for another's command, even when theirs came just before", () => {
    const t = fight();
    t.submit(wait(), P1);
    t.submit(wait('bo'), P2);
    expect(t.refusal(UNDO, P1)).toBe('notYourCommand');
    t.submit(UNDO, P2);
    t.submit(UNDO, P1);
  });

  it('is refused after seeded or physical dice', () => {
    const [seeded, physical] = [fight(), fight({ physicalDice: ['p1'] })];
    for (const t of [seeded, physical]) t.submit(check(), P1);
    physical.submit(roll(1, 1), P1);
    expect([seeded.refusal(UNDO, P1), physical.refusal(UNDO, P1)]).toEqual(['tooLateToUndo', 'tooLateToUndo']);
  });

  it("is allowed after a hidden actor's dice, since a refusal would give it away", () => {
    const fever = { id: 'fever', effects: [{ type: 'ongoingDamage', amount: '1d4' }] };
    const t = dolaTable({}, { hidden: true, statuses: [fever] });
    t.do({ type: 'startCombat' }, 20, 1);
    expect(t.submit({ type: 'endTurn' }, P1)).toEqual([]);
    expect(t.submit(UNDO, P1)).toEqual([{ type: 'undone', step: 2 }]);
  });

  it('passes over hiding and revealing, which stay as they are', () => {
    const t = fight({}, [ann, bo, ogre, thief]);
    t.submit(wait(), P1);
    t.submit({ type: 'hide', target: 'ogre' });
    t.submit({ type: 'reveal', target: 'thief' });
    expect(t.submit(UNDO, P1)).toEqual([{ type: 'undone', step: 2 }]);
    const flags = () => [t.actor('ann').acted, t.actor('ogre').hidden, t.actor('thief').hidden];
    expect([flags(), t.refusal(UNDO, P1)]).toEqual([[false, true, false], 'notYourCommand']);
    expect([t.submit(UNDO), flags()]).toEqual([[{ type: 'undone', step: 4 }], [false, true, true]]);
    expect([t.submit(UNDO), t.submit(UNDO)].flat().map(({ step }) => step)).toEqual([3, 1]);
  });

  it('is refused after a roll without dice', () => {
    const t = risusTable({}, { traits: [{ name: 'flame', dice: 3, tags: ['spell'] }] });
    t.do({ type: 'defineStatus', status: { id: 'hush', effects: [{ type: 'fails', on: ['spell'] }] } });
    t.do({ type: 'applyStatus', target: 'hero', status: 'hush' });
    expect(t.submit({ type: 'check', actor: 'hero', trait: 'flame' }, P1)[0].faces).toEqual([]);
    expect(t.refusal(UNDO, P1)).toBe('tooLateToUndo');
  });

  it("is refused after a look at another side's things", () => {
    const t = dolaTable({}, { drops: [{ id: 'ring', slot: 'hand', durability: 2, bonuses: { str: 3 } }] });
    t.do({ type: 'adjust', target: 'orc', hp: -20 });
    t.submit({ type: 'pickUp', actor: 'hero', target: 'orc', item: 'ring' }, P1);
    expect(t.refusal(UNDO, P1)).toBe('tooLateToUndo');
  });

  it('brings back a summon of their own that they sent away', () => {
    const traits = [{ name: 'call', dice: 3, tags: ['summon'] }];
    const t = risusTable({}, { traits, summons: [{ name: 'imp', traits: [{ name: 'bite', dice: 3 }] }] });
    t.do({ type: 'summon', actor: 'hero', trait: 'call', summon: 'imp', id: 'imp' }, 6, 5, 4);
    t.submit({ type: 'dismiss', actor: 'hero', target: 'imp' }, P1);
    t.submit(UNDO, P1);
    expect(t.actor('imp')).toBeDefined();
  });

  it('does not change the coming dice', () => {
    const t = fight();
    t.submit(wait(), P1);
    t.submit(UNDO, P1);
    expect(nextFaces(t)).toEqual(nextFaces(fight()));
  });
});

describe("the GM's undo", () => {
  it("takes back anyone's roll, and the dice are fresh", () => {
    const t = fight();
    t.submit(punch(), P1);
    t.submit(UNDO);
    expect(stateOf(t.game)).toEqual(stateOf(fight().game));
    expect(nextFaces(t)).not.toEqual(nextFaces(fight()));
  });

  it('asks again for mistyped dice', () => {
    const t = fight({ physicalDice: ['p1'] });
    t.submit(check(), P1);
    t.submit(roll(1, 1), P1);
    t.submit(UNDO);
    expect(prompts(t.game)[0].kind).toBe('roll');
  });

  it('stops at the start of the history, which a save is', () => {
    const t = fight();
    const loaded = unwrap(loadGame(brawl, saveGame(t.game)));
    t.submit(UNDO);
    expect(t.refusal(UNDO)).toBe('nothingToUndo');
    t.game = loaded;
    expect(t.refusal(UNDO)).toBe('nothingToUndo');
    expect(t.failure({ type: 'rewind', to: 0 })).toMatchObject({ code: 'noSuchStep', params: { first: 1, last: 1 } });
  });
});

describe('a rewind', () => {
  it('goes on with the generator from where it was, unless the same dice are asked for', () => {
    const [fresh, same, straight] = [fight(), fight(), fight()];
    const [first] = [fresh, same, straight].map(nextFaces);
    fresh.submit({ type: 'rewind', to: 1 });
    same.submit({ type: 'rewind', to: 1, sameDice: true });
    expect([nextFaces(fresh), nextFaces(same)]).toEqual([nextFaces(straight), first]);
  });

  it('reaches every step, even one that was taken back, while step numbers rise', () => {
    const t = fight();
    const states = [stateOf(unwrap(gameAt(t.game, 0))), stateOf(t.game)];
    for (let i = 0; i < 60; i++) {
      t.submit(i % 7 === 6 ? UNDO : brawl.bot(stateOf(t.game)));
      states.push(stateOf(t.game));
    }
    for (const [to, state] of states.entries()) {
      expect(t.submit({ type: 'rewind', to })).toEqual([{ type: 'rewound', to }]);
      expect([stateOf(t.game), stateOf(unwrap(gameAt(t.game, to))), t.game.step]).toEqual([state, state, 62 + to]);
    }
    expect(t.refusal({ type: 'rewind', to: t.game.step + 1 })).toBe('noSuchStep');
    expect(gameAt(t.game, 0.5).left.path).toEqual(['step']);
  });

  it('to an undo leaves the command before that as the one to take back', () => {
    const t = fight();
    for (const command of [wait(), wait('bo'), UNDO, check(), { type: 'rewind', to: 4 }]) t.submit(command);
    expect(t.submit(UNDO)).toEqual([{ type: 'undone', step: 2 }]);
  });

  it('is in the replay, as an undo is', () => {
    const t = fight();
    const commands = [punch(), UNDO, punch(), { type: 'rewind', to: 1, sameDice: true }, punch()];
    for (const command of commands) t.submit(command);
    const replayed = unwrap(fromReplay(brawl, toReplay(t.game)));
    expect(
      historyOf(replayed)
        .map(({ command }) => command)
        .slice(1),
    ).toEqual(commands);
    expect(saveGame(replayed)).toBe(saveGame(t.game));
  });
});
