import { type AnyFailure, formatPath } from '../../core/data/failure.js';
import { lookUp } from '../../core/data/json.js';
import type { AnyPhrases, Phrase, PhraseTable } from '../phrases.js';
import { PROGRAM_FAULTS } from './program-faults.js';
import type { PhraseContext } from '../context.js';

/** A failure's English message without the line and the path that it starts with. */
function messageWithoutPlace({ message, line, path }: AnyFailure): string {
  const prefixes = [line !== undefined && `line ${line}: `, path && `${formatPath(path)}: `];
  return prefixes.reduce<string>(
    (rest, prefix) => (prefix && rest.startsWith(prefix) ? rest.slice(prefix.length) : rest),
    message,
  );
}

function withNames({ code, params }: AnyFailure, t: PhraseContext): AnyFailure['params'] {
  // A seat that names a hidden actor is told that there is none. Its name would show that it exists.
  if (code === 'unknownActor') return params;
  const named = { ...params };
  for (const key of ['actor', 'target', 'by']) {
    if (typeof params[key] === 'string') named[key] = t.actor(params[key]);
  }
  if (typeof params.status === 'string' && code !== 'unknownStatus') named.status = t.name('status', params.status);
  return named;
}

/** These say nothing of what was wrong with which value, so a player gets the field's word with them. */
const ABOUT_A_FIELD = ['missing', 'notAnInteger', 'notAText', 'notAList', 'notOneOf'];

/** The word for the field at fault, if it has one. */
function fieldWord({ language, fields }: AnyPhrases, { code, path = [] }: AnyFailure): string | undefined {
  const key = path.findLast((part) => typeof part === 'string');
  if (key === undefined || !ABOUT_A_FIELD.includes(code)) return undefined;
  return lookUp(fields, key) ?? lookUp(language.fields, key);
}

function playerPhrase({ language, failures, playerFailures }: AnyPhrases, code: string): Phrase<never> | undefined {
  if (Object.hasOwn(failures, code)) return lookUp(playerFailures, code);
  return lookUp<Phrase<never> | undefined>(
    language.playerFailures,
    PROGRAM_FAULTS.includes(code) ? 'programFault' : code,
  );
}

/** One problem as a sentence. A code without a phrase keeps its English message. */
export function describeFailure(
  phrases: AnyPhrases,
  failure: AnyFailure,
  technical: boolean,
  t: PhraseContext,
): string {
  const { language, failures } = phrases;
  const { code, line, path, position } = failure;
  const general: PhraseTable = 'english' in language.failures ? language.failures.english : language.failures;
  const phrase =
    (technical ? undefined : playerPhrase(phrases, code)) ?? lookUp(failures, code) ?? lookUp(general, code);
  const params = withNames(failure, t);
  const clause = phrase ? phrase(params as never, t) : messageWithoutPlace(failure);
  const place = {
    line,
    ...(technical ? { path: path && formatPath(path) } : { field: fieldWord(phrases, failure) }),
    character: position === undefined ? undefined : position + 1,
  };
  const startsWithName = Object.values(params).some(
    (value) => typeof value === 'string' && clause.startsWith(`${value} `),
  );
  return language.grammar.failure(clause, place, startsWithName);
}
