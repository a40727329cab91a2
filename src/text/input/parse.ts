import { type AnyFailure, describeValue, type Failure, must, raise } from '../../core/data/failure.js';
import { copyJson, sameJson } from '../../core/data/json.js';
import { LIMITS } from '../../core/data/limits.js';
import { refuseCore } from '../../core/data/messages.js';
import type { Action, Actions } from '../../core/system/actions/action.js';
import { actionFailure } from '../../core/system/actions/messages.js';
import type { Names } from '../names.js';
import type { AnyPhrases } from '../phrases.js';
import { inputFailure } from './messages.js';
import { questionOf } from './questions.js';
import {
  awkwardness,
  bareActors,
  fixedNameLength,
  hasActorFirst,
  leastAssuming,
  withLowest,
  withoutUnaskedOmissions,
} from './ranking.js';
import { TypedLine, type Reading } from './readings.js';
import { checkRoles } from './roles.js';
import { type Template, templateOf } from './slots.js';
import { sameTokens, type Token, tokensOf } from './tokens.js';
import { choicesIn, commandOf, refusalOf, type LineSource } from './values.js';
import { commandWords, LineVocabulary } from './vocabulary.js';

/** What a line is read with. */
interface Reader {
  readonly phrases: AnyPhrases;
  readonly names: Names;
  /** A command's plain labels, without and with its actor. */
  readonly labelsOf: (command: Action['fixed']) => readonly string[];
}

/** Room for the longest description, and the words around it. */
const MAX_LENGTH = 2 * LIMITS.prose;
/** The most characters of a word that a failure quotes. */
const MAX_QUOTED = 40;
/** The most words before the name in an answer. */
const MAX_FILLERS = 8;

/** The line that a reply to a question stands for, or the reply itself if it is none of the candidates. */
function answerTo(question: AnyFailure | undefined, reply: string, { common }: LineVocabulary): string {
  if (question?.code !== 'needsChoice') return reply;
  const { candidates, lines } = question.params as { candidates: string[]; lines: string[] };
  const tokens = tokensOf(reply);
  // The name may come after fillers, as in "with my sword".
  for (let at = 0; at < tokens.length && at < MAX_FILLERS;) {
    const rest = reply.slice(tokens[at]!.start);
    const line = lines[candidates.findIndex((name) => sameTokens(name, rest))];
    if (line !== undefined) return line;
    const ends = common.at(tokens, at).flatMap(({ meaning, next }) => (meaning.role === 'filler' ? next : []));
    at = ends.length > 0 ? Math.max(...ends) : Infinity;
  }
  return reply;
}

/** Whether a line has a value that names an action's command without a verb. */
function isImplied({ words, dictionary, slots }: Template, tokens: readonly Token[]): boolean {
  if (slots.get('faces') && tokens.some(({ number }) => number !== undefined)) return true;
  const implies = (field: string) => slots.get(field)!.mustBeSaid || words.impliedBy?.includes(field);
  return tokens.some((_, i) =>
    dictionary.at(tokens, i).some(({ meaning }) => 'field' in meaning && implies(meaning.field)),
  );
}

/** Refuses a line that starts with an actor whose actions were left out, so that the host can ask for them. */
function checkListed({ line: { tokens }, vocabulary, actions }: LineSource): void {
  const longest = withLowest(tokens.length === 0 ? [] : vocabulary.common.at(tokens, 0), ({ next }) => -next);
  const actor = longest
    .map(({ meaning }) => (meaning.role === 'actor' ? meaning.id : ''))
    .find((id) => actions.omitted.includes(id));
  if (actor !== undefined && longest.length === 1) raise(inputFailure('actorOmitted', { actor }));
}

/** The refusal of a command that nobody can give now, which quotes the line's longest verb. */
function notOpen({ line, vocabulary }: LineSource): Failure | undefined {
  const verbs = line.tokens.flatMap((_, at) =>
    vocabulary.verbs.at(line.tokens, at).map(({ next }) => [at, next] as const),
  );
  const [longest] = withLowest(verbs, ([at, next]) => at - next);
  return longest && inputFailure('commandNotOpen', { word: line.slice(longest) });
}

/** Why no action can read a line. `templates` are those whose command it names. */
function unreadable(source: LineSource, templates: readonly Template[]): Failure {
  const { line, vocabulary } = source;
  const { tokens, stuckAt, stuckUntil } = line;
  if (templates.length === 0) return notOpen(source) ?? inputFailure('noCommand', {});
  const field = vocabulary.fields.at(tokens, stuckAt)[0]?.meaning;
  if (field !== undefined && stuckUntil <= stuckAt) {
    // A refused action has no optional fields, and its refusal says more.
    const { refusal } = templates[0]!.action;
    const isRefused = refusal && templates.every(({ action }) => sameJson(refusal, action.refusal));
    return isRefused ? refusal : inputFailure('fieldNotOpen', { field });
  }
  const knownAt = (i: number) => templates.slice(0, 20).flatMap((template) => line.matchesAt(template, i));
  let [start, end] = [stuckAt, stuckUntil];
  if (end <= start) {
    for (end = start + 1; end < tokens.length && knownAt(end).length === 0;) end++;
    // A lone character is often half of a word whose other half is a word too, as in 不要.
    const isHalf = (i: number, gapAt: number) =>
      tokens[i] !== undefined &&
      line.gapBefore(gapAt) === '' &&
      knownAt(i).some(({ next }) => next === i + 1) &&
      knownAt(i).every(({ meaning, next }) => next === i + 1 && ['verb', 'filler'].includes(meaning.role));
    if (/^\p{sc=Han}$/u.test(line.slice([start, end]))) {
      if (isHalf(end, end)) end++;
      else if (isHalf(start - 1, start)) start--;
    }
  }
  const word = [...line.slice([start, end])].slice(0, MAX_QUOTED).join('');
  return inputFailure('unplacedWord', { word });
}

