import { advise, odds, simulate } from '../dist/analysis.js';
import * as Dola from '../dist/dola.js';
import * as game from '../dist/index.js';
import * as Risus from '../dist/risus.js';
import { createNarrator } from '../dist/text.js';
import { seed } from '../dist/dice.js';
import { crowdOf, fightOf, setupOf } from './fights.js';
import { duration, race, table } from './measure.js';

const { unwrap } = game;
const CROWDS = [2, 20, 200];
const rng = seed('bench');

/** Each call on a fight among `count` actors, just before its first attack. `per` shares its time among commands. */
function callsOn(system, rules, phrases, count) {
  const setup = crowdOf(system, count);
  const { start, end, commands } = fightOf(system, setup);
  const step = commands.findIndex(({ type }) => type === 'attack');
  const now = unwrap(game.gameAt(end, step));
  const { type, ...order } = commands[step];
  const [state, save, replay] = [game.stateOf(now), game.saveGame(now), game.toReplay(end)];
  const history = game.historyOf(end);
  const seat = setup.actors[0].owner;
  const narrator = unwrap(createNarrator(phrases['zh-TW'], { format: 'markdown', limit: 2000 })).naming(state);
  const trials = { seed: 'bench', trials: 1 };
  const per = commands.length;
  const all = game.actions(now, game.GM, { actor: order.actor });
  const line = narrator.label(commands[step], { actor: true });
  const amend = { type: 'amend', step: step + 1, command: commands[step] };
  const later = unwrap(game.gameAt(end, Math.min(end.step, step + 20)));
  const wall = { type: 'setTerrain', kind: 'wall', cells: Array.from({ length: count }, (_, y) => [0, y]) };
  const walled = rules.reachable && game.stateOf(unwrap(game.submit(start, wall)).game);
  return [
    ['`createGame`', () => unwrap(game.createGame(system, setup)).step + 1],
    ['`submit`', () => commands.reduce((at, command) => unwrap(game.submit(at, command)).game, start).step, per],
    ['`summarize`', () => game.summarize(now).actors.length],
    ['`prompts`', () => game.prompts(now).length],
    ["`choices`, the GM's", () => game.choices(now).length],
    ["`choices`, a seat's", () => game.choices(now, seat).length + 1],
    ["`actions`, the GM's", () => game.actions(now, game.GM).actions.length],
    ["`actions`, a seat's", () => game.actions(now, seat).actions.length],
    ['`parse`', () => unwrap(narrator.parse(line, all)).type.length],
    ['`amend`, 20 steps back', () => unwrap(game.submit(later, amend)).events.length],
    ['`saveFor`', () => game.saveFor(now, seat).length],
    ['`sheetOf`', () => rules.sheetOf(state, order.actor).id.length],
    ['`advise`', () => unwrap(advise(now, { actor: order.actor, seed: 'bench' })).length],
    ['`viewFor`', () => game.viewFor(now, seat).actors.length],
    ['`logFor`', () => game.logFor(end, seat).length, per],
    ['`saveGame`', () => game.saveGame(now).length],
    ['`loadGame`', () => unwrap(game.loadGame(system, save)).step],
    ['`toReplay`', () => game.toReplay(end).length, per],
    ['`fromReplay`', () => unwrap(game.fromReplay(system, replay)).step, per],
    ['`odds` of an attack', () => unwrap(odds(now, commands[step], { settle: true })).outcomes.length],
    ['`simulate`', () => unwrap(simulate(start, trials)).commands, unwrap(simulate(start, trials)).commands],
    ['Narrating', () => history.reduce((sum, { events }) => sum + narrator.events(events).length, 0), per],
    ['`naming`', () => narrator.naming(state).name('actor', order.actor).length],
    [`Stand-alone \`${type}\``, () => unwrap(rules.attack(state, order, rng))[0].events.length],
    ...(walled
      ? [
          ['`reachable`, beside a wall', () => unwrap(rules.reachable(walled, setup.actors[0].id)).length + 1],
          ['`setTerrain`, a cell an actor', () => unwrap(game.submit(start, wall)).events.length],
        ]
      : []),
  ];
}

function times(works) {
  const results = race(works, 8);
  if (results.some(({ mean }) => !(mean > 0))) throw new Error('A call did no work.');
  return results.map(({ ns }) => ns);
}

for (const [system, rules, phrases] of [
  [Risus.risus, Risus, Risus.risusPhrases],
  [Dola.dola, Dola, Dola.dolaPhrases],
]) {
  const row = table(`Each call in ${system.id}`, 'Call', ...CROWDS.map((count) => `${count} actors`));
  const calls = CROWDS.map((count) => callsOn(system, rules, phrases, count));
  calls[0].forEach(([name, , isPerCommand], i) => {
    const cells = times(calls.map((all) => all[i][1])).map((ns, crowd) => duration(ns / (calls[crowd][i][2] ?? 1)));
    row(isPerCommand ? `${name}, a command` : name, ...cells);
  });
}

const TRAITS = [3, 20];
const row = table('Risus cards', 'Call', ...TRAITS.map((count) => `${count} traits`));
const sheets = TRAITS.map((count) => {
  const sheet = setupOf(Risus.risus).actors[0];
  const traits = Array.from({ length: count }, (_, i) => ({
    ...sheet.traits[0],
    name: `劍術${String.fromCharCode(0x4e00 + i)}`,
  }));
  return { ...sheet, traits };
});
const cards = sheets.map((sheet) => unwrap(Risus.formatCard(sheet)));
row(
  '`parseCard`',
  ...times(cards.map((card) => () => unwrap(Risus.parseCard(card)).sheet.traits.length)).map(duration),
);
row('`formatCard`', ...times(sheets.map((sheet) => () => unwrap(Risus.formatCard(sheet)).length)).map(duration));
