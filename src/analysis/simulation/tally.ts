import { type BaseActor, type BaseState, findActor } from '../../core/model/actor.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { type Fight, playOut } from '../fight.js';
import type { Counts } from './counts.js';

interface SideTally {
  readonly side: string;
  wins: number;
  casualties: number;
  /** The number of the last trial that was counted among the casualties. */
  countedAt: number;
}

interface ActorTally {
  readonly id: string;
  defeats: number;
  readonly resources: readonly { readonly name: string; readonly max: number; total: number }[];
  /** `undefined` for one who was down at the start, and so is no casualty of this fight. */
  readonly side: SideTally | undefined;
}

/** Actors mostly keep their places in the list. */
const actorNear = <A extends BaseActor>(actors: readonly A[], index: number, id: string) =>
  actors[index]?.id === id ? actors[index] : findActor(actors, id);

/** Plays trials, and adds up how they went. */
export class Tally<T extends SystemTypes> {
  trials = 0;
  private cutOff = 0;
  private commands = 0;
  private readonly lengths = new Map<number, number>();
  private readonly sides = new Map<string, SideTally>();
  private readonly actors: readonly ActorTally[];

  constructor(
    private readonly system: RuleSystem<T>,
    start: T['state'],
  ) {
    this.actors = start.actors.map((actor) => {
      const side = this.sideNamed(actor.side);
      const resources = system.resources(actor, start).map(({ name, max }) => ({ name, max, total: 0 }));
      return { id: actor.id, defeats: 0, resources, side: actor.defeated ? undefined : side };
    });
  }

  play(fight: Fight<T>, maxRounds: number): void {
    this.trials++;
    const { commands, rounds, isCutOff } = playOut(fight, maxRounds, this.countCasualties);
    const { state } = fight;
    this.commands += commands;
    this.lengths.set(rounds, (this.lengths.get(rounds) ?? 0) + 1);
    if (isCutOff) this.cutOff++;
    else if (state.winner !== null) this.sideNamed(state.winner).wins++;
    this.actors.forEach((tally, i) => {
      const actor = actorNear(state.actors, i, tally.id);
      if (!actor) return;
      if (actor.defeated) tally.defeats++;
      const left = this.system.resources(actor, state);
      tally.resources.forEach((resource, j) => {
        const same = left[j]?.name === resource.name ? left[j] : left.find(({ name }) => name === resource.name);
        resource.total += same?.current ?? 0;
      });
    });
  }

  get counts(): Omit<Counts, 'seed' | 'maxRounds' | 'skilled' | 'ranges'> {
    const { actors, cutOff, commands } = this;
    const lengths = Array.from(this.lengths, ([rounds, trials]) => ({ rounds, trials }));
    return { sides: [...this.sides.values()], actors, lengths, cutOff, commands };
  }

  /** Runs after every command, since an actor who falls may be up again by the end. */
  private readonly countCasualties = ({ actors }: BaseState): void => {
    for (let i = 0; i < this.actors.length; i++) {
      const { id, side } = this.actors[i]!;
      if (!side || side.countedAt === this.trials || !actorNear(actors, i, id)?.defeated) continue;
      side.casualties++;
      side.countedAt = this.trials;
    }
  };

  private sideNamed(side: string): SideTally {
    if (!this.sides.has(side)) this.sides.set(side, { side, wins: 0, casualties: 0, countedAt: 0 });
    return this.sides.get(side)!;
  }
}
