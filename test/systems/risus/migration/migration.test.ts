import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { fromReplay, loadGame, saveFor, stateOf, unwrap } from 'trpg-rules';
import * as rules from 'trpg-rules/risus';
import { describe, expect, it } from 'vitest';
import { hero, orc, scene } from '../fixtures.js';

const { migration } = rules.risus;
const stored = () =>
  JSON.parse(readFileSync(new URL('../../../replays/risus.save.json', import.meta.url), 'utf8')).snapshot.state;

describe('a state of revision 1', () => {
  it("is a scene for the functions, under today's statuses", () => {
    const old = stored();
    const [{ scene: now }] = unwrap(rules.endCombat(old, {}, { faces: [] }));
    expect(now.statuses).toEqual(expect.arrayContaining([...scene([], old.rules).state().statuses]));
  });

  it('keeps a status that the GM changed', () => {
    const old = stored();
    const statuses = old.statuses.map((status) => ({ ...status, turns: 9 }));
    expect(migration.state({ ...old, statuses }, 1).statuses).toEqual(statuses);
  });

  it("no longer holds poison's die if healing gave it back", () => {
    const old = stored();
    const [actor] = old.actors;
    actor.dice = actor.traits.map(({ dice }) => dice);
    const taken = [{ trait: actor.traits[0].name, dice: 1 }];
    actor.statuses = [{ id: 'poison', level: 1, turns: null, age: 0, power: 0, by: null, taken, environmental: false }];
    expect(migration.state(old, 1).actors[0].statuses[0].taken).toEqual([]);
  });

  it('may hold any JSON without a throw', () => {
    const fields = fc.constantFrom('rules', 'statuses', 'actors', 'attacks');
    fc.assert(
      fc.property(
        fields,
        fc.oneof(fc.jsonValue(), fc.array(fc.dictionary(fc.constantFrom('id', 'statuses'), fc.jsonValue()))),
        (field, junk) => {
          expect(migration.state({ ...stored(), [field]: junk }, 1)).toBeTypeOf('object');
        },
      ),
    );
  });
});

it.each([
  ['save.json', loadGame],
  ['jsonl', fromReplay],
])('an open attack in a %s of revision 1 counts a hidden target only for its owner', (extension, open) => {
  const file = new URL(`../../../replays/format-1/risus.hidden-target.${extension}`, import.meta.url);
  const game = unwrap(open(rules.risus, readFileSync(file, 'utf8')));
  const totals = (of) => stateOf(of).attacks.map(({ actor, total }) => `${actor} ${total}`);
  const totalsFor = (seat) => totals(unwrap(loadGame(rules.risus, saveFor(game, seat))));
  // The faces come to 9, and a second target costs 2.
  expect(totals(game)).toEqual(['hero 7', 'spy 7']);
  expect(totalsFor('p1')).toEqual(['hero 9']);
  expect(totalsFor('p2')).toContain('spy 7');
});

it('a rest of revision 1 that names nobody is for everyone', () => {
  const before = scene([hero(), orc()]).state();
  expect([1, 2].map((revision) => migration.command({ type: 'rest' }, revision, before).who)).toEqual([
    ['hero', 'orc'],
    undefined,
  ]);
});
