import { copyJson } from '../data/json.js';

/** For each frozen state that a host was given, the game's own. */
const originals = new WeakMap<object, object>();

/** Notes that a frozen state is a copy of a game's own. */
export const noteOriginal = (copy: object, original: object): void => void originals.set(copy, original);

/**
 * A bot that reads the game's own state when it is given the frozen copy. Frozen lists would slow the bot, and from then on
 * each rule that it shares with the game. The command is then copied, since it may hold a part of that state.
 */
export const readingOriginals = <Bot extends (state: never, ...options: never[]) => unknown>(bot: Bot): Bot =>
  ((state: never, options: never, ties: never) => {
    const original = originals.get(state) as never;
    return original ? copyJson(bot(original, options, ties)) : bot(state, options, ties);
  }) as Bot;
