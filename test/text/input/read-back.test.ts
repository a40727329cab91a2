import { actions, choices, fillAction, GM, stateOf, unwrap, viewFor } from 'trpg-rules';
import { randomPlay } from 'trpg-rules/testing';
import { describe, expect, test } from 'vitest';
import { Picker } from '../../../src/testing/random-play/picker.js';
import { randomValues } from '../../../src/testing/random-play/random-values.js';
import { LANGUAGES, narrator, SYSTEMS } from '../play.js';

/** Names that hold each other, that are shared, and that hold a command's words. */
const NAMES = ['Troll', 'Cave Troll', '小美', '攻擊手', 'Troll', "O'Hit (the 2nd)"];

describe.each(SYSTEMS)('in random play of $id', ({ system, phrases, arbitraries }) => {
  const setups = arbitraries.setups.map((setup) => ({
    ...setup,
    actors: setup.actors.map((actor, i) => ({ ...actor, name: NAMES[i] })),
  }));
  const { steps } = randomPlay(system, { ...arbitraries, setups, runs: 16, steps: 30 });

  test.each(LANGUAGES)('whatever a label says in %s reads back', (language) => {
    const picker = new Picker(language);
    const base = narrator(phrases[language], { format: 'plain' });
    const wrong = new Map();
    const types = new Set();
    for (const { game } of steps().filter((_, i) => i % 3 === 0)) {
      const seat = picker.pick([GM, GM, 'player']);
      const n = base.naming(seat === GM ? stateOf(game) : viewFor(game, seat));
      const all = actions(game, seat);
      const typable = all.actions.filter(
        ({ refusal, fields }) => !refusal && fields.every((f) => f.optional || f.kind !== 'data'),
      );
      const filled = Array.from({ length: Math.min(8, typable.length) }, () => picker.pick(typable))
        .map((action) => unwrap(fillAction(all, action, randomValues(all, action, picker))))
        .filter((command) => command.type !== 'equip' || Object.keys(command).length > 2);
      for (const command of [...filled, picker.pick(choices(game, seat))].filter(Boolean)) {
        const label = n.label(command, { actor: true });
        const result = n.parse(label, all);
        types.add(command.type);
        try {
          expect(result).toEqual({ _tag: 'Right', right: command });
        } catch {
          wrong.set(
            command.type,
            `${label} -> ${JSON.stringify(result.right ?? result.left.message)} for ${JSON.stringify(command)}`,
          );
        }
      }
    }
    expect([...wrong.values()]).toEqual([]);
    expect(types.size).toBeGreaterThan(20);
  });
});
