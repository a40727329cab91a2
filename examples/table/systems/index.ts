import { unwrap, type View } from 'trpg-rules';
import type { Dola } from 'trpg-rules/dola';
import { createNarrator } from 'trpg-rules/text';
import { type Language, WORDS } from '../words/index.js';
import { dolaTable } from './dola.js';
import { risusTable } from './risus.js';
import type { Voice } from './system.js';

/** The systems that the table plays. */
export const SYSTEMS = { risus: risusTable, dola: dolaTable };

export type SystemId = keyof typeof SYSTEMS;

export const SYSTEM_IDS = Object.keys(SYSTEMS) as SystemId[];

export const ALL_RULES = SYSTEM_IDS.map((id) => SYSTEMS[id].rules);

export const isDola = (view: View): view is View<Dola> => view.system === 'dola';

/** A system's voice, which knows no names yet. */
export const voiceOf = (system: SystemId, language: Language): Voice => ({
  say: unwrap(createNarrator(SYSTEMS[system].phrases[language])),
  words: WORDS[language],
});
