// Never run: tsc checks that each marked line fails to compile, and that the others do not.
import { codecsOf, createGame, type Game, loadGame, submit, summarize, unwrap, viewFor } from 'trpg-rules';
import { dola, type DolaCommand, type Sheet as DolaSheet } from 'trpg-rules/dola';
import { type Risus, risus, type RisusCommand } from 'trpg-rules/risus';

declare const game: Game<Risus>;
declare const dolaCommand: DolaCommand;
declare const dolaSheet: DolaSheet & { hp: number };

submit(game, { type: 'attack', actor: 'a', trait: 'sword', targets: ['b'] });
submit(game, { type: 'undo' }, { seat: 'p', step: 3 });
submit(unwrap(createGame(dola, { seed: 's', actors: [dolaSheet] })), dolaCommand);
summarize(game);
summarize(unwrap(loadGame([risus, dola], '')));

// @ts-expect-error a Dola command
submit(game, dolaCommand);
// @ts-expect-error a command that only Dola has
submit(game, { type: 'move', actor: 'a', to: [0, 0] });
// @ts-expect-error Dola's fields on a command that both have
submit(game, { type: 'check', actor: 'a', attribute: 'str' });
// @ts-expect-error a Risus command, in a game that was loaded
submit(unwrap(loadGame(dola, '')), { type: 'respond', actor: 'a', with: 'dodge' });
// @ts-expect-error a Dola sheet
createGame(risus, { seed: 's', actors: [{ id: 'a', name: 'a', side: 'party', hp: 3 }] });
// @ts-expect-error a Dola house rule
createGame(risus, { seed: 's', actors: [], rules: { grid: 'hex' } });
// @ts-expect-error there is no default seed
createGame(risus, { actors: [] });
// @ts-expect-error a Dola game
unwrap(loadGame(dola, '')) satisfies Game<Risus>;
// @ts-expect-error a view is always some seat's
viewFor(game);

const check: RisusCommand = { type: 'check', actor: 'a' };
for (const event of unwrap(submit(game, check)).events) {
  if (event.type === 'checked') event.total.toFixed();
}
for (const event of unwrap(submit(game, check, { seat: 'p' })).events) {
  // @ts-expect-error a seat may not get the total
  if (event.type === 'checked') event.total.toFixed();
}

declare const input: unknown;
if (codecsOf(risus).command.is(input)) submit(game, input);
