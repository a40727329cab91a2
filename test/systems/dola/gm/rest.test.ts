import { submit } from 'trpg-rules';
import { describe, expect, it } from 'vitest';
import { ally, fight, hero, mail, orc, scene, shield } from '../fixtures.js';

const statuses = [
  { id: 'timed', turns: 5 },
  { id: 'short', until: 'shortRest' },
  { id: 'long', until: 'longRest', turns: 50 },
  { id: 'curse' },
];
const repair = (equipment, more?) => ({ type: 'rest', kind: 'short', repair: [{ actor: 'hero', equipment }], ...more });

function weary() {
  const t = scene([hero({ statuses, equipment: [mail, shield] }), ally({ statuses })]);
  t.do({ type: 'adjust', target: 'hero', hp: -12, mp: -4 });
  return t;
}

describe('a rest', () => {
  it('that is short ends short statuses for those who take it, and restores nothing', () => {
    const t = weary();
    t.do({ type: 'addModifier', target: 'hero', name: 'luck', value: 1 });
    t.do({ type: 'rest', kind: 'short', who: ['hero'] });
    expect([t.statuses('hero'), t.statuses('ally').length, t.actor('hero').modifiers]).toEqual([
      ['long', 'curse'],
      4,
      [],
    ]);
    expect(t.has('hero')).toMatchObject({ hp: 17, mp: 6 });
  });

  it('that is long restores all HP and MP, in the pack too, and gets the defeated up', () => {
    const t = weary();
    t.do({ type: 'equip', actor: 'hero', hands: [] });
    t.hurt('ally', 20);
    t.do({ type: 'rest', kind: 'long' });
    expect([t.has('hero'), t.statuses('hero')]).toEqual([{ hp: 26, mp: 10, mail: 2, shield: 2 }, ['curse']]);
    expect([t.actor('hero').items[1].hp, t.summary('ally').defeated]).toEqual([3, false]);
  });

  it('cannot be taken in combat', () => {
    expect(fight([hero(), orc()]).refusal({ type: 'rest', kind: 'short' })).toBe('inCombat');
  });

  it.each([
    ['short', 'eat 20, read 20, tendWounds 20', 'ok'],
    ['short', 'read 59', 'shortRestUnfinished'],
    ['short', 'read 40, cast 1, read 40', 'shortRestUnfinished'],
    ['short', 'fight 5, quiet 60', 'ok'],
    ['short', 'read 30, fight 0, read 30', 'ok'],
    ['long', 'sleep 360, watch 120', 'ok'],
    ['long', 'sleep 359, watch 121', 'longRestUnfinished'],
    ['long', 'sleep 479', 'longRestUnfinished'],
    ['long', 'sleep 240, fight 60, sleep 240', 'ok'],
    ['long', 'sleep 240, fight 31, sleep 100, cast 30, sleep 479', 'longRestInterrupted'],
    ['long', 'sleep 240, adventure 61, sleep 480', 'ok'],
    ['long', 'sleep 480, fight 90', 'ok'],
    ['long', 'fight 40, sleep 240, fight 30, sleep 240', 'ok'],
    ['long', 'sleep 10, fight 61, cast 40, sleep 240, fight 30, sleep 240', 'ok'],
    ['long', 'watch 10, fight 61, sleep 470', 'longRestInterrupted'],
  ])('that is %s, with the log "%s", is %s', (kind, entries, verdict) => {
    const log = entries
      .split(', ')
      .map((entry) => ({ activity: entry.split(' ')[0], minutes: Number(entry.split(' ')[1]) }));
    expect(submit(weary().game, { type: 'rest', kind, log }).left?.code ?? 'ok').toBe(verdict);
  });
});

describe('emergency repair', () => {
  it("trades 1 durability for all of that item's HP", () => {
    const t = weary();
    t.do(repair('mail'));
    expect(t.has('hero')).toMatchObject({ hp: 23, mail: 1, shield: 2 });
    expect(t.refusal(repair('mail'))).toBe('nothingToRepair');
    t.hurt('hero', 1);
    expect(t.refusal(repair('mail'))).toBe('tooWornToRepair');
  });

  it('costs what the house rule says, and never the last of it', () => {
    const t = scene([hero({ equipment: [{ ...mail, durability: 4 }] })], { repairWear: 2 });
    t.hurt('hero', 1);
    t.do(repair('mail'));
    t.hurt('hero', 1);
    expect([t.has('hero').mail, t.refusal(repair('mail'))]).toEqual([2, 'tooWornToRepair']);
  });

  it("gets the defeated up on the item's HP alone, and they fall again when it breaks", () => {
    const t = scene([orc(), hero({ equipment: [mail] }), ally()]);
    t.hurt('hero', 26);
    t.do(repair('mail'));
    expect([t.summary('hero').defeated, t.actor('hero').hp]).toEqual([false, 0]);
    t.do({ type: 'startCombat' }, 19, 5, 4);
    t.do({ type: 'attack', actor: 'orc', targets: ['hero'] }, 1);
    expect(t.types().slice(-4)).toEqual(['damaged', 'durabilityLost', 'itemDestroyed', 'defeated']);
  });

  it('belongs to a short rest of its owner', () => {
    expect(weary().refusal(repair('mail', { kind: 'long' }))).toBe('repairNeedsShortRest');
    expect(weary().refusal(repair('mail', { who: ['ally'] }))).toBe('notResting');
  });
});
