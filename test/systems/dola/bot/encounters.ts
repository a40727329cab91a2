import fc from 'fast-check';
import { createGame, unwrap } from 'trpg-rules';
import { simulate } from 'trpg-rules/analysis';
import { dola } from 'trpg-rules/dola';

const between = (min, max) => fc.integer({ min, max });
const some = (entries, maxLength) => fc.shuffledSubarray(entries, { maxLength });

const timed = (id, kind, turns, ...effects) => ({ id, kind, turns, effects });
const stunned = timed('stunned', 'debuff', 2, { type: 'forbid', what: 'action' });
const poisoned = timed('poisoned', 'debuff', 3, { type: 'ongoingDamage', amount: '1d4' });
const guarded = timed('guarded', 'buff', 3, { type: 'damageTaken', percent: 50 });
const blessed = timed('blessed', 'buff', 4, { type: 'modifier', value: 4, on: ['attack'] });

const weapons = [
  { id: 'dagger', attack: { damage: '1d4' } },
  { id: 'sabre', attack: { damage: '1d8' } },
  { id: 'axe', slot: 'both-hands', attack: { damage: '1d12' } },
  { id: 'bow', slot: 'both-hands', attack: { kind: 'ranged', damage: '1d8', range: 6 } },
];
const skills = [
  { id: 'smash', mp: 1, attack: { damage: '2d6' } },
  { id: 'spark', mp: 1, spell: { damage: '1d6', damageType: 'fire', save: 'dex', range: 5, maxTargets: 1 } },
  { id: 'frost', mp: 3, spell: { damage: '3d6', damageType: 'cold', save: 'con', range: 4, maxTargets: 1 } },
  { id: 'storm', mp: 4, prepare: 1, spell: { damage: '3d6', save: 'dex', range: 6, maxTargets: 3 } },
  { id: 'blast', mp: 4, spell: { damage: '2d6', damageType: 'fire', save: 'dex', range: 5, radius: 1 } },
  { id: 'daze', mp: 2, spell: { save: 'wis', range: 4, maxTargets: 1, status: stunned } },
  { id: 'venom', mp: 1, attack: { damage: '1d4', status: poisoned } },
  { id: 'guard', mp: 2, range: 1, status: guarded },
  { id: 'bless', mp: 2, range: 3, maxTargets: 3, status: blessed },
  { id: 'mend', mp: 3, heal: '1d8+3', range: 3 },
  { id: 'purge', mp: 1, range: 3, cures: ['stunned', 'poisoned'] },
];
const consumables = [
  { id: 'potion', use: { heal: '2d4+2' } },
  { id: 'ether', use: { restoreMp: '6' } },
  { id: 'bomb', use: { spell: { damage: '2d6', save: 'dex', range: 3, radius: 1 } } },
];
const features = [
  { id: 'fireproof', effects: [{ type: 'damageTaken', percent: 0, on: ['fire'] }] },
  { id: 'tough', effects: [{ type: 'damageTaken', value: -2, on: ['melee'] }] },
  { id: 'fury', when: { type: 'hpAtMost', percent: 50 }, effects: [{ type: 'damageDealt', value: 2 }] },
  { id: 'thorns', triggers: [{ on: 'takeDamage', to: 'other', radius: 1, damage: '1' }] },
];

const score = between(9, 15);
const fighter = fc.record({
  attributes: fc.record({ str: score, dex: score, con: score, int: score, wis: score }),
  hp: between(12, 26),
  mp: between(0, 8),
  movement: between(2, 3),
  arms: fc.shuffledSubarray(weapons, { minLength: 1, maxLength: 2 }),
  skills: some(skills, 4),
  items: some(consumables, 2),
  features: some(features, 2),
});

const walls = [{ kind: 'wall', cells: [0, 1, 3].map((y) => [0, y]) }];

/** Two equal teams of one to four, off the map, on open ground or with a wall between them. */
export const encounters = fc
  .record({ team: fc.array(fighter, { minLength: 1, maxLength: 4 }), ground: fc.constantFrom('none', 'open', 'walls') })
  .map(({ team, ground }) => ({
    terrain: ground === 'walls' ? walls : [],
    // Neither side is the party, which would win every tie.
    actors: ['red', 'blue'].flatMap((side) =>
      team.map(({ arms: [held, ...spare], items, ...sheet }, i) => ({
        ...sheet,
        id: `${side} ${i}`,
        name: side,
        side,
        equipment: [held],
        items: [...spare, ...items],
        ...(ground !== 'none' && { position: [side === 'red' ? -3 : 3, i] }),
      })),
    ),
  }));

/** A setup with each of red's sheets changed. */
export const withRed = (setup, change) => ({
  ...setup,
  actors: setup.actors.map((sheet) => (sheet.side === 'red' ? { ...sheet, ...change(sheet) } : sheet)),
});

export const reversed = ({ skills, items, features }) => ({
  skills: skills.toReversed(),
  items: items.toReversed(),
  features: features.toReversed(),
});

const feeble = { damage: '1d2' };

const weakened = ({ id, attack, spell, ...skill }) => ({
  ...skill,
  id: `a weak ${id}`,
  ...(attack ? { attack: { ...attack, ...feeble } } : { spell: { ...spell, ...feeble } }),
});

/** Ways to give a sheet an option that is weaker than one that it has. Each comes first, by its place and by its id. */
export const weakerOptions = {
  kick: ({ skills }) => ({ skills: [{ id: 'a kick', attack: feeble }, ...skills] }),
  'costly kick': ({ skills }) => ({ skills: [{ id: 'a kick', mp: 2, attack: feeble }, ...skills] }),
  'slow kick': ({ skills }) => ({ skills: [{ id: 'a kick', prepare: 2, attack: feeble }, ...skills] }),
  twig: ({ items }) => ({ items: [{ id: 'a twig', attack: feeble }, ...items] }),
  'copy of each skill': ({ skills }) => ({
    skills: [...skills.filter(({ attack, spell }) => (attack ?? spell)?.damage).map(weakened), ...skills],
  }),
};

export const reportOf = (setup, trials) =>
  unwrap(simulate(unwrap(createGame(dola, { seed: 'bot', ...setup })), { trials, seed: 'bot' }));

export const winRate = (setup, trials, side = 'red') => (reportOf(setup, trials).wins[side] ?? 0) / trials;
