import { LIMITS } from 'trpg-rules';
import { attempt } from '../../../src/core/data/failure.js';
import { addTimed, netOf } from '../../../src/core/model/modifier.js';
import {
  addModifier,
  addStatus,
  clearModifiers,
  countDown,
  putDefinition,
  deleteStatus,
} from '../../../src/core/rules/status.js';
import { describe, expect, it } from 'vitest';

const setUp = () => ({ log: { events: [] }, actor: { id: 'a', statuses: [], modifiers: [] } });
const fever = { id: 'fever', level: 1, turns: 2 };

describe('a status', () => {
  it('is refreshed when it is put on again, and rises only if it stacks', () => {
    const { log, actor } = setUp();
    for (const stacks of [false, false, true]) addStatus(log, actor, fever, stacks);
    expect([log.events.map(({ level }) => level), actor.statuses.length]).toEqual([[1, 1, 2], 1]);
  });

  it("runs out after its bearer's turns, as a timed modifier does, unless it has none", () => {
    const { log, actor } = setUp();
    for (const status of [fever, { id: 'scar', level: 1, turns: null }]) addStatus(log, actor, status, false);
    for (const timed of [
      { name: 'fog', value: -1, turns: 1 },
      { name: 'vow', value: 1 },
    ])
      addModifier(log, actor, timed);
    const turn = () => {
      countDown(log, actor, (id) => deleteStatus(log, actor, id));
      return [...actor.statuses.map(({ id }) => id), ...actor.modifiers.map(({ name }) => name)];
    };
    expect([turn(), turn()]).toEqual([
      ['fever', 'scar', 'vow'],
      ['scar', 'vow'],
    ]);
    clearModifiers(log, actor);
    expect(log.events.slice(4).map(({ type }) => type)).toEqual(['modifierEnded', 'statusEnded', 'modifierEnded']);
    expect(attempt(() => deleteStatus(log, actor, 'fever')).left.code).toBe('statusNotHeld');
  });

  it('is defined once for each id, up to a limit that a save can hold', () => {
    const { log } = setUp();
    const full = Array.from({ length: LIMITS.entries }, (_, i) => ({ id: `s${i}` }));
    expect(putDefinition(log, full, { id: 's0', name: 'new' })).toHaveLength(LIMITS.entries);
    expect(attempt(() => putDefinition(log, full, { id: 'more' })).left.code).toBe('tooManyEntries');
  });
});

it('a timed modifier counts for the rolls in its scope, itemised', () => {
  const timed = [
    { name: 'all', value: 1 },
    { name: 'aim', value: 2, on: ['attack'], unless: ['melee'] },
  ];
  const on = (...labels) => {
    const modifiers = [];
    addTimed(modifiers, timed, labels);
    return modifiers;
  };
  expect([on('attack'), on('attack', 'melee'), on('save')].map(netOf)).toEqual([3, 1, 1]);
  expect(on('save')).toEqual([{ source: 'timed', name: 'all', value: 1 }]);
});
