import { event, FLAG, name, refuseCore, sum, tally, union, variant } from 'trpg-rules/system';
import { conformance, randomPlay } from 'trpg-rules/testing';
import { describe, expect, it } from 'vitest';
import { brawl } from '../../examples/third-system/brawl.js';
import { brawls } from '../../examples/third-system/conformance.js';

const STARTED = { type: 'combatStarted' };
const D6 = { count: 1, sides: 6, read: sum };

/** The brawl, with something more done after each command of one type. */
const after = (type, more) => ({
  apply(table, command) {
    brawl.apply(table, command);
    if (command.type === type) more(table, command);
  },
});

const withKind = (kind) => ({ events: [...brawl.events, kind] });
const ticking = () => {
  let calls = 0;
  return after('check', (table) => table.events?.push({ type: 'roundStarted', round: calls++ }));
};
const remembering = () => {
  const known = new WeakSet();
  return {
    start: (sheets, rules) => {
      const state = brawl.start(sheets, rules);
      return (known.add(state.rules), state);
    },
    ...after('check', ({ state, events }) => known.has(state.rules) || events?.push({ type: 'combatStarted' })),
  };
};
/** A rule that catches what it did not throw, and so never lets the game wait for dice. */
const swallowing = after('check', (table, { actor }) => {
  try {
    table.state.round += table.chance.roll(table.read(actor), 'luck', D6);
  } catch {
    table.state.round = 0;
  }
});
const scribbling = after('check', ({ state }) => (state.rules.guard = (state.rules.guard + 1) % 9));

/** Actions for the brawl. Its attack is drafted as `attack` says. */
const drafted = (attack) => ({
  actions: {
    drafts: {
      startCombat: { gm: () => [{}] },
      endCombat: { gm: () => [{}] },
      wait: { actor: () => [{}] },
      check: { actor: () => [{ fields: { secret: FLAG } }] },
      attack: {
        actor: (_, { actors }) => [{ fields: { target: { kind: 'actor', pool: actors, ...attack(actors) } } }],
      },
    },
  },
});

/** Each flaw: words from the law that must find it, the flaw, and what the law must say. */
const FLAWS = [
  [
    'own commands',
    { codecs: { ...brawl.codecs, command: union([variant('undo', { actor: name })]) } },
    /undo is taken/,
  ],
  ['draws no dice', after('check', () => refuseCore('inCombat', {})), /rolled dice before/],
  [
    'changes nothing',
    after('wait', ({ state }) => (state.rules.guard++, refuseCore('inCombat', {}))),
    /changed the game/,
  ],
  ['the same seed', ticking(), /two runs differ/],
  ['supplying the same faces', ticking(), /supplied faces differ/],
  ['without a log', after('check', ({ state, chance }) => (state.round += chance.faces[0] ?? 0)), /differ at round/],
  [
    'share nothing',
    { unsharedEvents: true, ...after('check', (t) => t.events?.push(STARTED)) },
    /events\[\d+\] is shared/,
  ],
  ['offered choice', { choices: (...args) => [...brawl.choices(...args), { type: 'endCombat' }] }, /endCombat/],
  ['filling in an action', drafted(() => ({ trusted: true })), /the action .*"attack"/],
  ['described by an action', drafted((actors) => ({ pool: actors.slice(0, 1) })), /describes .*"attack"/],
  ['always offers', { choices: (state, plays) => (state.round > 1 ? [] : brawl.choices(state, plays)) }, /no choice/],
  ['always offers', { prompts: () => [{ kind: 'turn', actor: 'ghost' }] }, /waits for ghost/],
  ["bot's", { bot: () => ({ type: 'startCombat' }) }, /during combat/],
  ['passes its codec', after('check', (t) => t.events?.push({ type: 'waited' })), /actor: this field is required/],
  ['passes its codec', after('check', ({ state }) => (state.round = NaN)), /could not be stored/],
  ['passes its codec', after('check', ({ state }) => (state.extra = undefined)), /JSON differ at state/],
  ['passes its codec', after('check', (t, { actor }) => (t.actor(actor).bruises = 99)), /audited state/],
  ['passes its codec', { events: brawl.events.filter(({ tag }) => tag !== 'waited') }, /not among system.events/],
  ['deep-frozen', scribbling, /read only/],
  ['deep-frozen', { copyActor: (actor) => actor }, /read only/],
  ['call throw', { createCharacter: (sheet) => brawl.createCharacter({ ...sheet, id: sheet.id.trim() }) }, /TypeError/],
  ['call throw', after('check', ({ state }) => state.actors[9].id), /Cannot read/],
  ['saved at any moment', remembering(), /without a save differ/],
  ["seat's save", { imagine: (...args) => ({ ...brawl.imagine(...args), round: -1 }) }, /the save for .* was refused/],
  ['exported or appended', ticking(), /line \d+: events/],
  ['opens again', after('check', (table, { actor }) => (table.actor(actor).might *= 30)), /the save was refused/],
  ['physical dice', swallowing, /physical dice differ/],
  ['undo and rewind', scribbling, /read only property 'guard'/],
  ['its own actors', { controller: ({ actors }) => actors[0].id }, /gave a command for/],
  ["another side's numbers", { view: ({ actors }) => ({ brawlers: actors.map(({ might }) => might) }) }, /details/],
  ["another side's numbers", { imagine: (state) => state }, /at save\./],
  ["another side's numbers", withKind(event('bruised', { actor: name, left: tally })), /log\[\d+\].events\[\d+\].left/],
  [
    "another side's numbers",
    {
      apply(table, command) {
        if (command.type !== 'attack' || table.state.inCombat) return brawl.apply(table, command);
        refuseCore('tooManyEntries', { max: table.read(command.target).grit });
      },
    },
    /message/,
  ],
  ['hidden actor', { view: ({ actors }) => ({ count: actors.length }) }, /details.count/],
  [
    'step stays the same',
    after('check', (table, { actor, secret }) => secret && (table.actor(actor).acted = true)),
    /before and after a step/,
  ],
  [
    'faces of a secret roll',
    after('check', (table, { actor }) => (table.actor(actor).bruises = table.chance.faces[0] > 3 ? 0 : 1)),
    /a low and a high secret roll/,
  ],
] as const;

