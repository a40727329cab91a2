import type { Chance } from '../chance/chance.js';
import type { Mutable } from '../data/json.js';
import { LIMITS } from '../data/limits.js';
import { copyOf } from '../data/lists.js';
import { refuseCore } from '../data/messages.js';
import { type BaseActor, type BaseState, indexOfActor } from '../model/actor.js';
import type { EventSink } from '../model/event.js';

declare const drafted: unique symbol;

/** An actor that the running command may change. Replace the lists and objects in its fields; never edit them. */
export type Draft<A> = Mutable<A> & { readonly [drafted]: true };

/** The type of a state's actors. */
export type ActorOf<S extends BaseState> = S['actors'][number];

/** How a system copies its data one level deep. Listing the fields is many times faster than a spread. */
export interface Copier<S extends BaseState> {
  /** A new state with the same fields. */
  copyState(state: S): S;
  /** A new actor with the same fields. */
  copyActor(actor: ActorOf<S>): ActorOf<S>;
}

/** A private draft of a state, with the dice and the log: all that a rule works on. The state it came from never changes. */
export class Table<S extends BaseState = BaseState, E = unknown> {
  /** The draft. Its `actors` are for reading; change one through {@link actor}. */
  readonly state: Mutable<S>;
  /** Whether the running command is secret. What its rolls alone change must not be shown to seats. */
  isSecret = false;
  /** The actors of the earlier state. One is copied before it is changed. */
  private sharedActors: readonly BaseActor[];
  /** Where the last actor was found. A rule mostly asks for the same one several times. */
  private lastIndex = 0;

  constructor(
    private readonly copier: Copier<S>,
    state: S,
    readonly chance: Chance,
    /** The log, or `undefined` in a simulation. Write `table.events?.push(…)`, so that no event is then built. */
    readonly events: EventSink<E> | undefined,
  ) {
    this.state = copier.copyState(state);
    this.sharedActors = state.actors;
  }

  /** The actor with this id, ready to be changed. An unknown id is refused. */
  actor(id: string): Draft<ActorOf<S>> {
    return this.actorAt(this.indexOf(id));
  }

  /** The actor with this id as it stands now, only to be read. An unknown id is refused. */
  read(id: string): ActorOf<S> {
    return this.state.actors[this.indexOf(id)] as ActorOf<S>;
  }

  /** The actor at this index of the state's, ready to be changed. */
  actorAt(index: number): Draft<ActorOf<S>> {
    let actor = this.state.actors[index] as ActorOf<S>;
    if (actor === this.sharedActors[index]) actor = this.mutableActors()[index] = this.copier.copyActor(actor);
    return actor as Draft<ActorOf<S>>;
  }

  /** Refuses an id that no new actor can take. */
  checkVacancy(id: string): void {
    if (indexOfActor(this.state.actors, id) >= 0) refuseCore('idTaken', { id });
    if (this.state.actors.length >= LIMITS.actors) refuseCore('tooManyActors', { max: LIMITS.actors });
  }

  /** Brings a new actor into play. */
  add(actor: ActorOf<S>): Draft<ActorOf<S>> {
    this.checkVacancy(actor.id);
    const draft = this.copier.copyActor(actor);
    this.mutableActors().push(draft);
    return draft as Draft<ActorOf<S>>;
  }

  /** Takes an actor out of play. */
  remove(actor: Draft<ActorOf<S>>): void {
    const index = this.state.actors.indexOf(actor);
    this.mutableActors().splice(index, 1);
    this.sharedActors = this.sharedActors.toSpliced(index, 1);
  }

  private indexOf(id: string): number {
    const { actors } = this.state;
    if (this.lastIndex < actors.length && actors[this.lastIndex]!.id === id) return this.lastIndex;
    const index = indexOfActor(actors, id);
    return index < 0 ? refuseCore('unknownActor', { actor: id }) : (this.lastIndex = index);
  }

  private mutableActors(): ActorOf<S>[] {
    if (this.state.actors === this.sharedActors) this.state.actors = copyOf(this.sharedActors);
    return this.state.actors as ActorOf<S>[];
  }
}
