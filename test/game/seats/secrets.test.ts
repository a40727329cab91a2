import fc from 'fast-check';
import {
  choices,
  eventsFor,
  gmLog,
  gmView,
  logFor,
  prompts,
  saveGame,
  submit,
  summarize,
  unwrap,
  viewFor,
} from 'trpg-rules';
import { odds } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { play } from '../../support/play.js';
import { ann, bo, brawl, check, dolaTable, fight, ogre, P1, punch, risusTable, thief, UNDO } from '../fixtures.js';

const received = (game, seat = 'p1') => ({
  view: viewFor(game, seat),
  summary: summarize(game, seat),
  events: eventsFor(game, seat),
  prompts: prompts(game, seat),
  choices: choices(game, seat),
  log: logFor(game, seat),
});
const textOf = (value) => JSON.stringify(value);
const numbersKnown = (game, seat = 'p1') =>
  summarize(game, seat).actors.flatMap(({ id, resources }) => (resources.length > 0 ? [id] : []));

describe('a seat', () => {
  it('knows the numbers of its own side, and a spectator those of nobody', () => {
    const { game } = fight();
    expect([numbersKnown(game), numbersKnown(game, 'onlooker')]).toEqual([['ann', 'bo'], []]);
    expect(gmView(game).actors.map(({ resources }) => resources.length)).toEqual([1, 1, 1, 1]);
  });

  it("sees the faces of another side's open roll, and not its modifiers or total", () => {
    const t = fight();
    t.do(check('ogre'), 2, 5);
    expect(eventsFor(t.game, 'p1')).toEqual([{ type: 'checked', actor: 'ogre', dice: '2d6', faces: [2, 5] }]);
    t.do(check('bo'), 2, 5);
    expect(eventsFor(t.game, 'p1')).toEqual(t.events);
  });

  it('gets back from its own command only what it may see', () => {
    const step = unwrap(submit(fight().game, punch(), { ...P1, dice: (sides) => sides }));
    expect(step.events.at(-1)).toEqual({ type: 'bruised', actor: 'ogre' });
    expect(JSON.parse(textOf(step))).toEqual({ game: { step: 2 }, events: step.events });
  });

  it('gets neither the seed nor the generator', () => {
    const t = fight({ seed: 'canary' });
    t.submit(punch(), P1);
    const { rng } = JSON.parse(saveGame(t.game)).snapshot;
    expect(textOf([received(t.game), t.game])).not.toMatch(new RegExp(['canary', rng.key].join('|')));
  });

  it("finds in its log its own commands and nobody else's", () => {
    const t = risusTable();
    t.submit({ type: 'check', actor: 'hero' }, P1);
    t.submit({ type: 'adjust', target: 'troll', dice: { club: -1 } });
    t.submit({ type: 'defineStatus', status: { id: 'curse', effects: [] } });
    t.submit({ type: 'check', actor: 'troll', difficulty: 987 });
    const log = logFor(t.game, 'p1');
    expect(log.map(({ step, command }) => [step, command?.type])).toEqual([
      [1, 'check'],
      [2, undefined],
    ]);
    expect(textOf(log)).not.toContain('987');
    expect(textOf([logFor(t.game, 'p2'), logFor(t.game, 'null')])).not.toContain('command');
  });

  it("sees another side's statuses, and not how strong they are or how long they last", () => {
    const t = risusTable();
    t.do({ type: 'applyStatus', target: 'troll', status: 'poison', turns: 3 });
    expect(summarize(t.game, 'p1').actors[1].statuses).toEqual([{ id: 'poison' }]);
    expect(eventsFor(t.game, 'p1')[0]).toEqual({ type: 'statusApplied', actor: 'troll', status: 'poison' });
  });

  it('can tell an event that names nobody from one whose target is withheld', () => {
    const traits = [{ name: 'call', dice: 3, tags: ['summon'] }];
    const t = risusTable({}, { traits, summons: [{ name: 'spear', kind: 'item' }] });
    t.do({ type: 'summon', actor: 'hero', trait: 'call', summon: 'spear' }, 6, 5, 4);
    const [event] = t.submit({ type: 'dismiss', actor: 'hero', item: 'spear' }, P1);
    expect(event).toEqual({ type: 'dismissed', actor: 'hero', target: null, item: 'spear' });
  });

  it('gets no event of a kind that the system forgot to declare', () => {
    const t = fight({}, undefined, { ...brawl, events: brawl.events.filter(({ tag }) => tag !== 'checked') });
    expect(t.submit(check(), P1)).toEqual([]);
  });

  it('is not shown a secret roll, even of its own actor, but feels what comes of it', () => {
    const t = dolaTable();
    t.submit({ type: 'check', actor: 'hero', attribute: 'wis', secret: true });
    expect([t.events.length, logFor(t.game, 'p1')]).toEqual([1, []]);
    t.submit({ type: 'attack', actor: 'orc', targets: ['hero'], bonus: 50, secret: true });
    expect(eventsFor(t.game, 'p1').map(({ type }) => type)).toContain('damaged');
    expect(textOf(eventsFor(t.game, 'p1'))).not.toContain('faces');
  });
});

