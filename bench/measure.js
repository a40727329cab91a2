import { execFileSync } from 'node:child_process';

const TURNS = 60;
const TURN_NS = 8e6;
const WARM_UP_NS = 400e6;

function batch(work, calls) {
  let sum = 0;
  const start = process.hrtime.bigint();
  for (let i = 0; i < calls; i++) sum += work(i);
  return { ns: Number(process.hrtime.bigint() - start), sum };
}

/** Warms a function up, and finds how many calls fill one turn. */
function callsPerTurn(work) {
  let calls = 1;
  for (let spent = 0; spent < WARM_UP_NS;) {
    const { ns } = batch(work, calls);
    spent += ns;
    if (ns < TURN_NS) calls *= 2;
  }
  return calls;
}

/**
 * Times functions in turns, so that a slow moment of the machine falls on all of them. Each returns a number that shows
 * its work. Gives each one's nanoseconds a call in its best and its median turn, and the mean of what it returned.
 */
export function race(works, turns = TURNS) {
  const runners = works.map((work) => ({ work, calls: callsPerTurn(work), times: [], sum: 0 }));
  for (let turn = 0; turn < turns; turn++) {
    for (const runner of runners) {
      const { ns, sum } = batch(runner.work, runner.calls);
      runner.times.push(ns / runner.calls);
      runner.sum += sum;
    }
  }
  return runners.map(({ times, sum, calls }) => ({ ...timesOf(times), mean: sum / (calls * turns) }));
}

export const timesOf = (times) => ({
  ns: Math.min(...times),
  median: times.toSorted((a, b) => a - b)[times.length >> 1],
});

/** The times of a turn, shared among the things that it did. */
export const per = ({ ns, median }, count) => ({ ns: ns / count, median: median / count });

/** The number that a module prints when it is run in a process of its own, from this folder. */
export function inNewProcess(script, input, flags = []) {
  const cwd = new URL('.', import.meta.url);
  return Number(execFileSync(process.execPath, [...flags, '--input-type=module', '-e', script], { cwd, input }));
}

/** Stops the benchmark if some work was not really done. */
export function expectNear(what, actual, expected, share) {
  if (!(Math.abs(actual - expected) <= share * Math.abs(expected))) {
    throw new Error(`${what}: got ${actual}, and expected about ${expected}`);
  }
}

export function duration(ns) {
  const [unit, size] = ns < 1e3 ? ['ns', 1] : ns < 1e6 ? ['µs', 1e3] : ns < 1e9 ? ['ms', 1e6] : ['s', 1e9];
  return `${Number((ns / size).toPrecision(3))} ${unit}`;
}

/** Prints the head of a Markdown table, and gives the function that prints a row. */
export function table(title, ...columns) {
  const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
  return row;
}

export const verdict = (target, isMet) => (isMet ? target : `${target}, **missed**`);

/** A table of our times against a peer's. A target is met only if both the best turns and the medians meet it. */
export function comparison(title) {
  const row = table(title, 'Work', 'trpg-rules', 'Peer', 'Ratio', 'Of medians', 'Target');
  return (work, ours, peer, theirs, target) => {
    const ratios = [theirs.ns / ours.ns, theirs.median / ours.median];
    const cells = [
      duration(ours.ns),
      `${peer} ${duration(theirs.ns)}`,
      ...ratios.map((ratio) => `${ratio.toFixed(1)}×`),
    ];
    row(work, ...cells, verdict(`${target}×`, Math.min(...ratios) >= target));
  };
}
