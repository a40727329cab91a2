import { readFileSync } from 'node:fs';
import { createGame, stateOf, submit, unwrap } from 'trpg-rules';
import { simulate } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { rulings } from '../../../examples/dola/rulings.js';

const { system, ...setup } = JSON.parse(readFileSync('examples/scenarios/dola-dungeon.json', 'utf8'));
const dungeon = () => unwrap(createGame(dola, setup));
const play = (game, ...commands) => commands.reduce((before, command) => unwrap(submit(before, command)).game, game);

describe('the example dungeon', () => {
  it('is fought to an end by the long way round', () => {
    const { wins } = unwrap(simulate(dungeon(), { trials: 100, seed: 'dungeon' }));
    expect(wins.party + wins.foes).toBeGreaterThan(95);
  });

  it('has a door, a trap and a guard who strikes back', () => {
    const shot = { type: 'useSkill', actor: 'mage', skill: 'fireball', at: [7, 1] };
    expect(submit(dungeon(), shot).left.code).toBe('cellOutOfSight');
    expect(submit(play(dungeon(), rulings.openDoor), shot)._tag).toBe('Right');
    const inside = { type: 'move', actor: 'knight', to: [5, 1] };
    expect(stateOf(play(dungeon(), rulings.openDoor, inside, rulings.fireTrap, rulings.riposte)).inCombat).toBe(true);
  });
});
