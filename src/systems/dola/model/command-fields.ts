import { flag, integer, name, type NoFields, type Struct } from '../../../core/data/shapes.js';
import { positionCodec } from './map/grid.js';

export const actorField = {
  /** The actor who does it. */
  actor: name,
};

export const targetField = {
  /** The actor that it is done to. */
  target: name,
};

export const secretField = {
  /** Shows its rolls to the GM alone. GM only. */
  secret: flag,
};

export const freeField = {
  /** Makes it a reaction, which needs no turn and spends no action. GM only. */
  free: flag,
};

export const atField = {
  /** The cell at the centre of the area, in place of targets, for what has a `radius`. */
  at: positionCodec,
};

export const rollFields = {
  /** Rolls two dice and keeps the better (優勢). GM only. */
  advantage: flag,
  /** Rolls two dice and keeps the worse (劣勢). GM only. */
  disadvantage: flag,
  /** Added to the roll. GM only. */
  bonus: integer(),
};

/** The names of {@link rollFields}. */
export const ROLL_FIELDS = ['advantage', 'disadvantage', 'bonus'] as const;

export const circumstanceFields = {
  ...rollFields,
  /** Gives the targets advantage on their defence or save. GM only. */
  targetAdvantage: flag,
  /** Gives the targets disadvantage on their defence or save. GM only. */
  targetDisadvantage: flag,
};

/** What the GM says of the circumstances of an attack. */
export interface Circumstances extends Struct<NoFields, typeof circumstanceFields> {}

interface GmStatements extends Circumstances {
  readonly difficulty?: number;
  readonly free?: boolean;
  readonly secret?: boolean;
}

/** Whether a command states anything that only the GM may, so that the GM has called for its roll. */
export function isCalledFor(input: GmStatements): boolean {
  const { advantage, disadvantage, targetAdvantage, targetDisadvantage, free, secret } = input;
  return (
    (input.difficulty ?? input.bonus) !== undefined ||
    [advantage, disadvantage, targetAdvantage, targetDisadvantage, free, secret].includes(true)
  );
}
