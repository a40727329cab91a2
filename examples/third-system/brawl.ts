import {
  actorsOwner,
  type BaseActor,
  characterCreator,
  closeCombat,
  coreFailure,
  defineSystem,
  failuresOf,
  flag,
  isContested,
  name,
  newActor,
  newState,
  type TypesOf,
  variant,
} from 'trpg-rules/system';
import { type Brawler, codecs, type Sheet, type State } from './data.js';
import { attack, canAct, check, startCombat, wait } from './rules.js';

const BUDGET = 12;

const messages = {
  overBudget: (p: { spent: number; budget: number }) => `might and grit add up to ${p.spent}, and may to ${p.budget}`,
};
const failure = failuresOf(messages);

// Adds these codes to the `Failure` type.
declare global {
  interface TrpgRulesFailures {
    brawl: typeof messages;
  }
}

const brawlerOf = (sheet: Sheet): Brawler => ({ ...newActor(sheet), bruises: 0, acted: false });

const ready = ({ inCombat, actors }: State) => (inCombat ? actors.filter(canAct) : []);

function choices(state: State, plays: (actor: BaseActor) => boolean) {
  if (!state.inCombat) return isContested(state.actors) ? [{ type: 'startCombat' } as const] : [];
  return ready(state)
    .filter(plays)
    .flatMap(({ id: actor, side }) => [
      ...state.actors
        .filter((other) => other.side !== side && !other.defeated)
        .map(({ id: target }) => ({ type: 'attack', actor, target }) as const),
      { type: 'wait', actor } as const,
    ]);
}

/** A tavern brawl: a whole rule system, written against the public API alone. */
export const brawl = defineSystem({
  id: 'brawl',
  codecs,
  start: (sheets, { guard = 6 }) => ({ ...newState(sheets.map(brawlerOf)), rules: { guard } }),
  commands: (command) => [
    command({ codec: variant('startCombat', {}), rule: startCombat }),
    command({ codec: variant('endCombat', {}), rule: closeCombat }),
    command({ codec: variant('attack', { actor: name, target: name }), controller: actorsOwner(), rule: attack }),
    command({ codec: variant('wait', { actor: name }), controller: actorsOwner(), rule: wait }),
    command({ codec: variant('check', { actor: name }, { secret: flag }), controller: actorsOwner(), rule: check }),
  ],

  createCharacter: characterCreator(codecs, ({ might, grit }) =>
    might + grit > BUDGET ? [failure('overBudget', { spent: might + grit, budget: BUDGET }, ['grit'])] : [],
  ),
  audit: ({ actors }) =>
    actors.flatMap(({ bruises, grit, defeated }, i) =>
      (defeated ? bruises === grit : bruises < grit) ? [] : [coreFailure('inconsistent', {}, ['actors', i, 'bruises'])],
    ),

  prompts: (state) => ready(state).map(({ id }) => ({ kind: 'turn', actor: id })),
  choices,
  bot: (state) => {
    const [next] = ready(state);
    return choices(state, (actor) => actor === next)[0] ?? ({ type: 'startCombat' } as const);
  },
  resources: ({ grit, bruises }) => [{ name: 'grit', current: grit - bruises, max: grit }],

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
});

/** The types of the system's data, as in `Game<Brawl>`. */
export type Brawl = TypesOf<typeof brawl>;
