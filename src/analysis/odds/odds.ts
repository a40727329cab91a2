import { findActor } from '../../core/model/actor.js';
import { parse } from '../../core/data/codec.js';
import type { BaseEvent } from '../../core/model/event.js';
import { attempt, caught, must, raise, type Result } from '../../core/data/failure.js';
import { refuseCore } from '../../core/data/messages.js';
import { sheetsCodec } from '../../core/system/scene.js';
import { flag, list, name, struct } from '../../core/data/shapes.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { Table } from '../../core/rules/table.js';
import { type Game, nodeOf } from '../../game/model/game.js';
import { refuse as refuseGame } from '../../game/model/messages.js';
import { type Summary, summaryOf } from '../../game/seats/summary.js';
import { over, type Share } from '../distribution/summary.js';
import { difference } from './difference.js';
import { Explorer } from './explorer.js';
import { bystanders } from './focus.js';
import { CERTAIN, commonTotal, type Fraction, plus, weightIn } from './fraction.js';
import { checkUntouched, type Premise, premiseOf } from './premise.js';

/** Whose odds to give, and from whose knowledge. */
export interface OddsOptions<T extends SystemTypes = SystemTypes> {
  /** Gives only this actor's odds, so that an attack's other targets do not multiply the work. */
  readonly target?: string;
  /** Uses nothing that is hidden from this seat. */
  readonly seat?: string;
  /** The seat's guesses at the sheets of actors whose numbers it does not know, by their ids. */
  readonly guesses?: readonly T['sheet'][];
  /** Has the system's bot answer the prompts that are left open, such as the response to a Risus attack. */
  readonly settle?: boolean;
}

/** Whether one roll came off. For the type `hit`, `actor` is the one who was hit or missed. */
export interface Decision {
  /** The index of the command. The answers of `settle` count as one more. */
  readonly command: number;
  /** `hit`, or the type of the event that told of it, such as `checked`. */
  readonly type: string;
  readonly actor: string;
  readonly success: boolean;
}

/** One way for the commands to turn out. */
export interface GameOutcome extends Share {
  readonly summary: Summary;
  readonly decisions: readonly Decision[];
  /** The indices of the commands that had become illegal, and were skipped. */
  readonly skipped: readonly number[];
}

/** The exact chances of all that some commands can lead to. */
export interface Odds {
  /** Exactly the weights of all outcomes plus the remainder. */
  readonly totalWeight: bigint;
  /** The weight of the rolls that were cut off, because a die exploded more than ten times. */
  readonly remainder: bigint;
  /** The summary before the commands. */
  readonly before: Summary;
  /** The likeliest first. */
  readonly outcomes: readonly GameOutcome[];
}

interface Branch<T extends SystemTypes> extends Pick<GameOutcome, 'decisions' | 'skipped'> {
  readonly state: T['state'];
  /** The decisions and the skips, as text. */
  readonly story: string;
  chance: Fraction;
}

/**
 * The exact distribution of outcomes of a command, or of a list such as an attack and its response.
 * It runs the rules themselves once for each distinct roll, and draws none of the game's dice.
 */
export const odds = <T extends SystemTypes>(
  game: Game<T>,
  commands: NoInfer<T['command'] | readonly T['command'][]>,
  options: NoInfer<OddsOptions<T>> = {},
): Result<Odds> =>
  attempt(() => {
    const node = nodeOf(game);
    const { system } = node.config;
    const codec = system.codecs.command;
    const orders = Array.isArray(commands) ? must(parse(list(codec), commands)) : [must(parse(codec, commands))];
    const optionsCodec = struct({}, { target: name, seat: name, guesses: sheetsCodec(system), settle: flag });
    const { target, seat, guesses = [], settle = false } = must(parse(optionsCodec, options)) as OddsOptions<T>;
    if (node.waiting) refuseGame('awaitingRoll', {});
    const premise = premiseOf(node, orders as T['command'][], seat, guesses);
    if (target !== undefined && !findActor(premise.state.actors, target)) {
      refuseCore('unknownActor', { actor: target }, ['target']);
    }
    return new Question(system, premise, target).answer(orders, settle);
  });

class Question<T extends SystemTypes> {
  private readonly explorer = new Explorer();

  constructor(
    private readonly system: RuleSystem<T>,
    private readonly premise: Premise<T>,
    private readonly target: string | undefined,
  ) {}

