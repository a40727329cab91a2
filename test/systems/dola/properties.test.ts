import fc from 'fast-check';
import { summarize, unwrap } from 'trpg-rules';
import { seed } from 'trpg-rules/dice';
import { ATTRIBUTES, createScene, dola, move, reachable, sheetOf, statsOf } from 'trpg-rules/dola';
import { randomPlay } from 'trpg-rules/testing';
import { describe, expect, it } from 'vitest';
import { commands, setups } from './arbitraries.js';
import { bolt, cast, fight, hero, orc, scene } from './fixtures.js';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const itemsIn = (state) => state.actors.flatMap((actor) => [...actor.items, ...actor.drops]);

describe('in long random play', () => {
  const { always, eachGame, steps } = randomPlay(dola, { setups, commands, runs: 125, steps: 120 });
  const any = () => true;

  it('every command and every event is reached', () => {
    expect([...new Set(steps().map(({ command }) => command.type))].sort()).toEqual(
      dola.codecs.command.name.split(' | ').sort(),
    );
    const seen = new Set(steps().flatMap(({ events }) => events.map(({ type }) => type)));
    expect(dola.events.map(({ tag }) => tag).filter((tag) => !seen.has(tag))).toEqual([]);
  }, 60_000);

  it('every state and event passes its codec, and every state the audit', () => {
    always(
      any,
      ({ after, events }) =>
        dola.codecs.state.is(after) && dola.audit(after).length === 0 && events.every(dola.codecs.event.is),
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
    eachGame((game) => {
      const used = new Set();
      for (const { before, command, events } of game) {
        const kind =
          command.type === 'move' ? 'move' : actions.includes(command.type) && !command.free ? 'action' : null;
        if (before.inCombat && kind) {
          expect(before.order[before.turn].actors).toContain(command.actor);
          expect(before.turnEnded).not.toContain(command.actor);
          expect(used.has(`${kind} ${command.actor}`)).toBe(false);
          used.add(`${kind} ${command.actor}`);
          spent++;
        }
        if (command.type === 'prepare') used.add(`prepared ${command.actor}`);
        if (command.type === 'cancelPreparation' && used.delete(`prepared ${command.actor}`))
          used.delete(`action ${command.actor}`);
        if (command.type === 'leave') for (const part of ['move', 'action']) used.delete(`${part} ${command.target}`);
        if (events.some(({ type }) => type === 'turnStarted')) used.clear();
      }
    });
    expect(spent).toBeGreaterThan(500);
  });

  it('a prepared skill is never early', () => {
    let released = 0;
    eachGame((game) => {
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
    });
    expect(released).toBeGreaterThan(20);
  });

  it("an actor's sheet gives that actor again, but for what belongs to one combat", () => {
    const lasting = ({ moved, acted, away, ...actor }) => actor;
    let i = 0;
    always(
      () => i++ % 10 === 0,
      ({ after }) =>
        after.actors.every((actor) => {
          const sheet = JSON.parse(JSON.stringify(sheetOf(after, actor.id)));
          const again = unwrap(
            createScene([sheet], { defaultHp: 3, defaultWeight: 7, defaultDurability: 1, movement: 9 }),
          );
          expect(lasting(again.actors[0])).toStrictEqual(lasting(actor));
          expect(sheetOf(again, actor.id)).toStrictEqual(sheet);
          return true;
        }),
    );
  }, 30_000);

  it('no point is given back twice: what events say was lost and regained is the change in HP', () => {
    const hp = ({ actors }, id) => {
      const actor = actors.find((candidate) => candidate.id === id);
      return actor.hp + sum(actor.items.map((item) => item.hp));
    };
    const SIGNS = { damaged: -1, healed: 1, itemRepaired: 1 };
    const movesItems = ({ type }) =>
      /^(item(Gained|Given|Discarded|Destroyed|Used)|sheetEdited|joined|left)$/.test(type);
    always(
      ({ command, events }) => command.kind !== 'long' && !events.some(movesItems),
      ({ before, events, after }) =>
        after.actors.every(({ id }) => {
          const changes = events.filter(({ type, actor }) => actor === id && type in SIGNS);
          return hp(after, id) - hp(before, id) === sum(changes.map(({ type, amount }) => SIGNS[type] * amount));
        }),
    );
  });

  it("equipment's HP come back only by a repair, a long rest or the GM, and its durability never", () => {
    always(
      ({ before, command }) =>
        !before.rules.healEquipment && !['rest', 'adjust', 'editSheet', 'grantItem', 'join'].includes(command.type),
      ({ before, after }) =>
        ['hp', 'durability'].every(
          (key) => sum(itemsIn(after).map((item) => item[key])) <= sum(itemsIn(before).map((item) => item[key])),
        ),
    );
  });

  it('every status with a duration ends with its rest, whatever else is on', () => {
    const endsWith =
      (kind) =>
      ({ turns, until }) =>
        until === null ? turns !== null : kind === 'long' || until === 'shortRest';
    always(
      ({ command }) => command.type === 'rest',
      ({ command, events, after }) => {
        const rested = events.filter(({ type }) => type === 'rested').map(({ actor }) => actor);
        const isNew = (actor, { id }) =>
          events.some((e) => e.type === 'statusApplied' && e.actor === actor.id && e.status === id);
        return after.actors
          .filter(({ id }) => rested.includes(id))
          .every((actor) => actor.statuses.filter(endsWith(command.kind)).every((status) => isNew(actor, status)));
      },
    );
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
