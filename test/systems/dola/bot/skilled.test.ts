import fc from 'fast-check';
import { createGame, stateOf, submit, unwrap } from 'trpg-rules';
import { dola } from 'trpg-rules/dola';
import { describe, expect, it } from 'vitest';
import { playOut, QuickFight } from '../../../../src/analysis/fight.js';
import { Alea, aleaStateOf } from '../../../../src/core/chance/alea.js';
import { Roller } from '../../../../src/core/chance/chance.js';
import { adventurer, after, dolaFight, weapon } from '../../../analysis/fixtures.js';
import { setups } from '../arbitraries.js';
import { encounters } from './encounters.js';

const bow = (range) => ({ id: 'bow', attack: { kind: 'ranged', damage: '1d6', range } });
const archer = (id, side, position, range, more) =>
  adventurer(id, side, { position, hp: 12, equipment: [bow(range)], ...more });
const brute = (id, side, position, more) =>
  adventurer(id, side, { position, hp: 30, equipment: [weapon('2d8')], ...more });
const isParty = ({ side }) => side === 'party';
const idsOf = ({ actors }, plays) => actors.filter(plays).map(({ id }) => id);

/** The last state of a fight in which some actors are skilled. Every command must be accepted. */
function playOn(game, plays, { rounds = 80, commands = Infinity } = {}) {
  for (let state = stateOf(game); ; state = stateOf(game)) {
    if (!state.inCombat || state.round > rounds || commands-- === 0) return state;
    const skilled = dola.skilledBot(state, idsOf(state, plays));
    if (skilled) expect(plays(state.actors.find(({ id }) => id === dola.controller(state, skilled)))).toBe(true);
    game = unwrap(submit(game, skilled ?? dola.bot(state))).game;
  }
}

const started = (setup, seed) => submit(unwrap(createGame(dola, { ...setup, seed })), { type: 'startCombat' });

describe('the skilled bot', () => {
  it.each([3, 6])('with a range of %i, defeats two brutes and is never hit', (range) => {
    const game = dolaFight([
      archer('a', 'party', [0, 0], range),
      brute('b', 'foes', [8, 0]),
      brute('c', 'foes', [8, 2]),
    ]);
    expect(playOn(game, () => false).winner).toBe('foes');
    const { winner, actors } = playOn(game, isParty, { rounds: 200 });
    expect([winner, actors[0].hp]).toEqual(['party', 12]);
  });

  it('shoots the foe with the longest range first, where the bot shoots the most dangerous', () => {
    const foes = [brute('b', 'foes', [5, 0], { hp: 12 }), archer('c', 'foes', [5, 1], 6)];
    const state = stateOf(dolaFight([archer('a', 'party', [0, 0], 6), ...foes]));
    expect(dola.bot(state).targets).toEqual(['b']);
    expect(dola.skilledBot(state, ['a']).targets).toEqual(['c']);
  });

  it('shoots the most dangerous foe in a room, where it cannot keep its distance', () => {
    const foes = [brute('b', 'foes', [5, 0], { hp: 12 }), archer('c', 'foes', [5, 1], 6)];
    const corners = {
      type: 'setTerrain',
      kind: 'wall',
      cells: [
        [-1, -1],
        [6, 2],
      ],
    };
    const game = after(dolaFight([archer('a', 'party', [0, 0], 6), ...foes]), corners);
    expect(dola.skilledBot(stateOf(game), ['a']).targets).toEqual(['b']);
  });

  it('in the end stands and fights a foe who heals faster than it can shoot', () => {
    const healer = brute('b', 'foes', [6, 0], { skills: [{ id: 'cure', heal: '2d8' }] });
    expect(playOn(dolaFight([archer('a', 'party', [0, 0], 8), healer]), isParty, { rounds: 100 }).inCombat).toBe(false);
  });

  it('gives nothing out of turn, and the same as the bot off the map', () => {
    const state = stateOf(dolaFight([archer('a', 'party', undefined, 6), brute('b', 'foes')]));
    expect(dola.skilledBot(state, ['b'])).toBeUndefined();
    expect(dola.skilledBot(state, ['a'])).toEqual(dola.bot(state));
  });

  it.each([3, 6])('in the end attacks a foe who does not come, with a range of %i', (range) => {
    const game = dolaFight([archer('a', 'party', [0, 0], 3), archer('b', 'foes', [12, 0], range, { movement: 0 })]);
    expect(playOn(game, isParty).inCombat).toBe(false);
  });

  it('gives only legal commands, and only for its own actors', () => {
    fc.assert(
      fc.property(fc.oneof(setups, encounters), (setup) => {
        const start = started(setup, 'skilled');
        if (start._tag === 'Right')
          playOn(start.right.game, ({ side }) => side === setup.actors[0].side, { commands: 60 });
      }),
      { numRuns: 60 },
    );
  });

  const onMaps = (numRuns) =>
    fc.sample(fc.noBias(encounters), { seed: 7, numRuns }).filter(({ actors }) => actors[0].position);

  it('wins more of the fights between equal teams than it loses', () => {
    const results = onMaps(450).flatMap((setup, i) =>
      ['red', 'blue'].map((own) => {
        const plays = ({ side }) => side === own;
        const dice = new Roller(new Alea(aleaStateOf(`${i}`)), false);
        const policy = (state) => dola.skilledBot(state, idsOf(state, plays)) ?? dola.bot(state);
        const fight = new QuickFight(dola, stateOf(unwrap(started(setup, `${i}`)).game), dice, policy);
        playOut(fight, 80, () => false);
        return fight.state.winner === own;
      }),
    );
    // An even match would be within 0.04 of a half.
    expect(results.filter(Boolean).length / results.length).toBeGreaterThan(0.54);
  });

  it('ends a fight against itself', () => {
    for (const setup of onMaps(40))
      expect(playOn(unwrap(started(setup, 'both')).game, () => true, { rounds: 150 }).inCombat).toBe(false);
  });
});
