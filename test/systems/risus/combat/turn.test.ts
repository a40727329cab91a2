import { describe, expect, it } from 'vitest';
import {
  ally,
  attacked,
  block,
  check,
  claw,
  cleric,
  END,
  fight,
  herbs,
  hero,
  imp,
  item,
  orc,
  scene,
  sheet,
  swing,
  trait,
  wolf,
} from '../fixtures.js';

const bear = sheet('bear', 'beasts', [trait('paw', 3)]);
const wait = (actor) => ({ type: 'wait', actor });
const turns = (t, count) =>
  Array.from({ length: count }, () => {
    const now = `${t.state().round} ${t.state().turn}`;
    t.do(END);
    return now;
  });

describe('sides', () => {
  it('take turns, the party first', () => {
    expect(turns(fight([orc(), bear, hero()]), 4)).toEqual(['1 party', '1 foes', '1 beasts', '2 party']);
  });

  it('open with the one that the GM names, or the first listed if there is no party', () => {
    expect(turns(fight([hero(), orc()], {}, 'foes'), 3)).toEqual(['1 foes', '1 party', '2 foes']);
    expect(fight([bear, orc()]).state().turn).toBe('beasts');
  });

  it('with nobody standing are skipped', () => {
    const t = fight([hero(), orc(), bear]);
    t.adjust('hero', { wit: -3 });
    expect(turns(t, 4)).toEqual(['1 party', '1 foes', '1 beasts', '2 foes']);
  });
});

describe('a turn', () => {
  it('gives each character and pet one action, in any order, and ends only when the GM says', () => {
    const t = fight([hero({ pets: [wolf] }), ally(), orc()]);
    t.do(wait('wolf'));
    t.do(swing, 2, 2, 2);
    t.do(block, 5, 5, 5);
    expect([t.refusal(swing), t.refusal(wait('wolf')), t.refusal(claw)]).toEqual([
      'actionSpent',
      'actionSpent',
      'notYourTurn',
    ]);
    t.do(wait('ally'));
    expect([t.state().turn, t.asked()]).toEqual(['party', []]);
    t.pass();
    expect(t.asked()).toEqual(['turn hero', 'turn wolf', 'turn ally']);
  });

  it('exists only in combat, which needs two sides', () => {
    const t = scene([hero(), orc()]);
    const commands = [END, wait('hero'), { type: 'endCombat' }, { type: 'startCombat', first: 'gods' }];
    expect(commands.map((command) => t.refusal(command))).toEqual([
      'notInCombat',
      'notInCombat',
      'notInCombat',
      'unknownSide',
    ]);
    expect(scene([hero()]).refusal({ type: 'startCombat' })).toBe('needsTwoSides');
    expect(fight([hero(), orc()]).refusal({ type: 'startCombat' })).toBe('inCombat');
  });
});

describe('a combat', () => {
  it('ends when one side is left, companions included', () => {
    const t = fight([hero({ pets: [wolf] }), orc()]);
    t.adjust('hero', { sword: -3 });
    expect(t.state().inCombat).toBe(true);
    t.adjust('wolf', { fang: -5 });
    expect(t.state()).toMatchObject({ inCombat: false, winner: 'foes', turn: null });
  });

  it('that the GM ends has no winner, drops open attacks and keeps lost dice', () => {
    const t = attacked([hero(), orc()]);
    t.adjust('hero', { wit: -1 });
    t.do({ type: 'endCombat' });
    expect([t.event('combatEnded').winner, t.asked(), t.has('hero').wit]).toEqual([null, [], 2]);
    t.do({ type: 'startCombat', first: 'foes' });
    expect([t.state().round, t.asked()]).toEqual([1, ['turn orc']]);
  });

  it('takes in newcomers, whose side goes last', () => {
    const t = fight([hero(), orc()]);
    t.do({ type: 'join', sheet: bear });
    t.do({ type: 'join', sheet: ally({ pets: [wolf] }) });
    expect([t.asked(), t.refusal({ type: 'join', sheet: bear })]).toEqual([
      ['turn hero', 'turn ally', 'turn wolf'],
      'idTaken',
    ]);
    expect(turns(t, 4)).toEqual(['1 party', '1 foes', '1 beasts', '2 party']);
  });

  it.each(['hero', 'orc'])('loses %s, who leaves the game with companions and open attacks', (target) => {
    const t = attacked([hero({ pets: [wolf] }), ally(), orc(), imp()]);
    t.do({ type: 'leave', target });
    const left = t.events.map(({ actor }) => actor);
    expect([left, t.state().attacks, t.actor(target)]).toEqual([
      target === 'hero' ? ['wolf', 'hero'] : ['orc'],
      [],
      undefined,
    ]);
  });

  it('goes on without one who withdraws, until it rejoins', () => {
    const t = fight([hero({ pets: [wolf] }), cleric(), orc()]);
    t.afflict('hero', 'acid', {}, 1);
    t.do({ type: 'withdraw', target: 'hero' });
    const refused = [swing, check, herbs, { type: 'withdraw', target: 'hero' }].map((command) => t.refusal(command));
    expect([t.asked(), refused]).toEqual([['turn cleric'], ['away', 'away', 'away', 'away']]);
    t.do(END);
    expect([t.refusal(claw), t.has('hero').sword]).toEqual(['away', 2]);
    t.do({ type: 'rejoin', target: 'hero' });
    t.do(END);
    expect([t.asked().length, t.refusal({ type: 'rejoin', target: 'hero' })]).toEqual([3, 'notAway']);
  });

  it.each([
    { type: 'wake', actor: 'wolf' },
    { type: 'useItem', actor: 'ally', item: 'salts' },
    { type: 'give', actor: 'ally', item: 'salts' },
    { type: 'help', actor: 'wolf' },
    { type: 'act', actor: 'ally', parts: [{ type: 'buff', difficulty: 0, target: 'hero', name: 'cheer', value: 1 }] },
  ])('keeps one who has withdrawn out of reach of %j', (order) => {
    const t = fight([hero({ pets: [wolf] }), ally({ items: [{ name: 'salts', cures: ['sleep'] }] }), orc()]);
    t.afflict('hero', 'sleep');
    t.do({ type: 'withdraw', target: 'hero' });
    t.do({ type: 'rejoin', target: 'wolf' });
    expect(t.refusal({ ...(order.type !== 'act' && { target: 'hero' }), ...order })).toBe('away');
  });

  it('keeps a turn for just the sides that are there', () => {
    const t = fight([hero(), ally(), orc(), bear]);
    t.do({ type: 'leave', target: 'bear' });
    expect(t.state().sides).toEqual(['party', 'foes']);
    t.do({ type: 'editSheet', target: 'ally', sheet: ally({ side: 'rebels' }) });
    expect(turns(t, 4)).toEqual(['1 party', '1 foes', '1 rebels', '2 party']);
    t.do({ type: 'endCombat' });
    expect(t.state().sides).toEqual([]);
  });

  it('is won when the last foe withdraws, who is back for the next', () => {
    const t = fight([hero(), orc()]);
    t.do({ type: 'withdraw', target: 'orc' });
    expect([t.state().winner, t.actor('orc').away]).toEqual(['party', false]);
  });
});

