import { saveGame } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { items } from '../../../../examples/dola/items.js';
import { monsters } from '../../../../examples/dola/monsters.js';
import { skills } from '../../../../examples/dola/skills.js';
import { features, statuses } from '../../../../examples/dola/statuses.js';
import { featureSheetCodec } from '../../../../src/systems/dola/model/content/feature.js';
import { statusCodec } from '../../../../src/systems/dola/model/content/status.js';
import { itemSheetCodec } from '../../../../src/systems/dola/model/content/item.js';
import { skillSheetCodec } from '../../../../src/systems/dola/model/content/skill.js';
import { exampleSetup } from '../../../support/examples.js';
import { ally, bolt, cast, fight, hero, imp, mend, orc, potion, scene, sword } from '../fixtures.js';

const next = (t) => dola.bot(t.state());

function playOut(actors) {
  const t = scene(actors);
  do t.submit(next(t));
  while (t.state().inCombat && t.state().round < 100);
  return t;
}

describe('the bot', () => {
  it('closes in, hits the weakest foe in reach, and ends its turn', () => {
    const t = fight([
      hero({ equipment: [sword], position: [0, 0] }),
      orc({ position: [3, 0] }),
      imp({ hp: 15, position: [3, 1] }),
    ]);
    const played = [0, 1, 2].map(() => {
      const command = next(t);
      t.submit(command);
      return command;
    });
    expect(played).toMatchObject([{ to: [2, 0] }, { using: 'sword', targets: ['imp'] }, { type: 'endTurn' }]);
  });

  it('walks round an ally that is in the way', () => {
    const t = fight([hero({ movement: 1, position: [0, 0] }), ally({ position: [1, 0] }), orc({ position: [2, 0] })]);
    expect(next(t).to[0]).toBe(1);
  });

  it('heals the fallen first, by skill or by item', () => {
    for (const [more, type] of [
      [{ skills: [bolt, mend] }, 'useSkill'],
      [{ items: [potion] }, 'useItem'],
    ]) {
      const t = fight([hero(more), ally(), orc()]);
      t.hurt('ally', 20);
      expect(next(t).type).toBe(type);
      t.submit(next(t));
      expect(t.summary('ally').defeated).toBe(false);
    }
  });

  it('prepares, and then casts on every foe', () => {
    const t = fight([hero({ skills: [{ ...bolt, prepare: 1 }] }), orc(), imp()]);
    t.do(next(t));
    t.nextRound();
    expect(next(t)).toEqual({ ...cast, targets: ['orc', 'imp'] });
  });

  it('draws a weapon', () => {
    expect(next(fight([hero({ items: [sword] }), orc()]))).toEqual({ type: 'equip', actor: 'hero', hands: ['sword'] });
  });
});

describe('the examples', () => {
  it('hold a 4-against-4 fight that ends, with a save under 16 kB', () => {
    const t = playOut(exampleSetup('dola').actors);
    expect(t.state().winner).not.toBeNull();
    expect(Buffer.byteLength(saveGame(t.game))).toBeLessThan(16_000);
  });

  it('hold a well-formed starter set', () => {
    const sets = [
      [itemSheetCodec, items],
      [skillSheetCodec, skills],
      [statusCodec, statuses],
      [featureSheetCodec, features],
    ];
    for (const [codec, set] of sets) expect(Object.values(set).filter((entry) => !codec.is(entry))).toEqual([]);
    expect(
      playOut([hero({ equipment: [items.sabre, items.shield] }), ...Object.values(monsters)]).state().winner,
    ).not.toBeNull();
  });
});
