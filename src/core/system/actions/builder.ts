import type { Failure } from '../../data/failure.js';
import { copyJson, type Mutable, NONE, withField } from '../../data/json.js';
import { greatest } from '../../data/search.js';
import type { BaseActor } from '../../model/actor.js';
import {
  type Action,
  type ActionList,
  type ActorField,
  type BaseField,
  type Candidate,
  type Cell,
  type Field,
  isNeeded,
} from './action.js';
import { ActorPool } from './actor-pool.js';
import type { ActionDraft, ActorFieldDraft, FieldDraft } from './draft.js';
import type { DryRun } from './dry-run.js';
import { examplesOf } from './examples.js';

type Fields = Readonly<Record<string, unknown>>;

/** A drafted field, with its name and, if it takes actors, their pool. */
interface OpenField {
  readonly name: string;
  readonly draft: FieldDraft;
  readonly pool: ActorPool | undefined;
}

/** An action that is refused with one of these is not the seat's to know of. */
const NOT_THE_SEATS: readonly string[] = ['gmOnly', 'notYours', 'unknownActor'];

/** Going through this many actors, or finding this many cells, is as much work as one dry run. */
const ACTORS_PER_RUN = 100;
const CELLS_PER_RUN = 10;

const takesList = (draft: FieldDraft) => (draft.kind === 'actor' || draft.kind === 'option') && draft.max !== undefined;

/** A command with one pick for a field, or without the field. */
function withPick(command: Fields, { name, draft }: OpenField, pick: unknown): Fields {
  if (pick !== undefined) return withField(command, name, takesList(draft) ? [pick] : pick);
  return Object.fromEntries(Object.entries(command).filter(([key]) => key !== name));
}

const picksOf = ({ draft, pool }: OpenField, self: string | undefined): Iterator<unknown, unknown> =>
  draft.kind === 'actor' ? pool!.examples(self) : examplesOf(draft).values();

/** The index of the field whose pick a refusal is due to, or −1 if it is due to none. */
function blamed({ code, params, path }: Failure, fields: readonly OpenField[], picks: readonly unknown[]): number {
  const named: unknown[] = Object.values(params);
  const index = fields.findIndex(
    ({ draft }, i) => draft.blamedFor?.includes(code) || (draft.kind === 'actor' && named.includes(picks[i])),
  );
  if (index >= 0) return index;
  if (path) return fields.findIndex(({ name }) => name === path[0]);
  return picks.findIndex((pick) => typeof pick === 'string' && named.includes(pick));
}

/** Turns drafts into actions, by asking the rules about each candidate. */
export class ActionBuilder {
  /** The work so far, in dry runs. */
  work = 0;
  private effort = 1;
  private readonly actions: Action[] = [];
  private readonly shared = new Map<readonly BaseActor[], Map<string, ActorPool>>();
  /** A pool may accept more as later actors try it, so the fields get their lists at the end. */
  private readonly unlisted: { field: Mutable<ActorField>; pool: ActorPool | undefined }[] = [];
  private readonly cellLists = new Map<readonly Cell[], number>();

  constructor(
    private readonly dryRun: DryRun,
    private readonly sees: (actor: BaseActor) => boolean,
    /** Leaves out all that `choices` does not list. */
    private readonly listedOnly = false,
  ) {}

  /** Adds a draft's action and gives it, unless it has nothing to pick from or is not the seat's. */
  add(type: string, actor: BaseActor | undefined, draft: ActionDraft): Action | undefined {
    this.effort = draft.effort ?? 1;
    const names = (draft.names ?? {}) as Action['names'];
    const fixed: Mutable<Action['fixed']> = { type, ...(actor && { actor: actor.id }), ...draft.fixed };
    for (const name in names) fixed[name] = names[name]!.value;
    const open: OpenField[] = [];
    for (const name in draft.fields) {
      const field = draft.fields[name];
      if (!field || (this.listedOnly && !isNeeded(field))) continue;
      open.push({ name, draft: field, pool: field.kind === 'actor' ? this.poolOf(field, actor?.side) : undefined });
    }

    const needed = open.filter((field) => isNeeded(field.draft));
    const found = this.findExample(fixed, needed);
    if (found === undefined || (found.refusal && NOT_THE_SEATS.includes(found.refusal.code))) return undefined;
    const { example } = found;
    const refusal = found.refusal && draft.ignores?.includes(found.refusal.code) ? null : found.refusal;
    if (refusal && this.listedOnly) return undefined;
    const fields = (refusal ? needed : open)
      .map((field) => this.fieldOf(field, refusal ? null : example))
      .filter((field) => field !== undefined);
    const action: Mutable<Action> = { fixed, names, fields, cost: { ...draft.cost }, refusal };
    if (draft.isHostile) action.isHostile = true;
    this.actions.push(action);
    return action;
  }

  /** The actions so far. */
  finish(): ActionList {
    const lists = new Map<string, { index: number; ids: string[] }>();
    const indexes = new Map<ActorPool | undefined, number>();
    for (const { field, pool } of this.unlisted) {
      if (!indexes.has(pool)) {
        const ids = pool?.list() ?? [];
        const key = JSON.stringify(ids);
        if (!lists.has(key)) lists.set(key, { index: lists.size, ids });
        indexes.set(pool, lists.get(key)!.index);
      }
      field.list = indexes.get(pool)!;
    }
    return {
      actions: this.actions,
      actorLists: [...lists.values()].map(({ ids }) => ids),
      cellLists: copyJson([...this.cellLists.keys()]),
    };
  }

