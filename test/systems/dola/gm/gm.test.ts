import { describe, expect, it } from 'vitest';
import { ally, fight, hero, mail, mend, orc, scene, swing, sword } from '../fixtures.js';

describe('the GM', () => {
  it('adjusts HP and MP within their bounds, and places actors', () => {
    const t = scene([hero(), ally({ position: [1, 1] })]);
    const adjust = (more) => ({ type: 'adjust', target: 'hero', ...more });
    t.do(adjust({ hp: 5, mp: -99, position: [0, 0] }));
    expect([t.has('hero'), t.actor('hero').position]).toEqual([{ hp: 20, mp: 0 }, [0, 0]]);
    expect([t.refusal(adjust({ position: [1, 1] })), t.refusal(adjust({}))]).toEqual([
      'cellOccupied',
      'nothingToChange',
    ]);
    expect(t.refusal({ type: 'join', sheet: orc({ position: [0, 0] }) })).toBe('cellOccupied');
  });

  it('edits a sheet without undoing the deeds of its features, unless it says which are held', () => {
    const scarred = { id: 'scarred', gain: { on: 'takeDamage', count: 2 } };
    const t = scene([hero({ features: [scarred] })]);
    const edit = (feature) => {
      t.do({ type: 'editSheet', target: 'hero', sheet: hero({ features: [feature] }) });
      return t.actor('hero').features[0];
    };
    t.hurt('hero', 1);
    expect(edit(scarred)).toMatchObject({ held: false, count: 1 });
    t.hurt('hero', 1);
    expect(edit(scarred).held).toBe(true);
    expect(edit({ ...scarred, held: false }).held).toBe(false);
    expect(edit({ id: 'scarred' }).held).toBe(true);
  });

  it('edits a sheet, which keeps wounds, wear, the turn, and the lists that it leaves out', () => {
    const t = fight([hero({ owner: 'p', equipment: [sword, mail], skills: [mend] }), orc()]);
    t.do(swing, 1);
    t.hurt('hero', 8);
    t.do({ type: 'editSheet', target: 'hero', sheet: hero({ hp: 30, mp: 12, attributes: { str: 18 } }) });
    expect(t.has('hero')).toEqual({ hp: 18, mp: 12, sword: 2, mail: 2 });
    expect(t.actor('hero')).toMatchObject({
      owner: 'p',
      acted: true,
      sheet: { attributes: { str: 18 }, skills: [{ id: 'mend' }] },
    });
    t.do({ type: 'editSheet', target: 'hero', sheet: hero({ equipment: [sword] }) });
    expect(t.has('hero')).toEqual({ hp: 18, mp: 10, sword: 2 });
    expect(t.refusal({ type: 'editSheet', target: 'hero', sheet: ally() })).toBe('sheetIdDiffers');
  });
});
