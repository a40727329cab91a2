import { describe, expect, it } from 'vitest';
import { fight, hero, orc, punch, scene, sheet } from '../fixtures.js';

const check = { type: 'check', actor: 'hero', attribute: 'str' };

describe('a check', () => {
  it('succeeds on meeting the difficulty', () => {
    const t = scene([hero()]);
    expect([9, 10].map((face) => t.do({ ...check, difficulty: 20 }, face)[0].success)).toEqual([false, true]);
  });

  it('that ties favours the party, so anyone else has to beat the difficulty', () => {
    const t = scene([hero(), orc()]);
    const spot = { ...check, actor: 'orc', difficulty: 20 };
    expect([10, 11].map((face) => t.do(spot, face)[0])).toMatchObject([
      { total: 20, difficulty: 20, success: false },
      { total: 21, difficulty: 20, success: true },
    ]);
  });

  it('keeps the better of two dice with advantage, the worse with disadvantage, and rolls one with both', () => {
    const t = scene([hero()]);
    expect(t.do({ ...check, advantage: true }, 1, 11)[0]).toMatchObject({ adjusted: [11], total: 21, fumble: false });
    expect(t.do({ ...check, disadvantage: true }, 1, 20)[0]).toMatchObject({
      total: 11,
      fumble: true,
      natural20: false,
    });
    expect(t.do({ ...check, advantage: true, disadvantage: true }, 20)[0]).toMatchObject({
      mode: 'normal',
      natural20: true,
    });
  });

  it('does not stack advantage', () => {
    const t = scene([hero({ statuses: [{ id: 'keen', effects: [{ type: 'advantage' }] }] })]);
    expect(t.do({ ...check, advantage: true }, 3, 4)[0].dice).toBe('2d20');
    expect(t.do({ ...check, advantage: true, disadvantage: true }, 3)[0].dice).toBe('1d20');
  });

  it('lists each modifier with its source', () => {
    const modifier = (value, on) => [{ type: 'modifier', value, on }];
    const t = scene([
      hero({
        equipment: [{ id: 'belt', bonuses: { str: 1, dex: 5 } }],
        statuses: [{ id: 'weak', effects: [{ type: 'attribute', attribute: 'str', value: -2 }] }],
        features: [
          { id: 'climber', effects: modifier(3, ['climb']) },
          { id: 'swimmer', effects: modifier(9, ['swim']) },
        ],
      }),
    ]);
    t.do({ type: 'addModifier', target: 'hero', name: 'rope', value: 4, on: ['str'] });
    const [event] = t.do({ ...check, label: 'climb', bonus: 5 }, 7);
    expect(event.modifiers.map(({ source, name, value }) => `${source} ${name} ${value}`)).toEqual([
      'attribute str 10',
      'item belt 1',
      'status weak -2',
      'feature climber 3',
      'timed rope 4',
      'gm null 5',
    ]);
    expect(event.total).toBe(28);
  });

  it('is rolled by an NPC too, takes no action, and is not for the defeated', () => {
    const t = fight([hero(), orc()]);
    expect(t.do({ ...check, actor: 'orc' }, 4)[0].total).toBe(14);
    t.do(check, 4);
    t.do(punch, 2);
    t.hurt('hero', 20);
    expect(t.refusal(check)).toBe('actorDefeated');
  });
});

describe('a contest', () => {
  const contest = { type: 'contest', actor: 'a', opponent: 'b', attribute: 'str' };

  it.each([
    ['party', 'foes', true],
    ['foes', 'party', false],
    ['party', 'party', true],
    ['foes', 'beasts', true],
  ])('tied between active %s and %s is won by the active one: %s', (a, b, won) => {
    const events = scene([sheet('a', a), sheet('b', b)]).do(contest, 9, 9);
    expect(events.map(({ actor, success }) => [actor, success])).toEqual([
      ['a', won],
      ['b', !won],
    ]);
  });

  it("lets an active NPC take 10 too, or the house rule's number, and needs both standing", () => {
    const t = scene([sheet('a', 'foes', { npc: true }), sheet('b', 'party')], { npcRoll: 12 });
    expect(t.do(contest, 11)[0]).toMatchObject({ mode: 'takeTen', total: 22, success: true });
    t.hurt('b', 20);
    expect(t.refusal(contest)).toBe('actorDefeated');
  });

  it('lets an NPC take 10, whatever its advantage, unless NPCs roll', () => {
    const actors = [sheet('a', 'party'), sheet('b', 'foes', { npc: true, attributes: { wis: 14 } })];
    const command = { ...contest, against: 'wis', opponentAdvantage: true };
    expect(scene(actors).do(command, 13)[1]).toMatchObject({ total: 24, faces: [], success: true });
    for (const rules of [{ npcsRoll: true }, { preset: 'everyoneRolls' }]) {
      expect(scene(actors, rules).do(command, 13, 2, 3)[1]).toMatchObject({ total: 17, success: false });
    }
    expect(scene(actors).refusal({ ...contest, opponent: 'a' })).toBe('selfTarget');
  });
});

describe('a free-form action', () => {
  const kick = { type: 'improvise', actor: 'hero', description: 'kicks the table over' };

  it('takes the action, and may call for a check', () => {
    const t = fight([hero(), orc()]);
    expect(t.refusal({ ...kick, difficulty: 15 })).toBe('needsAttribute');
    t.do({ ...kick, attribute: 'str', difficulty: 15 }, 5);
    expect([t.types(), t.event('checked').success]).toEqual([['improvised', 'checked'], true]);
    expect(t.refusal(kick)).toBe('actionSpent');
  });
});

it.each([
  ['climb', 25],
  ['attack', 20],
  ['str', 20],
])('a check labelled %s totals %i, since only a label of its own brings an effect', (label, total) => {
  const t = scene([hero({ attributes: { cha: 10 } })]);
  t.do({ type: 'addModifier', target: 'hero', name: 'keen', value: 5, on: [label] });
  t.do({ type: 'check', actor: 'hero', attribute: 'cha', label }, 10);
  expect(t.event('checked').total).toBe(total);
});
