import { describe, expect, it } from 'vitest';
import { bolt, cast, END, fight, hero, imp, orc, punch, scene } from '../fixtures.js';

const apply = (status, more?) => ({ type: 'applyStatus', target: 'hero', status, ...more });
const poison = { id: 'poison', kind: 'debuff', stacks: true, effects: [{ type: 'ongoingDamage', amount: '1d4' }] };

describe('a status', () => {
  it('is defined by the GM, since none is built in, and stays until removed', () => {
    const t = scene([hero()]);
    const remove = { type: 'removeStatus', target: 'hero', status: 'poison' };
    expect(t.refusal(apply('poison'))).toBe('unknownStatus');
    t.do({ type: 'defineStatus', status: poison });
    t.do(apply('poison'));
    expect(t.statuses('hero')).toEqual(['poison']);
    t.do(remove);
    expect(t.refusal(remove)).toBe('statusNotHeld');
  });

  it("lasts for its bearer's turns, as does a timed modifier", () => {
    const t = fight([hero(), orc()]);
    t.do(apply({ id: 'dazed', turns: 9 }, { turns: 2 }));
    t.do({ type: 'addModifier', target: 'hero', name: 'luck', value: 1, turns: 1 });
    t.nextRound();
    expect([t.statuses('hero'), t.actor('hero').modifiers]).toEqual([['dazed'], []]);
    t.do(END);
    expect(t.statuses('hero')).toEqual([]);
  });

  it('that does not stack is only refreshed', () => {
    const t = scene([hero()]);
    for (const turns of [1, 3]) t.do(apply({ id: 'dazed', turns }));
    expect(t.actor('hero').statuses).toMatchObject([{ level: 1, turns: 3 }]);
  });

  it('does not run out while its bearer is down', () => {
    const t = fight([orc({ statuses: [{ id: 'dazed', turns: 1 }] }), hero(), imp()]);
    t.hurt('orc', 20);
    t.do(END);
    expect(t.statuses('orc')).toEqual(['dazed']);
  });

  it('that fells the last of a side in a shared turn ends the combat', () => {
    const t = scene([hero(), orc({ group: 'g', hp: 1, statuses: [poison] }), imp({ group: 'g' })]);
    t.do({ type: 'startCombat' }, 15, 5);
    t.do({ type: 'editSheet', target: 'imp', sheet: imp({ side: 'party' }) });
    expect(t.do(END, 1).at(-1)).toEqual({ type: 'combatEnded', winner: 'party' });
  });

  it('that stacks multiplies its effects, which tick as the turn begins', () => {
    const t = fight([orc(), hero()]);
    t.do(apply(poison));
    t.do(apply(poison));
    t.do(apply({ id: 'mending', effects: [{ type: 'regeneration', amount: '1' }] }));
    t.do(END, 3);
    expect(t.has('hero').hp).toBe(15);
    expect(t.event('damageRolled')).toMatchObject({
      faces: [3],
      modifiers: [{ source: 'status', name: 'poison', value: 3 }],
      total: 6,
    });
  });

  it('that fells its bearer passes the turn on, or ends the combat', () => {
    const t = fight([hero(), orc({ hp: 1, statuses: [poison] }), imp()]);
    t.do(END, 1);
    expect(t.turn()).toEqual(['imp']);
    const last = fight([hero(), orc({ hp: 1, statuses: [poison] })]);
    expect(last.do(END, 1).at(-1)).toEqual({ type: 'combatEnded', winner: 'party' });
  });

  it.each([
    [{ type: 'forbid', what: 'action' }, punch, 'cannotAct'],
    [{ type: 'forbid', what: 'skills' }, cast, 'cannotUseSkills'],
    [{ type: 'forbid', what: 'move' }, { type: 'move', actor: 'hero' }, 'cannotMove'],
    [{ type: 'movement', value: -1 }, { type: 'move', actor: 'hero', steps: 2 }, 'tooFar'],
  ])('with %j stops %j', (effect, command, code) => {
    const t = fight([hero({ skills: [bolt], statuses: [{ id: 's', effects: [effect] }] }), orc()]);
    expect(t.refusal(command)).toBe(code);
  });
});
