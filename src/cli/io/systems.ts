import { parse } from '../../core/data/codec.js';
import { must } from '../../core/data/failure.js';
import { oneOf } from '../../core/data/shapes.js';
import type { RuleSystem } from '../../core/system/system.js';
import { dola, dolaPhrases } from '../../systems/dola/index.js';
import { risus, risusPhrases } from '../../systems/risus/index.js';
import type { AnyPhrases } from '../../text/index.js';

export type Lang = 'en' | 'zh-TW';

/** A system that files can name, with its phrases. */
export interface SupportedSystem {
  readonly system: RuleSystem;
  readonly phrases: Readonly<Record<Lang, AnyPhrases>>;
  /** The fields of a sheet that name statuses which need a definition. */
  readonly statusFields: readonly string[];
  /** The field of the state that lists the definitions. */
  readonly definitionsField: string;
}

const SYSTEMS: Readonly<Record<string, SupportedSystem>> = {
  risus: { system: risus, phrases: risusPhrases, statusFields: ['inflicts', 'cures'], definitionsField: 'statuses' },
  dola: { system: dola, phrases: dolaPhrases, statusFields: ['status'], definitionsField: 'definitions' },
};

/** The system that the field `system` of a file names. */
export const systemNamed = (id: unknown): SupportedSystem =>
  SYSTEMS[must(parse(oneOf(...Object.keys(SYSTEMS)), id, ['system']))]!;
