import { submit, unwrap } from 'trpg-rules';
import { createRoller, seed } from 'trpg-rules/dice';
import { sceneOf, standAlone } from 'trpg-rules/system';
import { describe, expect, it } from 'vitest';
import { play } from '../../support/play.js';
import { ann, brawl, check, ogre } from '../../game/fixtures.js';

const rule = standAlone(brawl, brawl.codecs.command, brawl.apply);
const scene = unwrap(sceneOf(brawl, [ann, ogre]));

describe('a stand-alone rule', () => {
  it('rolls what a roller with that seed rolls, and hands on the generator', () => {
    const roller = createRoller('test');
    const rolled = () => ({ faces: unwrap(roller.roll('2d6')).faces });
    const first = unwrap(submit(play(brawl, [ann, ogre]).game, check(), rolled()));
    const [ruling, rng] = unwrap(rule(scene, check(), seed('test')));
    expect(ruling.events).toEqual(first.events);
    expect(unwrap(rule(ruling.scene, check(), rng))[0].events).toEqual(
      unwrap(submit(first.game, check(), rolled())).events,
    );
  });

  it('takes given faces, which must be used up exactly', () => {
    const [{ events }, left] = unwrap(rule(scene, check(), { faces: [6, 3] }));
    expect([events[0].faces, left]).toEqual([[6, 3], { faces: [] }]);
    const codes = [[6], [6, 3, 1], [6, 7], 'six'].map((faces) => rule(scene, check(), { faces }).left.code);
    expect(codes).toEqual(['tooFewFaces', 'tooManyFaces', 'notAFace', 'notAList']);
  });

  it("takes a host's dice, and hands them on", () => {
    const given = { dice: (sides) => sides };
    const [{ events }, left] = unwrap(rule(scene, check(), given));
    expect(events[0].faces).toEqual([6, 6]);
    expect(left).toBe(given);
    expect(rule(scene, check(), { dice: () => 0 }).left.code).toBe('notAFace');
    expect(rule(scene, check(), { ...given, faces: [1, 1] }).left.code).toBe('facesAndDice');
  });

  it('takes a scene that an older revision made', () => {
    const { winner, ...old } = scene;
    const later = { ...brawl, revision: 2, migration: { state: (stored) => ({ winner: null, ...stored }) } };
    const run = (scene) => standAlone(later, brawl.codecs.command, brawl.apply)(scene, check(), { faces: [1, 2] });
    expect(unwrap(run(old))[0].scene).toEqual(scene);
    expect(run({ ...scene, round: -1 }).left.path).toEqual(['scene', 'round']);
  });

  it('says which of its arguments is wrong', () => {
    const impossible = { ...scene, actors: [{ ...scene.actors[0], defeated: true }] };
    const results = [
      rule({ ...scene, round: -1 }, check(), seed('s')),
      rule(impossible, check(), seed('s')),
      rule(scene, check(), [0, 0, 0, 0]),
      rule(scene, { type: 'check' }, seed('s')),
    ];
    expect(results.map(({ left }) => left.path.join('.'))).toEqual([
      'scene.round',
      'scene.actors.0.bruises',
      'rng',
      'actor',
    ]);
  });
});

it('a scene reports its sheets and its house rules at once', () => {
  const { left } = sceneOf(brawl, [ann, ann], { guard: -1 });
  expect(left.problems.map(({ path }) => path.join('.'))).toEqual(['actors.1.id', 'rules.guard']);
});
