import { createGame, historyOf, stateOf, submit, summarize, unwrap, viewFor } from 'trpg-rules';
import * as rules from 'trpg-rules/risus';
import { randomPlay } from 'trpg-rules/testing';
import { describe, expect, it } from 'vitest';
import { commands, quickRisus, setups } from './arbitraries.js';
import { call, fight, hero, mage, orc, pet, scene, trait, wolf } from './fixtures.js';

const { createScene, risus, sheetOf } = rules;
const { always, eachGame } = randomPlay(quickRisus, { setups, commands, runs: 30, steps: 120 });
const sheetsOf = (state) => state.actors.filter(({ master }) => master === null).map(({ id }) => sheetOf(state, id));
const byId = (entries, key = 'id') => entries.toSorted((a, b) => a[key].localeCompare(b[key]));

/** All of a state that lasts from one adventure to the next. */
const lasting = ({ actors, allocations, statuses }) => ({
  actors: byId(actors),
  allocations: byId(allocations, 'actor'),
  definitions: byId(
    statuses.filter(({ id }) => actors.some((actor) => actor.statuses.some((status) => status.id === id))),
  ),
});

describe('in random play', { timeout: 60_000 }, () => {
  it('sheets give back all that lasts, in a new scene and by joining', () => {
    always(
      ({ after, game }) => !after.inCombat && game.step % 3 === 0,
      ({ after }) => {
        const sheets = sheetsOf(after);
        const empty = unwrap(createGame(risus, { seed: 'next', actors: [], rules: after.rules }));
        const joined = sheets.reduce((game, sheet) => unwrap(submit(game, { type: 'join', sheet })).game, empty);
        expect(lasting(unwrap(createScene(sheets, after.rules)))).toEqual(lasting(after));
        expect(lasting(stateOf(joined))).toEqual(lasting(after));
        return true;
      },
    );
  });

  it('a sheet taken in a combat is the one that its end would leave, and editing it back in changes nothing', () => {
    always(
      ({ after, game }) => after.inCombat && game.step % 5 === 0,
      ({ after, game }) => {
        const sheets = sheetsOf(after);
        expect(sheetsOf(stateOf(unwrap(submit(game, { type: 'endCombat' })).game))).toEqual(sheets);
        const edited = unwrap(submit(game, { type: 'editSheet', target: sheets[0].id, sheet: sheets[0] })).game;
        expect(lasting(stateOf(edited))).toEqual(lasting(after));
        return true;
      },
    );
  });

  it('the functions give what the game gives, with the actors stored as sheets between combats', () => {
    let combats = 0;
    eachGame((steps) => {
      let scene = steps[0].before;
      for (const { before, after, command, events, game } of steps) {
        const faces = [...historyOf(game).at(-1).faces];
        const hosted = [];
        const run = (name, input) => {
          const [result] = unwrap(rules[name](scene, input, { dice: () => faces.shift() }));
          scene = result.scene;
          hosted.push(...result.events);
        };
        // The host keeps the game's order.
        const each = (name, state) => {
          for (const { id, side } of state.actors) if (side === state.turn) run(name, { actor: id });
        };
        const { type, ...input } = command;
        if (type === 'endTurn') each('endTurn', before);
        else run(type, input);
        if (type === 'endTurn' && after.round > before.round) run('nextRound', {});
        if (type === 'endTurn' || type === 'startCombat') each('startTurn', after);

        const unordered = (list) =>
          list
            .filter(({ type }) => type !== 'sideTurnStarted')
            .map((event) => JSON.stringify(event))
            .sort();
        expect(unordered(hosted)).toEqual(unordered(events));
        expect(byId(sheetsOf(scene))).toEqual(byId(sheetsOf(after)));
        if (!before.inCombat || after.inCombat) continue;

        combats++;
        scene = unwrap(createScene(sheetsOf(scene), after.rules));
        // The GM's own statuses are the host's to keep, as is the order of its actors.
        for (const status of after.statuses) run('defineStatus', { status });
        const actors = after.actors.map(({ id }) => scene.actors.find((actor) => actor.id === id));
        scene = { ...scene, actors };
      }
    });
    expect(combats).toBeGreaterThan(30);
  });
});

