import { actions, eventsFor, loadGame, saveFor, saveGame, stateOf, unwrap, viewFor } from 'trpg-rules';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { claw, cleric, fight, hero, orc, scene, swing, trait } from '../fixtures.js';

const sight = { sees: (actor) => !actor.hidden, knows: (actor) => actor.side === 'party' };
const pictured = (t) => risus.imagine(t.state(), sight, () => undefined);
const shown = (t, seat = 'p') => viewFor(t.game, seat).details;

describe("the effects of the GM's status", () => {
  const curse = { id: 'curse', name: 'Curse', effects: [{ type: 'modifier', value: -77 }], turns: 77, power: 77 };

  it.each(['curse', 'poison'])('%s are secret while only an unrevealed foe has it', (id) => {
    const t = scene([hero({ owner: 'p' }), orc()]);
    t.do({ type: 'defineStatus', status: { ...curse, id } });
    t.afflict('orc', id);
    expect(JSON.stringify([shown(t), shown(t, 'spectator'), pictured(t)])).not.toContain('77');
    expect(shown(t).statuses).toMatchObject([{ id, name: 'Curse' }]);
    t.afflict('hero', id);
    expect(shown(t).statuses).toEqual([{ ...curse, id }]);
  });
});

it('a side of which nobody is seen is not named, even on its turn', () => {
  const t = fight([hero({ owner: 'p' }), orc({ side: 'assassins', hidden: true })], {}, 'assassins');
  expect(JSON.stringify([shown(t), pictured(t)])).not.toContain('assassins');
  expect([risus.codecs.state.is(pictured(t)), risus.audit(pictured(t))]).toEqual([true, []]);
});

describe('a secret attack', () => {
  it.each([claw, swing])('shows a seat the same whatever its dice: %j', (attack) => {
    const received = [1, 6].map((face) => {
      const t = fight([hero({ owner: 'p' }), orc({ revealed: true })], {}, attack === claw ? 'foes' : 'party');
      t.do({ ...attack, secret: true }, face, face, face);
      return [eventsFor(t.game, 'p'), shown(t), pictured(t)];
    });
    expect(received[0]).toEqual(received[1]);
  });

  it("is answered against its true total, and is the GM's alone to give", () => {
    const t = fight([hero({ owner: 'p' }), orc()]);
    expect(t.refusal({ ...swing, secret: true }, { seat: 'p' })).toBe('gmOnly');
    t.do({ ...swing, secret: true }, 6, 6, 1);
    t.do({ type: 'respond', actor: 'orc', with: 'dodge', trait: 'claw' }, 4, 4, 4);
    expect(t.has('orc').claw).toBe(1);
  });
});

it.each([
  ['burning', { type: 'putOut' }, 'gmOnly'],
  ['malfunction', { type: 'repair', trait: 'herbs' }, 'gmOnly'],
  ['sleep', { type: 'wake' }, 'notAnAlly'],
  ['blindness', { type: 'heal', trait: 'herbs', cure: ['blindness'] }, 'gmOnly'],
])("a refusal does not tell whether a foe's %s is environmental", (status, command, code) => {
  const refusals = [true, false].map((environmental) => {
    const t = scene([cleric({ owner: 'p' }), orc()]);
    t.afflict('orc', status, { environmental });
    return t.refusal({ ...command, actor: 'cleric', target: 'orc' }, { seat: 'p' });
  });
  expect(refusals).toEqual([code, code]);
});

it.each([
  [false, 17],
  [true, 7],
])("a fire from a revealed foe's attack with secret: %s has the total %i in a seat's save", (secret, power) => {
  const t = fight(
    [
      hero({ owner: 'p', traits: [trait('sword', 9)] }),
      orc({ revealed: true, items: [{ name: 'torch', inflicts: 'burning' }] }),
    ],
    {},
    'foes',
  );
  t.do({ ...claw, secret }, 6, 6, 5);
  t.do({ type: 'respond', actor: 'hero', with: 'none' });
  const { actors } = stateOf(unwrap(loadGame(risus, saveFor(t.game, 'p'))));
  expect(actors[0]?.statuses).toMatchObject([{ id: 'burning', power }]);
});

describe('a secret roll', () => {
  const check = { type: 'check', actor: 'hero' };
  const sent = ({ game }) => [viewFor(game, 'p'), saveFor(game, 'p'), actions(game, 'p')];

  it.each([check, { ...check, difficulty: 9 }, { type: 'contest', actor: 'hero', opponent: 'orc' }])(
    'gets help without using it up: %j',
    (command) => {
      const t = scene([hero({ owner: 'p', pets: [{ id: 'dog', name: 'Dog' }] }), orc()]);
      t.do({ type: 'help', actor: 'dog', target: 'hero' }, 5, 5);
      const before = sent(t);
      expect(t.submit({ ...command, secret: true })[0].modifiers).toMatchObject([{ source: 'help', value: 2 }]);
      expect(sent(t)).toEqual(before);
      expect(t.submit(command)[0].modifiers).toMatchObject([{ source: 'help', value: 2 }]);
      expect(t.actor('hero').helps.filter(({ value }) => value > 0)).toEqual([]);
    },
  );

  it('leaves a leader the doubled dice for an open roll', () => {
    const t = fight([hero({ owner: 'p' }), orc()], { teams: true });
    t.game = unwrap(loadGame(risus, saveGame(t.game).replace('"avenging":false', '"avenging":true')));
    const before = sent(t);
    t.submit({ ...check, secret: true });
    expect(sent(t)).toEqual(before);
    expect([t.submit(check)[0].dice, t.submit(check)[0].dice]).toEqual(['4d6', '2d6']);
  });

  it('uses help up if it is an attack', () => {
    const t = fight([hero({ pets: [{ id: 'dog', name: 'Dog' }] }), orc()]);
    t.do({ type: 'help', actor: 'dog', target: 'hero' }, 5, 5);
    t.submit({ type: 'attack', actor: 'hero', targets: ['orc'], secret: true });
    expect(t.actor('hero').helps).toEqual([]);
  });
});
