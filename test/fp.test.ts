import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as StateT from 'fp-ts/lib/StateT.js';
import { saveGame, toReplay, unwrap } from 'trpg-rules';
import * as dice from 'trpg-rules/dice';
import { createGame, fromReplay, loadGame, play, roll, rule, submit } from 'trpg-rules/fp';
import { sceneOf, standAlone } from 'trpg-rules/system';
import { expect, it } from 'vitest';
import { ann, brawl, check, ogre } from './game/fixtures.js';

const start = createGame(brawl, { seed: 'fp', actors: [ann, ogre] });
const chain = StateT.chain(E.Chain);

it('plays commands in a pipe, with their options', () => {
  const step = pipe(start, E.flatMap(play(check())), E.flatMap(submit(check(), { faces: [1, 2] })), unwrap);
  expect([step.game.step, step.events[0].faces]).toEqual([2, [1, 2]]);
});

it('stops at the first refusal', () => {
  expect(pipe(start, E.flatMap(play({ type: 'endCombat' })), E.flatMap(play(check()))).left.code).toBe('notInCombat');
});

it('opens files', () => {
  const played = pipe(start, E.flatMap(play(check())));
  expect(pipe(played, E.map(saveGame), E.flatMap(loadGame(brawl)), unwrap).step).toBe(1);
  expect(pipe(played, E.map(toReplay), E.flatMap(fromReplay(brawl, { step: 0 })), unwrap).step).toBe(0);
});

it('hands the scene, the events and the generator from rule to rule', () => {
  const run = standAlone(brawl, brawl.codecs.command, brawl.apply);
  const scene = unwrap(sceneOf(brawl, [ann, ogre]));
  const both = pipe(
    { scene },
    rule(run, { type: 'startCombat' }),
    chain(rule(run, check())),
    chain(rule(run, check())),
  );
  const [result, rng] = unwrap(both(dice.seed('fp')));
  const [first, between] = unwrap(run(scene, check(), dice.seed('fp')));
  const [second, last] = unwrap(run(scene, check(), between));
  expect(result.scene.inCombat).toBe(true);
  expect([result.events.slice(2), rng]).toEqual([[...first.events, ...second.events], last]);
});

it('rolls notation from a generator state', () => {
  expect(roll('4d6kh3')(dice.seed('fp'))).toEqual(dice.roll('4d6kh3', dice.seed('fp')));
});
