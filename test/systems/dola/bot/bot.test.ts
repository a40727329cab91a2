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
import {
  ally,
  bolt,
  bow,
  dagger,
  drawn,
  END,
  fight,
  hero,
  imp,
  mend,
  orc,
  potion,
  scene,
  shield,
  sword,
} from '../fixtures.js';
import { winRate } from './encounters.js';

const next = (t) => dola.bot(t.state());

function playOut(actors) {
  const t = scene(actors);
  do t.submit(next(t));
  while (t.state().inCombat && t.state().round < 100);
  return t;
}

/** The bot's commands until the turn ends. */
function turnOf(t) {
  const played = [];
  do t.submit(played[played.push(next(t)) - 1]);
  while (played.at(-1).type !== 'endTurn' && t.state().inCombat);
  return played;
}

const brute = (more?) => orc({ hp: 40, attributes: { str: 12 }, equipment: [{ ...sword, id: 'club' }], ...more });
const swordsman = (more?) => hero({ equipment: [sword], ...more });
const choice = (...actors) => next(fight(actors));
const used = (...actors) => {
  const { skill, item, using, type } = choice(...actors);
  return skill ?? item ?? using ?? type;
};
const status = (id, turns, ...effects) => ({ id, turns, effects });
const stunned = (turns) => status('stunned', turns, { type: 'forbid', what: 'action' });
const feature = (...effects) => ({ features: [{ id: 'feature', effects }] });
const blast = { id: 'blast', spell: { damage: '3d6', range: 6, radius: 1 } };

