import { definitionsNamedBy } from '../../src/systems/dola/character/sheets/named-statuses.js';
import * as dolaGames from '../systems/dola/arbitraries.js';
import * as risusGames from '../systems/risus/arbitraries.js';

export const risusOptions = {
  ...risusGames,
  openState: ({ sides, turn, statuses, actors, attacks, allocations }, sees) => {
    // The GM's own status is no secret once someone in sight has it or can inflict it.
    const isCursed = JSON.stringify(actors.filter(({ id }) => sees(id))).includes('"curse"');
    const asked = [...attacks, ...allocations].map(({ actor }) => actor).filter(sees);
    // Whoever is attacked can tell whether there is still someone to strike back at.
    const gone = actors.filter(({ away, defeated }) => away || defeated).map(({ id }) => id);
    const canCounter = attacks.filter(({ actor }) => sees(actor)).map(({ by }) => !gone.includes(by));
    return { sides, turn, asked, canCounter, statuses: statuses.filter(({ id }) => id !== 'curse' || isCursed) };
  },
};

export const dolaOptions = {
  ...dolaGames,
  openFields: ['position', 'drops'],
  openState: (state, sees, known) => ({
    order: state.order
      .map(({ actors }, i) => ({ actors: actors.filter(sees), isOnTurn: i === state.turn }))
      .filter(({ actors, isOnTurn }) => actors.length > 0 || isOnTurn),
    // A status that a skill names by id is as much a part of a known sheet as one that is written out.
    definitions: definitionsNamedBy(state, known),
  }),
};
