import fc from 'fast-check';
import { choices, createGame, eventsFor, prompts, stateOf, submit, unwrap } from 'trpg-rules';
import { dola, dolaPhrases } from 'trpg-rules/dola';
import { risus, risusPhrases } from 'trpg-rules/risus';
import { createNarrator } from 'trpg-rules/text';
import { hostingEvents } from '../../src/core/model/hosting-events.js';
import * as dolaPlay from '../systems/dola/arbitraries.js';
import * as risusPlay from '../systems/risus/arbitraries.js';

export const SYSTEMS = [
  { id: 'risus', system: risus, phrases: risusPhrases, arbitraries: risusPlay },
  { id: 'dola', system: dola, phrases: dolaPhrases, arbitraries: dolaPlay },
];
export const LANGUAGES = ['en', 'zh-TW'];
export const FORMATS = ['plain', 'markdown', 'bbcode', 'html'];

export const narrator = (phrases, options?) => unwrap(createNarrator(phrases, options));

const hosting = (ids) =>
  fc.oneof(
    fc.constantFrom({ type: 'undo' }, { type: 'rewind', to: 1 }, { type: 'cancelRoll' }),
    fc.record({ type: fc.constantFrom('reveal', 'hide'), target: fc.constantFrom('nobody', ...ids) }),
    fc.record({ type: fc.constant('reveal'), target: fc.constantFrom('nobody', ...ids), numbers: fc.constant(false) }),
    fc.constantFrom({ type: 'reseed', seed: 'new' }, { type: 'amend', step: 18, command: null }),
    fc.constant({ type: 'amend', step: 18, command: { type: 'hide', target: ids[0] ?? 'nobody' } }),
  );

/** The faces that a game waits for or, now and then, the GM's cancel. */
function answer({ dice }, draw) {
  if (draw(fc.nat(5)) === 0) return { type: 'cancelRoll' };
  const [count, sides] = dice.split('d').map(Number);
  const face = sides ? fc.integer({ min: 1, max: sides }) : fc.constant(0);
  return { type: 'roll', faces: draw(fc.array(face, { minLength: count, maxLength: count })) };
}

function playthrough({ system, arbitraries }, setup, seed) {
  let draws = seed;
  const draw = (arbitrary) => fc.sample(fc.noBias(arbitrary), { numRuns: 1, seed: draws++ })[0];
  const actors = setup.actors.map((actor, i) => ({
    ...actor,
    name: ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'][i],
    owner: actor.side === 'party' ? 'player' : 'rival',
  }));
  const physical = seed % 8 === 0 ? ['player'] : [];
  let game = unwrap(createGame(system, { ...setup, actors, seed: `text ${seed}`, physicalDice: physical }));
  const steps = [];
  for (let i = 0; i < 70; i++) {
    const before = stateOf(game);
    const waiting = prompts(game);
    const menu = i % 4 === 2 ? choices(game) : [];
    let command;
    if (waiting[0]?.kind === 'roll') command = answer(waiting[0], draw);
    else if (i % 20 === 19) command = draw(hosting(before.actors.map(({ id }) => id)));
    else if (i % 4 === 3) command = system.bot(before);
    else command = draw(i % 4 === 2 ? fc.constantFrom(...menu) : arbitraries.commands(before));
    const result = submit(game, command);
    const common = { command, menu, prompts: [...waiting, ...prompts(game, 'rival')] };
    if (result._tag === 'Left') {
      steps.push({ ...common, states: [before], failure: result.left, events: [], seen: [] });
      continue;
    }
    game = result.right.game;
    steps.push({
      ...common,
      states: [before, stateOf(game)],
      events: result.right.events,
      seen: eventsFor(game, 'player'),
    });
  }
  return steps;
}

/** The types that are due, and that none of the steps' events or commands has had yet. */
export function unreached({ system, phrases }, steps) {
  const { commands, language } = phrases.en;
  const told = new Set(steps.flatMap(({ events, seen }) => [...events, ...seen].map(({ type }) => type)));
  const given = new Set(steps.map(({ command }) => command.type));
  return [
    ...[...system.events, ...hostingEvents].map(({ tag }) => tag).filter((tag) => !told.has(tag)),
    ...Object.keys({ ...commands, ...language.commands }).filter((type) => !given.has(type)),
  ];
}

/** Adds the steps of random games, refused ones too, until there has been every type of event and of command. */
export function playOn(entry, steps) {
  const { seed } = fc.readConfigureGlobal();
  for (let games = 0; games < 40 || (games < 1000 && unreached(entry, steps).length > 0); games += 10) {
    const batch = fc.sample(fc.noBias(fc.tuple(entry.arbitraries.setups, fc.nat())), {
      numRuns: 10,
      seed: seed + games,
    });
    steps.push(...batch.flatMap(([setup, dice]) => playthrough(entry, setup, dice)));
  }
  return steps;
}
