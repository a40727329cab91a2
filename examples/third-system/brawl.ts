import {
  attempt,
  type BaseActor,
  coreFailure,
  isContested,
  must,
  parse,
  type Refuse,
  refusalsOf,
  type RuleSystem,
  union,
} from 'trpg-rules/system';
import { type Brawl, type Brawler, command, events, rules, sheet, state } from './data.js';
import { apply, canAct } from './rules.js';

const BUDGET = 12;

const messages = {
  overBudget: (p: { spent: number; budget: number }) => `might and grit add up to ${p.spent}, and may to ${p.budget}`,
};
const refuse: Refuse<typeof messages> = refusalsOf(messages);

function brawlerOf({ owner, hidden = false, revealed = false, ...rest }: Brawl['sheet']): Brawler {
  return { ...rest, owner: owner ?? null, hidden, revealed, defeated: false, statuses: [], bruises: 0, acted: false };
}

const ready = ({ inCombat, actors }: Brawl['state']) => (inCombat ? actors.filter(canAct) : []);

function choices(state: Brawl['state'], plays: (actor: BaseActor) => boolean): Brawl['command'][] {
  if (!state.inCombat) return isContested(state.actors) ? [{ type: 'startCombat' }] : [];
  return ready(state)
    .filter(plays)
    .flatMap(({ id: actor, side }) => [
      ...state.actors
        .filter((other) => other.side !== side && !other.defeated)
        .map(({ id: target }) => ({ type: 'attack', actor, target }) as const),
      { type: 'wait', actor },
    ]);
}

/** A tavern brawl: a whole rule system, written against the public API alone. */
export const brawl: RuleSystem<Brawl> = {
  id: 'brawl',
  revision: 1,
  codecs: { sheet, rules, command, event: union(events), state },
  events,
  copyState: (state) => ({ ...state }),
  copyActor: (actor) => ({ ...actor }),

  createCharacter: (written) =>
    attempt(() => {
      const character = must(parse(sheet, written));
      const spent = character.might + character.grit;
      return spent > BUDGET ? refuse('overBudget', { spent, budget: BUDGET }, ['grit']) : character;
    }),
  start: (sheets, { guard = 6 }) => ({
    inCombat: false,
    round: 0,
    winner: null,
    rules: { guard },
    actors: sheets.map(brawlerOf),
  }),
  audit: ({ actors }) =>
    actors.flatMap(({ bruises, grit, defeated }, i) =>
      (defeated ? bruises === grit : bruises < grit) ? [] : [coreFailure('inconsistent', {}, ['actors', i, 'bruises'])],
    ),
  apply,

  prompts: (state) => ready(state).map(({ id }) => ({ kind: 'turn', actor: id })),
  choices,
  bot: (state) => {
    const [next] = ready(state);
    return choices(state, (actor) => actor === next)[0] ?? { type: 'startCombat' };
  },
  resources: ({ grit, bruises }) => [{ name: 'grit', current: grit - bruises, max: grit }],

  controller: (_state, command) => ('actor' in command ? command.actor : null),
  view: ({ actors }, sight) => ({
    brawlers: actors.filter((actor) => sight.knows(actor)).map(({ id, might }) => ({ id, might })),
  }),
  imagine: (state, sight, guess) => ({
    ...state,
    actors: state.actors
      .filter((actor) => sight.sees(actor))
      .map((actor) => {
        if (sight.knows(actor)) return actor;
        const { id, name, side, defeated, acted } = actor;
        const { might = 0, grit = 1 } = guess(id) ?? {};
        return { ...brawlerOf({ id, name, side, might, grit }), defeated, acted, bruises: defeated ? grit : 0 };
      }),
  }),
};
