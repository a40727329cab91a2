import * as Rules from 'trpg-rules';
import { type AnyFailure, type Game, GM, type Result, stateOf, unwrap, viewFor } from 'trpg-rules';
import { createRoller, diceOf, type RollResult } from 'trpg-rules/dice';
import * as Dola from 'trpg-rules/dola';
import * as Risus from 'trpg-rules/risus';
import { createNarrator } from 'trpg-rules/text';
import type { Channel } from './channel.js';

/** A message for the channel or, with `to`, for one user alone. */
export type Reply = Readonly<{ text: string; to?: string }>;

/** A seat that plays nobody. No user has it, since a user's name holds no colon. */
const EVERYONE = ':channel';

/** The replies to one message. None is empty, or longer than Discord allows. */
export function respond(channel: Channel, user: string, message: string, seed = Rules.freshSeed): Reply[] {
  const { game, settings = { gm: user, language: 'en', adventure: 0, questions: [] } } = channel;
  const seatOf = (name: string) => (name === settings.gm ? GM : name);
  const isDola = game && Rules.systemOf(game).id === 'dola';
  const phrases = (isDola ? Dola.dolaPhrases : Risus.risusPhrases)[settings.language];
  const unnamed = unwrap(createNarrator(phrases, { format: 'markdown', limit: 2000 }));
  const narrator = game ? unnamed.naming(viewFor(game, seatOf(user))) : unnamed;
  const refuse = (failure: AnyFailure): Reply[] => [{ to: user, text: narrator.failure(failure) }];
  const then = <A>(result: Result<A>, next: (value: A) => Reply[]) =>
    result._tag === 'Left' ? refuse(result.left) : next(result.right);

  /** Plays a command. The channel gets what anyone may know, and each user the lines that say more to them. */
  const play = (old: Game, command: object, seat = seatOf(user)) =>
    then(Rules.submit(old, command as Rules.Command, { seat }), (step) => {
      channel.append(step);
      const users = new Map(stateOf(step.game).actors.map(({ id, owner }) => [id, owner ?? settings.gm]));
      const seenBy = (name: string) => {
        const [before, after] = [viewFor(old, seatOf(name)), viewFor(step.game, seatOf(name))];
        const prompts = after.prompts.filter(
          (p) => name === EVERYONE || (p.kind !== 'turn' && users.get(p.actor) === name),
        );
        return { before, events: Rules.eventsFor(step.game, seatOf(name)), after: { ...after, prompts } };
      };
      const beyond = seenBy(EVERYONE);
      const whispers = [...new Set([settings.gm, ...users.values()])].flatMap((to) =>
        unnamed.report(seenBy(to), { beyond }).map((text) => ({ to, text })),
      );
      return [...unnamed.report(beyond).map((text) => ({ text })), ...whispers];
    });

  /** Starts an adventure. The players' characters come along from the last one, as they are. */
  function begin(words: readonly string[]): Reply[] {
    if (user !== settings.gm) return refuse({ code: 'gmOnly', message: '', params: {} });
    const wantsDola = words.includes('dola') || (isDola && !words.includes('risus'));
    const [system, { sheetOf }] = (wantsDola ? [Dola.dola, Dola] : [Risus.risus, Risus]) as [
      Rules.RuleSystem,
      typeof Risus,
    ];
    const state = game && Rules.systemOf(game) === system ? (stateOf(game) as Risus.State) : undefined;
    const actors = state?.actors.filter(({ owner, master }) => owner && !master).map(({ id }) => sheetOf(state, id)!);
    return then(Rules.createGame(system, { seed: seed(), actors: actors ?? [] }), (fresh) => {
      const language = words.find((word) => word === 'en' || word === 'zh-TW') ?? settings.language;
      channel.set({ gm: user, language, adventure: settings.adventure + 1, questions: [] }, fresh);
      return respond(channel, user, '/board').map(({ text }) => ({ text }));
    });
  }

  /** Brings in a sheet: a player's within the budgets, or else the GM's foe. */
  function join(game: Game, sheet: object, id: string, hidden: boolean): Reply[] {
    const enter = (sheet: object) => play(game, { type: 'join', sheet }, GM);
    if (user === settings.gm) return enter({ ...sheet, id, side: 'foes', hidden });
    const own = { name: user, ...sheet, id, side: 'party', owner: user, hidden: false, revealed: true };
    return then(Rules.systemOf(game).createCharacter(own), enter);
  }

  /** Reads a line as a command, or as the answer to the user's last question. Mere chat gets no reply. */
  function act(game: Game): Reply[] {
    const answering = new Map(settings.questions).get(user);
    const read = narrator.parse(message, Rules.actions(game, seatOf(user)), { answering });
    if (read._tag === 'Left' && read.left.code === 'noCommand') return [];
    const asked = read._tag === 'Left' && read.left.code === 'needsChoice' ? [[user, read.left] as const] : [];
    channel.set({ ...settings, questions: [...settings.questions.filter(([name]) => name !== user), ...asked] });
    return then(read, (command) => play(game, command));
  }

  const [, slash, rest = ''] = /^\/(\w+)\s*(.*)$/su.exec(message) ?? [];
  const tell = (roll: RollResult) => ({ text: narrator.roll(roll, unwrap(diceOf(roll))) });
  if (slash === 'r') return then(createRoller(seed()).rollRepeated(rest), (rolls) => rolls.map(tell));
  if (slash === 'new') return begin(rest.split(/\s+/));
  if (!game) return [];
  if (slash === 'board') return [{ to: user, text: narrator.board(viewFor(game, seatOf(user))) }];
  if (slash === 'json') return then(json(rest), (command) => play(game, command));
  if (slash !== 'card' && slash !== 'hidden') return act(game);
  // Players may see ids, so they count only the steps that the channel saw.
  const id = `c${settings.adventure}-${slash === 'hidden' ? seed().slice(-10) : viewFor(game, EVERYONE).step}`;
  const enter = (sheet: object) => join(game, sheet, id, slash === 'hidden');
  if (isDola) return then(json(rest), enter);
  return then(Risus.parseCard(rest, { id }), ({ sheet, notes }) => [...notes.flatMap(refuse), ...enter(sheet)]);
}

function json(text: string): Result<object> {
  try {
    return { _tag: 'Right', right: Object(JSON.parse(text)) as object };
  } catch {
    return { _tag: 'Left', left: { code: 'notJson', message: 'this is not JSON', params: {} } };
  }
}
