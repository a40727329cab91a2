import { parse } from '../core/data/codec.js';
import type { BaseEvent } from '../core/model/event.js';
import { attempt, failed, type AnyFailure, ok, type Result, describeValue } from '../core/data/failure.js';
import { lookUp } from '../core/data/json.js';
import { LIMITS } from '../core/data/limits.js';
import { coreFailure } from '../core/data/messages.js';
import { integer, oneOf, struct } from '../core/data/shapes.js';
import type { BaseCommand, Prompt } from '../core/system/system.js';
import type { Die } from '../dice/rolling/kept-dice.js';
import type { RollResult } from '../dice/rolling/result.js';
import type { Actions } from '../core/system/actions/action.js';
import { boardLines, type BoardSource } from './wording/board.js';
import { parseLine } from './input/parse.js';
import { titleOf, wordFor } from './input/vocabulary.js';
import { labelOptions } from './wording/label.js';
import type { WordKind } from './context.js';
import { describeFailure } from './wording/failure.js';
import { fit, type Line, paginate } from './output/limit.js';
import { type Format, MARKUPS } from './output/formats.js';
import { dataWithoutEmphasis } from './output/emphasis.js';
import { isNameKind, type NameKind, Names, type NameSource } from './names.js';
import { describeRoll } from './wording/notation.js';
import type { AnyPhrases, Language, Phrase, PhraseTable } from './phrases.js';
import { LineContext } from './line-context.js';

/** How a narrator writes. */
export interface NarratorOptions {
  /** `plain` by default. */
  readonly format?: Format;
  /** The most that the `length` of any text may be, markup included, such as Discord's 2000. */
  readonly limit?: number;
}

/** A step as one seat saw it. */
export interface SeenStep {
  /** The seat's view before the step. */
  readonly before: BoardSource;
  /** What `eventsFor` gives the seat. */
  readonly events: readonly BaseEvent[];
  /** Its view after the step. */
  readonly after: BoardSource;
}

/** Puts a game into words. Every text that it gives is escaped for its format, and within its limit. */
export interface Narrator {
  /**
   * A narrator that also knows the names in these states, views, setups or commands. An id without a name is shown as
   * it is. For a step, give the state before it and the one after, since actors leave and items are used up.
   */
  naming(...sources: readonly NameSource[]): Narrator;
  /** One event as a sentence, whether it is the GM's or a seat's. */
  event<E extends BaseEvent>(event: E): string;
  /** A step's events, a line each. To keep to the limit it shortens dice, and only then leaves lines out. */
  events<E extends BaseEvent>(events: readonly E[]): string;
  /** The same lines with none left out, as several texts that each keep to the limit. */
  pages<E extends BaseEvent>(events: readonly E[]): readonly string[];
  /** A text for each event, for a screen that draws them one by one. It is empty if the others say it all. */
  lines<E extends BaseEvent>(events: readonly E[]): readonly string[];
  /** A failure in a player's words, with a line for each problem. `technical` adds paths, ids and names of the API. */
  failure(failure: AnyFailure, options?: { readonly technical?: boolean }): string;
  /** A roll of dice notation. With the `dice` of `diceOf`, it marks those that were dropped, exploded or succeeded. */
  roll(result: RollResult, dice?: readonly Die[]): string;
  /** A short label for a command, for menus. With `actor`, it starts with who gives it. */
  label<C extends BaseCommand>(command: C, options?: { readonly actor?: boolean }): string;
  /**
   * The command that a typed line stands for, among `actions(game, seat)`. It never guesses: where there are several
   * candidates it fails with a question. Pass that failure as `answering` with the player's next line.
   */
  parse<C>(text: string, actions: Actions<C>, options?: { readonly answering?: AnyFailure | undefined }): Result<C>;
  /** Whom the game is waiting for, and for what. */
  prompt<P extends Prompt>(prompt: P): string;
  /** Several prompts, each said once, with all who may still act on one line. */
  prompts<P extends Prompt>(prompts: readonly P[]): string;
  /** The status board of a view or a summary: the round, each actor's resources and statuses, and the prompts. */
  board(view: BoardSource): string;
  /**
   * The messages of a step for a chat: its events, then the board if a round began, or else any prompts that changed.
   * With `beyond`, what a whole channel was shown, it gives only the lines that say more, and no board. None is empty.
   */
  report(step: SeenStep, options?: { readonly beyond?: SeenStep }): readonly string[];
  /**
   * The word for an id. A `resource` is one of the summary's, and an `owner` is the actor that has the thing. A `command`
   * is a type of command, for a menu, and the `of` of an action's field is a kind too.
   */
  name(
    kind: 'actor' | 'side' | 'resource' | 'attribute' | 'field' | 'command' | NameKind | (string & {}),
    id: string,
    owner?: string,
  ): string;
}

