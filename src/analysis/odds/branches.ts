import { caught, raise } from '../../core/data/failure.js';
import { NONE } from '../../core/data/json.js';
import type { BaseActor } from '../../core/model/actor.js';
import type { BaseEvent } from '../../core/model/event.js';
import { isBlocking } from '../../core/model/prompt.js';
import { Table } from '../../core/rules/table.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import type { Namesake } from '../../game/model/namesakes.js';
import { bitsOf } from '../distribution/work.js';
import { refuse } from '../messages.js';
import { sizeOf } from '../size.js';
import { checkKnown, type Viewpoint } from '../viewpoint.js';
import { type Budget, COST } from './budget.js';
import { difference } from './difference.js';
import { Explorer, type FixRoll } from './explorer.js';
import { CERTAIN, type Fraction, plus } from './fraction.js';
import type { Decision, GameOutcome } from './outcome.js';
import type { RollCache } from './roll-results.js';

/** One call of `odds`. */
export interface Question<T extends SystemTypes> {
  readonly system: RuleSystem<T>;
  readonly viewpoint: Viewpoint<T>;
  readonly namesakes: readonly Namesake[];
  readonly commands: readonly T['command'][];
  readonly settle: boolean;
  readonly target: string | undefined;
  readonly budget: Budget;
  readonly rolls: RollCache;
}

/** A way to play the commands with some actors' rolls fixed. */
export interface Probe {
  readonly fix: FixRoll;
  /** The text by which a run's events are compared with those of other probes. */
  readonly describe: (events: readonly BaseEvent[]) => string;
  /** Told when a roll has been fixed, and a command follows that answers no prompt. */
  readonly onNewAction: () => void;
}

/** One state that the commands can lead to. */
export interface Branch<T extends SystemTypes> extends Pick<GameOutcome, 'decisions' | 'skipped'> {
  readonly state: T['state'];
  /** The decisions and the skips, as text. Branches are merged only if this is the same. */
  readonly key: string;
  /** What the probe wrote of the events. */
  readonly log: string;
  /** The actor of each roll that the probe fixed. */
  readonly fixed: readonly string[];
  chance: Fraction;
}

/** Every branch of a question, and the chance of the explosions that were cut off. */
export interface Branches<T extends SystemTypes> {
  readonly branches: readonly Branch<T>[];
  readonly remainder: Fraction;
}

/** Adds an entry to a map, or its chance to the entry that is there. Gives whether it was new. */
export function merge<B extends { chance: Fraction }>(entries: Map<string, B>, key: string, entry: B): boolean {
  const same = entries.get(key);
  if (same) same.chance = plus(same.chance, entry.chance);
  else entries.set(key, entry);
  return !same;
}

/** Plays a question's commands in every way that their dice can fall. */
export const branchesOf = <T extends SystemTypes>(question: Question<T>, probe?: Probe): Branches<T> =>
  new BranchRunner(question, probe).playAll();

class BranchRunner<T extends SystemTypes> {
  private readonly explorer: Explorer;
  /** What any run costs, before its rolls, its events and the actors that it changes. */
  private readonly runCost: number;

  constructor(
    private readonly question: Question<T>,
    private readonly probe: Probe | undefined,
  ) {
    const { budget, rolls, viewpoint, commands } = question;
    this.explorer = new Explorer(budget, rolls, probe?.fix);
    const shared = sizeOf([commands, { ...viewpoint.state, actors: NONE }]);
    this.runCost = COST.run + shared * COST.sharedValue;
  }

  playAll(): Branches<T> {
    const { system, viewpoint, commands, settle } = this.question;
    const isResolved = ({ fixed, state }: Branch<T>) => fixed.length > 0 && !system.prompts(state).some(isBlocking);
    let branches: Branch<T>[] = [
      { state: viewpoint.state, decisions: [], skipped: [], key: '', log: '', fixed: NONE, chance: CERTAIN },
    ];
    commands.forEach((command, index) => {
      if (branches.some(isResolved)) this.probe?.onNewAction();
      this.explorer.isLast = index === commands.length - 1;
      branches = this.playEach(branches, () => command, index);
    });
    for (let isOpen = settle; isOpen;) {
      const answers = branches.map(({ state }) => this.answerIn(state));
      isOpen = answers.some((answer) => answer !== undefined);
      branches = this.playEach(branches, (i) => answers[i], commands.length);
    }
    return { branches, remainder: this.explorer.remainder };
  }

  /** The bot's answer, if a prompt is open. */
  private answerIn(state: T['state']): T['command'] | undefined {
    const { system, budget } = this.question;
    budget.spend(state.actors.length * COST.actor);
    const prompt = system.prompts(state).find(isBlocking);
    if (!prompt) return undefined;
    budget.spend(state.actors.reduce((steps, actor) => steps + budget.costOf(actor), COST.bot));
    // Allies' help and counterattacks would multiply the branches, and are not what was asked about.
    return system.bot(state, { actors: [prompt.actor], simple: true }) ?? system.bot(state);
  }