describe('a character that travels', () => {
  const curse = { id: 'curse', name: 'Curse', effects: [{ type: 'modifier', value: -2 }], stacks: true };

  it('keeps its secrecy, its fallen pet, its summon, and its statuses with their levels and definitions', () => {
    const t = scene([mage({ side: 'foes', hidden: true, pets: [pet('cat')] })]);
    t.do({ type: 'defineStatus', status: curse });
    t.do(call('golem'), 4, 4, 1, 1);
    for (const status of ['curse', 'curse', 'poison']) t.afflict('mage', status);
    t.adjust('cat', { life: -1 });
    const next = scene([JSON.parse(JSON.stringify(sheetOf(t.state(), 'mage')))]);
    expect([summarize(next.game).actors, summarize(next.game, 'someone').actors]).toEqual([
      summarize(t.game).actors,
      [],
    ]);
    next.do({ type: 'check', actor: 'mage' }, 6, 5);
    expect(next.modifiers('checked')).toEqual(['status -4', 'petLost -3']);
    next.do({ type: 'removeStatus', target: 'mage', status: 'poison' });
    expect(next.has('mage')).toEqual({ call: 3 });
  });

  it('keeps its lost hit points', () => {
    const t = scene([hero()], { hitPoints: 5 });
    t.adjust('hero', { hp: -2 });
    expect(scene([sheetOf(t.state(), 'hero')], { hitPoints: 5 }).has('hero').hp).toBe(3);
  });

  it("takes the new game's own definition of a status, and two sheets may not disagree", () => {
    const cursed = (make, value) =>
      make({ statuses: [{ id: 'curse' }], definitions: [{ id: 'curse', effects: [{ type: 'modifier', value }] }] });
    expect(createScene([cursed(hero, -1), cursed(orc, -2)]).left.code).toBe('definitionsDiffer');
    const t = scene([cursed(orc, -2)]);
    t.do({ type: 'join', sheet: cursed(hero, -1) });
    expect(t.do({ type: 'check', actor: 'hero' }, 3, 3)[0].total).toBe(4);
  });

  it('cannot have a status that is not defined, or a summon without its master', () => {
    const stray = { id: 'imp', name: 'imp', paidWith: 'sword', master: 'nobody' };
    const paths = [{ statuses: [{ id: 'curse' }] }, { summoned: [stray] }].map((more) =>
      createScene([hero(more)]).left.path.join('.'),
    );
    expect(paths).toEqual(['actors.0.statuses.0.id', 'actors.0.summoned.0.master']);
  });

  it("keeps the host's own data, which a seat gets only with the numbers", () => {
    const marked = (make, mark, more) =>
      make({ meta: { mark }, items: [{ name: 'ring', meta: [`${mark} ring`] }], ...more });
    const t = scene([marked(hero, 'ours', { owner: 'p', pets: [{ ...wolf, meta: 7 }] }), marked(orc, 'theirs')]);
    t.do({ type: 'give', actor: 'hero', target: 'wolf', item: 'ring' });
    t.do({ type: 'editSheet', target: 'hero', sheet: hero() });
    expect(sheetOf(t.state(), 'hero')).toMatchObject({
      meta: { mark: 'ours' },
      pets: [{ meta: 7, items: [{ meta: ['ours ring'] }] }],
    });
    expect(JSON.stringify(viewFor(t.game, 'p')).match(/ours ring|theirs/g)).toEqual(['ours ring', 'ours ring']);
  });
});

describe("a scene's combat", () => {
  const host = (sheets) => {
    let scene = unwrap(createScene(sheets));
    const attempt = (name, input, ...faces) => rules[name](scene, input, { faces });
    const run = (...given) => {
      const [result] = unwrap(attempt(...given));
      scene = result.scene;
      return result.events;
    };
    run('startCombat', {});
    return { run, refusal: (...given) => attempt(...given).left.code };
  };

  it('holds a summon back until the next round, whether or not the host ends turns', () => {
    for (const endsTurn of [false, true]) {
      const { run, refusal } = host([mage(), orc()]);
      run('summon', { actor: 'mage', trait: 'call', summon: 'golem', id: 'golem' }, 4, 4, 1, 1);
      if (endsTurn) run('endTurn', { actor: 'mage' });
      const punch = { actor: 'golem', trait: 'fist', targets: ['orc'] };
      expect(refusal('attack', punch)).toBe('notReady');
      expect(run('nextRound', {})).toEqual([{ type: 'roundStarted', round: 2 }]);
      expect(run('attack', punch, 3, 3)[0].total).toBe(6);
    }
  });

  it('lets anyone act in any order, and gives a companion its action back with the round', () => {
    const { run, refusal } = host([hero({ pets: [wolf] }), orc()]);
    const cover = { actor: 'hero', with: 'cover', by: 'wolf' };
    for (let i = 0; i < 2; i++) run('attack', { actor: 'orc', targets: ['hero'] }, 3, 3);
    run('respond', cover);
    expect(refusal('respond', cover)).toBe('actionSpent');
    run('nextRound', {});
    expect(run('respond', cover)[0].type).toBe('covered');
  });

  it("ends a fallen pet's penalty with it, and may be ended after it has ended by itself", () => {
    const { run, refusal } = host([hero({ pets: [pet('cat')] }), orc()]);
    const total = () => run('check', { actor: 'hero' }, 4, 4)[0].total;
    run('adjust', { target: 'cat', dice: { life: -1 } });
    expect(total()).toBe(5);
    expect(run('adjust', { target: 'orc', dice: { claw: -3 } }).at(-1)).toEqual({
      type: 'combatEnded',
      winner: 'party',
    });
    expect([run('endCombat', {}), total(), refusal('nextRound', {})]).toEqual([[], 8, 'notInCombat']);
  });
});

