import {
  actions,
  type AnyFailure,
  type Command,
  createGame,
  eventsFor,
  freshSeed,
  type Game,
  GM,
  prompts,
  type Result,
  type RuleSystem,
  type Seat,
  stateOf,
  submit,
  systemOf,
  unwrap,
  viewFor,
} from 'trpg-rules';
import { createRoller, diceOf } from 'trpg-rules/dice';
import * as Dola from 'trpg-rules/dola';
import * as Risus from 'trpg-rules/risus';
import { createNarrator } from 'trpg-rules/text';
import type { Channel } from './channel.js';

/** A message for the channel or, with `to`, for one user alone. */
export interface Reply {
  readonly text: string;
  readonly to?: string | undefined;
}

/** A seat that plays nobody. No user has it, since a user's name holds no colon. */
const EVERYONE = ':channel';

/** The replies to one message. None is empty, or longer than Discord allows. */
export function respond(channel: Channel, user: string, message: string, seed = freshSeed): Reply[] {
  const { game, settings = { gm: user, language: 'en', adventure: 0, questions: [] } } = channel;
  const seatOf = (name: string): Seat => (name === settings.gm ? GM : name);
  const phrases = game && systemOf(game).id === 'dola' ? Dola.dolaPhrases : Risus.risusPhrases;
  const narrator = unwrap(createNarrator(phrases[settings.language], { format: 'markdown', limit: 2000 }));
  const namedFor = (seat: Seat, ...games: Game[]) => narrator.naming(...games.map((one) => viewFor(one, seat)));
  const refuse = (failure: AnyFailure): Reply[] => [
    { to: user, text: (game ? namedFor(seatOf(user), game) : narrator).failure(failure) },
  ];
  const then = <A>(result: Result<A>, next: (value: A) => Reply[]) =>
    result._tag === 'Left' ? refuse(result.left) : next(result.right);

  /** Plays a command. The channel gets what anyone may know, and each user the lines that say more to them. */
  const play = (before: Game, command: Command, seat: Seat) =>
    then(submit(before, command, { seat }), (step) => {
      channel.append(step);
      const [events, open] = [eventsFor(step.game, EVERYONE), namedFor(EVERYONE, before, step.game)];
      const told = new Set(open.lines(events));
      const users = new Set([settings.gm, ...stateOf(step.game).actors.flatMap(({ owner }) => owner ?? [])]);
      const whispers = [...users].flatMap((to) => {
        const [seen, own] = [eventsFor(step.game, seatOf(to)), namedFor(seatOf(to), before, step.game)];
        const lines = own.lines(seen);
        return own.pages(seen.filter((_, i) => lines[i] && !told.has(lines[i]))).map((text) => ({ to, text }));
      });
      const isNewRound = events.some(({ type }) => type === 'roundStarted');
      const [waited, waiting] = [before, step.game].map((one) => open.prompts(prompts(one, EVERYONE)));
      const next = isNewRound ? open.board(viewFor(step.game, EVERYONE)) : waiting === waited ? '' : waiting!;
      return [...[...open.pages(events), next].map((text) => ({ text })), ...whispers];
    });

  /** Starts an adventure. The players' characters come along from the last one, as they are. */
  function begin(words: readonly string[]): Reply[] {
    if (user !== settings.gm) return refuse({ code: 'gmOnly', message: '', params: {} });
    const id = words.find((word) => word === 'risus' || word === 'dola') ?? (game && systemOf(game).id);
    const [system, sheetOf] = (id === 'dola' ? [Dola.dola, Dola.sheetOf] : [Risus.risus, Risus.sheetOf]) as [
      RuleSystem,
      typeof Risus.sheetOf,
    ];
    const state = game && systemOf(game).id === system.id ? (stateOf(game) as Risus.State) : undefined;
    const actors =
      state?.actors.flatMap(({ id, owner, master }) => (owner && !master ? (sheetOf(state, id) ?? []) : [])) ?? [];
    return then(createGame(system, { seed: seed(), actors }), (fresh) => {
      const language = words.find((word) => word === 'en' || word === 'zh-TW') ?? settings.language;
      channel.set({ gm: user, language, adventure: settings.adventure + 1, questions: [] }, fresh);
      return respond(channel, user, '/board').map(({ text }) => ({ text }));
    });
  }

  /** Brings in a pasted Risus card or a Dola sheet in JSON: a player's within the budgets, or else the GM's foe. */
  function join(game: Game, text: string, hidden: boolean): Reply[] {
    const id = `c${settings.adventure}-${game.step}`;
    const system = systemOf(game);
    const read: Result<{ sheet: object; notes: readonly AnyFailure[] }> =
      system.id === 'risus'
        ? Risus.parseCard(text, { id })
        : { _tag: 'Right', right: { sheet: json(text), notes: [] } };
    return then(read, ({ sheet, notes }) => {
      const enter = (sheet: object) => play(game, { type: 'join', sheet } as Command, GM);
      const own = { name: user, ...sheet, id, side: 'party', owner: user, hidden: false, revealed: true };
      const replies =
        user === settings.gm ? enter({ ...sheet, id, side: 'foes', hidden }) : then(system.createCharacter(own), enter);
      return [...notes.flatMap(refuse), ...replies];
    });
  }

  /** Reads a line as a command, or as the answer to the user's last question. Mere chat gets no reply. */
  function act(game: Game): Reply[] {
    const seat = seatOf(user);
    const answering = new Map(settings.questions).get(user);
    const read = namedFor(seat, game).parse(message, actions(game, seat), { answering });
    if (read._tag === 'Left' && read.left.code === 'noCommand') return [];
    const asked = read._tag === 'Left' && read.left.code === 'needsChoice' ? [[user, read.left] as const] : [];
    channel.set({ ...settings, questions: [...settings.questions.filter(([name]) => name !== user), ...asked] });
    return then(read, (command) => play(game, command, seat));
  }

  function route(): Reply[] {
    const [, slash, rest = ''] = /^\/(\w+)\s*(.*)$/su.exec(message) ?? [];
    if (slash === 'r')
      return then(createRoller(seed()).rollRepeated(rest), (rolls) =>
        rolls.map((roll) => ({ text: narrator.roll(roll, unwrap(diceOf(roll))) })),
      );
    if (slash === 'new') return begin(rest.split(/\s+/));
    if (!game) return [];
    if (slash === 'board') return [{ to: user, text: narrator.board(viewFor(game, seatOf(user))) }];
    if (slash === 'card' || slash === 'hidden') return join(game, rest, slash === 'hidden');
    return slash === 'json' ? play(game, json(rest) as Command, seatOf(user)) : act(game);
  }
  return route().filter(({ text }) => text !== '');
}

/** Typed JSON. What is not JSON becomes a value that every codec refuses. */
function json(text: string): object {
  try {
    return Object(JSON.parse(text)) as object;
  } catch {
    return { unreadable: true };
  }
}
