import type { RuleSystem, Setup, View } from 'trpg-rules';
import { type Dola, dola } from 'trpg-rules/dola';
import { type Risus, risus } from 'trpg-rules/risus';

/** The systems that the table plays. */
export const systems = { risus, dola } as Readonly<Record<'risus' | 'dola', RuleSystem>>;

export type SystemId = keyof typeof systems;

export const SYSTEM_IDS = Object.keys(systems) as SystemId[];

/** A sheet of either system. */
export type Sheet = Setup['actors'][number];

export const isRisus = (view: View): view is View<Risus> => view.system === risus.id;
export const isDola = (view: View): view is View<Dola> => view.system === dola.id;