describe('a hidden actor', () => {
  it('is nowhere in what a seat gets, even when it strikes or is struck', () => {
    const t = fight();
    t.do(punch('thief', 'ann'), 6, 6, 2);
    expect(eventsFor(t.game, 'p1')).toEqual([
      { type: 'hit', actor: 'ann' },
      { type: 'bruised', actor: 'ann', left: 88 },
    ]);
    t.do(punch('bo', 'thief'), 1, 1);
    expect(textOf(received(t.game))).not.toMatch(/thief/i);
  });

  it('is left out of a list of targets', () => {
    const t = risusTable();
    t.do({ type: 'join', sheet: { id: 'spy', name: 'Spy', side: 'foes', hidden: true } });
    t.do({ type: 'startCombat' });
    t.submit({ type: 'attack', actor: 'hero', trait: 'sword', targets: ['spy', 'troll'] });
    expect(eventsFor(t.game, 'p1')[0].targets).toEqual(['troll']);
    t.submit({ type: 'leave', target: 'spy' });
    expect(textOf(received(t.game))).not.toMatch(/spy/i);
  });

  it.each([
    punch('ann', 'thief'),
    punch('thief', 'ann'),
    check('thief'),
    { type: 'reveal', target: 'thief' },
    { type: 'hide', target: 'thief' },
  ])('is refused in %j as if it did not exist', (command) => {
    expect(fight().failure(command, P1)).toEqual(fight({}, [ann, bo, ogre]).failure(command, P1));
  });

  it.each([
    { type: 'attack', actor: 'hero', targets: ['troll', 'spy'] },
    { type: 'respond', actor: 'hero', with: 'cover', by: 'spy' },
    { type: 'respond', actor: 'hero', with: 'dodge', opponent: 'spy' },
    { type: 'contest', actor: 'hero', opponent: 'spy' },
    { type: 'attack', actor: 'hero', targets: ['troll'], volunteer: 'spy' },
    { type: 'check', actor: 'hero', team: [{ actor: 'spy' }] },
  ])('is not found out by %j', (command) => {
    const [t, without] = [risusTable(), risusTable()];
    t.do({ type: 'join', sheet: { id: 'spy', name: 'Spy', side: 'foes', hidden: true } });
    for (const table of [t, without]) table.do({ type: 'startCombat' });
    expect(t.failure(command, P1)).toEqual(without.failure(command, P1));
  });

  it('is seen by its own seat, and by no other of its side', () => {
    const { game } = fight({}, [{ ...ann, hidden: true }, bo, ogre]);
    expect([numbersKnown(game, 'p1'), textOf(received(game, 'p2')).includes('ann')]).toEqual([['ann', 'bo'], false]);
  });

  it('stays hidden at an open table', () => {
    const { game } = fight({ openTable: true });
    expect([numbersKnown(game), textOf(received(game)).includes('thief')]).toEqual([['ann', 'bo', 'ogre'], false]);
  });
});

describe('the GM', () => {
  it('reveals an actor, with or without its numbers, and hides it again', () => {
    const t = fight();
    const seen = () => [viewFor(t.game, 'p1').actors.length, numbersKnown(t.game).includes('thief')];
    t.do({ type: 'reveal', target: 'thief', numbers: false });
    expect([eventsFor(t.game, 'p1'), seen()]).toEqual([[{ type: 'appeared', actor: 'thief' }], [4, false]]);
    t.do({ type: 'reveal', target: 'thief' });
    expect(seen()).toEqual([4, true]);
    t.do({ type: 'hide', target: 'thief' });
    expect([eventsFor(t.game, 'p1'), seen()]).toEqual([[], [3, false]]);
    t.do(UNDO);
    expect([seen(), t.refusal({ type: 'reveal', target: 'nobody' })]).toEqual([[4, true], 'unknownActor']);
  });

  it('takes back the numbers too by hiding an actor', () => {
    const t = dolaTable({}, { revealed: true });
    t.do({ type: 'hide', target: 'orc' });
    t.do({ type: 'editSheet', target: 'orc', sheet: { id: 'orc', name: 'Orc', side: 'foes', hidden: false } });
    expect([viewFor(t.game, 'p1').actors.length, numbersKnown(t.game)]).toEqual([2, ['hero']]);
  });

  it('does not reveal the past by revealing an actor', () => {
    const t = fight();
    t.submit(check('thief'));
    t.submit(check('ogre'));
    const before = logFor(t.game, 'p1');
    for (const target of [thief.id, ogre.id]) t.do({ type: 'reveal', target });
    expect(logFor(t.game, 'p1').slice(0, -2)).toEqual(before);
  });

  it('has a log that names everyone, while a seat has the names that it saw at the time', () => {
    const t = dolaTable();
    const guest = { id: 'guest', name: 'Stranger', side: 'foes' };
    t.do({ type: 'join', sheet: guest });
    t.do({ type: 'editSheet', target: 'guest', sheet: { ...guest, name: 'The King', hidden: true } });
    t.do({ type: 'leave', target: 'guest' });
    const names = (log) => log.map(({ actors }) => actors.map(({ id, name }) => `${id}: ${name}`).join());
    expect(names(logFor(t.game, 'p1'))).toEqual(['guest: Stranger']);
    expect(names(gmLog(t.game))).toEqual(['guest: Stranger', 'guest: The King', 'guest: The King']);
    expect(gmLog(t.game)[2]).toMatchObject({ step: 3, command: { type: 'leave' }, events: t.events });
  });

  it('lets a seat see an actor leave', () => {
    const t = dolaTable();
    t.do({ type: 'leave', target: 'orc' });
    expect(eventsFor(t.game, 'p1')).toEqual([{ type: 'left', actor: 'orc' }]);
  });
});

