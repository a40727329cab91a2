import { createGame, eventsFor, stateOf, submit, unwrap, viewFor } from 'trpg-rules';
import { describe, expect, test } from 'vitest';
import { exampleSetup } from '../support/examples.js';
import { LANGUAGES, narrator, SYSTEMS } from './play.js';

describe.each(SYSTEMS)('the fight of the $id scenario', ({ id, system, phrases }) => {
  const { seed, actors } = exampleSetup(id);
  const { owner } = actors[0];

  describe.each(LANGUAGES)('in %s', (language) => {
    const n = narrator(phrases[language]);
    const readers = {
      gm: (before, { game, events }) => n.naming(stateOf(before), stateOf(game)).events(events),
      seat: (before, { game }) => n.naming(viewFor(before, owner), viewFor(game, owner)).events(eventsFor(game, owner)),
    };

    test.each(Object.keys(readers))('as the %s reads it', async (reader) => {
      let game = unwrap(createGame(system, { seed, actors }));
      let transcript = '';
      do {
        const step = unwrap(submit(game, system.bot(stateOf(game))));
        transcript += `${readers[reader](game, step)}\n`;
        game = step.game;
      } while (stateOf(game).inCombat);
      await expect(transcript).toMatchFileSnapshot(`transcripts/${id}.${language}.${reader}.txt`);
    });
  });
});