describe('giving an item', () => {
  const give = { type: 'give', actor: 'hero', target: 'ally', item: 'axe' };
  const axe = item('axe', { attack: 1 });

  it('passes one of a pile, and counts no action outside combat', () => {
    const t = scene([hero({ items: [{ ...axe, quantity: 2 }] }), ally(), orc()]);
    t.do(give);
    expect([t.actor('hero').items, t.actor('ally').items]).toEqual([[{ ...axe, quantity: 1 }], [axe]]);
    t.do(give);
    expect([t.actor('hero').items, t.actor('ally').items]).toEqual([[], [{ ...axe, quantity: 2 }]]);
    expect(t.refusal(give)).toBe('unknownItem');
  });

  it("takes the giver's action in combat, so that one weapon serves one attack a turn", () => {
    const t = fight([hero({ items: [axe] }), ally(), orc()]);
    t.do(give);
    expect(t.refusal({ type: 'attack', actor: 'hero', targets: ['orc'] })).toBe('actionSpent');
    t.do({ type: 'attack', actor: 'ally', targets: ['orc'] }, 3, 3);
    expect(t.refusal({ ...give, actor: 'ally', target: 'hero' })).toBe('actionSpent');
  });

  it('keeps unlike items of one name apart', () => {
    const t = scene([hero({ items: [axe] }), ally({ items: [{ name: 'axe' }] })]);
    t.do(give);
    expect(t.actor('ally').items).toEqual([{ name: 'axe' }, axe]);
  });

  it("is open to the defeated, on their side's turn, unless they are asleep", () => {
    const t = fight([hero({ items: [{ ...axe, quantity: 3 }] }), ally(), orc()]);
    t.adjust('hero', { wit: -3 });
    expect([t.do(give)[0].type, t.refusal({ ...give, target: 'hero' })]).toEqual(['itemGiven', 'selfTarget']);
    t.do(END);
    expect(t.refusal(give)).toBe('notYourTurn');
    t.afflict('hero', 'sleep');
    expect(t.refusal(give)).toBe('cannotAct');
  });
});

describe('a rest', () => {
  it('gives back all dice to those who take it, and gets the defeated up', () => {
    const t = scene([hero(), ally()]);
    t.adjust('hero', { sword: -3, wit: -1 });
    t.adjust('ally', { spear: -1 });
    t.do({ type: 'rest', who: ['hero'] });
    expect([t.has('hero'), t.defeated('hero'), t.has('ally')]).toEqual([{ sword: 3, wit: 3 }, false, { spear: 2 }]);
    t.do({ type: 'rest' });
    expect(t.has('ally')).toEqual({ spear: 3 });
  });

  it("ends timed modifiers and a companion's help", () => {
    const t = scene([hero({ pets: [wolf] })]);
    t.do({ type: 'addModifier', target: 'hero', name: 'luck', value: 1 });
    t.do({ type: 'help', actor: 'wolf', target: 'hero' }, 4, 4);
    t.do({ type: 'rest' });
    expect(t.do(check, 2, 2, 2)[0].modifiers).toEqual([]);
  });

  it('cannot be taken in combat', () => {
    expect(fight([hero(), orc()]).refusal({ type: 'rest' })).toBe('inCombat');
  });
});