// The conformance suite tries made-up games. Here the secrets are words too, and the odds are asked for.
describe('a secret that changes no outcome changes nothing that a player receives', () => {
  const word = fc.stringMatching(/^secret[a-z]{1,6}$/);
  const secrets = fc.record({ seed: word, word, lurker: word, n: fc.integer({ min: 1, max: 5 }) });

  function holds(playOut, question, guess) {
    const all = (secret) => {
      const t = playOut(secret);
      const asked = [[], [guess]].map((guesses) => odds(t.game, question, { seat: 'p1', guesses }));
      expect(asked.map(({ _tag }) => _tag)).toEqual(['Left', 'Right']);
      const probe = { ...question[0], targets: ['secreta'] };
      return [received(t.game), asked, t.failure(probe, P1), odds(t.game, probe, P1)];
    };
    const plain = all({ seed: 'plain', word: 'plain', lurker: 'secreta', n: 1 });
    fc.assert(
      fc.property(secrets, (secret) => void expect(all(secret)).toEqual(plain)),
      { numRuns: 25 },
    );
  }

  it('in Risus', () => {
    const hero = { id: 'hero', name: 'Hero', side: 'party', owner: 'p1', traits: [{ name: 'sword', dice: 2 }] };
    const troll = { id: 'troll', name: 'Troll', side: 'foes', traits: [{ name: 'club', dice: 3 }] };
    const playOut = ({ seed, word, lurker, n }) => {
      const items = [{ name: word, bonuses: { attack: n } }];
      const foe = { ...troll, traits: [...troll.traits, { name: word, dice: n + 1 }], items, background: word };
      const t = play(risus, [hero, foe, { ...foe, id: lurker, name: lurker, hidden: true }], {}, { seed });
      t.submit({ type: 'check', actor: 'hero', trait: 'sword', label: word, difficulty: n, secret: true });
      t.submit({ type: 'check', actor: lurker, trait: word });
      t.do({ type: 'adjust', target: 'troll', dice: { [word]: -n } });
      t.do({ type: 'addModifier', target: 'troll', name: word, value: n });
      t.do({ type: 'startCombat', first: 'foes' });
      t.do({ type: 'attack', actor: 'troll', trait: 'club', targets: ['hero'] }, 5, 4, 3);
      t.do({ type: 'respond', actor: 'hero', with: 'dodge', trait: 'sword' }, 2, 3);
      t.do({ type: 'endTurn' });
      return t;
    };
    const attack = { type: 'attack', actor: 'hero', trait: 'sword', targets: ['troll'] };
    holds(playOut, [attack, { type: 'respond', actor: 'troll', with: 'defend', trait: 'club' }], troll);
  });

  it('in Dola', () => {
    const hero = { id: 'hero', name: 'Hero', side: 'party', owner: 'p1', position: [0, 0] };
    const orc = { id: 'orc', name: 'Orc', side: 'foes', npc: true, position: [1, 0] };
    const playOut = ({ seed, word, lurker, n }) => {
      const kit = { items: [{ id: word }], drops: [{ id: word }], skills: [{ id: word, mp: n }] };
      const foe = { ...orc, ...kit, hp: 20 + n, attributes: { str: 10 + n, dex: 10 - n } };
      const t = play(dola, [hero, foe, { ...foe, id: lurker, hidden: true, position: [0, n] }], {}, { seed });
      t.submit({ type: 'check', actor: 'hero', attribute: 'wis', label: word, difficulty: n, secret: true });
      t.do({ type: 'defineStatus', status: { id: word } });
      t.do({ type: 'grantFeature', target: 'orc', feature: { id: word } });
      t.do({ type: 'addModifier', target: 'orc', name: word, value: n, on: ['save'] });
      t.do({ type: 'startCombat' }, 20, 9, 1 + n);
      t.do({ type: 'attack', actor: 'hero', targets: ['orc'] }, 19);
      for (let i = 0; i < 3; i++) t.do({ type: 'endTurn' });
      return t;
    };
    holds(playOut, [{ type: 'attack', actor: 'hero', targets: ['orc'] }], orc);
  });
});
