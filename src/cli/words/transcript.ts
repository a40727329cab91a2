import type { BaseState } from '../../core/model/actor.js';
import { type Game, gameAt, historyOf, stateOf, summarize } from '../../index.js';
import type { Narrator } from '../../text/index.js';
import { table } from '../io/terminal.js';
import type { Translator } from './translator.js';

/** A game for `--json`. */
export const gameAsJson = (game: Game) => ({ summary: summarize(game), history: historyOf(game) });

const namesIn = (value: unknown) =>
  JSON.stringify(value)
    ?.match(/"(?:id|name)":"(?:[^"\\]|\\.)*"|"hidden":true/g)
    ?.join();

/** Whether a step added, removed or changed a name. Actors that it left alone are the same objects. */
const changesNames = ({ actors: before }: BaseState, command: object, { actors: after }: BaseState) =>
  before.length !== after.length ||
  namesIn(command) !== undefined ||
  after.some((actor, i) => actor !== before[i] && namesIn(actor) !== namesIn(before[i]));

function eventLines(game: Game, translator: Translator): string[] {
  const steps: string[] = [];
  // Gathering names takes as long as the state is large, so steps share a narrator while they can.
  let shared: Narrator | undefined;
  // From the end, since a game reaches the step before its own at once, and an early one slowly.
  let after = game;
  for (const { step, command, events } of historyOf(game).toReversed()) {
    const earlier = gameAt(after, step - 1);
    const before = earlier._tag === 'Right' ? earlier.right : after;
    const sources = [stateOf(before), command, stateOf(after)] as const;
    const isRenaming = changesNames(...sources);
    const narrator = (!isRenaming && shared) || translator.narrator.naming(...sources);
    steps.push(narrator.events(events));
    shared = isRenaming ? undefined : narrator;
    after = before;
  }
  return steps.toReversed().flatMap((text) => (text === '' ? [] : text.split('\n')));
}

function summaryLines(game: Game, translator: Translator): string[] {
  const narrator = translator.narrator.naming(stateOf(game));
  const rows = summarize(game).actors.map(({ id, side, defeated, resources, statuses }) => [
    narrator.name('side', side),
    narrator.name('actor', id),
    defeated ? translator.words.defeated : '',
    [
      ...resources.map(({ name, current, max }) => `${narrator.name('resource', name, id)} ${current}/${max}`),
      ...statuses.map((status) => narrator.name('status', status.id, id)),
    ].join('  '),
  ]);
  return table('llll', rows);
}

/** All that happened, as the GM saw it, and each actor's state at the end. */
export const transcript = (game: Game, translator: Translator): string[] => [
  ...eventLines(game, translator),
  ...(summarize(game).inCombat ? [translator.words.unfinished] : []),
  '',
  ...summaryLines(game, translator),
];
