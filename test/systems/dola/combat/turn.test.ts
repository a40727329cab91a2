import { choices, summarize } from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import {
  ally,
  bolt,
  cast,
  END,
  fight,
  hero,
  imp,
  mend,
  orc,
  potion,
  punch,
  scene,
  sheet,
  swing,
  sword,
} from '../fixtures.js';

const START = { type: 'startCombat' };

describe('initiative', () => {
  it('goes high first, then to the party, then to higher DEX, then by sheet order', () => {
    const foe = (id, dex) => sheet(id, 'foes', { npc: true, attributes: { dex } });
    const t = scene([foe('a', 10), foe('b', 10), foe('c', 12), hero({ attributes: { dex: 8 } }), foe('d', 5)]);
    t.do(START, 10, 10, 8, 12, 16);
    expect(t.order()).toEqual(['d', 'hero', 'c', 'a', 'b']);
  });

  it('gives a group one die and one turn, in which each member acts', () => {
    const t = scene([orc({ group: 'g' }), hero(), imp({ group: 'g' })]);
    t.do(START, 15, 5);
    expect(t.turn()).toEqual(['orc', 'imp']);
    for (const actor of ['imp', 'orc']) t.do({ type: 'attack', actor, targets: ['hero'] }, 2);
    t.do(END);
    expect([t.has('hero').hp, t.turn()]).toEqual([18, ['hero']]);
  });

  it('breaks a tie by DEX as it stands, with equipment', () => {
    const t = scene([orc(), imp({ equipment: [{ id: 'boots', bonuses: { dex: 1 } }] }), hero()]);
    t.do(START, 10, 9, 2);
    expect(t.order()).toEqual(['imp', 'orc', 'hero']);
  });

  it('keeps the sides of one group name apart, and lets no hidden member roll for a group', () => {
    const t = scene([orc({ group: 'g', hidden: true }), imp({ group: 'g' }), hero({ group: 'g' })]);
    t.do(START, 15, 5);
    expect([t.order(), t.event('initiativeRolled').actor]).toEqual([['orc+imp', 'hero'], 'imp']);
  });

  it('slots a latecomer in without moving the turn, or puts it with its group', () => {
    const t = fight([hero(), orc({ group: 'g' })]);
    t.do(END);
    t.do({ type: 'join', sheet: ally() }, 20);
    t.do({ type: 'join', sheet: imp({ group: 'g' }) });
    expect([t.order(), t.turn()]).toEqual([
      ['ally', 'hero', 'orc+imp'],
      ['orc', 'imp'],
    ]);
    expect(t.refusal({ type: 'join', sheet: ally() })).toBe('idTaken');
  });

  it('is rolled by one who was down at the start when it gets up', () => {
    const t = scene([hero(), ally(), orc()]);
    t.hurt('ally', 20);
    t.do(START, 15, 5);
    t.do({ type: 'adjust', target: 'ally', hp: 1 }, 10);
    expect(t.order()).toEqual(['hero', 'ally', 'orc']);
  });
});

describe('a turn', () => {
  it('has one action and one move, in either order, and ends only by endTurn', () => {
    const t = fight([hero(), orc()]);
    const move = { type: 'move', actor: 'hero' };
    for (const commands of [
      [move, punch],
      [punch, move],
    ]) {
      for (const command of commands) t.submit(command);
      expect([t.refusal(move), t.refusal(punch), t.turn()]).toEqual(['moveSpent', 'actionSpent', ['hero']]);
      t.nextRound();
    }
    expect(t.refusal({ ...END, actor: 'orc' })).toBe('notYourTurn');
  });

  it('skips the defeated', () => {
    const t = fight([hero(), orc(), imp()]);
    t.hurt('orc', 20);
    t.do(END);
    expect(t.turn()).toEqual(['imp']);
  });

  it('passes on when its actor leaves, and stays when an earlier one does', () => {
    const t = fight([hero(), ally(), orc(), imp()]);
    t.do(END);
    t.do(END);
    t.do({ type: 'leave', target: 'hero' });
    expect(t.turn()).toEqual(['orc']);
    t.do({ type: 'leave', target: 'orc' });
    expect(t.turn()).toEqual(['imp']);
    t.do({ type: 'leave', target: 'imp' });
    expect(summarize(t.game).winner).toBe('party');
  });
});

