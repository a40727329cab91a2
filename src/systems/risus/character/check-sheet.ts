import { MAX_PROBLEMS } from '../../../core/data/codec.js';
import type { Failure, Path } from '../../../core/data/failure.js';
import { NONE } from '../../../core/data/json.js';
import type { StatusDefinition } from '../model/content/status-definition.js';
import { atMost, RISUS_LIMITS, scopeProblems } from '../model/limits.js';
import type { Pet, Sheet } from '../model/sheet.js';
import { actorSheetsIn, located, traitListsIn } from './actor.js';

/** What is wrong with a new definition of a status at `path`. */
export const definitionProblems = ({ effects }: StatusDefinition, path: Path): Failure[] => [
  ...atMost(RISUS_LIMITS.effects, effects, [...path, 'effects']),
  ...located(effects, [...path, 'effects']).flatMap(([effect, at]) =>
    'on' in effect || 'unless' in effect ? scopeProblems(effect, at) : [],
  ),
];

function limitProblems(sheet: Pet, path: Path): Failure[] {
  const { sheetEntries, labels, statuses } = RISUS_LIMITS;
  const scoped = [
    ...located(sheet.summons, [...path, 'summons']),
    ...located(sheet.modifiers, [...path, 'modifiers']),
    ...located(sheet.conjured, [...path, 'conjured']),
  ];
  return [
    ...traitListsIn(sheet, path).flatMap(([traits, at]) => [
      ...atMost(sheetEntries, traits, at),
      ...traits.flatMap(({ tags }, i) => (tags ? atMost(labels, tags, [...at, i, 'tags']) : [])),
    ]),
    ...atMost(sheetEntries, sheet.summons, [...path, 'summons']),
    ...atMost(
      1,
      sheet.unallocated?.filter(({ summon }) => !summon),
      [...path, 'unallocated'],
    ),
    ...atMost(statuses, sheet.statuses, [...path, 'statuses']),
    ...scoped.flatMap(([scope, at]) => scopeProblems(scope, at)),
  ];
}

/** What is wrong with a new sheet at `path`: each limit that it is past. */
export const sheetProblems = (sheet: Sheet, path: Path = NONE): Failure[] =>
  [
    ...atMost(RISUS_LIMITS.sheetEntries, sheet.pets, [...path, 'pets']),
    ...actorSheetsIn(sheet, path).flatMap(([own, at]) => limitProblems(own, at)),
    ...located(sheet.definitions, [...path, 'definitions']).flatMap(([status, at]) => definitionProblems(status, at)),
  ].slice(0, MAX_PROBLEMS);
