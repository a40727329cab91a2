import { sum } from '../../core/chance/chance.js';

/** How many whole fights the chance that short playouts suggest may be worth. It is nearly none where they misjudge a side. */
const WEIGHTS = [0.5, 4, 24];

/** How likely some wins and losses are, as a logarithm, if a `suggested` chance is worth `weight` fights. */
function logLikelihood(suggested: number, weight: number, wins: number, losses: number): number {
  let total = 0;
  for (let i = 0; i < wins; i++) total += Math.log((weight * suggested + i) / (weight + i));
  for (let i = 0; i < losses; i++) total += Math.log((weight * (1 - suggested) + i) / (weight + wins + i));
  return total;
}

/** The chance of winning, from whole fights and a `suggested` chance, which counts for less the more they contradict it. */
export function winChance(suggested: number, wins: number, fights: number): number {
  const doubted = Math.min(Math.max(suggested, 1e-6), 1 - 1e-6);
  const fits = WEIGHTS.map((weight) => logLikelihood(doubted, weight, wins, fights - wins));
  const shares = fits.map((fit) => Math.exp(fit - Math.max(...fits)));
  const chances = WEIGHTS.map((weight, i) => (shares[i]! * (wins + weight * suggested)) / (fights + weight));
  return sum(chances) / sum(shares);
}
