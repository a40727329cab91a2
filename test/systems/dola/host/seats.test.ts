import { choices, eventsFor, GM, loadGame, logFor, saveFor, saveGame, stateOf, unwrap, viewFor } from 'trpg-rules';
import { dola, sheetOf } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { bolt, cast, END, fight, hero, imp, orc, punch, scene, swing, sword } from '../fixtures.js';

const check = { type: 'check', actor: 'hero', attribute: 'str' };
const sight = { sees: (actor) => !actor.hidden, knows: (actor) => actor.side === 'party' };

describe('a seat', () => {
  it('acts for its own actor and ends its own turn', () => {
    const t = fight([hero({ owner: 'p' }), orc()]);
    for (const command of [check, punch, END]) t.submit(command, { seat: 'p' });
    expect(t.turn()).toEqual(['orc']);
    expect(t.failure(END, { seat: 'p' })).toBeDefined();
    expect(t.refusal({ ...END, actor: 'hero' }, { seat: 'p' })).toBe('notYourTurn');
  });

  it.each([
    { ...check, difficulty: 0 },
    { ...check, bonus: 1 },
    { ...punch, advantage: true },
    { ...punch, targetDisadvantage: true },
    { type: 'contest', actor: 'hero', opponent: 'orc', attribute: 'str' },
    { type: 'enhance', actor: 'hero', equipment: 'sword', stone: 'stone', townLevel: 4 },
    { type: 'learn', actor: 'hero', skill: { id: 's' }, mentor: 'm' },
    { type: 'rest', kind: 'long' },
    { type: 'startCombat' },
    { type: 'adjust', target: 'hero', hp: 1 },
  ])('may not give %j', (command) => {
    expect(dola.controller(scene([hero(), orc()]).state(), command)).toBeNull();
  });

  it('gets the same view, picture and choices whatever the secrets are', () => {
    const received = (foe, lurker, faces, status) => {
      const t = scene([
        hero({ owner: 'p', position: [0, 0] }),
        orc({ position: [2, 0], ...foe }),
        imp({ hidden: true, ...lurker }),
      ]);
      t.do({ type: 'defineStatus', status });
      t.do({ type: 'startCombat' }, ...faces);
      return [viewFor(t.game, 'p'), dola.imagine(stateOf(t.game), sight, () => undefined), choices(t.game, 'p')];
    };
    const other = { hp: 7, attributes: { dex: 13 }, equipment: [sword], drops: [{ id: 'gem' }] };
    const ward = { id: 'ward', turns: 3, until: 'longRest', effects: [{ type: 'modifier', value: 5 }] };
    expect(received({ statuses: [{ id: 'ward' }] }, { position: [1, 0] }, [20, 5, 9], { id: 'a' })).toEqual(
      received({ ...other, statuses: [ward] }, { position: [7, 7] }, [20, 5, 1], { id: 'b' }),
    );
  });

  it('is told the name of what a foe uses in the open', () => {
    const t = fight([
      orc({ equipment: [{ ...sword, name: '斬馬刀' }], skills: [{ ...bolt, name: '寒冰箭' }] }),
      hero({ owner: 'p' }),
    ]);
    const nameSeen = (command, ...faces) => {
      t.do({ ...command, actor: 'orc', targets: ['hero'] }, ...faces);
      const [{ name }] = eventsFor(t.game, 'p');
      t.nextRound();
      return name;
    };
    expect([nameSeen(swing, 19), nameSeen(cast, 19, 1, 1, 1, 1)]).toEqual(['斬馬刀', '寒冰箭']);
  });

  it('cannot tell from what a foe uses or gives whether it holds another of the same id', () => {
    const potion = { id: 'potion', use: { heal: '1' } };
    const seen = (held, suffix) => {
      const t = scene([orc({ attributes: { con: 30 }, ...held }), imp(), hero({ owner: 'p' })]);
      t.do({ type: 'grantItem', target: 'orc', item: sword });
      t.do({ type: 'grantItem', target: 'orc', item: { ...potion, quantity: 2 } });
      t.do({ type: 'equip', actor: 'orc', hands: [`sword${suffix}`] });
      t.do({ type: 'useItem', actor: 'orc', item: `potion${suffix}` });
      t.do({ type: 'give', actor: 'orc', target: 'imp', item: `potion${suffix}` });
      t.do({ type: 'editSheet', target: 'imp', sheet: sheetOf(t.state(), 'imp') });
      t.do({ type: 'give', actor: 'imp', target: 'hero', item: `potion${suffix}` });
      t.submit({ type: 'attack', actor: 'orc', targets: ['imp'], free: true });
      return { log: logFor(t.game, 'p'), view: viewFor(t.game, 'p'), save: saveFor(t.game, 'p') };
    };
    const alone = seen({}, '');
    const names = alone.log.flatMap(({ events }) => events.flatMap(({ name }) => name ?? []));
    expect(names).toEqual(['potion', 'potion', 'potion', 'sword']);
    expect(seen({ items: [sword, { ...potion, use: { heal: '9' } }] }, '-2')).toEqual(alone);
  });

  it('is shown where its actor can move', () => {
    const t = fight([hero({ position: [0, 0] }), orc({ position: [9, 9] })]);
    const [own, foe] = dola.view(t.state(), sight).actors;
    expect([own.reachable.length, own.known.stats.hp, foe.known, foe.position]).toEqual([24, 20, null, [9, 9]]);
  });

  it("pictures a foe by its guess, and nobody's turn while a hidden actor has it", () => {
    const t = fight([imp({ hidden: true }), hero(), orc()]);
    const picture = dola.imagine(t.state(), sight, () => orc({ hp: 3 }));
    expect(picture.actors.map(({ id, hp }) => [id, hp])).toEqual([
      ['hero', 20],
      ['orc', 3],
    ]);
    expect([dola.prompts(picture), dola.audit(picture)]).toEqual([[], []]);
  });
});

