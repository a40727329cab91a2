import { choices } from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import { ally, check, fight, hero, item, orc, scene, swing, trait } from '../fixtures.js';

const checked = (more, order, faces, rules?) => scene([hero(more)], rules).do({ ...check, ...order }, ...faces)[0];
const swordOf = (dice, more?) => ({ traits: [trait('sword', dice, more)] });

describe('a check', () => {
  it.each([
    [9, true],
    [10, true],
    [11, false],
    [undefined, null],
  ])('of 10 against %s succeeds: %s', (difficulty, success) => {
    expect(checked({}, { difficulty }, [2, 3, 5])).toMatchObject({ type: 'checked', dice: '3d6', total: 10, success });
  });

  it('rolls the dice that the trait has left', () => {
    expect(checked(swordOf(5, { current: 3 }), {}, [2, 2, 2]).dice).toBe('3d6');
  });

  it.each([swordOf(1), swordOf(4, { current: 1 })])('with one die rolls 2d6', (more) => {
    const diceModifiers = [{ source: 'oneDie', name: null, value: 1 }];
    expect(checked(more, {}, [6, 6])).toMatchObject({ total: 12, critical: true, diceModifiers });
  });

  it('without a trait rolls 2d6', () => {
    expect(checked({}, { trait: undefined }, [3, 4])).toMatchObject({ trait: null, total: 7, diceModifiers: [] });
  });

  it('lists the items for checks and for its label, and no others', () => {
    const items = [item('lens', { 調查: 2 }), item('charm', { check: 1 }), item('axe', { attack: 3 })];
    expect(checked({ items }, { label: '調查' }, [2, 2, 2])).toMatchObject({
      modifiers: [
        { source: 'item', name: 'lens', value: 2 },
        { source: 'item', name: 'charm', value: 1 },
      ],
      total: 9,
    });
    expect(checked({ items }, { label: 'check' }, [2, 2, 2]).total).toBe(7);
  });

  it('counts a pile of one item once', () => {
    expect(checked({ items: [item('charm', { check: 1 }, { quantity: 3 })] }, {}, [2, 2, 2]).total).toBe(7);
  });

  it.each(['constructor', 'toString', '__proto__'])('takes the label %s like any other', (label) => {
    expect(checked({ items: [item('axe', { attack: 3 })] }, { label }, [2, 2, 2])).toMatchObject({ label, total: 6 });
  });

  it("takes no action, and can be rolled on the other side's turn", () => {
    const t = fight([hero(), orc()]);
    t.do(check, 2, 2, 2);
    t.do({ type: 'check', actor: 'orc' }, 2, 2);
    expect(t.asked()).toEqual(['turn hero']);
  });

  it('is refused for an unknown trait, an unknown actor and the defeated', () => {
    const t = scene([hero()]);
    expect(t.failure({ ...check, trait: 'constructor' })).toMatchObject({ code: 'unknownTrait', path: ['trait'] });
    expect(t.refusal({ ...check, actor: 'ghost' })).toBe('unknownActor');
    t.adjust('hero', { wit: -3 });
    expect(t.refusal(check)).toBe('actorDefeated');
  });
});