describe('a combat among some', () => {
  const start = { type: 'startCombat', who: ['hero', 'orc'] };
  const dragon = orc({ id: 'dragon', hidden: true });

  it('takes in their companions, and ends with them', () => {
    const t = scene([hero({ pets: [wolf] }), mage(), orc(), dragon]);
    t.do(start);
    expect([t.asked(), t.refusal({ type: 'attack', actor: 'hero', targets: ['dragon'] })]).toEqual([
      ['turn hero', 'turn wolf'],
      'away',
    ]);
    expect(t.adjust('orc', { claw: -3 }).at(-1)).toEqual({ type: 'combatEnded', winner: 'party' });
  });

  it('leaves out a companion that was withdrawn on its own', () => {
    const t = scene([hero({ pets: [wolf] }), orc()]);
    t.do({ type: 'withdraw', target: 'wolf' });
    t.do(start);
    expect(t.asked()).toEqual(['turn hero']);
  });

  it('needs two sides among them, and the others can rejoin', () => {
    const t = scene([hero(), orc(), dragon]);
    expect([['hero'], ['hero', 'ghost']].map((who) => t.refusal({ ...start, who }))).toEqual([
      'needsTwoSides',
      'unknownActor',
    ]);
    t.do(start);
    t.do({ type: 'rejoin', target: 'dragon' });
    t.adjust('orc', { claw: -3 });
    expect(t.state().inCombat).toBe(true);
  });
});

describe('the budgets of a sheet', () => {
  it('say what is spent and what is left, also past them', () => {
    const sheet = mage({ pets: [{ ...wolf, items: [{ name: 'collar', bonuses: { defend: 2 }, quantity: 2 }] }] });
    expect(unwrap(rules.budgetOf(sheet, { maxPets: 1 }))).toEqual({
      dice: { max: 15, spent: 9, left: 6 },
      itemBonus: { max: 3, spent: 4, left: -1 },
      summons: { max: 4, spent: 3, left: 1 },
      pets: { max: 1, spent: 1, left: 0 },
    });
    expect(rules.budgetOf(hero({ traits: [trait('sword', 0)] })).left.path).toEqual(['traits', 0, 'dice']);
  });
});

describe('a requested check', () => {
  const request = { type: 'requestCheck', who: ['hero', 'orc'], difficulty: 777, label: 'listen' };

  it("gets no bonus from a label of the player's own", () => {
    const t = fight([hero({ owner: 'p', items: [{ name: 'horn', bonuses: { listen: 2 } }] }), orc()]);
    t.do({ type: 'requestCheck', who: ['hero'], difficulty: 777 });
    t.submit({ type: 'check', actor: 'hero', label: 'listen' }, { seat: 'p' });
    expect(t.event('checked')).toMatchObject({ label: 'listen', success: false, modifiers: [] });
  });

  it.each([{ secret: true }, { difficulty: 5 }])('is not answered by a check with %j', (more) => {
    const t = scene([hero(), orc()]);
    t.do(request);
    t.submit({ type: 'check', actor: 'hero', ...more });
    expect(t.asked()).toEqual(['check hero', 'check orc']);
  });

  it('travels on a sheet, unless it could not be answered or the character is new', () => {
    const t = scene([hero(), orc()]);
    t.do(request);
    const sheet = sheetOf(t.state(), 'hero');
    expect(scene([sheet]).asked()).toEqual(['check hero']);
    expect(rules.createCharacter(sheet, { requireUse: false }).left.code).toBe('notAtCreation');
    const checkRequests = [{ ...sheet.checkRequests[0], attribute: 'str' }];
    expect(createScene([{ ...sheet, checkRequests }]).left.path).toEqual([
      'actors',
      0,
      'checkRequests',
      0,
      'attribute',
    ]);
  });

  it('holds up nothing, and is answered by an ordinary check whose difficulty stays secret', () => {
    const t = fight([hero({ owner: 'p', items: [{ name: 'horn', bonuses: { listen: 2 } }] }), orc()]);
    t.do(request);
    t.do({ type: 'endTurn' });
    expect(t.asked()).toEqual(['turn orc', 'check hero', 'check orc']);
    const pending = JSON.stringify(viewFor(t.game, 'p'));
    const seen = t.submit({ type: 'check', actor: 'hero' }, { seat: 'p' });
    expect(t.event('checked')).toMatchObject({ label: 'listen', success: false, modifiers: [{ value: 2 }] });
    expect(pending + JSON.stringify(seen.filter(({ type }) => type === 'checked'))).not.toContain('777');
    t.do({ type: 'cancelCheck', who: ['orc'] });
    expect(t.asked()).toEqual(['turn orc']);
  });
});
