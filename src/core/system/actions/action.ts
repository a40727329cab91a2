import type { Sides } from '../../chance/faces.js';
import type { Failure } from '../../data/failure.js';

/** A cell of a map, as `[x, y]`. */
export type Cell = readonly [number, number];

/** One thing that can be picked, such as a trait or an item. */
export interface Candidate {
  /** What goes into the command. */
  readonly value: string;
  /** What its sheet calls it. Without one, the phrases have a word for the `value`, or it is its own name. */
  readonly name?: string;
}

/** What every open field has. */
export interface BaseField {
  /** The field's name in the command. */
  readonly name: string;
  /** Whether the command is accepted without it. */
  readonly optional: boolean;
  /** It is optional, but leaving it out is a choice of its own, as a roll without a trait is. Ask for it. */
  readonly expected?: true;
  /** The rules judge its value as a whole, when the command is submitted, and may refuse it then. */
  readonly unchecked?: true;
}

/** How many candidates to pick. */
export interface Picks {
  /** Whether the value is a list of different candidates. Otherwise it is one candidate. */
  readonly many: boolean;
  /** The most to pick. A field that is given takes at least one. */
  readonly max: number;
}

/** One or more actors. `candidatesOf` lists them. */
export interface ActorField extends BaseField, Picks {
  readonly kind: 'actor';
  /** The index in `actorLists` of the candidates other than the action's own actor, who may be in that list anyway. */
  readonly list: number;
  /** Whether the action's own actor is a candidate. */
  readonly self: boolean;
}

/** One or more traits, items, statuses or the like. */
export interface OptionField extends BaseField, Picks {
  readonly kind: 'option';
  /** What the candidates are, such as `trait`, `item`, `status` or `attribute`. */
  readonly of: string;
  /** What can be picked. */
  readonly candidates: readonly Candidate[];
  /** Others of their kind, which the rules refuse here. */
  readonly excluded: readonly Candidate[];
}

/** A cell of the map. */
export interface CellField extends BaseField {
  readonly kind: 'cell';
  /** The index of a list in `cellLists`. */
  readonly list: number;
  /** If `null`, that list has the candidates. Otherwise they are all other cells with no coordinate beyond ±`anyWithin`. */
  readonly anyWithin: number | null;
}

/** A whole number. */
export interface NumberField extends BaseField {
  readonly kind: 'number';
  /** The lowest that is accepted. */
  readonly min: number;
  /** The highest that is accepted. */
  readonly max: number;
}

/** A candidate that takes an amount. */
export interface AmountCandidate extends Candidate {
  /** The least that it takes. */
  readonly min: number;
  /** The most that it takes. */
  readonly max: number;
}

/** An amount for each of some candidates, as in `{ Sword: 2, Bow: 1 }`. */
export interface AmountsField extends BaseField {
  readonly kind: 'amounts';
  /** What the candidates are, such as `trait`. */
  readonly of: string;
  /** What can take an amount. */
  readonly candidates: readonly AmountCandidate[];
  /** What the amounts must add up to, or `null` for any sum. */
  readonly total: number | null;
}

/** `true`, or left out. */
export interface FlagField extends BaseField {
  readonly kind: 'flag';
}

/** Free text. */
export interface TextField extends BaseField {
  readonly kind: 'text';
  /** The most characters. */
  readonly max: number;
}

/** The faces of physical dice. */
export interface FacesField extends BaseField {
  readonly kind: 'faces';
  /** How many dice. */
  readonly count: number;
  /** The sides of each. */
  readonly sides: Sides;
}

/** JSON that the GM writes, such as a sheet. The command's JSON Schema describes it. */
export interface DataField extends BaseField {
  readonly kind: 'data';
}

/** A field of a command that is still to be filled in. */
export type Field =
  ActorField | OptionField | CellField | NumberField | AmountsField | FlagField | TextField | FacesField | DataField;

/** A candidate, with what it is. */
export interface FixedName extends Candidate {
  /** What it is, such as `skill`. */
  readonly of: string;
}

/** One kind of command for one actor, or for the GM, with the choices that it leaves open. */
export interface Action {
  /** The fields that are settled: the `type`, the `actor` if it has one, and any others, such as a skill. */
  readonly fixed: { readonly type: string; readonly actor?: string; readonly [field: string]: unknown };
  /** The fixed fields that name a skill, an item or the like, by field. */
  readonly names: { readonly [field: string]: FixedName };
  /** The open fields. They can be filled in independently of each other. */
  readonly fields: readonly Field[];
  /** What it uses up, such as `{ action: 1, mp: 3 }`. */
  readonly cost: { readonly [resource: string]: number };
  /** It is meant for foes, though the rules may let it be aimed at a friend. */
  readonly isHostile?: true;
  /** Why it cannot be done now, or `null` if it can. A refused action has no candidates and no optional fields. */
  readonly refusal: Failure | null;
}

/** An actor that the seat sees. */
export interface ActionActor {
  /** Its id in commands. */
  readonly id: string;
  /** What players call it. */
  readonly name: string;
  /** What distinguishes it from others of its name. */
  readonly number?: number;
  /** The side that it fights on. */
  readonly side: string;
  /** Where it stands, in a system that has a map. */
  readonly cell?: Cell;
  /** Whether other seats cannot see it. */
  readonly hidden: boolean;
  /** Whether it is a character that the seat plays, and not a companion. */
  readonly isOwn: boolean;
}

declare const commandType: unique symbol;

/** All that a seat can do, as JSON. Many actions have the same actors or cells as candidates, so those are listed once. */
export interface Actions<C = unknown> {
  /** Only marks the type of the game's commands. */
  readonly [commandType]?: C;
  /** The step that these hold for. Pass it to `submit`, which refuses a stale one. */
  readonly step: number;
  /** Everyone whom the seat sees. */
  readonly actors: readonly ActionActor[];
  /** What can be done, and what cannot be done now. */
  readonly actions: readonly Action[];
  /** In a very large game, the ids of the actors whose actions were left out. Ask for each with `{ actor }`. */
  readonly omitted: readonly string[];
  /** The lists of ids that actor fields point to. */
  readonly actorLists: readonly (readonly string[])[];
  /** The lists of cells that cell fields point to. */
  readonly cellLists: readonly (readonly Cell[])[];
}

/** The actions, with the lists that they point to. */
export type ActionList = Pick<Actions, 'actions' | 'actorLists' | 'cellLists'>;

/** Whether a field has to be filled in or asked about. */
export const isNeeded = (field: { readonly optional?: boolean; readonly expected?: boolean }): boolean =>
  field.optional !== true || field.expected === true;

/** The ids of the actors that can be picked for a field of an action. */
export function candidatesOf(
  { actorLists }: Pick<Actions, 'actorLists'>,
  { fixed: { actor } }: Action,
  field: ActorField,
): readonly string[] {
  const others = actorLists[field.list]!.filter((id) => id !== actor);
  return field.self ? [...others, actor!] : others;
}