describe('the audit', () => {
  it.each([
    [(state) => (state.turn = 2), 'turn'],
    [(state) => (state.round = 0), 'round'],
    [(state) => (state.order[0].actors = ['ghost']), 'order.0.actors.0'],
    [(state) => state.order.pop(), 'order'],
    [(state) => (state.actors[0].hp = 21), 'actors.0.hp'],
    [(state) => (state.actors[0].defeated = true), 'actors.0.defeated'],
    [(state) => (state.actors[0].preparing = { skill: 'none', rounds: 1 }), 'actors.0.preparing'],
    [(state) => (state.actors[0].items[0].durability = 4), 'actors.0.items.0'],
  ])('finds %s', (spoil, path) => {
    const state = JSON.parse(JSON.stringify(fight([hero({ equipment: [sword] }), orc()]).state()));
    expect(dola.audit(state)).toEqual([]);
    spoil(state);
    expect(dola.audit(state)[0].path.join('.')).toBe(path);
  });
});

describe("a feature's count", () => {
  const secret = { ...check, difficulty: 15, secret: true };
  const contest = { type: 'contest', actor: 'hero', opponent: 'orc', attribute: 'str', secret: true };
  const counting = (on) => [hero({ owner: 'p', features: [{ id: 'f', gain: { on, count: 3 } }] }), orc()];
  const seen = (t, seat = 'p') => viewFor(t.game, seat).details.actors[0].known.features[0];
  const sent = ({ game }) => [viewFor(game, 'p'), saveFor(game, 'p'), viewFor(game, 'a spectator')];

  it.each([
    ['passCheck', secret, [19]],
    ['failCheck', secret, [2]],
    ['natural20', secret, [20]],
    ['fumble', secret, [1]],
    ['passCheck', contest, [19]],
  ])('hides a secret %s from seats', (on, command, faces) => {
    const t = scene(counting(on));
    const before = sent(t);
    t.submit(command, { dice: () => faces.pop() ?? 2 });
    expect(sent(t)).toEqual(before);
    expect(seen(t, GM)).toMatchObject({ count: 1, secretCount: 1 });
  });

  it('hides a secret miss', () => {
    const t = fight(counting('miss'));
    t.submit({ ...punch, secret: true }, { dice: () => 2 });
    expect([seen(t).count, seen(t, GM).count]).toEqual([0, 1]);
  });

  it('shows open deeds, and gains the feature by both kinds', () => {
    const t = scene(counting('passCheck'));
    t.do(secret, 19);
    t.do({ ...secret, secret: false }, 19);
    expect([seen(t).count, seen(t, GM).count]).toEqual([1, 2]);
    t.do(secret, 19);
    expect(eventsFor(t.game, 'p')).toEqual([{ type: 'featureGained', actor: 'hero', feature: 'f' }]);
    expect([seen(t), seen(t).count]).toEqual([seen(t, GM), 0]);
  });

  it('stays whole and secret through a sheet, an edit and a save', () => {
    const t = scene(counting('passCheck'));
    t.do(secret, 19);
    const next = scene([sheetOf(stateOf(t.game), 'hero')]);
    t.do({ type: 'editSheet', target: 'hero', sheet: counting('passCheck')[0] });
    for (const each of [next, t, { game: unwrap(loadGame(dola, saveGame(t.game))) }]) {
      expect([seen(each).count, seen(each, GM).count]).toEqual([0, 1]);
    }
    const damaged = saveGame(t.game).replace('"secretCount":1', '"secretCount":2');
    expect(loadGame(dola, damaged).left.code).toBe('inconsistent');
  });
});

it("a seat counts a foe's wound, which it sees, and not the foe's loss of MP", () => {
  const t = scene([hero({ owner: 'p' }), orc({ mp: 5 })]);
  t.do({ type: 'adjust', target: 'orc', mp: -3 });
  expect(viewFor(t.game, 'p').step).toBe(0);
  t.do({ type: 'adjust', target: 'orc', hp: -3 });
  expect([viewFor(t.game, 'p').step, eventsFor(t.game, 'p')]).toEqual([
    1,
    [{ type: 'damaged', actor: 'orc', halved: false }],
  ]);
});

it('a seat counts a step that changes only its save', () => {
  const t = scene([hero({ owner: 'p', skills: [{ id: 'hex', spell: { status: 'slow' } }] })]);
  t.do({ type: 'defineStatus', status: { id: 'unrelated' } });
  expect(viewFor(t.game, 'p').step).toBe(0);
  t.do({ type: 'defineStatus', status: { id: 'slow' } });
  expect(viewFor(t.game, 'p').step).toBe(1);
});
