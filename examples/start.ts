// Plays one fight of each system, prints it, and opens its replay again. Run it with `npm start`, or `npm start zh-TW`.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import {
  checkReplay,
  createGame,
  type RuleSystem,
  type Setup,
  stateOf,
  submit,
  summarize,
  type SystemTypes,
  toReplay,
  unwrap,
} from 'trpg-rules';
import { dola, dolaPhrases } from 'trpg-rules/dola';
import { risus, risusPhrases } from 'trpg-rules/risus';
import { type AnyPhrases, createNarrator } from 'trpg-rules/text';

function fight<T extends SystemTypes>(system: RuleSystem<T>, phrases: AnyPhrases): void {
  const file = new URL(`scenarios/${system.id}.json`, import.meta.url);
  const { seed, actors, rules } = JSON.parse(readFileSync(file, 'utf8')) as Setup<T>;
  let game = unwrap(createGame(system, { seed, actors, rules }));
  let narrator = unwrap(createNarrator(phrases)).naming(stateOf(game));
  console.log(`━━━ ${system.id}: ${seed} ━━━\n`);

  // The system's bot starts the combat, and then plays both sides.
  do {
    const step = unwrap(submit<T>(game, system.bot(stateOf(game))));
    game = step.game;
    narrator = narrator.naming(stateOf(game));
    const text = narrator.events(step.events);
    if (text !== '') console.log(text);
  } while (summarize(game).inCombat);

  const replay = toReplay(game);
  const isSame = isDeepStrictEqual(stateOf(unwrap(checkReplay(system, replay))), stateOf(game));
  console.log(`\nThe replay of these ${game.step} commands ends in ${isSame ? 'the same' : 'ANOTHER'} state.\n`);
  if (!isSame) process.exitCode = 1;
}

const language = process.argv[2] === 'zh-TW' ? 'zh-TW' : 'en';
fight(risus, risusPhrases[language]);
fight(dola, dolaPhrases[language]);
