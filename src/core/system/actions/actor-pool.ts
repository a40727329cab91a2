import type { BaseActor } from '../../model/actor.js';

/** The actors that one or more fields might accept, and what the rules have said of each as another actor's pick. */
export class ActorPool {
  private readonly actors: ReadonlyMap<string, BaseActor>;
  private readonly untried: Set<string>;
  private readonly accepted = new Set<string>();

  constructor(actors: readonly BaseActor[]) {
    this.actors = new Map(actors.map((actor) => [actor.id, actor]));
    this.untried = new Set(this.actors.keys());
  }

  has(id: string | undefined): boolean {
    return id !== undefined && this.actors.has(id);
  }

  /** The picks to look for a legal command with. If all are known to be refused, one is tried for its refusal. */
  *examples(self: string | undefined): Generator<string> {
    const isOpen = this.accepted.size + this.untried.size > (this.has(self) ? 1 : 0);
    for (const ids of [this.accepted, this.untried]) for (const id of ids) if (id !== self) yield id;
    for (const id of isOpen ? [] : this.actors.keys()) {
      if (id === self) continue;
      yield id;
      break;
    }
    if (this.has(self)) yield self!;
  }

  /** Drops an actor that was refused, and all that are alike, but for `self`. */
  reject(id: string, self: string | undefined, alikeBy?: (actor: BaseActor) => unknown): void {
    if (!this.untried.delete(id) || !alikeBy) return;
    const key = alikeBy(this.actors.get(id)!);
    for (const other of this.untried)
      if (other !== self && alikeBy(this.actors.get(other)!) === key) this.untried.delete(other);
  }

  /** Tries all that are still untried, but for the actor itself, and of those with the same key only the first. */
  tryAll(self: string | undefined, accepts: (id: string) => boolean, alikeBy: (actor: BaseActor) => unknown): void {
    const verdicts = new Map<unknown, boolean>();
    for (const id of this.untried) {
      if (id === self) continue;
      this.untried.delete(id);
      const key = alikeBy(this.actors.get(id)!);
      if (!verdicts.has(key)) verdicts.set(key, accepts(id));
      if (verdicts.get(key)) this.accepted.add(id);
    }
  }

  /** How many were accepted, other than the actor itself. */
  count(self: string | undefined): number {
    return this.accepted.size - (self !== undefined && this.accepted.has(self) ? 1 : 0);
  }

  /** Those that were accepted, in the pool's order. */
  list(): string[] {
    return [...this.actors.keys()].filter((id) => this.accepted.has(id));
  }
}