describe('the bot attacks', () => {
  it('with what deals most, wherever that is listed', () => {
    const spark = { id: 'spark', spell: { damage: '1d2', save: 'dex' } };
    expect(used(swordsman({ skills: [{ id: 'kick', attack: { damage: '1d2' } }] }), brute())).toBe('sword');
    expect(used(hero({ skills: [spark, bolt] }), brute())).toBe('bolt');
    expect(used(hero({ skills: [bolt, spark] }), brute())).toBe('bolt');
  });

  it('with what its attributes and advantages favour', () => {
    const arms = { equipment: [dagger, { ...dagger, id: 'dart', attack: { kind: 'ranged', damage: '1d4' } }] };
    expect(used(hero({ ...arms, attributes: { int: 14 } }), brute())).toBe('dart');
    expect(used(hero({ ...arms, attributes: { str: 14 } }), brute())).toBe('dagger');
    expect(used(hero({ ...arms, ...feature({ type: 'advantage', on: ['ranged'] }) }), brute())).toBe('dart');
  });

  it('past resistances and armour', () => {
    expect(used(swordsman({ skills: [bolt] }), brute(feature({ type: 'damageTaken', percent: 0, on: ['cold'] })))).toBe(
      'sword',
    );
    const arms = {
      equipment: [
        { id: 'flat', attack: { damage: '4' } },
        { id: 'wild', attack: { damage: '1d6' } },
      ],
    };
    expect(used(hero(arms), brute())).toBe('flat');
    expect(used(hero(arms), brute(feature({ type: 'damageTaken', value: -4 })))).toBe('wild');
  });

  it('the foe that is nearly defeated, or the more dangerous', () => {
    expect(choice(swordsman(), brute(), brute({ id: 'weak', currentHp: 3 })).targets).toEqual(['weak']);
    expect(choice(swordsman(), imp({ hp: 40 }), brute()).targets).toEqual(['orc']);
  });

  it('no foe that it cannot hit, even in a crowd of them', () => {
    const crowd = Array.from({ length: 15 }, (_, i) => imp({ id: `imp ${i}`, hp: 1, attributes: { dex: 40 } }));
    const t = scene([swordsman({ npc: true, attributes: { dex: 99 } }), ...crowd, brute()]);
    t.submit({ type: 'startCombat' });
    expect(next(t).targets).toEqual(['orc']);
  });

  it('no foe that is hidden from it, unless it plays the whole fight and no other stands', () => {
    expect(choice(swordsman(), imp({ hp: 1, hidden: true }), brute()).targets).toEqual(['orc']);
    const t = fight([hero({ skills: [blast], position: [0, 0] }), imp({ hidden: true, position: [3, 0] })]);
    expect(dola.bot(t.state(), { actors: ['hero'] }).type).toBe('endTurn');
    // Or the fight would never end.
    expect(next(t)).toMatchObject({ skill: 'blast' });
  });

  it('the foe without thorns, but the thorny one if there is no other', () => {
    const features = [{ id: 'thorns', triggers: [{ on: 'takeDamage', to: 'other', damage: '20' }] }];
    expect(choice(swordsman(), brute({ features }), brute({ id: 'plain' })).targets).toEqual(['plain']);
    expect(choice(swordsman(), brute({ features })).targets).toEqual(['orc']);
  });

  it('every foe that a spell can take, after preparing it', () => {
    const t = scene([
      hero({ skills: [{ ...bolt, prepare: 1 }], attributes: { dex: 99 } }),
      ...Array.from({ length: 14 }, (_, i) => imp({ id: `imp ${i}` })),
    ]);
    t.submit({ type: 'startCombat' });
    t.submit(next(t));
    t.nextRound();
    expect(next(t).targets).toHaveLength(14);
  });

  it('no more foes than the rules can resolve the triggers of', () => {
    const features = [{ id: 'scream', triggers: [{ on: 'takeDamage', to: 'allies', radius: 0, damage: '0' }] }];
    const crowd = Array.from({ length: 120 }, (_, i) => imp({ id: `imp ${i}`, features }));
    const t = scene([hero({ skills: [bolt], attributes: { dex: 99 } }), ...crowd]);
    t.submit({ type: 'startCombat' });
    expect(next(t).targets.length).toBeGreaterThan(50);
    t.submit(next(t));
  });

  it('with an area that catches its foes and spares its allies', () => {
    const t = fight([
      hero({ skills: [blast], position: [0, 0] }),
      ally({ position: [3, 1] }),
      orc({ position: [4, 0] }),
      imp({ position: [4, 2] }),
    ]);
    expect(next(t)).toMatchObject({ skill: 'blast', at: [5, 1] });
  });

  it("with a centre that is the caller's own, and not the target's position in the game", () => {
    const t = fight([hero({ skills: [blast], position: [0, 0] }), orc({ position: [4, 0] })]);
    const [save, { at }] = [saveGame(t.game), next(t)];
    expect(at).toEqual([4, 0]);
    at[0] = 9;
    expect(saveGame(t.game)).toBe(save);
  });

  it('without preparing what is no better for the wait, and gives up what has become useless', () => {
    expect(used(swordsman({ skills: [{ id: 'slow', prepare: 2, attack: { damage: '2d10' } }] }), brute())).toBe(
      'sword',
    );
    const preparing = { skills: [{ ...bolt, prepare: 2 }], preparing: { skill: 'bolt', rounds: 1 } };
    expect(used(swordsman(preparing), brute())).toBe('bolt');
    expect(used(swordsman(preparing), brute(feature({ type: 'damageTaken', percent: 0, on: ['cold'] })))).toBe(
      'cancelPreparation',
    );
  });

  it('with the cheaper spell when MP would run out, and the stronger when they would not', () => {
    const skills = [
      { id: 'great', mp: 4, spell: { damage: '8' } },
      { id: 'small', mp: 1, spell: { damage: '6' } },
    ];
    expect(used(hero({ skills, mp: 4 }), brute())).toBe('small');
    expect(used(hero({ skills, mp: 100 }), brute())).toBe('great');
  });
});

