import { stateOf, submit, unwrap } from 'trpg-rules';
import { simulate } from 'trpg-rules/analysis';
import { createCharacter, risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { exampleSetup } from '../../../support/examples.js';
import {
  ally,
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
  pet,
  scene,
  sheet,
  swing,
  trait,
  wolf,
} from '../fixtures.js';

/** The bot's next command, which the rules must accept. */
function next(t, actors?) {
  const command = actors ? risus.bot(t.state(), { actors }) : risus.bot(t.state());
  if (command) unwrap(submit(t.game, command));
  return command;
}

const only = (name, dice, more?) => ({ traits: [trait(name, dice, more)] });
const champion = (more?) => ally({ ...only('spear', 5), ...more });
const CLASSIC = { preset: 'classic' };

describe('the bot attacks', () => {
  it('after it starts the combat, with its best trait, and then ends the turn', () => {
    const t = scene([hero({ traits: [trait('wit', 2), trait('sword', 3)] }), orc()]);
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

  it.each(['heal', 'repair', 'summon', 'will'])('and responds with a %s trait only if it has no other', (tag) => {
    const skill = trait('skill', 6, { tags: [tag] });
    for (const [traits, used] of [
      [[skill, trait('sword', 2)], 'sword'],
      [[skill], 'skill'],
    ]) {
      expect(next(fight([hero({ traits }), orc()]))).toMatchObject({ type: 'attack', trait: used });
      expect(next(attacked([hero({ traits }), orc()])).trait).toBe(used);
    }
  });

  it('several foes where that pays for the penalty', () => {
    const foes = [orc(only('claw', 2)), imp(only('claw', 2))];
    expect(next(fight([hero(only('sword', 5)), ...foes])).targets).toEqual(['imp', 'orc']);
    expect(next(fight([hero(only('sword', 5)), ...foes], { targetsPenalty: 15 })).targets).toHaveLength(1);
  });

  it('everyone where more targets cost nothing', () => {
    const foes = Array.from({ length: 30 }, (_, i) => orc({ id: `orc${i}` }));
    expect(next(fight([hero(), ...foes], { targetsPenalty: 0 })).targets).toHaveLength(30);
  });

  it.each([1, 30])('past %i foes that it cannot hit', (count) => {
    const wall = (_, i) => imp({ id: `imp${i}`, ...only('claw', 1), items: [item('wall', { dodge: 50 })] });
    expect(next(fight([hero(), ...Array.from({ length: count }, wall), orc()])).targets).toEqual(['orc']);
  });

  it('with a weaker trait whose status is worth more', () => {
    const traits = [trait('sword', 5), trait('gaze', 4, { inflicts: 'petrification' })];
    expect(next(fight([hero({ traits }), orc(only('claw', 4))])).trait).toBe('gaze');
  });

  it('no sleeper while another foe is awake', () => {
    const t = fight([hero(), imp(), orc()]);
    t.afflict('imp', 'sleep');
    expect(next(t).targets).toEqual(['orc']);
  });

  it('with no spell when it is deaf', () => {
    const t = fight([
      hero({ traits: [trait('bolt', 5, { tags: ['spell'] }), trait('wit', 2), trait('sword', 3)] }),
      orc(),
    ]);
    t.afflict('hero', 'deafness');
    expect(next(t)).toEqual(swing);
  });

  it('with nothing that would inflict a status which is not defined', () => {
    const hex = trait('hex', 5, { inflicts: 'curse' });
    const cursed = (more) => next(fight([hero(more), orc()]));
    expect(cursed({ traits: [hex, trait('sword', 3)] })).toEqual(swing);
    expect(cursed({ traits: [hex] })).toEqual({ ...swing, trait: undefined });
    expect(cursed({ items: [{ name: 'idol', inflicts: 'curse' }] })).toEqual({
      type: 'stow',
      actor: 'hero',
      item: 'idol',
    });
  });
});

describe('the bot responds', () => {
  const SURE = [5, 5, 6];

  it('by dodging if its items favour that, and by countering what it could not stop', () => {
    expect(
      next(attacked([hero({ ...only('sword', 3), items: [item('boots', { dodge: 1 })] }), orc()], {}, [2, 3, 3])).with,
    ).toBe('dodge');
    expect(next(attacked([hero(), orc()], {}, SURE)).with).toBe('counter');
  });

  it('with the trait that it can spare, when it will be hit anyway and cannot counter', () => {
    const t = fight([hero({ traits: [trait('sword', 4), trait('wit', 3)] }), orc(only('claw', 6))]);
    t.do(swing, 2, 2, 2, 2);
    t.do({ type: 'respond', actor: 'orc', with: 'counter', trait: 'claw' }, 5, 5, 5, 5, 5, 5);
    expect(next(t).trait).toBe('wit');
  });

  it('with the response that an ally has helped', () => {
    const t = attacked([hero(only('sword', 3)), ally(), orc()]);
    t.do({ type: 'help', actor: 'ally', target: 'hero', trait: 'spear', with: 'dodge' }, 4, 5, 6);
    expect(next(t).with).toBe('dodge');
  });

  it('by cover where that saves a strong master, and not to save a die', () => {
    const guard = pet('dog', trait('hide', 3));
    expect(next(attacked([hero({ traits: [trait('sword', 2)], pets: [wolf] }), orc()])).with).not.toBe('cover');
    const t = fight(
      [hero({ ...only('sword', 6), life: 1, pets: [guard] }), orc(only('claw', 6))],
      { hitPoints: 6 },
      'foes',
    );
    t.do({ type: 'attack', actor: 'orc', trait: 'claw', targets: ['hero'] }, 5, 5, 5, 5, 5, 5);
    expect(next(t)).toMatchObject({ with: 'cover', by: 'dog' });
    expect(next(t, ['hero']).with).not.toBe('cover');
  });

  it('never by a cover that would defeat the summoner', () => {
    const summoned = [{ ...pet('golem', trait('fist', 2)), paidWith: 'call' }];
    const summoner = hero({ traits: [trait('call', 4, { tags: ['summon'], current: 1 })], summoned });
    expect(next(attacked([summoner, orc()], {}, SURE)).with).not.toBe('cover');
  });

  it('with the help of an ally who could do no better, and not of one who could', () => {
    const armoured = orc({ items: [item('plate', { defend: 30 })] });
    expect(next(attacked([hero(), ally(), armoured]))).toMatchObject({ type: 'help', actor: 'ally', with: 'defend' });
    expect(next(attacked([hero(), champion(), orc()])).type).toBe('respond');
  });
});

describe('the bot cares for its side', () => {
  const hurt = (id, current) => sheet(id, 'party', [trait('sword', 6, { current })]);

  it.each([
    [4, 1],
    [2, 1],
    [3, 2],
    [5, 3],
  ])('heals an ally with %i dice left after one with %i', (more, fewer) => {
    expect(next(fight([cleric(), hurt('a', more), hurt('b', fewer), orc()]), ['cleric'])).toMatchObject({
      type: 'heal',
      target: 'b',
    });
  });

  it('heals without a spell where that is as good, and places the dice where they count', () => {
    const t = fight([
      cleric(),
      hero({ traits: [trait('sword', 5, { current: 3 }), trait('wit', 3, { current: 2 })] }),
      orc(),
    ]);
    expect(next(t, ['cleric'])).toEqual(herbs);
    t.do(herbs, 4, 1, 1);
    expect(next(t).dice).toEqual({ sword: 1 });
  });

  it('has a healer act before the allies whom it heals', () => {
    const priest = sheet('priest', 'party', [trait('prayer', 4, { tags: ['heal'] })]);
    const t = fight([hurt('grazed', 4), hurt('dying', 1), priest, orc(only('claw', 4))]);
    expect(next(t)).toMatchObject({ type: 'heal', target: 'dying' });
  });

  it('does not heal for ever', () => {
    const healer = (id, side) => sheet(id, side, [trait('sword', 4), trait('herbs', 4, { tags: ['heal'] })]);
    const { game } = scene([healer('a', 'party'), healer('b', 'foes')], { preset: 'classic', hitPoints: 4 });
    expect(unwrap(simulate(game, { trials: 100, seed: 'healers' })).cutOff).toBe(0);
  });

  it('heals the defeated only if they would get up', () => {
    const actors = [cleric(), hurt('down', 0), orc()];
    expect(next(fight(actors)).type).toBe('attack');
    expect(next(fight(actors, { healedRejoin: true })).target).toBe('down');
  });

  it.each([
    ['sleep', { type: 'wake' }],
    ['malfunction', { type: 'repair' }],
    ['burning', { type: 'putOut' }],
    ...['poison', 'paralysis', 'blindness', 'acid', 'petrification'].map((id) => [id, { type: 'heal', cure: [id] }]),
  ])('ends the %s of an ally', (status, command) => {
    const t = fight([cleric(), champion(), orc()]);
    t.afflict('ally', status);
    expect(next(t, ['cleric'])).toMatchObject({ ...command, target: 'ally' });
  });

  it('leaves a status that does no harm', () => {
    const t = fight([cleric(), champion(), orc()]);
    t.afflict('ally', 'deafness');
    expect(next(t, ['cleric']).type).toBe('attack');
  });

  it('uses the smallest item that will do, for an ally too', () => {
    const items = [
      { name: 'elixir', heals: 9 },
      { name: 'potion', heals: 2 },
      { name: 'salts', cures: ['paralysis'] },
    ];
    const t = fight([hero({ items }), hurt('a', 4), orc()]);
    expect(next(t, ['hero'])).toEqual({ type: 'useItem', actor: 'hero', item: 'potion', target: 'a' });
    t.adjust('a', { sword: 2 });
    t.afflict('a', 'paralysis');
    expect(next(t, ['hero']).item).toBe('salts');
  });

  it('takes out a good weapon, and passes one on when it is defeated', () => {
    const axe = item('axe', { attack: 6 });
    expect(next(fight([hero({ items: [{ ...axe, stowed: true }] }), orc()])).type).toBe('unstow');
    expect(next(fight([{ ...hurt('down', 0), items: [axe] }, hero(), orc()]))).toEqual({
      type: 'give',
      actor: 'down',
      target: 'hero',
      item: 'axe',
    });
  });
});

describe('the bot summons', () => {
  const summoner = (current, more?) =>
    mage({ traits: [trait('call', 5, { tags: ['summon'], current }), trait('staff', 2)], ...more });

  it('while it can bear the cost', () => {
    expect(next(fight([summoner(5), orc()])).type).toBe('summon');
    expect(next(fight([summoner(1), orc()])).type).toBe('attack');
  });

  it('for the actor that it is asked about, and not for another with the same sheet', () => {
    const state = fight([summoner(5), orc()]).state();
    const [first, foe] = state.actors;
    const twins = { ...state, actors: [first, { ...first, id: 'twin' }, foe] };
    for (const actor of ['mage', 'twin', 'mage'])
      expect(risus.bot(twins, { actors: [actor] })).toMatchObject({ type: 'summon', actor });
  });

  it('and leaves no trait of the creature at one die if it can', () => {
    const summons = [{ name: 'golem', traits: [trait('fist', 4), trait('hide', 4)] }];
    const t = fight([summoner(5, { summons }), orc()]);
    t.do(next(t), 4, 4, 4, 1, 1);
    expect(next(t).dice).toEqual({ fist: 3 });
  });

  it('and dismisses a creature whose defeat would defeat it', () => {
    const summoned = [{ ...pet('wisp', trait('spark', 1)), paidWith: 'call' }];
    const t = fight([
      mage({ traits: [trait('call', 4, { tags: ['summon'], current: 1 }), trait('staff', 4)], summoned }),
      orc(),
    ]);
    for (const actor of ['wisp', 'mage']) t.do({ type: 'wait', actor });
    expect(next(t)).toEqual({ type: 'dismiss', actor: 'mage', target: 'wisp' });
  });

  it('and has a companion that cannot hit help its master', () => {
    const t = fight([hero({ ...only('sword', 5), pets: [pet('cat', trait('claw', 2))] }), orc(only('claw', 5))]);
    expect(next(t)).toEqual({ type: 'help', actor: 'cat', target: 'hero', trait: 'claw' });
  });
});

describe('in base Risus the bot', () => {
  it('spends a lucky shot on a close roll, and not on a sure one', () => {
    const lucky = [hero({ ...only('sword', 3), luckyShots: 1 }), orc()];
    expect(next(attacked(lucky, CLASSIC)).lucky).toBe(true);
    expect(next(attacked(lucky, CLASSIC, [1, 1, 1])).lucky).toBeUndefined();
  });

  it('pumps a trait that it can spare', () => {
    const traits = [trait('sword', 4), trait('magic', 4, { doublePump: true })];
    expect(next(fight([hero({ traits }), orc(only('claw', 5))], CLASSIC))).toMatchObject({
      trait: 'magic',
      pump: expect.any(Number),
    });
  });

  it.each([
    ['wins no fewer duels', [[3]], 0],
    [
      'wins more fights among several',
      [
        [4, 3],
        [4, 2],
        [3, 3],
      ],
      0.1,
    ],
  ])('%s by pumping than a side that never does', (_, band, gain) => {
    const sideOf = (side) =>
      band.map((dice, i) => hero({ id: side + i, side, traits: dice.map((count, j) => trait(`t${j}`, count)) }));
    const { game } = scene([...sideOf('party'), ...sideOf('foes')], CLASSIC);
    const winRate = (pumping) => {
      const bot = (now) => {
        const { pump, ...plain } = risus.bot(stateOf(now));
        return pump && plain.actor.startsWith(pumping) ? undefined : plain;
      };
      return unwrap(simulate(game, { seed: 'pumps', trials: 300, bot })).wins.party / 300;
    };
    expect(winRate('party')).toBeGreaterThanOrEqual(winRate('nobody') + gain);
  });

  it('leaves a losing attack to an ally, but makes it if nobody else will', () => {
    const t = fight([hero(only('sword', 2)), champion(), orc(only('claw', 5))], CLASSIC);
    expect(next(t, ['hero']).type).toBe('attack');
    t.do({ type: 'wait', actor: 'ally' });
    expect(next(t)).toEqual({ type: 'wait', actor: 'hero' });
  });
});

describe('the bot for some actors', () => {
  it("posts all the monsters' attacks, and leaves the players' prompts open", () => {
    const t = fight([hero(), ally(), orc(), imp()], {}, 'foes');
    const played = [];
    for (let command; (command = next(t, ['orc', 'imp'])); t.submit(command))
      played.push(`${command.type} ${command.actor}`);
    expect(played).toEqual(['attack imp', 'attack orc']);
    expect(t.asked().length).toBeGreaterThanOrEqual(2);
    for (const prompt of t.asked()) expect(prompt).toMatch(/^respond (hero|ally)$/);
  });

  it('turns from a target whom the open attacks will defeat', () => {
    const t = fight([hero(only('sword', 1)), ally(only('spear', 1)), orc(), imp()], { targetsPenalty: 20 }, 'foes');
    t.do({ type: 'attack', actor: 'imp', trait: 'claw', targets: ['ally'] }, 5, 5, 5);
    expect(next(t, ['orc']).targets).toEqual(['hero']);
  });

  it('gives nothing outside combat, out of turn, or for nobody', () => {
    expect(next(scene([hero(), orc()]), ['hero'])).toBeUndefined();
    for (const actors of [['orc'], ['nobody'], []]) expect(next(fight([hero(), orc()]), actors)).toBeUndefined();
  });

  it("names no hidden foe for a player's actor, unless it plays the whole fight and no other stands", () => {
    const t = fight([hero({ owner: 'ann' }), imp({ hidden: true, ...only('claw', 2) }), orc()]);
    expect(next(t, ['hero']).targets).toEqual(['orc']);
    expect(next(t).targets).toEqual(['orc']);
    t.do({ type: 'leave', target: 'orc' });
    expect(next(t, ['hero']).type).toBe('wait');
    expect(next(t).targets).toEqual(['imp']);
  });

  it('does not counter when it is asked for a simple answer', () => {
    const state = attacked([hero(), orc()], {}, [5, 5, 6]).state();
    expect(risus.bot(state, { actors: ['hero'], simple: true }).with).toBe('defend');
  });

  it('plays on past a requested check', () => {
    const t = fight([hero(), orc()]);
    t.do({ type: 'requestCheck', who: ['hero'], difficulty: 10 });
    expect([next(t).type, next(t, ['hero']).type]).toEqual(['attack', 'attack']);
  });
});

describe('the example fight', () => {
  const { actors } = exampleSetup('risus');

  it('has a legal party, which wins it more often than not, but far from always', () => {
    expect(actors.filter((actor) => createCharacter(actor)._tag === 'Right').map(({ side }) => side)).toEqual(
      Array(4).fill('party'),
    );
    const { wins, cutOff } = unwrap(simulate(scene(actors).game, { trials: 2000, seed: 'balance' }));
    expect([wins.party > 1100, wins.party < 1300, cutOff]).toEqual([true, true, 0]);
  });
});