/** The game that a failing check reports. */
function storyOf(check) {
  try {
    check();
  } catch ({ cause }) {
    const [setup, ...moves] = cause.message.split('commands tried:\n')[1].split('\n').map(JSON.parse);
    return { setup, moves };
  }
}

describe('random play', () => {
  const { always, steps } = randomPlay(brawl, brawls);
  const isAttack = ({ command }) => command.type === 'attack';

  it('passes a claim that holds', () => {
    expect(steps().filter(isAttack).length).toBeGreaterThan(100);
    expect(() => always(isAttack, ({ before }) => before.inCombat)).not.toThrow();
  });

  it('shrinks a game that breaks a claim', () => {
    const { moves } = storyOf(() => always(isAttack, ({ events }) => events.length === 0));
    expect(moves.map(({ command }) => command.type)).toEqual(['startCombat', 'attack']);
  });

  it('fails a claim that is about nothing', () => {
    expect(() => always(({ command }) => command.type === 'dance', Boolean)).toThrow(/only 0 steps/);
  });
});

it('sound drafts keep the laws of actions', () => {
  const laws = conformance({ ...brawl, ...drafted(() => ({})) }, brawls).filter(({ name }) => /an action/.test(name));
  expect(laws).toHaveLength(2);
  for (const { check } of laws) expect(check).not.toThrow();
});

describe('the suite finds a flaw', () => {
  it.each(FLAWS)('%s, %#', (words, flaw, complaint) => {
    const law = conformance({ ...brawl, ...flaw }, brawls).find(({ name }) => name.includes(words));
    expect(law.check).toThrow(
      expect.objectContaining({ cause: expect.objectContaining({ message: expect.stringMatching(complaint) }) }),
    );
  });

  it('and shrinks the game that shows it', () => {
    const flawed = { ...brawl, ...after('wait', ({ state }) => (state.round = NaN)) };
    const law = conformance(flawed, brawls).find(({ name }) => name.includes('passes its codec'));
    const { setup, moves } = storyOf(law.check);
    expect(moves.map(({ command }) => command.type)).toEqual(['startCombat', 'wait']);
    expect(setup.actors).toHaveLength(2);
  });

  it('by every one of its laws', () => {
    const untried = conformance(brawl, brawls).filter(({ name }) => !FLAWS.some(([words]) => name.includes(words)));
    expect(untried).toEqual([]);
  });
});