  answer(commands: readonly T['command'][], settle: boolean): Odds {
    const { state } = this.premise;
    const { system, target } = this;
    const followsAll = target === undefined || system.linksTargets?.(state, commands);
    const ignored = followsAll ? [] : bystanders(state.actors, commands, target);
    let branches: Branch<T>[] = [{ state, decisions: [], skipped: [], story: '', chance: CERTAIN }];
    commands.forEach((command, index) => {
      this.explorer.isLast = index === commands.length - 1;
      branches = this.advance(branches, () => command, index, ignored[index]);
    });
    const isOpen = ({ state }: Branch<T>) => system.prompts(state).some(({ kind }) => kind !== 'turn');
    const reply = (branch: Branch<T>) => (isOpen(branch) ? system.bot(branch.state) : undefined);
    while (settle && branches.some(isOpen)) branches = this.advance(branches, reply, commands.length, ignored.at(-1));
    return this.gather(branches);
  }

  /** Plays each branch's command, if it has one, in every way that its dice can fall. */
  private advance(
    branches: readonly Branch<T>[],
    commandFor: (branch: Branch<T>) => T['command'] | undefined,
    index: number,
    ignored: readonly string[] = [],
  ): Branch<T>[] {
    const next = new Map<string, Branch<T>>();
    const keep = (branch: Branch<T>) =>
      merge(next, branch.story + difference(branch.state, this.premise.state), branch);
    for (const branch of branches) {
      const command = commandFor(branch);
      if (command === undefined) keep(branch);
      else this.explorer.explore(branch.chance, ignored, () => keep(this.play(branch, command, index)));
    }
    return [...next.values()];
  }

  /** Runs a command down the explorer's present path. */
  private play(branch: Branch<T>, command: T['command'], index: number): Branch<T> {
    const events: BaseEvent[] = [];
    const table = new Table<T['state'], T['event']>(this.system, branch.state, this.explorer, events);
    try {
      this.system.apply(table, command);
    } catch (thrown) {
      const refusal = caught(thrown);
      // The first command is illegal in every branch or in none.
      if (index === 0 || refusal === this.explorer.gaveUp) raise(refusal);
      checkUntouched(this.premise, table.state);
      const skipped = [...branch.skipped, index];
      return { ...branch, skipped, story: `${branch.story}${index};`, chance: this.explorer.chance };
    }
    checkUntouched(this.premise, table.state);
    let { decisions, story } = branch;
    for (const event of events) {
      const decision = decisionIn(event, index);
      if (!decision || (this.target !== undefined && decision.actor !== this.target)) continue;
      decisions = [...decisions, decision];
      story += `${index}${decision.type}${decision.actor.length}:${decision.actor}${+decision.success};`;
    }
    return { state: table.state, decisions, skipped: branch.skipped, story, chance: this.explorer.chance };
  }

  /** With a target, the others' fates were not worked out, so neither they nor the end of the fight are told. */
  private summarize(state: T['state']): Summary {
    const { sight, state: start } = this.premise;
    if (this.target === undefined) return summaryOf(this.system, state, sight);
    const { actors } = summaryOf(this.system, state, {
      sees: ({ id }) => id === this.target,
      knows: (a) => sight.knows(a),
    });
    return { inCombat: start.inCombat, round: start.round, actors };
  }

  private gather(branches: readonly Branch<T>[]): Odds {
    const before = this.summarize(this.premise.state);
    const merged = new Map<string, Branch<T> & { readonly summary: Summary }>();
    for (const branch of branches) {
      const summary = this.summarize(branch.state);
      merge(merged, branch.story + difference(summary, before), { ...branch, summary });
    }
    const { remainder } = this.explorer;
    let totalWeight = remainder.total;
    for (const { chance } of merged.values()) totalWeight = commonTotal(totalWeight, chance.total);
    const probabilityOf = over(totalWeight);
    const outcomes = Array.from(merged.values(), ({ chance, summary, decisions, skipped }) => {
      const weight = weightIn(chance, totalWeight);
      return { weight, probability: probabilityOf(weight), summary, decisions, skipped };
    });
    outcomes.sort((a, b) => b.probability - a.probability);
    return { totalWeight, remainder: weightIn(remainder, totalWeight), before, outcomes };
  }
}

function merge<B extends { chance: Fraction }>(branches: Map<string, B>, key: string, branch: B): void {
  const same = branches.get(key);
  if (same) same.chance = plus(same.chance, branch.chance);
  else branches.set(key, branch);
}

function decisionIn(event: BaseEvent & { readonly success?: unknown }, command: number): Decision | undefined {
  const { type, actor, success } = event;
  if (actor === undefined) return undefined;
  if (type === 'hit' || type === 'missed') return { command, type: 'hit', actor, success: type === 'hit' };
  return typeof success === 'boolean' ? { command, type, actor, success } : undefined;
}