describe('the bot supports', () => {
  it('the ally nearest defeat, and not one that is only grazed', () => {
    const healer = hero({ skills: [mend] });
    expect(choice(healer, ally({ currentHp: 13 }), ally({ id: 'dying', currentHp: 3 }), brute()).targets).toEqual([
      'dying',
    ]);
    expect(used(swordsman({ skills: [mend] }), ally({ currentHp: 18 }), brute())).toBe('sword');
  });

  it('the fallen, by skill or by item', () => {
    for (const more of [{ skills: [mend] }, { items: [potion] }]) {
      const t = fight([swordsman(more), ally({ equipment: [sword] }), brute()]);
      t.hurt('ally', 20);
      t.submit(next(t));
      expect(t.summary('ally').defeated).toBe(false);
    }
  });

  it('with a long stun, which it does not waste on the stunned', () => {
    const stunner = swordsman({ skills: [{ id: 'daze', spell: { status: stunned(3) } }] });
    expect(used(stunner, brute())).toBe('daze');
    expect(used(stunner, brute({ statuses: [stunned(2)] }))).toBe('sword');
    expect(used(stunner, brute({ currentHp: 1 }))).toBe('sword');
  });

  it.each([
    ['guard', status('guarded', 4, { type: 'damageTaken', percent: 0 }), 'hero'],
    ['rage', status('raging', 5, { type: 'damageDealt', value: 8 }), 'hero'],
    ['poison', status('poisoned', 4, { type: 'ongoingDamage', amount: '2d6' }), 'orc'],
    ['aura', { id: 'burning', turns: 4, triggers: [{ on: 'turnStart', to: 'foes', radius: 1, damage: '6' }] }, 'hero'],
  ])('with a %s, on whoever it suits', (id, status, target) => {
    expect(choice(swordsman({ skills: [{ id, status }] }), brute())).toMatchObject({ skill: id, targets: [target] });
  });

  it('with no status that does nothing, or that is not defined', () => {
    const skills = [
      { id: 'mark', status: { id: 'marked' } },
      { id: 'hex', spell: { damage: '9d6', status: 'hexed' } },
    ];
    expect(used(swordsman({ skills }), brute())).toBe('sword');
  });

  it('with a cure for what harms an ally', () => {
    const healer = hero({ skills: [{ id: 'purge', cures: ['stunned'] }] });
    expect(choice(healer, ally({ equipment: [sword], statuses: [stunned(3)] }), brute()).targets).toEqual(['ally']);
  });

  it('with an ether for whoever has spells to cast', () => {
    const items = [{ id: 'ether', use: { restoreMp: '10' } }];
    expect(used(swordsman({ items, skills: [bolt], currentMp: 0 }), brute())).toBe('ether');
    expect(used(swordsman({ items, currentMp: 0 }), brute())).toBe('sword');
    expect(choice(hero({ items }), ally({ skills: [bolt], currentMp: 0 }), brute()).target).toBe('ally');
  });
});

describe('the bot changes weapons', () => {
  it('for a better one, if the fight will last', () => {
    expect(choice(hero({ items: [dagger, sword] }), brute())).toEqual({
      type: 'equip',
      actor: 'hero',
      hands: ['sword'],
    });
    expect(used(hero({ equipment: [dagger], items: [sword] }), brute())).toBe('equip');
    expect(used(hero({ equipment: [dagger], items: [sword] }), brute({ currentHp: 2 }))).toBe('dagger');
  });

  it('and keeps its shield', () => {
    expect(choice(hero({ equipment: [shield], items: [dagger] }), brute()).hands).toEqual(['dagger', 'shield']);
  });

  it('for one that reaches a foe that it cannot get to', () => {
    expect(
      choice(swordsman({ items: [bow], movement: 0, position: [0, 0] }), brute({ position: [4, 0] })).hands,
    ).toEqual(['bow']);
  });
});

