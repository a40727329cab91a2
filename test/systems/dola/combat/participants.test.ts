import { eventsFor, viewFor } from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import { ally, drawn, END, fight, hero, imp, orc, punch, scene } from '../fixtures.js';

describe('who is in the fight', () => {
  it('is what the GM says, and the combat ends with them', () => {
    const t = scene([hero(), orc({ hp: 1 }), imp()]);
    t.do({ type: 'startCombat', who: ['orc', 'hero'] }, 19, 2);
    expect(t.order()).toEqual(['hero', 'orc']);
    expect(t.refusal({ ...punch, targets: ['imp'] })).toBe('away');
    expect(t.refusal({ ...punch, actor: 'imp', targets: ['hero'], free: true })).toBe('away');
    t.do(punch, 15);
    expect([t.event('combatEnded').winner, t.actor('imp').away]).toEqual(['party', false]);
  });

  it('needs two sides', () => {
    expect(scene([hero(), ally(), orc()]).refusal({ type: 'startCombat', who: ['hero', 'ally'] })).toBe(
      'needsTwoSides',
    );
  });

  it('after a surprise is those in sight, with their groups', () => {
    const at = (id, position, more?) => orc({ id, position, ...more });
    const t = scene(
      [
        hero({ position: [0, 0] }),
        at('orc', [1, 0], { group: 'g' }),
        at('near', [0, 5]),
        at('behind', [5, 0]),
        at('mate', [6, 0], { group: 'g' }),
        at('dragon', [0, 80], { hidden: true }),
      ],
      undefined,
      drawn('...#'),
    );
    t.do(punch, 2, 19, 10, 5);
    expect(t.order()).toEqual(['hero', 'orc+mate', 'near']);
  });

  it("after a hidden attacker's surprise does not include its hidden allies", () => {
    const t = scene([hero(), orc({ hidden: true }), imp({ hidden: true })]);
    t.do({ ...punch, actor: 'orc', targets: ['hero'] }, 19, 19, 2);
    expect(t.order()).toEqual(['hero', 'orc']);
  });
});

describe('one who withdraws', () => {
  const poison = { id: 'poison', turns: 3, effects: [{ type: 'ongoingDamage', amount: '1' }] };

  it('has no turns, keeps its statuses as they are, and rejoins at its old place', () => {
    const t = fight([hero(), ally({ statuses: [poison] }), orc()]);
    t.do({ type: 'withdraw', target: 'ally' });
    expect(t.refusal({ type: 'withdraw', target: 'ally' })).toBe('away');
    t.nextRound();
    expect([t.has('ally').hp, t.actor('ally').statuses[0].turns]).toEqual([20, 3]);
    t.do({ type: 'rejoin', target: 'ally' });
    expect(t.refusal({ type: 'rejoin', target: 'ally' })).toBe('notAway');
    t.do(END);
    expect([t.turn(), t.has('ally').hp]).toEqual([['ally'], 19]);
  });

  it('on its own turn passes it on', () => {
    const t = fight([hero(), ally(), orc()]);
    t.do({ type: 'withdraw', target: 'hero' });
    expect(t.turn()).toEqual(['ally']);
  });

  it('as the last of its side ends the combat', () => {
    const t = fight([hero(), orc()]);
    t.do({ type: 'withdraw', target: 'orc' });
    expect(t.event('combatEnded').winner).toBe('party');
  });

  it('before the combat rolls initiative when it rejoins', () => {
    const t = scene([hero(), orc(), imp()]);
    t.do({ type: 'withdraw', target: 'imp' });
    t.do({ type: 'startCombat' }, 19, 2);
    t.do({ type: 'rejoin', target: 'imp' }, 10);
    expect(t.order()).toEqual(['hero', 'imp', 'orc']);
  });
});

it('the GM changes the order of turns, and the turn stays', () => {
  const t = fight([hero(), ally(), orc({ hidden: true })]);
  t.do({ type: 'setTurnOrder', order: ['ally', 'hero'] });
  expect([t.order(), t.turn()]).toEqual([['ally', 'hero', 'orc'], ['hero']]);
  expect(eventsFor(t.game, 'ann')).toEqual([{ type: 'turnOrderSet', targets: ['ally', 'hero'] }]);
  t.do({ type: 'join', sheet: imp() }, 16);
  expect(t.order()).toEqual(['ally', 'imp', 'hero', 'orc']);
});

describe('a reaction', () => {
  const reaction = { ...punch, actor: 'orc', targets: ['hero'], free: true };

  it("needs no turn, spends no action, and is the GM's", () => {
    const t = fight([hero(), orc({ owner: 'bob' })]);
    expect(t.refusal(reaction, { seat: 'bob' })).toBe('gmOnly');
    t.do(reaction, 2);
    t.do(END);
    t.do({ ...reaction, free: false }, 2);
    expect(t.has('hero').hp).toBe(18);
  });

  it('still costs MP', () => {
    const t = fight([hero(), orc({ skills: [{ id: 'ward', mp: 3 }] })]);
    t.do({ type: 'useSkill', actor: 'orc', skill: 'ward', free: true });
    expect([t.has('orc').mp, t.turn()]).toEqual([7, ['hero']]);
  });
});

it('a requested check holds up nothing, is answered by an ordinary one, and keeps its difficulty secret', () => {
  const t = fight([hero({ owner: 'ann' }), orc()]);
  const check = { type: 'check', actor: 'hero', attribute: 'wis' };
  t.do({ type: 'requestCheck', who: ['hero'], attribute: 'wis', difficulty: 2345, label: 'listen' });
  expect(JSON.stringify([viewFor(t.game, 'ann'), eventsFor(t.game, 'ann')])).not.toContain('2345');
  t.do(END);
  expect(t.submit({ ...check, attribute: 'str' }, { seat: 'ann' })[0].success).toBe(null);
  expect(viewFor(t.game, 'ann').prompts.at(-1)).toMatchObject({ kind: 'check', actor: 'hero', label: 'listen' });
  expect(t.submit(check, { seat: 'ann' })).toMatchObject([{ label: 'listen', difficulty: null, success: false }]);
  expect(t.turn()).toEqual(['orc']);
});

it('a foe who is away adds nothing to the cost of leaving its side', () => {
  const t = fight([hero({ position: [0, 0] }), orc({ position: [1, 0] }), imp({ position: [9, 9] })]);
  t.do({ type: 'withdraw', target: 'orc' });
  t.do({ type: 'move', actor: 'hero', to: [-2, 0] });
  expect(t.event('moved').cost).toBe(2);
});

it('withdrawing on its own turn ends that turn, so that an actor comes back with its move', () => {
  const t = fight([hero({ statuses: [{ id: 'ill', turns: 2 }] }), ally(), orc()]);
  t.do({ type: 'move', actor: 'hero' });
  t.do({ type: 'withdraw', target: 'hero' });
  expect(t.actor('hero')).toMatchObject({ moved: false, statuses: [{ turns: 1 }] });
});

it('a surprise attack brings in those whom only its target can see', () => {
  const actors = [hero({ position: [0, 0] }), orc({ position: [1, 0] }), imp({ position: [1, 3] })];
  const t = scene(actors, undefined, drawn('..', '#.', '#.'));
  t.submit({ type: 'attack', actor: 'hero', targets: ['orc'] });
  expect(t.order()).toContain('imp');
});
