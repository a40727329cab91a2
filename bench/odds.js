import { clearParserCache, parse } from '@yipe/dice';
import { chanceToHit, distribution, odds } from '../dist/analysis.js';
import { createGame, submit, unwrap } from '../dist/index.js';
import { risus } from '../dist/risus.js';
import { comparison, duration, expectNear, race, table, verdict } from './measure.js';

const row = comparison('Exact distributions');
for (const [text, mean, peerText, target] of [
  ['100d6', 350, '100d6', 4],
  ['50d20kh25', 384.9, '300d6', 1],
]) {
  const [ours, peer] = race([
    () => unwrap(distribution(text)).mean,
    () => (clearParserCache(), parse(peerText).mean()),
  ]);
  expectNear(text, ours.mean, mean, 1e-3);
  expectNear(peerText, peer.mean, 3.5 * parseInt(peerText), 1e-3);
  row(`\`${text}\``, ours, `@yipe/dice, \`${peerText}\`,`, peer, target);
}

const fighter = (id, side) => ({ id, name: id, side, traits: [{ name: 'sword', dice: 6 }] });
const actors = ['party', 'foes'].flatMap((side) => Array.from({ length: 6 }, (_, i) => fighter(side + i, side)));
const { game } = unwrap(submit(unwrap(createGame(risus, { seed: 'bench', actors })), { type: 'startCombat' }));
const exchange = [
  { type: 'attack', actor: 'party0', trait: 'sword', targets: ['foes0'] },
  { type: 'respond', actor: 'foes0', with: 'defend', trait: 'sword' },
];

const start = process.hrtime.bigint();
unwrap(odds(game, exchange));
const first = Number(process.hrtime.bigint() - start);
const [{ ns, mean }] = race([() => chanceToHit(unwrap(odds(game, exchange)))]);
expectNear('the chance that 6d6 beats 6d6', mean, 0.46673, 1e-4);
table(
  'Exact odds',
  'Work',
  'First call',
  'Later calls',
  'Target',
)('A Risus exchange, 6 dice against 6, among 12 actors', duration(first), duration(ns), verdict('16 ms', ns < 16e6));
