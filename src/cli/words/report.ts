import type { Estimate, Report } from '../../analysis/index.js';
import { type Game, stateOf } from '../../index.js';
import { percent, table } from '../io/terminal.js';
import type { Translator } from './translator.js';

const cells = (name: string, count: number, { value, low, high }: Estimate) => [
  name,
  count.toLocaleString('en'),
  percent(value),
  `${percent(low)} – ${percent(high)}`,
];

/** A simulation's report as tables. `baseline` is the same fight without skilled play. */
export function reportLines(
  report: Report,
  baseline: Report | undefined,
  game: Game,
  translator: Translator,
): string[] {
  const { words } = translator;
  const narrator = translator.narrator.naming(stateOf(game));
  const { trials, undecided, cutOff, skilled } = report;
  const sides = report.sides.map(({ side, wins, chance, casualtyChance }) => [
    ...cells(narrator.name('side', side), wins, chance),
    percent(casualtyChance.value),
  ]);
  if (undecided > 0) sides.push([words.undecided, undecided.toLocaleString('en'), percent(undecided / trials)]);
  const actors = report.actors.map(({ id, defeats, chance, resources }) => [
    ...cells(narrator.name('actor', id), defeats, chance),
    resources
      .filter(({ max }) => max > 0)
      .map(({ name, mean, max }) => `${narrator.name('resource', name, id)} ${mean.toFixed(1)}/${max}`)
      .join('  '),
  ]);
  const unskilled = baseline?.sides.find(({ side }) => side === skilled);
  return [
    words.trials(trials, report.meanRounds.toFixed(1)),
    words.rounds(report.roundSpread),
    ...(cutOff > 0 ? [words.cutOff(cutOff, report.maxRounds)] : []),
    ...(unskilled ? [words.skilled(narrator.name('side', unskilled.side), percent(unskilled.chance.value))] : []),
    ...table('lrrrl', [[], words.sideColumns, ...sides, [], words.actorColumns, ...actors, []]),
    words.seed(report.seed),
  ];
}
