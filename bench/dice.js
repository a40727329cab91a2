import parserModule from '@3d-dice/dice-roller-parser';
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import droll from 'droll';
import { distribution } from '../dist/analysis.js';
import { createRoller, roll, seed } from '../dist/dice.js';
import { comparison, expectNear, race } from './measure.js';

const roller = createRoller('bench');
// It rounds where it should floor, and so would roll 7 on a d6. This generator gives it nothing to round.
let sides = 6;
const parser = new parserModule.DiceRoller(() => Math.floor(Math.random() * sides) / sides);
const live = (text) => roller.roll(text).right.total;

let rng = seed('bench');
function pure(text) {
  const [result, next] = roll(text, rng).right;
  rng = next;
  return result.total;
}

const PEERS = {
  droll: (text) => droll.roll(text).total,
  'rpg-dice-roller': (text) => new DiceRoll(text).total,
  'dice-roller-parser': (text) => parser.roll(text).value,
};
const FULL = ['rpg-dice-roller', 'dice-roller-parser'];

/** Races `ours` against the peers, each on its own spelling of the notation, and prints the fastest of them. */
function against(row, label, ours, peers, target, [text, ...spellings], vary = (text) => text) {
  sides = Number(/d(\d+)/.exec(text)[1]);
  const works = peers.map((name, i) => () => PEERS[name](vary(spellings[i] ?? text)));
  const [mine, ...theirs] = race([() => ours(vary(text)), ...works]);
  // Where the exact distribution is too large, the rollers check each other.
  const { mean } = distribution(text).right ?? theirs[0];
  expectNear(text, mine.mean, mean, 0.02);
  theirs.forEach((peer, i) => expectNear(`${text} in ${peers[i]}`, peer.mean, mean, 0.03));
  const best = theirs.reduce((a, b) => (b.ns < a.ns ? b : a));
  row(`${label}\`${text}\``, mine, peers[theirs.indexOf(best)], best, target);
}

const row = comparison('Dice');
for (const text of ['1d6', '1d20+5', '2d6', '3d6', '6d6', '20d6', '20d100', '20d1000'])
  against(row, '', live, ['droll'], 3, [text]);
for (const text of ['100d6', '100d100', '50d1000', '50d10000', '1000d6']) against(row, '', live, ['droll'], 2, [text]);

const MODIFIED = [
  ['4d6kh3'],
  ['2d20kl1+5'],
  ['50d20kh25'],
  ['50d1000kh3'],
  ['6d6!'],
  ['100d6!'],
  ['50d2!'],
  ['4d6ro=1'],
  ['10d10rr=1', '10d10r=1', '10d10r=1'],
  ['50d6rr=1', '50d6r=1', '50d6r=1'],
  ['10d10cs>=8', '10d10>=8', '10d10>8'],
];
for (const spellings of MODIFIED) against(row, '', live, FULL, 20, spellings);
for (const text of ['1d20+5', '100d6', '4d6kh3']) against(row, 'Pure `roll`, ', pure, FULL, 10, [text]);

// More texts than any cache holds, all with the same mean.
let serial = 0;
const unseen = (text) => `${text}+${(serial = (serial + 1) % 900_000)}-${serial}`;
for (const text of ['1d20+5', '4d6kh3']) against(row, 'New text, like ', live, FULL, 3, [text], unseen);