  private poolOf(draft: ActorFieldDraft, side: string | undefined): ActorPool {
    const make = () => {
      this.work += draft.pool.length / ACTORS_PER_RUN;
      if (!this.listedOnly) return new ActorPool(draft.pool.filter(this.sees));
      return new ActorPool(draft.pool.filter((actor) => draft.isListed?.(actor) ?? true));
    };
    if (draft.sharedAs === undefined) return make();
    const key = this.listedOnly ? JSON.stringify([draft.sharedAs, side]) : draft.sharedAs;
    const pools = this.shared.get(draft.pool) ?? new Map<string, ActorPool>();
    if (!pools.has(key)) this.shared.set(draft.pool, pools.set(key, make()));
    return pools.get(key)!;
  }

  private run(command: Fields): Failure | null {
    this.work += this.effort;
    return this.dryRun(command);
  }

  /** A legal way to fill in the needed fields, or the refusal. It moves on from each pick that a refusal is due to. */
  private findExample(fixed: Action['fixed'], needed: readonly OpenField[]) {
    const sources = needed.map((field) => picksOf(field, fixed.actor));
    const picks = sources.map((source) => source.next().value);
    if (needed.some(({ draft }, i) => picks[i] === undefined && !draft.optional)) return undefined;
    const firstRefusals: Failure[] = [];
    for (;;) {
      const example: Record<string, unknown> = Object.assign({}, fixed);
      needed.forEach(({ name, draft }, i) => {
        if (picks[i] !== undefined) example[name] = takesList(draft) ? [picks[i]] : picks[i];
      });
      const refusal = this.run(example);
      const i = refusal ? blamed(refusal, needed, picks) : -1;
      if (!refusal || i < 0) return { example, refusal };
      const { draft, pool } = needed[i]!;
      const wasLeftOut = picks[i] === undefined;
      firstRefusals[i] ??= refusal;
      if (draft.kind === 'actor' && picks[i] !== fixed.actor)
        pool!.reject(picks[i] as string, fixed.actor, draft.alikeBy);
      picks[i] = sources[i]!.next().value;
      if (picks[i] === undefined && (wasLeftOut || !draft.optional)) return { example, refusal: firstRefusals[i] };
    }
  }

  /** A field with what the rules accept in it, beside the rest of a legal `example`. A refused action has none. */
  private fieldOf(open: OpenField, example: Fields | null): Field | undefined {
    const { name, draft, pool } = open;
    const isUnchecked = draft.unchecked === true || draft.kind === 'data';
    const accepts = (pick: unknown) => {
      if (example === null) return false;
      if (isUnchecked || draft.trusted) return true;
      const tried: unknown = takesList(draft) ? (example[name] as unknown[] | undefined)?.[0] : example[name];
      return pick === tried || this.run(withPick(example, open, pick)) === null;
    };
    const optional = draft.optional === true && (!draft.expected || this.listedOnly || !example || accepts(undefined));
    const base: Mutable<BaseField> = { name, optional };
    if (optional && draft.expected) base.expected = true;
    if (isUnchecked) base.unchecked = true;
    // Spreading objects of so many shapes would take a tenth of the whole call.
    const fieldWith = <const F>(rest: F) => Object.assign(base, rest);
    const isOffered = (hasCandidates: boolean) => hasCandidates || isNeeded(draft);
    const many = takesList(draft);

    if (draft.kind === 'actor') {
      const actor = example?.actor as string | undefined;
      if (example) pool!.tryAll(actor, accepts, (other) => draft.alikeBy?.(other) ?? other);
      const self = !draft.othersOnly && pool!.has(actor) && accepts(actor);
      const count = example ? pool!.count(actor) + Number(self) : 0;
      if (!isOffered(count > 0)) return undefined;
      const field = fieldWith({ kind: draft.kind, many, max: Math.min(count, draft.max ?? 1), list: 0, self });
      this.unlisted.push({ field, pool: example ? pool : undefined });
      return field;
    }
    if (draft.kind === 'option') {
      const [candidates, excluded]: [Candidate[], Candidate[]] = [[], []];
      for (const one of draft.pool) (accepts(one.value) ? candidates : excluded).push({ ...one });
      if (!isOffered(candidates.length > 0)) return undefined;
      return fieldWith({
        kind: draft.kind,
        of: draft.of,
        many,
        max: Math.min(candidates.length, draft.max ?? 1),
        candidates,
        excluded,
      });
    }
    if (draft.kind === 'number') {
      const { kind, min, max } = draft;
      if (!example || accepts(max)) return fieldWith({ kind, min, max });
      return isOffered(examplesOf(draft).some(accepts))
        ? fieldWith({ kind, min, max: greatest(min, max, accepts) })
        : undefined;
    }
    if (!isNeeded(draft) && !examplesOf(draft).some(accepts)) return undefined;
    switch (draft.kind) {
      case 'cell': {
        const cells = example ? draft.cells() : NONE;
        if (!this.cellLists.has(cells)) {
          this.cellLists.set(cells, this.cellLists.size);
          this.work += cells.length / CELLS_PER_RUN;
        }
        const anyWithin = example ? (draft.anyWithin ?? null) : null;
        return fieldWith({ kind: draft.kind, list: this.cellLists.get(cells)!, anyWithin });
      }
      case 'data':
      case 'flag':
        return fieldWith({ kind: draft.kind });
      case 'text':
        return fieldWith({ kind: draft.kind, max: draft.max });
      case 'faces':
        return fieldWith({ kind: draft.kind, count: draft.count, sides: draft.sides });
      case 'amounts':
        return fieldWith({
          kind: draft.kind,
          of: draft.of,
          candidates: copyJson(draft.candidates),
          total: draft.total,
        });
    }
  }
}