describe('criticals and fumbles', () => {
  it.each([
    ['pairs', '6 6 2 3', 'critical'],
    ['pairs', '6 5 5 1', 'plain'],
    ['pairs', '1 1 5 5', 'fumble'],
    ['pairs', '6 6 1 3', 'critical'],
    ['pairs', '1 1 6 3', 'fumble'],
    ['pairs', '6 6 1 1', 'plain'],
    ['pairs', '6 6 6 6 1 1', 'plain'],
    ['cancelling', '6 6 1 3', 'plain'],
    ['cancelling', '1 1 6 3', 'plain'],
    ['cancelling', '6 6 6 6 1 1', 'critical'],
    ['cancelling', '1 1 1 6', 'fumble'],
    ['majority', '6 6 2 3', 'plain'],
    ['majority', '1 1 2 3', 'plain'],
    ['majority', '6 6 6 1 1', 'critical'],
    ['majority', '1 1 3', 'fumble'],
    ['majority', '6 6 6 2 3', 'critical'],
    ['majority', '1 1 1 2 3', 'fumble'],
    ['majority', '6 1', 'plain'],
    ['none', '6 6 6', 'plain'],
    ['none', '1 1 1', 'plain'],
  ])('by "%s", %s is %s', (criticals, text, luck) => {
    const faces = text.split(' ').map(Number);
    const { critical, fumble } = checked(swordOf(faces.length), {}, faces, { criticals });
    expect([critical, fumble]).toEqual([luck === 'critical', luck === 'fumble']);
  });

  it('decide no check', () => {
    expect(checked({}, { difficulty: 14 }, [6, 6, 1])).toMatchObject({ critical: true, success: false });
    expect(checked({}, { difficulty: 4 }, [1, 1, 2])).toMatchObject({ fumble: true, success: true });
  });

  it('leave the price of a fumble to the GM', () => {
    const t = fight([hero(), orc()]);
    t.do(swing, 1, 1, 5);
    expect([t.types(), t.event('attacked').fumble, t.asked()]).toEqual([['attacked'], true, ['respond orc']]);
  });
});

describe('a contest', () => {
  const contest = { type: 'contest', actor: 'hero', trait: 'sword', opponent: 'orc', opponentTrait: 'claw' };
  const winners = (t) => t.events.filter(({ type }) => type === 'contested').map(({ success }) => success);

  it.each([
    [2, [true, false], 3, 2],
    [3, [null, null], 3, 3],
    [4, [false, true], 2, 3],
  ])('of 9 against 6 + %i is won by %j', (face, expected, sword, claw) => {
    const t = scene([hero(), orc()]);
    t.do(contest, 3, 3, 3, 3, 3, face);
    expect([winners(t), t.types()]).toEqual([expected, ['contested', 'contested']]);
    t.do({ ...contest, stakes: true }, 3, 3, 3, 3, 3, face);
    expect([t.has('hero').sword, t.has('orc').claw]).toEqual([sword, claw]);
  });

  it('counts the items of both', () => {
    const t = scene([hero({ items: [item('rope', { tug: 2 })] }), orc({ items: [item('glove', { tug: 1 })] })]);
    t.do({ ...contest, label: 'tug' }, 3, 3, 3, 3, 3, 4);
    expect(winners(t)).toEqual([null, null]);
  });

  it('costs a loser without a trait a random one', () => {
    const t = scene([hero(), orc()]);
    t.do({ ...contest, trait: undefined, stakes: true }, 2, 2, 3, 3, 3, 2);
    expect(t.has('hero')).toEqual({ sword: 3, wit: 2 });
  });

  it('is lost by a spell that fizzles, and tied if both do', () => {
    const spell = (name) => ({ traits: [trait(name, 3, { tags: ['spell'] })] });
    const t = scene([hero(spell('sword')), orc(spell('claw'))]);
    t.afflict('hero', 'deafness');
    t.do(contest, 1, 1, 1);
    expect(winners(t)).toEqual([false, true]);
    t.afflict('orc', 'deafness');
    t.do(contest);
    expect(winners(t)).toEqual([null, null]);
  });

  it('needs another actor who can roll', () => {
    const t = scene([hero(), orc()]);
    expect(t.refusal({ ...contest, opponent: 'hero' })).toBe('selfTarget');
    expect(t.failure({ ...contest, opponentTrait: 'sword' }).path).toEqual(['opponentTrait']);
    t.afflict('orc', 'sleep');
    expect(t.refusal(contest)).toBe('cannotAct');
    expect(t.refusal({ type: 'contest', actor: 'orc', opponent: 'hero' })).toBe('cannotAct');
  });
});

it('a requested check is among the choices, also of one who is out of the fight', () => {
  const t = scene([hero({ owner: 'p' }), ally(), orc()]);
  t.do({ type: 'startCombat', who: ['ally', 'orc'] });
  expect(choices(t.game, 'p')).toEqual([]);
  t.do({ type: 'requestCheck', who: ['hero'], difficulty: 2 });
  expect(t.submit(choices(t.game, 'p')[0], { seat: 'p' })[0]).toMatchObject({ type: 'checked', success: true });
});