/** The actions that each failure of `parse` came from, which have the names for its ids. */
const parsedAmong = new WeakMap<AnyFailure, Actions>();

/** The lines that are not among those already told. */
function linesBeyond(lines: readonly Line[], told: readonly Line[]): Line[] {
  const texts = new Set(told.map((line) => line(Infinity)));
  return lines.filter((line) => !texts.has(line(Infinity)));
}

function narratorOf(phrases: AnyPhrases, options: NarratorOptions, names: Names): Narrator {
  const { format = 'plain', limit = Infinity } = options;
  const { language } = phrases;
  const { grammar } = language;
  const text = (lines: readonly Line[]) => fit(MARKUPS[format], lines, limit, grammar.omitted);

  const contextAfter =
    (previous: BaseEvent | undefined, known = names) =>
    (faces: number) =>
      new LineContext(phrases, known, faces, previous);
  /** Data that its phrase cannot read, such as an event of older rules, must not stop the rest from being written. */
  const lineOf = <A>(data: A, phrase: Phrase<A>, contextOf = contextAfter(undefined)): Line => {
    let clean: A | undefined;
    return (faces) => {
      try {
        return phrase((clean ??= dataWithoutEmphasis(data)), contextOf(faces));
      } catch {
        const type = (data as Partial<BaseEvent> | null | undefined)?.type;
        return grammar.unknown(dataWithoutEmphasis(typeof type === 'string' ? type : describeValue(data)));
      }
    };
  };
  const byKey =
    <K extends string>(key: K, own: PhraseTable | undefined, general: PhraseTable): Phrase<Record<K, string>> =>
    (data, t) =>
      (lookUp(own, data[key]) ?? lookUp(general, data[key]))?.(data as never, t) ?? grammar.unknown(data[key]);
  const describeEvent = byKey('type', phrases.events, language.events);
  const describeCommand = byKey('type', phrases.commands, language.commands);
  const linesOf = (events: readonly BaseEvent[], known = names) =>
    [events].flat().map((event, i, all) => lineOf(event, describeEvent, contextAfter(all[i - 1], known)));
  const describePrompt = byKey('kind', phrases.prompts, language.prompts);
  const labelOf = (command: BaseCommand, withActor: boolean | undefined) =>
    lineOf<BaseEvent>(
      command,
      (data, t) => {
        const label = describeCommand(data, t) + labelOptions(phrases, data);
        return withActor && data.actor !== undefined ? grammar.headed(t.actor(data.actor), label) : label;
      },
      (faces) => LineContext.forLabels(phrases, names, faces),
    );
  const promptLines = (given: readonly Prompt[], context = contextAfter(undefined)) => {
    const prompts = [given].flat();
    const turns = prompts.filter((prompt) => prompt?.kind === 'turn');
    const lines = prompts
      .filter((prompt) => prompt?.kind !== 'turn')
      .map((one) => lineOf(one, describePrompt, context));
    const once = [...new Map(lines.map((line) => [line(Infinity), line])).values()];
    const turnLine = lineOf(turns, (all, t) => language.board.turns(t.actors(all.map(({ actor }) => actor))), context);
    return turns.length === 0 ? once : [...once, turnLine];
  };
  const boardOf = (view: BoardSource): Line[] => {
    if (!Array.isArray(view?.actors)) return [lineOf(view, (data) => grammar.unknown(describeValue(data)))];
    const context = contextAfter(undefined, new Names([view], names));
    const lines = boardLines(phrases, dataWithoutEmphasis(view)).map((line) => lineOf(null as never, line, context));
    return [...lines, ...promptLines(view.prompts ?? [], context)];
  };
  const stepLines = (step: SeenStep, withBoard: boolean): Line[] => {
    const { before, events = [], after }: Partial<SeenStep> = step ?? {};
    const known = new Names([before, after], names);
    const lines = linesOf(events, known);
    const isNewRound = after?.inCombat && [events].flat().some((event) => event?.type === 'roundStarted');
    // The events have said which round it is, as the board's first line would.
    if (withBoard && isNewRound) return [...lines, ...boardOf(after).slice(1)];
    const [old, now] = [before, after].map((view) => promptLines(view?.prompts ?? [], contextAfter(undefined, known)));
    return [...lines, ...linesBeyond(now!, old!)];
  };
  const labelsOf = (command: BaseCommand) => [false, true].map((withActor) => labelOf(command, withActor)(Infinity));

  return {
    naming: (...sources) => narratorOf(phrases, options, new Names(sources, names)),
    event: (event) => text([lineOf(event, describeEvent)]),
    events: (events) => text(linesOf(events)),
    lines: (events) => linesOf(events).map((line) => text([line])),
    pages: (events) => paginate(MARKUPS[format], linesOf(events), limit),
    failure: (failure, how) => {
      const actions = parsedAmong.get(failure);
      const context = contextAfter(undefined, actions ? new Names([actions], names) : names);
      const describe: Phrase<AnyFailure> = (data, t) => describeFailure(phrases, data, how?.technical === true, t);
      return text([failure?.problems ?? failure].flat().map((one) => lineOf(one, describe, context)));
    },
    roll: (result, dice) => text([lineOf(result, (data, t) => describeRoll(grammar, data, dice, t))]),
    label: (command, how) => text([labelOf(command, how?.actor)]),
    parse: <C>(line: string, actions: Actions<C>, how?: { readonly answering?: AnyFailure | undefined }) => {
      const result = attempt(() => parseLine({ phrases, names, labelsOf }, line, actions, how?.answering) as C);
      if (result._tag === 'Left' && result.left.code !== 'notActions') parsedAmong.set(result.left, actions);
      return result;
    },
    prompt: (prompt) => text([lineOf(prompt, describePrompt)]),
    prompts: (prompts) => text(promptLines(prompts)),
    board: (view) => text(boardOf(view)),
    report: (step, how) => {
      const lines = how?.beyond
        ? linesBeyond(stepLines(step, false), stepLines(how.beyond, false))
        : stepLines(step, true);
      return paginate(MARKUPS[format], lines, limit);
    },
    name: (kind, id, owner) =>
      text([
        lineOf(id, (data, t) => {
          if (kind === 'side' || kind === 'resource' || kind === 'attribute' || kind === 'field')
            return t.word(`${kind}s` as WordKind, data, owner);
          if (kind === 'command') return titleOf(phrases, data);
          if (kind === 'actor') return t.actor(data);
          return isNameKind(kind) ? t.name(kind, data, owner) : wordFor(phrases, kind, data);
        }),
      ]),
  };
}

/**
 * A narrator for one system's phrases in one language, such as `risusPhrases['zh-TW']`.
 * A language alone, such as `languages.en`, is enough for dice notation and for failures that belong to no system.
 */
export function createNarrator(phrases: AnyPhrases | Language, options: NarratorOptions = {}): Result<Narrator> {
  const given = phrases as Partial<AnyPhrases & Language> | null | undefined;
  if (!given?.grammar && !given?.language?.grammar) return failed(coreFailure('missing', {}, ['phrases', 'language']));
  const codec = struct({}, { format: oneOf('plain', 'markdown', 'bbcode', 'html'), limit: integer(1, LIMITS.save) });
  const parsed = parse(codec, options);
  if (parsed._tag === 'Left') return parsed;
  const whole = 'grammar' in phrases ? { language: phrases, events: {}, commands: {}, failures: {} } : phrases;
  return ok(narratorOf(whole, parsed.right, new Names()));
}