describe('the bot moves', () => {
  it('up to its target, attacks, and ends its turn', () => {
    const t = fight([swordsman({ position: [0, 0] }), brute({ position: [3, 0] })]);
    expect(turnOf(t)).toMatchObject([{ to: [2, 0] }, { using: 'sword', targets: ['orc'] }, END]);
  });

  it('closer after a weak shot, but not after its best', () => {
    const toss = { id: 'toss', attack: { kind: 'ranged', damage: '1d2' } };
    const types = (more) =>
      turnOf(fight([hero({ ...more, position: [0, 0] }), brute({ position: [4, 0] })])).map(({ type }) => type);
    expect(types({ equipment: [sword], skills: [toss] })).toEqual(['useSkill', 'move', 'endTurn']);
    expect(types({ equipment: [bow] })).toEqual(['attack', 'endTurn']);
  });

  it('round an ally that is in the way', () => {
    expect(
      choice(hero({ movement: 1, position: [0, 0] }), ally({ position: [1, 0] }), orc({ position: [2, 0] })).to[0],
    ).toBe(1);
  });

  /** The round in which a hero at [2, 2] first attacks, if the others only stand there. */
  function roundOfAttack(others, terrain = []) {
    const t = scene([swordsman({ position: [2, 2], movement: 1, attributes: { dex: 99 } }), ...others], {}, terrain);
    t.submit({ type: 'startCombat' });
    while (t.state().round < 60 && !turnOf(t).some(({ type }) => type === 'attack')) t.nextRound();
    return t.state().round;
  }

  it('out of a dead end, to the foe that it can get to', () => {
    const terrain = drawn('#####.###', '....#.#.#', '....#.###', '....#', '#####');
    expect(roundOfAttack([imp({ hp: 1, position: [7, 1] }), brute({ position: [9, 4] })], terrain)).toBeLessThan(20);
  });

  it('out of a pocket of the fallen', () => {
    const [{ cells }] = drawn('.####', '....#', '....#', '....#', '.####');
    const fallen = cells.map((position, i) => imp({ id: `imp ${i}`, currentHp: 0, position }));
    expect(roundOfAttack([...fallen, brute({ position: [9, 2] })])).toBeLessThan(20);
  });
});

describe('the bot, for some actors only,', () => {
  const only = (t, ...actors) => dola.bot(t.state(), { actors });

  it('plays their turns and nothing else', () => {
    expect(only(scene([hero(), orc()]), 'hero', 'orc')).toBeUndefined();
    const t = fight([swordsman(), brute()]);
    t.do({ type: 'requestCheck', who: ['hero', 'orc'], attribute: 'dex', difficulty: 10 });
    expect(only(t, 'orc')).toBeUndefined();
    t.submit(only(t, 'hero'));
    expect(only(t, 'hero')).toEqual({ type: 'endTurn', actor: 'hero' });
  });

  it('does not end the turn of a group member that has yet to act', () => {
    const t = scene([brute({ group: 'band', attributes: { dex: 99 } }), imp({ group: 'band' }), hero({ hp: 99 })]);
    t.submit({ type: 'startCombat' });
    t.submit(only(t, 'orc'));
    expect(only(t, 'orc')).toBeUndefined();
    t.submit(only(t, 'imp'));
    expect(only(t, 'orc')).toEqual({ type: 'endTurn', actor: 'orc' });
  });
});

it('the bot lets every member of a very large group act, after many idle ones', () => {
  const idle = Array.from({ length: 120 }, (_, i) =>
    imp({ id: `imp ${i}`, group: 'band', attributes: { str: 0, dex: 99 } }),
  );
  const t = scene([
    ...idle,
    brute({ group: 'band', attributes: { str: 40 } }),
    hero({ hp: 99, attributes: { dex: 30 } }),
  ]);
  t.submit({ type: 'startCombat' });
  expect(turnOf(t).filter(({ type }) => type === 'attack')).toMatchObject([{ actor: 'orc' }]);
});

describe('the examples', () => {
  it('hold a 4-against-4 fight that ends, with a save under 16 kB', () => {
    const t = playOut(exampleSetup('dola').actors);
    expect(t.state().winner).not.toBeNull();
    expect(Buffer.byteLength(saveGame(t.game))).toBeLessThan(16_000);
  });

  it('hold a fight that the party wins about three times in five', () => {
    expect(winRate(exampleSetup('dola'), 1000, 'party')).toBeCloseTo(0.6, 1);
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
