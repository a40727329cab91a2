import { type BaseActor, type BaseState, findActor } from '../../core/model/actor.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { type Fight, playOut } from '../fight.js';
import type { Counts } from './counts.js';

interface SideTally {
  readonly side: string;
  wins: number;
  casualties: number;
}

interface ActorTally {
  readonly id: string;
  defeats: number;
  readonly resources: readonly { readonly name: string; readonly max: number; total: number }[];
  /** Its place in the list at the start. */
  readonly index: number;
  readonly side: SideTally;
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
  /** Those who stand at the start, and those of them whose side has had no casualty in this trial. */
  private readonly standing: readonly ActorTally[];
  private watched: readonly ActorTally[] = [];

  constructor(
    private readonly system: RuleSystem<T>,
    start: T['state'],
  ) {
    this.actors = start.actors.map((actor, index) => {
      const side = this.sideNamed(actor.side);
      const resources = system.resources(actor, start).map(({ name, max }) => ({ name, max, total: 0 }));
      return { id: actor.id, defeats: 0, resources, index, side };
    });
    this.standing = this.actors.filter(({ index }) => !start.actors[index]!.defeated);
  }

  play(fight: Fight<T>, maxRounds: number): void {
    this.trials++;
    this.watched = this.standing;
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
    for (let i = 0; i < this.watched.length; i++) {
      const { id, index, side } = this.watched[i]!;
      if (!actorNear(actors, index, id)?.defeated) continue;
      side.casualties++;
      this.watched = this.watched.filter((other) => other.side !== side);
      i = -1;
    }
  };

  private sideNamed(side: string): SideTally {
    if (!this.sides.has(side)) this.sides.set(side, { side, wins: 0, casualties: 0 });
    return this.sides.get(side)!;
  }
}
