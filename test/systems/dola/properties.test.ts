import fc from 'fast-check';
import { choices, createGame, stateOf, submit, summarize, unwrap } from 'trpg-rules';
import { seed } from 'trpg-rules/dice';
import { ATTRIBUTES, createScene, dola, move, reachable, statsOf } from 'trpg-rules/dola';
import { beforeAll, describe, expect, it } from 'vitest';
import { commands, setups } from './arbitraries.js';
import { bolt, cast, fight, hero, orc, scene } from './fixtures.js';

/** Every accepted command of a long game, in which the bot, the menu and arbitrary commands take turns. */
function playthrough(setup, dice) {
  let game = unwrap(createGame(dola, { seed: `play ${dice}`, ...setup }));
  const steps = [];
  for (let i = 0; i < 120; i++) {
    const before = stateOf(game);
    const draw = (arbitrary) => fc.sample(arbitrary, { seed: dice + i, numRuns: 1 })[0];
    const offered = i % 3 === 0 || (i % 3 === 1 && before.inCombat);
    const command = !offered
      ? draw(fc.noBias(commands(before)))
      : i % 3 === 1
        ? dola.bot(before)
        : draw(fc.noBias(fc.constantFrom(...choices(game))));
    const result = submit(game, command);
    if (offered) unwrap(result);
    if (result._tag === 'Left') continue;
    steps.push({
      before,
      command,
      events: result.right.events,
      after: stateOf(result.right.game),
      game: result.right.game,
    });
    game = result.right.game;
  }
  return steps;
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const itemsIn = (state) => state.actors.flatMap((actor) => [...actor.items, ...actor.drops]);

describe('in long random play', () => {
  let games;
  let steps;
  beforeAll(() => {
    games = fc.sample(fc.noBias(fc.tuple(setups, fc.integer())), 100).map(([setup, dice]) => playthrough(setup, dice));
    steps = games.flat();
  }, 60_000);
  /** Checks a claim on every step that it is about, of which there must be some. */
  const always = (about, claim) => {
    const chosen = steps.filter(about);
    expect(chosen.length).toBeGreaterThan(20);
    expect(chosen.find((step) => !claim(step))).toBeUndefined();
  };
  const any = () => true;

  it('every command and every event is reached', () => {
    expect([...new Set(steps.map(({ command }) => command.type))].sort()).toEqual(
      dola.codecs.command.name.split(' | ').sort(),
    );
    const seen = new Set(steps.flatMap(({ events }) => events.map(({ type }) => type)));
    expect(dola.events.map(({ tag }) => tag).filter((tag) => !seen.has(tag))).toEqual([]);
  });

  it('every state and event passes its codec, and every state the audit', () => {
    always(
      any,
      ({ after, events }) =>
        dola.codecs.state.is(after) && dola.audit(after).length === 0 && events.every(dola.codecs.event.is),
    );
  }, 30_000);

  it('every choice is accepted', () => {
    always(
      (_, i) => i % 15 === 0,
      ({ game }) => choices(game).every((command) => submit(game, command)._tag === 'Right'),
    );
  }, 30_000);

  it('HP, MP and durability stay in bounds, and defeat means 0 HP', () => {
    always(any, ({ game }) =>
      summarize(game).actors.every(
        ({ defeated, resources }) =>
          resources.every(({ current, max }) => current >= 0 && current <= max) &&
          defeated === (resources[0].current === 0),
      ),
    );
  });

  it('no item has durability 0', () => {
    always(
      ({ events }) => events.some(({ type }) => type === 'durabilityLost'),
      ({ after }) => itemsIn(after).every(({ durability }) => durability !== 0),
    );
  });

  it('giving, picking up and swapping neither create nor lose items or equipment HP', () => {
    const stock = (state) =>
      String(
        [
          (item) => item.quantity,
          (item) => item.hp,
          (item) => item.durability ?? 0,
          (item) => item.weight * item.quantity,
        ].map((of) => sum(itemsIn(state).map(of))),
      );
    always(
      ({ command, events }) =>
        ['give', 'pickUp', 'equip'].includes(command.type) &&
        events.every(({ type }) => type !== 'damaged' && type !== 'healed'),
      ({ before, after }) => stock(before) === stock(after),
    );
  });

  it("every roll's total is its faces and its modifiers", () => {
    always(
      ({ events }) => events.some((event) => event.faces),
      ({ events }) =>
        events.every(
          (event) =>
            !event.faces || event.total === sum(event.adjusted) + sum(event.modifiers.map(({ value }) => value)),
        ),
    );
  });

  it('nobody has more than one move and one action a turn, or any out of turn', () => {
    const actions = ['attack', 'useSkill', 'prepare', 'improvise', 'useItem', 'equip', 'give', 'pickUp'];
    let spent = 0;
    for (const game of games) {
      const left = new Set();
      let prepared = new Set();
      for (const { before, command, events } of game) {
        const kind = command.type === 'move' ? 'move' : actions.includes(command.type) ? 'action' : null;
        if (before.inCombat && kind) {
          expect(before.order[before.turn].actors).toContain(command.actor);
          expect(left.has(`${kind} ${command.actor}`)).toBe(false);
          left.add(`${kind} ${command.actor}`);
          spent++;
        }
        if (command.type === 'prepare') prepared.add(command.actor);
        if (command.type === 'cancelPreparation' && prepared.has(command.actor)) left.delete(`action ${command.actor}`);
        if (command.type === 'leave') for (const part of ['move', 'action']) left.delete(`${part} ${command.target}`);
        if (events.some(({ type }) => type === 'turnStarted')) {
          left.clear();
          prepared = new Set();
        }
      }
    }
    expect(spent).toBeGreaterThan(500);
  });

  it('a prepared skill is never early', () => {
    let released = 0;
    for (const game of games) {
      const rounds = new Map();
      for (const { before, events } of game) {
        for (const { type, actor, skill } of events) {
          const key = `${actor} ${skill}`;
          if (type === 'prepared') rounds.set(key, (rounds.get(key) ?? 0) + 1);
          if (type === 'skillUsed') {
            const { prepare } = unwrap(statsOf(before, actor)).skills.find(({ id }) => id === skill);
            expect(rounds.get(key) ?? 0).toBeGreaterThanOrEqual(prepare);
            if (prepare > 0) released++;
          }
          if (type === 'skillUsed' || type === 'preparationEnded') rounds.delete(key);
        }
      }
    }
    expect(released).toBeGreaterThan(20);
  });
});

/** The cheapest cost of every cell, by trying every walk. */
function bruteForce({ rules, actors }, mover, movement) {
  const isStep = (dx, dy) => Math.max(Math.abs(dx), Math.abs(dy)) === 1 && (rules.grid === 'square' || dx !== dy);
  const others = actors.filter(
    (other) => other !== mover && (!other.hidden || (other.owner === mover.owner && other.side === mover.side)),
  );
  const enemies = others.filter((other) => other.side !== mover.side).map((other) => other.position);
  const costs = {};
  const walk = (x, y, cost) => {
    if (cost > movement || enemies.some(([ex, ey]) => ex === x && ey === y)) return;
    costs[[x, y]] = Math.min(costs[[x, y]] ?? cost, cost);
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1].filter((dy) => isStep(dx, dy))) {
        const leaves = enemies.some(([ex, ey]) => isStep(ex - x, ey - y) && !isStep(ex - x - dx, ey - y - dy));
        walk(x + dx, y + dy, cost + 1 + (leaves ? rules.leavingCost : 0));
      }
    }
  };
  walk(...mover.position, 0);
  for (const { position } of [mover, ...others]) delete costs[position];
  return costs;
}

