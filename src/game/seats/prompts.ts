import { copyJson } from '../../core/data/json.js';
import type { BaseActor } from '../../core/model/actor.js';
import { diceLabel } from '../../core/chance/chance.js';
import type { Prompt, Sight, SystemTypes } from '../../core/system/system.js';
import { type Game, nodeOf } from '../model/game.js';
import type { HistoryNode } from '../model/history-node.js';
import { type Seat, seatAmong } from './seat.js';
import { answerableRolls, blockingRoll, canWait } from '../model/waiting.js';
import { actorFinder, sightOf } from './sight.js';

/** Whom the game is waiting for. A `roll` prompt has the other fields, for those who know the actor's numbers. */
export interface GamePrompt extends Prompt {
  /** The seat that is to roll. */
  readonly seat?: string;
  /** What to roll, such as `2d6`. */
  readonly dice?: string;
  /** What the roll is for, such as `attack`. */
  readonly purpose?: string;
}

/** The prompts that `sight` allows. */
export function promptsIn<T extends SystemTypes>(node: HistoryNode<T>, sight: Sight): GamePrompt[] {
  const { state, config } = node;
  const find = actorFinder(node);
  const rolls = answerableRolls(node).flatMap((roll): GamePrompt[] => {
    const { seat, actor, purpose, count, sides } = roll;
    const prompt = { kind: 'roll', actor, ...(canWait(roll) && { canWait: true }) };
    if (sight.knows(find(actor)!)) return [{ ...prompt, seat, dice: diceLabel(count, sides), purpose }];
    return sight.sees(find(actor)!) ? [prompt] : [];
  });
  if (blockingRoll(node)) return rolls;
  const unseen = unseenIds(state.actors, sight);
  const seen = config.system.prompts(state).filter(({ actor }) => !unseen.has(actor));
  const disclosed = seen.map(({ by, answers, ...prompt }) => ({
    ...prompt,
    ...(by !== undefined && !unseen.has(by) && { by }),
    ...(answers && sight.knows(find(prompt.actor)!) && { answers }),
  }));
  return [...rolls, ...copyJson(disclosed)];
}

const unseenIds = (actors: readonly BaseActor[], sight: Sight) =>
  new Set(actors.filter((actor) => !sight.sees(actor)).map(({ id }) => id));

/** Whom the game is waiting for, as a seat sees it or, without one, as the GM does. */
export function prompts<T extends SystemTypes>(game: Game<T>, ...seat: [seat?: Seat]): readonly GamePrompt[] {
  const node = nodeOf(game);
  return promptsIn(node, sightOf(node, seatAmong(seat)));
}