/** The one command that some readings come to. Otherwise it raises a refusal, or a question. */
function decide(source: LineSource, readings: readonly Reading[]): unknown {
  const judged = withoutUnaskedOmissions(
    withLowest(withLowest(readings, awkwardness), (reading) => -fixedNameLength(reading)),
  ).map((reading) => ({ reading, choices: choicesIn(source, reading) }));
  const accepted = judged.filter(
    ({ reading, choices }) =>
      !reading.template.action.refusal && choices.every((one) => !one.placement || one.candidates.length > 0),
  );
  if (accepted.length === 0) {
    // The refusal of the actor whose turn it is says more than that the others must wait.
    const rank = ({ refusal }: Action) => (refusal === null ? 0 : refusal.code === 'notYourTurn' ? 2 : 1);
    const [{ reading, choices }] = withLowest(judged, (one) => rank(one.reading.template.action)) as [
      (typeof judged)[0],
    ];
    raise(refusalOf(source, reading, choices)!);
  }

  const best = leastAssuming(accepted);
  // One whose actions were left out may be who is meant.
  const assumesActor = best.some(({ choices }) =>
    choices.some(({ slot, placement }) => slot.name === 'actor' && !placement),
  );
  if (assumesActor && source.actions.omitted.length > 0) raise(inputFailure('tooManyToAct', {}));
  checkRoles(source, best[0]!.reading);
  const question = questionOf(
    source,
    best.flatMap(({ choices }) => choices),
  );
  if (question) raise(question);
  const results = best.map(({ reading, choices }) => commandOf(source, reading, choices));
  const commands = results.flatMap((result) => (result._tag === 'Right' ? [result.right] : []));
  if (commands.some((command) => !sameJson(command, commands[0]))) raise(inputFailure('unclearCommand', {}));
  return commands[0] ?? must(results[0]!);
}

/** The command of an action that has no words, such as one of a system with only `choices`, by its whole label. */
function byLabel({ phrases, labelsOf }: Reader, { actions }: Actions, text: string): unknown {
  const [action, other] = actions.filter(
    ({ fixed, fields, refusal }) =>
      !refusal &&
      fields.length === 0 &&
      !commandWords(phrases, fixed.type) &&
      labelsOf(fixed).some((label) => sameTokens(label, text)),
  );
  if (other) raise(inputFailure('unclearCommand', {}));
  return action && copyJson(action.fixed);
}

/** The command that a typed line stands for. It raises why there is none. */
export function parseLine(reader: Reader, typed: string, actions: Actions, question: AnyFailure | undefined): unknown {
  if (typeof typed !== 'string' || typed.length > MAX_LENGTH) {
    refuseCore('notAText', { got: describeValue(typed), min: 0, max: MAX_LENGTH });
  }
  if (![actions?.actions, actions?.actors, actions?.omitted].every(Array.isArray))
    raise(actionFailure('notActions', {}));
  const vocabulary = new LineVocabulary(reader.phrases, reader.names, actions.actors);
  const text = answerTo(question, typed, vocabulary);
  const labelled = byLabel(reader, actions, text);
  if (labelled) return labelled;

  const tokens = tokensOf(text);
  const source = { line: new TypedLine(text, tokens, vocabulary.common), vocabulary, actions };
  checkListed(source);
  const types = new Set(tokens.flatMap((_, i) => vocabulary.verbs.at(tokens, i).map(({ meaning }) => meaning)));
  const templates = actions.actions.flatMap((action) => {
    const words = commandWords(reader.phrases, action.fixed.type);
    const isNamed = types.has(action.fixed.type);
    if (!isNamed && !words?.impliedBy && !words?.values) return [];
    const template = templateOf(vocabulary, actions, action)!;
    return isNamed || isImplied(template, tokens) ? [template] : [];
  });
  const readings = templates.flatMap((template) => source.line.readings(template));
  if (readings.length === 0) raise(unreadable(source, templates));
  const ordered = readings.filter(hasActorFirst);
  if (ordered.length > 0) return decide(source, ordered);
  return raise(inputFailure('anothersAction', { name: source.line.slice(bareActors(readings[0]!)[0]!.tokens) }));
}
