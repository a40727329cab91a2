import type { TimedModifier } from '../../../core/model/modifier.js';
import type { Sight } from '../../../core/system/system.js';
import { roomFor } from '../character/allocation.js';
import { canAct } from '../character/readiness.js';
import { sheetOf } from '../character/sheet-of.js';
import type { Actor, Conjured, Status } from '../model/actor.js';
import type { Rules } from '../model/house-rules.js';
import type { Sheet } from '../model/sheet.js';
import type { State } from '../model/state.js';
import type { StatusDefinition } from '../model/status-definition.js';

/** An actor's numbers. */
export interface Numbers {
  readonly sheet: Sheet;
  readonly statuses: readonly Pick<Status, 'id' | 'level' | 'turns' | 'environmental'>[];
  readonly modifiers: readonly TimedModifier[];
  readonly conjured: readonly Conjured[];
  /** Since the last rest. */
  readonly spells: number;
  readonly dismissals: number;
  readonly luckUsed: number;
}

/** What a seat is shown of an actor that it sees. */
export interface ActorView {
  readonly id: string;
  readonly kind: Actor['kind'];
  readonly master: string | null;
  readonly owner: string | null;
  readonly hidden: boolean;
  readonly revealed: boolean;
  readonly away: boolean;
  readonly canAct: boolean;
  readonly numbers: Numbers | null;
}

/** What a seat sees of a Risus game beyond its summary. `null` stands for whatever it may not know. */
export interface RisusView {
  readonly rules: Rules;
  /** The side whose turn it is. */
  readonly turn: string | null;
  readonly actors: readonly ActorView[];
  /** The attacks that wait for a response from `actor`. */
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
  /** The statuses that someone in sight has. */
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

export function view(state: State, sight: Sight): RisusView {
  const { seen, known, sees, knows } = sightByIds(state, sight);
  const carried = new Set(seen.flatMap(({ statuses }) => statuses.map(({ id }) => id)));
  const numbersOf = ({ id, statuses, modifiers, conjured, spells, dismissals, luckUsed }: Actor): Numbers => ({
    sheet: sheetOf({ actors: known }, id)!,
    statuses: statuses.map(({ id, level, turns, environmental }) => ({ id, level, turns, environmental })),
    modifiers,
    conjured,
    spells,
    dismissals,
    luckUsed,
  });
  return {
    rules: state.rules,
    turn: state.turn,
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
      .map(({ actor, by, total, critical, isCounter }) => ({
        actor,
        by: sees(by) ? by : null,
        total: knows(by) ? total : null,
        critical: sees(by) ? critical : null,
        isCounter,
      })),
    allocations: state.allocations
      .filter(({ actor }) => knows(actor))
      .map((open) => {
        const { names, room, dice } = roomFor(state, open);
        const spaces = names.map((trait, i) => ({ trait, dice: room[i]! }));
        return { actor: open.actor, summon: open.summon?.name ?? null, dice, room: spaces };
      }),
    statuses: state.statuses.filter(({ id }) => carried.has(id)),
  };
}