describe('for any party and dice', () => {
  const d20 = fc.integer({ min: 1, max: 20 });

  it("a path's cost is the cheapest of all walks", () => {
    const mapped = setups.filter(({ actors }) => actors[0].position);
    fc.assert(
      fc.property(mapped, fc.integer({ min: 0, max: 4 }), ({ actors, rules }, movement) => {
        const plain = actors.map(({ id, name, side, position, owner, hidden }) => ({
          id,
          name,
          side,
          position,
          owner,
          hidden,
          movement,
        }));
        const state = unwrap(createScene(plain, rules));
        const [mover] = state.actors;
        const cheapest = bruteForce(state, mover, movement);
        expect(Object.fromEntries(unwrap(reachable(state, 'a')).map(({ position, cost }) => [position, cost]))).toEqual(
          cheapest,
        );
        for (let i = 0; i < 49; i++) {
          const to = [mover.position[0] + (i % 7) - 3, mover.position[1] + Math.floor(i / 7) - 3];
          expect(move(state, { actor: 'a', to }, seed('path')).right?.[0].events[0].cost).toBe(cheapest[to]);
        }
      }),
    );
  }, 30_000);

  it('advantage is never worse than disadvantage on the same faces', () => {
    fc.assert(
      fc.property(setups, fc.constantFrom(...ATTRIBUTES), d20, d20, ({ actors, rules }, attribute, first, second) => {
        const total = (edge) => {
          const faces = [first, second];
          const command = { type: 'check', actor: 'a', attribute, [edge]: true };
          return scene(actors, rules)
            .submit(command, { dice: () => faces.shift() })
            .find(({ type }) => type === 'checked').total;
        };
        expect(total('advantage')).toBeGreaterThanOrEqual(total('disadvantage'));
      }),
    );
  });

  it('a save never raises damage', () => {
    const dice = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 4, maxLength: 4 });
    const ward = fc.record({
      type: fc.constant('damageTaken'),
      percent: fc.nat(300),
      value: fc.integer({ min: -5, max: 5 }),
    });
    fc.assert(
      fc.property(
        dice,
        fc.array(ward, { maxLength: 3 }),
        fc.constantFrom('down', 'up'),
        (faces, effects, halfDamage) => {
          const [saved, failed] = [19, 2].map((save) => {
            const t = fight(
              [hero({ skills: [bolt] }), orc({ npc: false, hp: 500, statuses: [{ id: 'ward', effects }] })],
              { halfDamage },
            );
            t.do(cast, 10, save, ...faces);
            return t.event('damaged');
          });
          expect([saved.halved, failed.halved]).toEqual([true, false]);
          expect(saved.amount).toBeLessThanOrEqual(failed.amount);
        },
      ),
    );
  });
});