describe('a combat', () => {
  it('ends when one side is left standing, or when the GM ends it', () => {
    const won = fight([hero(), orc({ hp: 1 })]);
    won.do(punch, 15);
    expect(won.events.at(-1)).toEqual({ type: 'combatEnded', winner: 'party' });
    expect([won.refusal(END), won.refusal(START)]).toEqual(['notInCombat', 'needsTwoSides']);
    const called = fight([hero(), orc()]);
    expect(called.refusal(START)).toBe('inCombat');
    expect(called.do({ type: 'endCombat' })).toEqual([{ type: 'combatEnded', winner: null }]);
  });

  it('leaves no spent action or move for the next one', () => {
    const t = fight([hero(), orc()]);
    t.do(punch, 2);
    t.do({ type: 'move', actor: 'hero' });
    t.do({ type: 'endCombat' });
    expect(t.actor('hero')).toMatchObject({ acted: false, moved: false });
  });

  it('opens with a surprise attack as round 0, after which the attacker has its full turn', () => {
    const t = scene([hero({ equipment: [sword] }), orc()]);
    t.do(swing, 15, 4, 12, 3);
    expect(t.types()).toEqual([
      'combatStarted',
      'surprised',
      'attackRolled',
      'defenceRolled',
      'hit',
      'damageRolled',
      'damaged',
      'initiativeRolled',
      'initiativeRolled',
      'roundStarted',
      'turnStarted',
    ]);
    t.do(swing, 15, 4);
    expect([t.state().round, t.has('orc').hp]).toEqual([1, 12]);
  });

  it('needs no initiative if a surprise spell decides it', () => {
    const t = scene([hero({ skills: [bolt] }), orc()]);
    t.do(cast, 15, 5, 5, 5, 5);
    expect(summarize(t.game)).toMatchObject({ inCombat: false, round: 0, winner: 'party' });
  });

  it.each([
    ['action', []],
    ['skills', [punch]],
  ])('is not offered by surprise to one who is forbidden its %s in combat', (what, offered) => {
    const features = [{ id: 'timid', when: { type: 'inCombat' }, effects: [{ type: 'forbid', what }] }];
    const t = scene([hero({ features, skills: [bolt] }), orc()]);
    expect(choices(t.game).filter(({ actor }) => actor === 'hero')).toEqual(offered);
  });

  it('follows an attack on a hidden foe', () => {
    const t = scene([hero({ owner: 'p' }), orc({ hidden: true })]);
    t.do(punch, 15, 12, 3);
    expect([t.state().inCombat, t.order()]).toEqual([true, ['hero', 'orc']]);
  });

  it('does not follow a blow among allies with no other side in sight', () => {
    const t = scene([hero({ owner: 'p' }), ally(), orc({ hidden: true })]);
    t.do({ ...punch, targets: ['ally'] }, 15, 5);
    expect([t.state().inCombat, t.has('ally').hp]).toEqual([false, 19]);
  });
});

describe('preparation', () => {
  const prepare = { type: 'prepare', actor: 'hero', skill: 'bolt' };
  const cancel = { type: 'cancelPreparation', actor: 'hero' };
  const begun = () => {
    const t = fight([hero({ skills: [{ ...bolt, prepare: 1 }, mend], items: [potion, sword] }), ally(), orc()]);
    t.do(prepare);
    return t;
  };

  it('allows no other action, and no more rounds than it needs', () => {
    const t = begun();
    t.nextRound();
    expect([t.refusal(punch), t.refusal(prepare)]).toEqual(['busyPreparing', 'alreadyPrepared']);
  });

  it.each([
    { type: 'useSkill', skill: 'mend' },
    { type: 'useItem', item: 'potion' },
    { type: 'equip', hands: ['sword'] },
    { type: 'give', target: 'ally', item: 'potion' },
    { type: 'improvise', description: 'waves' },
  ])('rules out $type', (command) => {
    const t = begun();
    t.nextRound();
    expect(t.refusal({ ...command, actor: 'hero' })).toBe('busyPreparing');
  });

  it('is used up by the release', () => {
    const t = begun();
    t.nextRound();
    t.do(cast, 15, 1, 1, 1, 1);
    t.nextRound();
    expect(t.refusal(cast)).toBe('notPrepared');
  });

  it('ends with the combat, with a rest, and with the item that grants the skill', () => {
    expect(begun().do({ type: 'endCombat' }).at(-1).type).toBe('preparationEnded');
    for (const command of [{ type: 'rest' }, { type: 'discard', actor: 'hero', item: 'wand' }]) {
      const t = scene([hero({ equipment: [{ id: 'wand', skills: [{ ...bolt, prepare: 1 }] }] })]);
      t.do(prepare);
      expect(t.do(command).at(-1).type).toBe('preparationEnded');
    }
  });

  it("is cancelled for free, which loses the progress and gives this turn's action back", () => {
    const t = begun();
    t.do(cancel);
    expect([t.refusal(cast), t.refusal(cancel)]).toEqual(['notPrepared', 'notPreparing']);
    t.do(punch, 15);
    expect(t.has('hero').mp).toBe(10);
  });

  it("may be cancelled on another's turn", () => {
    const t = begun();
    t.do(END);
    expect(t.do(cancel)).toEqual([{ type: 'preparationEnded', actor: 'hero', skill: 'bolt' }]);
  });

  it('outlasts damage, but not defeat', () => {
    const t = begun();
    t.hurt('hero', 19);
    expect(t.actor('hero').preparing).toEqual({ skill: 'bolt', rounds: 1 });
    t.hurt('hero', 1);
    expect(t.actor('hero').preparing).toBeNull();
  });
});
