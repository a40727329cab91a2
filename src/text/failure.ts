import { type AnyFailure, formatPath } from '../core/data/failure.js';
import { lookUp } from '../core/data/json.js';
import type { AnyPhrases, PhraseTable } from './phrases.js';
import type { PhraseContext } from './context.js';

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

/** One problem as a sentence. A code without a phrase keeps its English message. */
export function describeFailure({ language, failures }: AnyPhrases, failure: AnyFailure, t: PhraseContext): string {
  const { code, line, path, position } = failure;
  const general: PhraseTable = 'english' in language.failures ? language.failures.english : language.failures;
  const phrase = lookUp(failures, code) ?? lookUp(general, code);
  const params = withNames(failure, t);
  const clause = phrase ? phrase(params as never, t) : messageWithoutPlace(failure);
  const place = { line, path: path && formatPath(path), character: position === undefined ? undefined : position + 1 };
  const startsWithName = Object.values(params).some(
    (value) => typeof value === 'string' && clause.startsWith(`${value} `),
  );
  return language.grammar.failure(clause, place, startsWithName);
}
