import { NONE } from '../../../core/data/json.js';
import type { TimedModifier } from '../../../core/model/modifier.js';
import type { Sight } from '../../../core/system/system.js';
import { roomFor } from '../character/allocation.js';
import { canAct } from '../character/readiness.js';
import { plainSheetOf } from '../character/sheet-of.js';
import type { Actor, Conjured, Status } from '../model/actor.js';
import { builtInStatuses, type StatusDefinition } from '../model/content/status-definition.js';
import type { Rules } from '../model/house-rules.js';
import type { Sheet } from '../model/sheet.js';
import type { State } from '../model/state.js';

/** An actor's numbers. */
export interface Numbers {
  /** Its sheet, with its dice and items as they are now. The rest of its condition is in the fields below. */
  readonly sheet: Sheet;
  /** Its statuses, with their levels and the turns that are left. */
  readonly statuses: readonly Pick<Status, 'id' | 'level' | 'turns' | 'environmental'>[];
  /** Its timed modifiers. */
  readonly modifiers: readonly TimedModifier[];
  /** The items that it has summoned. */
  readonly conjured: readonly Conjured[];
  /** The healing spells that it has cast since its last rest. */
  readonly spells: number;
  /** The summons that it has dismissed since its last rest. */
  readonly dismissals: number;
  /** The lucky shots that it has used since its last rest. */
  readonly luckUsed: number;
}

/** What a seat is shown of an actor that it sees. */
export interface ActorView extends Pick<Actor, 'id' | 'kind' | 'master' | 'owner' | 'hidden' | 'revealed' | 'away'> {
  /** Whether it could take an action now. */
  readonly canAct: boolean;
  /** Its numbers, if the seat may know them. */
  readonly numbers: Numbers | null;
}

/** What a seat sees of a Risus game beyond its summary. `null` stands for whatever it may not know. */
export interface RisusView {
  /** The house rules, with every default filled in. */
  readonly rules: Rules;
  /** The side whose turn it is, if the seat sees anyone on it. */
  readonly turn: string | null;
  /** The actors in sight. */
  readonly actors: readonly ActorView[];
  /** The attacks that wait for a response from `actor`. Only the GM gets a secret one's `total` and `critical`. */
  readonly attacks: readonly {
    readonly actor: string;
    readonly by: string | null;
    readonly total: number | null;
    readonly critical: boolean | null;
    readonly isCounter: boolean;
  }[];
  /** The dice that wait to be allocated, and how many each trait can take. */
  readonly allocations: readonly {
    readonly actor: string;
    readonly summon: string | null;
    readonly dice: number;
    readonly room: readonly { readonly trait: string; readonly dice: number }[];
  }[];
  /** The statuses that someone in sight has. The GM's own `effects` are shown once an actor with known numbers has one. */
  readonly statuses: readonly StatusDefinition[];
}

/** A sight that takes ids. */
export function sightByIds({ actors }: State, sight: Sight) {
  const seen = actors.filter((actor) => sight.sees(actor));
  const among = (some: readonly Actor[]) => {
    const ids = new Set<string | null>(some.map(({ id }) => id));
    return (id: string | null) => ids.has(id);
  };
  const known = seen.filter((actor) => sight.knows(actor));
  return { seen, known, sees: among(seen), knows: among(known) };
}

/** A status whose effects a seat has not learnt: as the book has it or, if it is the GM's own, only what it is called. */
export function publicDefinition(
  book: readonly StatusDefinition[],
  { id, name, kind }: StatusDefinition,
): StatusDefinition {
  return {
    ...(book.find((original) => original.id === id) ?? { id, effects: NONE }),
    ...(name && { name }),
    ...(kind && { kind }),
  };
}

/** The ids of the statuses that some actors have. */
export const statusIdsOf = (actors: readonly Actor[]): Set<string> =>
  new Set(actors.flatMap(({ statuses }) => statuses.map(({ id }) => id)));

export function view(state: State, sight: Sight): RisusView {
  const { seen, known, sees, knows } = sightByIds(state, sight);
  const [carried, learnt] = [statusIdsOf(seen), statusIdsOf(known)];
  const book = carried.size > learnt.size ? builtInStatuses(state.rules) : NONE;
  const pets = known.filter(({ kind }) => kind === 'pet');
  const sheetShown = (actor: Actor): Sheet => {
    const { id, side, owner, items } = actor;
    const own = pets.filter(({ master }) => master === id).map(plainSheetOf);
    return { ...plainSheetOf(actor), side, ...(owner !== null && { owner }), items, pets: own };
  };
  const numbersOf = (actor: Actor): Numbers => ({
    sheet: sheetShown(actor),
    statuses: actor.statuses.map(({ id, level, turns, environmental }) => ({ id, level, turns, environmental })),
    modifiers: actor.modifiers,
    conjured: actor.conjured,
    spells: actor.spells,
    dismissals: actor.dismissals,
    luckUsed: actor.luckUsed,
  });
  return {
    rules: state.rules,
    turn: seen.some(({ side }) => side === state.turn) ? state.turn : null,
    actors: seen.map((actor) => ({
      id: actor.id,
      kind: actor.kind,
      master: sees(actor.master) ? actor.master : null,
      owner: actor.owner,
      hidden: actor.hidden,
      revealed: actor.revealed,
      away: actor.away,
      canAct: canAct(state, actor),
      numbers: knows(actor.id) ? numbersOf(actor) : null,
    })),
    attacks: state.attacks
      .filter(({ actor }) => sees(actor))
      .map(({ actor, by, total, critical, isCounter, secret }) => ({
        actor,
        by: sees(by) ? by : null,
        total: knows(by) && (!secret || sight.isGm) ? total : null,
        critical: sees(by) && (!secret || sight.isGm) ? critical : null,
        isCounter,
      })),
    allocations: state.allocations
      .filter(({ actor }) => knows(actor))
      .map((open) => {
        const { names, room, dice } = roomFor(state, open);
        const spaces = names.map((trait, i) => ({ trait, dice: room[i]! }));
        return { actor: open.actor, summon: open.summon?.name ?? null, dice, room: spaces };
      }),
    statuses: state.statuses
      .filter(({ id }) => carried.has(id))
      .map((status) => (learnt.has(status.id) ? status : publicDefinition(book, status))),
  };
}
