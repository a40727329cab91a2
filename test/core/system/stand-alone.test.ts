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
