import type { AnyCodec, TypeOf } from '../../core/data/codec.js';
import { combine, raise, raiseAll, within } from '../../core/data/failure.js';
import { pathOfDifference, sameJson } from '../../core/data/json.js';
import { repeats } from '../../core/data/shapes.js';
import type { RuleSystem, SystemTypes } from '../../core/system/system.js';
import { refuse } from '../model/messages.js';
import { FORMAT } from './codecs.js';

/** A value that a codec accepts. It is freshly parsed, so unlike `parse` this makes no copy. */
export const checked = <C extends AnyCodec>(codec: C, value: unknown): TypeOf<C> =>
  codec.is(value) ? (value as TypeOf<C>) : raise(combine(codec.explain(value)));

/** Refuses a line that a later release wrote. */
export function checkNotNewer(
  system: Pick<RuleSystem, 'revision'>,
  { format, revision }: Record<string, unknown>,
): void {
  if (typeof format === 'number' && format > FORMAT) refuse('newerFormat', { format, known: FORMAT }, ['format']);
  if (typeof revision === 'number' && revision > system.revision) {
    refuse('newerRevision', { revision, known: system.revision }, ['revision']);
  }
}

/** Refuses a line that is not for the step expected. */
export function checkStep(got: number, step: number): void {
  if (got !== step) refuse('stepOutOfOrder', { got, step }, ['step']);
}

/** Refuses a well-formed state that play could not have led to. */
export function auditState<T extends SystemTypes>(system: RuleSystem<T>, state: T['state']): void {
  const ids = state.actors.map(({ id }) => id);
  const repeated = repeats(ids, (i) => ['actors', i, 'id']);
  raiseAll([...repeated, ...system.audit(state)].map((problem) => within(['snapshot', 'state'], problem)));
}

/** Refuses a field that is stored otherwise than running the file again gives it. */
export function compare(field: string, ours: unknown, stored: unknown): void {
  if (!sameJson(ours, stored)) refuse('replayDiffers', {}, [field, ...pathOfDifference(ours, stored)]);
}
