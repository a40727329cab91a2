// Nothing that the library exports or returns may give a way to change a game.
import * as main from 'trpg-rules';
import * as analysis from 'trpg-rules/analysis';
import * as dice from 'trpg-rules/dice';
import * as dola from 'trpg-rules/dola';
import * as fp from 'trpg-rules/fp';
import * as risus from 'trpg-rules/risus';
import * as system from 'trpg-rules/system';
import * as testing from 'trpg-rules/testing';
import * as text from 'trpg-rules/text';
import { describe, expect, it } from 'vitest';
import { exampleSetup } from './support/examples.js';
import { reachable, tamper } from './support/tamper.js';

const { codecsOf, createGame, GM, gmLog, loadGame, saveGame, stateOf, submit, toReplay, unwrap, viewFor } = main;

const SYSTEMS = [
  { id: 'risus', entry: risus, rules: risus.risus, phrases: risus.risusPhrases },
  { id: 'dola', entry: dola, rules: dola.dola, phrases: dola.dolaPhrases },
];

/** A game's state, read without freezing the game's own. */
const savedState = (game) => JSON.parse(saveGame(game)).snapshot.state;

/** A fight, with `visit` called before each step. It gives all that can be told of the result. */
function playThrough(rules, visit) {
  const setup = exampleSetup(rules.id);
  const [{ id: first, owner: seat }] = setup.actors;
  const last = setup.actors.at(-1).id;
  let game = unwrap(createGame(rules, setup));
  const hosting = { 5: { type: 'hide', target: last }, 9: { type: 'undo' }, 12: { type: 'reveal', target: last } };
  hosting[14] = { type: 'amend', step: 13, command: null };
  for (let i = 0; i < 24; i++) {
    const command = hosting[i] ?? rules.bot(savedState(game));
    visit({ game, command, setup, seat, first });
    const step = unwrap(submit(game, command));
    ({ game } = step);
    visit({ step, command });
  }
  const reopened = unwrap(loadGame(rules, saveGame(game)));
  const refusal = submit(game, { type: 'hide', target: last, typo: 1 }).left;
  const schema = codecsOf(rules).command.jsonSchema();
  return JSON.stringify([toReplay(game), gmLog(game), viewFor(reopened, seat), refusal, schema]);
}

/** Calls a function with each list of arguments, and tampers with what it gives or throws. True if it took any. */
function tamperWithCalls(call, argumentLists) {
  const results = argumentLists.map((args) => {
    try {
      const result = call(...args);
      const isAccepted = result?._tag !== 'Left';
      tamper(result?.next ? [...result] : result);
      return isAccepted;
    } catch (thrown) {
      tamper(thrown);
      return false;
    }
  });
  return results.includes(true);
}

const functionsOf = (object) => Object.entries(object).filter(([, value]) => typeof value === 'function');

describe('exported constants', () => {
  it.each(Object.entries({ main, analysis, dice, dola, fp, risus, system, testing, text }))(
    'of %s are frozen',
    (_, entry) => {
      const writable = Object.entries(entry)
        .flatMap(([name, value]) => [...reachable(value, name)])
        // The getter makes a new object each time.
        .filter(({ path }) => !path.includes('~standard'))
        .filter(({ object }) => !Object.isFrozen(object) || object instanceof Map || object instanceof Set);
      expect(writable.map(({ path }) => path).slice(0, 10)).toEqual([]);
    },
  );
});

describe.each(SYSTEMS)('a game of $id', ({ entry, rules, phrases }) => {
  const untouched = playThrough(rules, () => undefined);
  /** These freeze parts of a game, which would hide that another call hands the same parts out unfrozen. */
  const FREEZING = ['stateOf'];

  it('is the same after tampering with its commands, steps and setup', () => {
    const tampered = playThrough(rules, ({ step, command, game, setup }) => {
      if (step) tamper([step.events, step.game, command]);
      else if (game.step === 1) tamper(setup);
    });
    expect(tampered).toBe(untouched);
  });

  it('is the same after tampering with what each function of the main entry returns', () => {
    const accepted = new Set();
    const calls = functionsOf(main).filter(([name]) => !FREEZING.includes(name));
    const tampered = playThrough(rules, ({ game, command, setup, seat, first }) => {
      if (!game || game.step % 7 > 0) return;
      const menu = main.actions(game, GM);
      const hide = menu.actions.find(({ fixed }) => fixed.type === 'hide');
      const lists = [
        ...[[], [seat], [GM], [1], [seat, game.step], [command], [command, { seat }], [{ type: 'hide', typo: 1 }]].map(
          (rest) => [game, ...rest],
        ),
        ...[[], [setup], [saveGame(game)], [toReplay(game)]].map((rest) => [rules, ...rest]),
        [submit(game, command)],
        [menu, hide, hide.fields[0]],
        [menu, hide, { target: first }],
        [hide, { target: first }],
      ];
      for (const [name, call] of calls) if (tamperWithCalls(call, lists)) accepted.add(name);
    });
    expect(tampered).toBe(untouched);
    expect(calls.map(([name]) => name).filter((name) => !accepted.has(name))).toEqual([]);
  });

  // Reading a state freezes the constants in it too, so its copy goes first.
  it.each([
    ['a copy of its state', savedState],
    ['its state', stateOf],
  ])('is the same after tampering with %s, and with what the system and the rule functions make of it', (_, read) => {
    const everything = { sees: () => true, knows: () => true };
    const tampered = playThrough(rules, ({ game, command, first }) => {
      if (!game || game.step % 12 > 0) return;
      const { type, ...input } = command;
      const lists = (state = read(game), setup = exampleSetup(rules.id)) => [
        ...[[], [first], [everything, () => undefined], [() => true]].map((rest) => [state, ...rest]),
        ...[structuredClone(input), { actor: first }, { target: first }, {}].map((given) => [
          state,
          given,
          dice.seed('s'),
        ]),
        [setup.actors, setup.rules ?? {}],
        [setup.actors[0]],
        [state.actors[0], state],
      ];
      for (const [, call] of [...functionsOf(entry), ...functionsOf(rules)]) tamperWithCalls(call, lists());
      for (const codec of Object.values(codecsOf(rules))) {
        if (game.step === 0) tamper([codec.inlineSchema(), codec.explain({ typo: 1 }), codec]);
      }
      tamper(read(game));
    });
    expect(tampered).toBe(untouched);
  });

  it('is the same after tampering with odds, simulations and narration', () => {
    const tampered = playThrough(rules, ({ game, command, seat }) => {
      if (!game || game.step % 11 !== 1) return;
      const options = [
        [command],
        [command, { seat }],
        [{ trials: 1, trial: 0, seed: 's' }],
        [{ trials: 1, seed: 's' }],
      ];
      const lists = [...options, [{ trial: 0, seed: 's' }]].map((rest) => [game, ...rest]);
      for (const [, call] of functionsOf(analysis)) tamperWithCalls(call, lists);
      tamper(text.createNarrator(phrases.en));
    });
    expect(tampered).toBe(untouched);
  });
});
