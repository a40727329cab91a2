import {
  choices,
  eventsFor,
  fromReplay,
  historyOf,
  loadGame,
  logFor,
  prompts,
  saveGame,
  stateOf,
  toReplay,
  unwrap,
} from 'trpg-rules';
import { odds, simulate } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { sum } from 'trpg-rules/system';
import { describe, expect, it } from 'vitest';
import { ann, bo, brawl, check, dolaTable, edited, fight, ogre, P1, P2, punch, roll, UNDO, wait } from '../fixtures.js';

const PHYSICAL = { physicalDice: ['p1'] };
const asked = (dice, purpose) => [{ kind: 'roll', actor: 'ann', seat: 'p1', dice, purpose }];

function midRoll(actors?) {
  const t = fight(PHYSICAL, actors);
  t.submit(punch(), P1);
  return t;
}

/** A brawl in which each check begins with something more. */
const checkingAfter = (more) =>
  fight(PHYSICAL, undefined, {
    ...brawl,
    apply: (table, command) => (command.type === 'check' && more(table), brawl.apply(table, command)),
  });

describe('physical dice', () => {
  it('wait on a prompt with the dice, the purpose and the actor, and change nothing meanwhile', () => {
    const t = midRoll();
    expect(t.events).toEqual([{ type: 'rollRequested', actor: 'ann', purpose: 'attack', dice: '2d6' }]);
    expect([prompts(t.game), prompts(t.game, 'p1')]).toEqual([asked('2d6', 'attack'), asked('2d6', 'attack')]);
    expect(stateOf(t.game)).toEqual(stateOf(fight().game));
  });

  it('ask for damage only after a hit', () => {
    const [hit, miss] = [midRoll(), midRoll()];
    miss.submit(roll(1, 2), P1);
    expect([miss.events.at(-1).type, prompts(miss.game)[0].kind]).toEqual(['missed', 'turn']);
    hit.submit(roll(6, 5), P1);
    expect(prompts(hit.game)).toEqual(asked('1d4', 'damage'));
    hit.submit(roll(3), P1);
    expect(hit.has('ogre')).toEqual({ grit: 67 });
  });

  it.each([
    [[7, 1], 'notAFace'],
    [[1, 0], 'notAFace'],
    [[1, 1.5], 'notAnInteger'],
    [[6], 'tooFewFaces'],
    [[6, 6, 4], 'tooManyFaces'],
  ])('refuse %j for 2d6', (faces, code) => {
    const failure = midRoll().failure(roll(...faces), P1);
    expect([failure.code, failure.path[0]]).toEqual([code, 'faces']);
  });

  it('come from that seat or the GM, and from no other', () => {
    const t = midRoll();
    expect(t.refusal(roll(1, 1), P2)).toBe('notYours');
    expect(t.submit(roll(1, 1)).at(-1).type).toBe('missed');
    expect(t.refusal(roll(1, 1), P1)).toBe('noRollAwaited');
  });

  it("hold up all else but the GM's cancel, which gives the action back", () => {
    const t = midRoll();
    for (const command of [wait('bo'), UNDO, { type: 'rewind', to: 0 }, { type: 'reveal', target: 'ogre' }]) {
      expect(t.refusal(command)).toBe('awaitingRoll');
    }
    expect([odds(t.game, wait('bo')).left.code, simulate(t.game, { trials: 1, seed: 's' }).left.code]).toEqual([
      'awaitingRoll',
      'awaitingRoll',
    ]);
    expect([choices(t.game), choices(t.game, 'p1'), choices(t.game, 'p2')]).toEqual([[{ type: 'cancelRoll' }], [], []]);
    expect(t.submit({ type: 'cancelRoll' })).toEqual([{ type: 'rollCancelled', actor: 'ann' }]);
    expect(t.refusal({ type: 'cancelRoll' })).toBe('noRollAwaited');
    t.submit(wait(), P1);
  });

  it('are asked of no other seat, for no secret roll, and not when the GM supplies the faces', () => {
    const t = fight(PHYSICAL);
    expect(t.submit(check('bo'), P2)[0].type).toBe('checked');
    expect(t.submit({ ...check(), secret: true })[0].type).toBe('checked');
    expect(t.do(check(), 1, 2)[0].type).toBe('checked');
    expect(t.submit(check())[0].type).toBe('rollRequested');
  });

  it('mix with seeded rolls, which are made once and not shown early', () => {
    const t = dolaTable({ ...PHYSICAL, rules: { npcsRoll: true } });
    const contest = { type: 'contest', actor: 'orc', opponent: 'hero', attribute: 'str' };
    expect(t.submit(contest).map(({ type }) => type)).toEqual(['rollRequested']);
    const [{ faces }] = historyOf(t.game);
    const { rng } = JSON.parse(saveGame(t.game)).snapshot;
    expect(rng).not.toEqual(JSON.parse(saveGame(dolaTable().game)).snapshot.rng);
    t.submit(roll(13), P1);
    expect(t.events.filter(({ type }) => type === 'contestRolled').map((event) => event.faces)).toEqual([faces, [13]]);
    expect([JSON.parse(saveGame(t.game)).snapshot.rng, historyOf(t.game)[1].faces]).toEqual([rng, []]);
  });

  it('survive a save and a replay between two rolls', () => {
    const t = midRoll();
    t.submit(roll(6, 5), P1);
    for (const game of [loadGame(brawl, saveGame(t.game)), fromReplay(brawl, toReplay(t.game))]) {
      const again = Object.assign(fight(), { game: unwrap(game) });
      expect(prompts(again.game)).toEqual(asked('1d4', 'damage'));
      again.submit(roll(2), P1);
      expect([again.event('punched').faces, again.has('ogre').grit]).toEqual([[6, 5], 68]);
      expect(again.submit(check(), P1)[0].type).toBe('rollRequested');
    }
  });

  it('are not dropped in silence if the rules no longer want them', () => {
    const t = midRoll();
    t.submit(roll(6, 5), P1);
    const harder = edited(saveGame(t.game), ([save]) => (save.snapshot.state.rules.guard = 20));
    t.game = unwrap(loadGame(brawl, harder));
    expect(t.refusal(roll(2), P1)).toBe('tooManyFaces');
  });

  it('are marked in every log, with what was rolled only for those who know the numbers', () => {
    const t = midRoll([ann, bo, { ...ogre, owner: 'rival' }]);
    expect(prompts(t.game, 'rival')).toEqual([{ kind: 'roll', actor: 'ann' }]);
    t.submit(roll(1, 2), P1);
    const mark = { type: 'physicalRoll', actor: 'ann' };
    expect(logFor(t.game, 'p2').at(-1).events[0]).toEqual({ ...mark, purpose: 'attack', dice: '2d6', faces: [1, 2] });
    expect(eventsFor(t.game, 'rival')[0]).toEqual(mark);
  });

  it('of a hidden actor are known to its seat alone', () => {
    const t = midRoll([{ ...ann, hidden: true }, bo, ogre]);
    expect([prompts(t.game, 'p1').length, prompts(t.game, 'p2'), eventsFor(t.game, 'p2')]).toEqual([1, [], []]);
  });

  it("are still asked for when the others' come from the host", () => {
    expect(fight(PHYSICAL).submit(check(), { ...P1, dice: () => 1 })[0].type).toBe('rollRequested');
  });

  it('are not asked for a roll of no dice', () => {
    const t = checkingAfter((table) =>
      table.chance.roll(table.read('ann'), 'nothing', { count: 0, sides: 6, read: sum }),
    );
    expect(t.submit(check('bo'))[0].type).toBe('checked');
  });

  it('are asked of the seat that the command itself hands the actor to', () => {
    const t = checkingAfter((table) => (table.actor('ogre').owner = 'p1'));
    t.submit(check('ogre'));
    expect(prompts(t.game, 'p1')[0]).toEqual({ ...asked('2d6', 'check')[0], actor: 'ogre', canWait: true });
  });

  it('can be asked for an actor who is only now joining', () => {
    const t = dolaTable({ physicalDice: ['p2'] });
    t.submit({ type: 'startCombat' });
    t.submit({ type: 'join', sheet: { id: 'late', name: 'Late', side: 'party', owner: 'p2' } });
    expect([eventsFor(t.game, 'p2').length, eventsFor(t.game, 'p1')]).toEqual([1, []]);
    t.game = unwrap(loadGame(dola, saveGame(t.game)));
    expect(prompts(t.game, 'p2')).toMatchObject([{ kind: 'roll', actor: 'late', dice: '1d20' }]);
    t.submit(roll(12), P2);
    expect(t.event('initiativeRolled')).toMatchObject({ actor: 'late', faces: [12] });
  });
});
