import type { RoundSpread } from '../../analysis/index.js';
import { capitalised } from '../../text/wording/capitals.js';
import { cliMessages } from '../messages.js';

const count = (n: number, thing: string) => `${n.toLocaleString('en')} ${thing}${n === 1 ? '' : 's'}`;

/** The command line's own words. Those of the games come from `trpg-rules/text`. */
export const en = {
  help: `Usage: trpg-rules COMMAND [OPTIONS]

Commands
  roll TEXT          Roll dice notation, such as 4d6kh3+2
  odds TEXT          Draw the exact chance of each total
  play SCENARIO      Let the bots play a fight, and print it
  replay FILE        Check a replay by running it again, and print it
  simulate SCENARIO  Play a fight many times, and count who wins

Options
  --seed TEXT        Decide the dice (roll, play, simulate)
  -o, --out FILE     Also write the fight as a replay (play)
  --force            Let --out replace a file (play)
  --trial N          Play trial N of the simulation; the default is 0 (play)
  --trials N         How many fights; the default is 10000, or 100 with --skilled (simulate)
  --margin SHARE     Stop once the chances are known this closely, such as 1% (simulate)
  --skilled SIDE     That side plays by searching ahead, which is slow (play, simulate)
  --workers N        How many threads; the default is all cores (simulate)
  --max-rounds N     Stop a fight after N rounds; the default is 100 (play, simulate)
  --json             Print one line of JSON
  --lang en|zh-TW    The default follows your system's language
  -h, --help         Print this
  -v, --version      Print the version

A scenario is a JSON file: { "system": "risus" or "dola", "actors": [...] },
with a "seed" and house "rules" if you like. The file - is standard input.`,
  failures: cliMessages,
  sentence: (clause: string) => `${capitalised(clause)}.`,
  more: (problems: number) => ` (${count(problems, 'more problem')}; --json lists all)`,

  oddsColumns: ['Total', 'Chance', 'At least'],
  spread: (mean: string, deviation: string) => `Mean ${mean}, standard deviation ${deviation}`,
  success: (chance: string) => `Success: ${chance}`,

  seed: (seed: string) => `Seed: ${seed}`,
  defeated: 'defeated',
  unfinished: 'The fight is not over.',
  checked: (commands: number) => `The replay checks out: ${count(commands, 'command')}, each with the stored result.`,

  trials: (trials: number, rounds: string) => `${count(trials, 'fight')}, of ${rounds} rounds on average`,
  rounds: ({ min, low, median, high, max }: RoundSpread) =>
    `Rounds: median ${median}; ${low} to ${high} in four fights of five; ${min} to ${max} in all`,
  skilled: (side: string, chance: string) =>
    `${side} played by searching ahead. With the default bot, its chance is ${chance}.`,
  sideColumns: ['Side', 'Wins', 'Chance', '95% interval', 'Anyone falls'],
  actorColumns: ['Actor', 'Defeats', 'Chance', '95% interval', 'Left on average'],
  undecided: 'No winner',
  cutOff: (trials: number, rounds: number) => `Stopped after ${count(rounds, 'round')}: ${count(trials, 'fight')}`,
};

/** A missing phrase does not compile. */
export type CliWords = typeof en;
