import { unwrap } from 'trpg-rules';
import { simulate } from 'trpg-rules/analysis';
import { createCharacter, risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { exampleSetup } from '../../../support/examples.js';
import {
  attacked,
  cleric,
  END,
  fight,
  herbs,
  hero,
  imp,
  item,
  mage,
  orc,
  scene,
  swing,
  trait,
  wolf,
} from '../fixtures.js';

const next = (t) => risus.bot(t.state());

describe('the bot', () => {
  it('starts the combat, attacks the weakest foe with its best trait, and ends the turn', () => {
    const t = scene([
      hero({ traits: [trait('wit', 2), trait('sword', 3)] }),
      imp({ traits: [trait('claw', 4)] }),
      orc(),
    ]);
    const played = Array.from({ length: 4 }, () => {
      const command = next(t);
      t.submit(command, { dice: () => 3 });
      return command;
    });
    expect(played).toEqual([
      { type: 'startCombat' },
      swing,
      { type: 'respond', actor: 'orc', with: 'defend', trait: 'claw' },
      END,
    ]);
  });

  it('dodges if its items favour that, and has a companion cover what would be the last hit', () => {
    expect(next(attacked([hero({ items: [item('boots', { dodge: 1 })], pets: [wolf] }), orc()])).with).toBe('dodge');
    expect(next(attacked([hero({ traits: [trait('sword', 1)], pets: [wolf] }), orc()])).by).toBe('wolf');
  });

  it('heals the emptiest trait of an ally who is two dice down', () => {
    const t = fight([cleric(), hero(), orc()]);
    t.adjust('hero', { sword: -1 });
    expect(next(t).type).toBe('attack');
    t.adjust('hero', { wit: -2 });
    expect(next(t)).toMatchObject(herbs);
    t.do(herbs, 4, 1, 1);
    expect(next(t).dice).toEqual({ wit: 1 });
  });

  it('summons one at a time', () => {
    const t = fight([mage(), orc()]);
    t.do(next(t), 4, 4, 4, 4);
    t.pass();
    expect(next(t)).toMatchObject({ type: 'attack', actor: 'mage' });
  });

  it('sees to its own poison and fire first', () => {
    const t = fight([hero({ items: [{ name: 'herb', cures: ['poison'] }] }), orc()]);
    t.afflict('hero', 'burning', {}, 2);
    expect(next(t).type).toBe('putOut');
    t.afflict('hero', 'poison', {}, 2);
    expect(next(t).item).toBe('herb');
  });

  it('fights with its best trait that is no spell when it is deaf', () => {
    const t = fight([
      hero({ traits: [trait('bolt', 5, { tags: ['spell'] }), trait('wit', 2), trait('sword', 3)] }),
      orc(),
    ]);
    t.afflict('hero', 'deafness');
    expect(next(t)).toEqual(swing);
  });

  it('makes no attack that would inflict a status which is not defined', () => {
    const hex = trait('hex', 5, { inflicts: 'curse' });
    const cursed = (more) => next(fight([hero(more), orc()]));
    expect(cursed({ traits: [hex, trait('sword', 3)] })).toEqual(swing);
    expect(cursed({ traits: [hex] })).toEqual({ ...swing, trait: undefined });
    expect(cursed({ items: [{ name: 'idol', inflicts: 'curse' }] })).toEqual({ type: 'wait', actor: 'hero' });
  });
});

describe('the example fight', () => {
  const { actors } = exampleSetup('risus');

  it('has a legal party, which wins it more often than not, but far from always', () => {
    expect(actors.filter((actor) => createCharacter(actor)._tag === 'Right').map(({ side }) => side)).toEqual(
      Array(4).fill('party'),
    );
    const { wins, cutOff } = unwrap(simulate(scene(actors).game, { trials: 1000, seed: 'balance' }));
    expect([wins.party > 550, wins.party < 750, cutOff]).toEqual([true, true, 0]);
  });
});