  /** Plays each branch's command, if it has one, and merges the branches that come out the same. */
  private playEach(
    branches: readonly Branch<T>[],
    commandFor: (branch: number) => T['command'] | undefined,
    index: number,
  ): Branch<T>[] {
    const { budget, viewpoint } = this.question;
    const merged = new Map<string, Branch<T>>();
    const unforked: Branch<T>[] = [];
    const keep = (branch: Branch<T>) => {
      // Comparing states costs as much as a run, and only a fork can add to their number.
      if (!this.explorer.hasForked) return void unforked.push(branch);
      const key = branch.key + branch.log + branch.fixed.length + difference(branch.state, viewpoint.state);
      budget.spend(key.length * COST.character + bitsOf(branch.chance.total) ** 2 * COST.bitPair);
      if (merge(merged, key, branch)) budget.spend(COST.branch);
    };
    const report = budget.watch();
    branches.forEach((branch, i) => {
      const command = commandFor(i);
      if (command === undefined) return void unforked.push(branch);
      if (viewpoint.seat !== null) this.checkKnowable(branch.state, command);
      this.explorer.explore(branch.chance, () => {
        keep(this.run(branch, command, index));
        report((i + this.explorer.progress) / branches.length);
      });
    });
    return [...unforked, ...merged.values()];
  }

  /** Refuses a seat's command that is rolled against a placeholder, as the answer to an unknown foe's attack is. */
  private checkKnowable(state: T['state'], command: T['command']): void {
    const { system, viewpoint, budget } = this.question;
    budget.spend(state.actors.length * COST.actor);
    if (system.restsOnSecret?.(state, command)) refuse('secretNumber', {});
    if (viewpoint.unknown.size === 0) return;
    const { actor } = command as { readonly actor?: string };
    for (const prompt of system.prompts(state)) {
      if (prompt.actor === actor && prompt.by !== undefined) checkKnown(viewpoint, prompt.by);
    }
  }

  /** Runs a command down the explorer's present path. */
  private run(branch: Branch<T>, command: T['command'], index: number): Branch<T> {
    const { explorer } = this;
    const { system, target } = this.question;
    const events: BaseEvent[] = [];
    const table = new Table<T['state'], T['event']>(system, branch.state, explorer, events);
    try {
      system.apply(table, command);
    } catch (thrown) {
      const refusal = caught(thrown);
      // The first command is illegal in every branch or in none.
      if (index === 0 || refusal === explorer.overBudget) raise(refusal);
      this.account(branch.state.actors, table.state.actors, COST.refusal);
      return { ...branch, skipped: [...branch.skipped, index], key: `${branch.key}${index};`, chance: explorer.chance };
    }
    this.account(branch.state.actors, table.state.actors, events.length * COST.event);
    let { decisions, key } = branch;
    for (const event of events) {
      if (lacksDifficulty(event)) refuse('secretDifficulty', {});
      if (target !== undefined && event.actor !== target) continue;
      const decision = decisionIn(event, index);
      if (!decision) continue;
      decisions = [...decisions, decision];
      key += `${index}${decision.type}${decision.actor.length}:${decision.actor}${+decision.success};`;
    }
    const log = branch.log + (this.probe?.describe(events) ?? '');
    const fixed = explorer.fixed.length === 0 ? branch.fixed : [...branch.fixed, ...explorer.fixed];
    return { state: table.state, decisions, skipped: branch.skipped, key, log, fixed, chance: explorer.chance };
  }

  /** Pays for a run, and refuses it if a rule took up a standing actor whose numbers are unknown. */
  private account(before: readonly BaseActor[], after: readonly BaseActor[], steps: number): void {
    const { budget, viewpoint } = this.question;
    const kept = before.length === after.length ? undefined : new Set(after);
    steps += this.runCost + before.length * COST.actor;
    before.forEach((actor, i) => {
      if (actor === after[i] || kept?.has(actor)) return;
      if (!actor.defeated) checkKnown(viewpoint, actor.id);
      steps += budget.costOf(actor);
    });
    budget.spend(steps);
  }
}

/** A seat's requested check has no difficulty, and would read as one that never succeeds. */
const lacksDifficulty = (event: BaseEvent & { readonly difficulty?: unknown }) =>
  event.type === 'checkAnswered' && event.difficulty === null;

function decisionIn(event: BaseEvent & { readonly success?: unknown }, command: number): Decision | undefined {
  const { type, actor, success } = event;
  if (actor === undefined) return undefined;
  if (type === 'hit' || type === 'missed') return { command, type: 'hit', actor, success: type === 'hit' };
  return typeof success === 'boolean' ? { command, type, actor, success } : undefined;
}
