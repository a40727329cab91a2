import { MAX_PROBLEMS, parse } from '../data/codec.js';
import { attempt, must, mustBoth, raiseAll, type Result, within } from '../data/failure.js';
import { checkInputSize } from '../data/input-size.js';
import { LIMITS } from '../data/limits.js';
import { listBy, struct } from '../data/shapes.js';
import { checkNewSides } from '../model/sides.js';
import type { CodecOf, RuleSystem, SystemTypes } from './system.js';

/** A system, or the part of one that the stand-alone rules need. A bundle of those then leaves out the rest, such as the bot. */
export type SceneRules<T extends SystemTypes> =
  | RuleSystem<T>
  | (Pick<
      RuleSystem<T>,
      | 'revision'
      | 'migration'
      | 'setupFields'
      | 'checkSheet'
      | 'checkRules'
      | 'start'
      | 'audit'
      | 'copyState'
      | 'copyActor'
    > & {
      readonly codecs: Pick<RuleSystem<T>['codecs'], 'sheet' | 'rules' | 'state'>;
    });

/** The codec of a game's sheets, which differ in their ids. */
export const sheetsCodec = <T extends SystemTypes>(system: SceneRules<T>): CodecOf<readonly T['sheet'][]> =>
  listBy('id', system.codecs.sheet as CodecOf<SystemTypes['sheet']>, 0, LIMITS.actors);

/** Refuses all that a system finds wrong with new sheets and house rules. */
export function checkSheets<T extends SystemTypes>(
  system: SceneRules<T>,
  sheets: readonly T['sheet'][],
  rules: T['rules'],
): void {
  const problems = sheets.flatMap((sheet, i) =>
    (system.checkSheet?.(sheet, rules) ?? []).map((problem) => within(['actors', i], problem)),
  );
  problems.push(...(system.checkRules?.(rules) ?? []).map((problem) => within(['rules'], problem)));
  raiseAll(problems.slice(0, MAX_PROBLEMS));
  checkNewSides([], sheets, (i) => ['actors', i, 'side']);
}

/** The state that these sheets and house rules begin in, for the stand-alone rules. */
export function sceneOf<T extends SystemTypes>(
  system: SceneRules<T>,
  actors: readonly T['sheet'][],
  rules: T['rules'] = {},
  extra: object = {},
): Result<T['state']> {
  return attempt(() => {
    checkInputSize([actors, rules, extra]);
    const sheets = parse(sheetsCodec(system), actors, ['actors']);
    const house = parse(system.codecs.rules, rules, ['rules']);
    const checked = mustBoth(sheets, house);
    checkSheets(system, ...checked);
    return system.start(...checked, must(parse(struct({}, system.setupFields), extra)));
  });
}
