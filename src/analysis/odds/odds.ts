import { parse } from '../../core/data/codec.js';
import { attempt, must, raiseAll, type Result } from '../../core/data/failure.js';
import { refuseCore } from '../../core/data/messages.js';
import { flag, list, name, struct } from '../../core/data/shapes.js';
import { findActor, actorsNamedBy } from '../../core/model/actor.js';
import type { SystemTypes } from '../../core/system/system.js';
import type { Game } from '../../game/model/game.js';
import { seatIn } from '../../game/seats/seat.js';
import { serializable } from '../serializable.js';
import { checkKnown, checkQuestionSize, readyNode, seatFields, type SeatOptions, viewpointOf } from '../viewpoint.js';
import { branchesOf, type Question } from './branches.js';
import { Budget } from './budget.js';
import { withoutBystanders } from './bystanders.js';
import type { Odds } from './outcome.js';
import { RollCache } from './roll-results.js';
import { oddsOf } from './summaries.js';

/** Whose odds to give, and from whose knowledge. */
export interface OddsOptions<T extends SystemTypes = SystemTypes> extends SeatOptions<T> {
  /** Gives only this actor's odds. An attack's other targets then multiply the work only if their rolls bear on it. */
  readonly target?: string;
  /** Has the system's bot answer the prompts that are left open, such as the response to a Risus attack. */
  readonly settle?: boolean;
}

/**
 * The exact distribution of outcomes of a command, or of a list such as an attack and its response.
 * It runs the rules themselves once for each distinct roll, and draws none of the game's dice.
 */
export const odds = <T extends SystemTypes>(
  game: Game<T>,
  commands: NoInfer<T['command'] | readonly T['command'][]>,
  options: NoInfer<OddsOptions<T>> = {},
): Result<Odds> =>
  attempt(() => {
    const question = questionOf(game, commands, options);
    const { system, viewpoint, target } = question;
    const canSkipRolls = target !== undefined && system.linksTargets?.(viewpoint.state, question.commands) === false;
    const branches = (canSkipRolls && withoutBystanders(question, target)) || branchesOf(question);
    return serializable(oddsOf(question, branches));
  });

function questionOf<T extends SystemTypes>(game: Game<T>, given: unknown, options: OddsOptions<T>): Question<T> {
  const node = readyNode(game);
  const { system } = node.config;
  const codec = system.codecs.command;
  checkQuestionSize(given, options);
  const commands = Array.isArray(given) ? must(parse(list(codec), given)) : [must(parse(codec, given))];
  const optionsCodec = struct({}, { target: name, ...seatFields(system), settle: flag });
  const { target, guesses = [], settle = false } = must(parse(optionsCodec, options)) as OddsOptions<T>;

  const viewpoint = viewpointOf(node, seatIn(options), guesses);
  for (const command of commands) {
    for (const actor of actorsNamedBy(command)) checkKnown(viewpoint, actor);
    raiseAll(system.checkCommand?.(viewpoint.state, command) ?? []);
  }
  if (target !== undefined && !findActor(viewpoint.state.actors, target)) {
    refuseCore('unknownActor', { actor: target }, ['target']);
  }
  const budget = new Budget();
  return {
    system,
    viewpoint,
    namesakes: node.namesakes,
    commands,
    settle,
    target,
    budget,
    rolls: new RollCache(budget),
  };
}
