import type { Command, Game, Result, Seat, View } from 'trpg-rules';
import {
  type Advice,
  advise,
  chanceOfDefeat,
  chanceOfSuccess,
  chanceToHit,
  expectedLoss,
  odds,
  type Odds,
} from 'trpg-rules/analysis';
import type { Facts } from '../facts.js';
import { type SystemId, SYSTEMS } from '../systems/index.js';
import type { Aim } from '../systems/system.js';

/** What a button tells of its command. */
export interface Forecast {
  /**
   * What `value` is: the chance to hit, to avoid a hit, to succeed or to win the fight, or the amount healed on average.
   * With `nothing`, the command cannot change its targets.
   */
  readonly kind: 'hit' | 'avoid' | 'succeed' | 'win' | 'heal' | 'nothing';
  readonly value: number;
  /** For an attack: the harm done to foes on average, the chance to defeat a sole target, and the allies that it catches. */
  readonly harm?: number;
  readonly defeat?: number;
  readonly allies?: readonly string[];
  /** Whether it rests on a guess at numbers that the seat does not know. */
  readonly guessed: boolean;
}

/** What `odds` and `advise` tell a seat, from no more than it knows and guesses. */
export interface Forecaster {
  readonly forecast: (command: Aim) => Forecast | undefined;
  readonly hintFor: (actor: string) => Result<readonly Advice[]>;
  readonly isGuessing: boolean;
}

const isAttacked = ({ outcomes }: Odds, id: string) =>
  outcomes.some(({ decisions }) => decisions.some(({ type, actor }) => type === 'hit' && actor === id));

/** Whether an actor can gain any resource, or gain or lose a status. */
function canBenefit({ before, outcomes }: Odds, id: string): boolean {
  const [old, ...later] = [before, ...outcomes.map(({ summary }) => summary)].map(({ actors }) =>
    actors.find((actor) => actor.id === id),
  );
  return later.some(
    (now) =>
      JSON.stringify(now?.statuses) !== JSON.stringify(old!.statuses) ||
      now!.resources.some(({ current }, i) => current > (old!.resources[i]?.current ?? 0)),
  );
}

const total = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

/** The forecasts of one seat at one step. `guess` is how much stronger than ordinary it takes unknown foes to be. */
export function forecaster(
  game: Game,
  seat: Seat,
  view: View,
  actors: ReadonlyMap<string, Facts>,
  guess: number,
): Forecaster {
  const system = SYSTEMS[view.system as SystemId];
  const isUnknown = (id: string | undefined) => !actors.get(id!)?.known;
  const unknown = view.actors.filter(({ id }) => isUnknown(id));
  const guessesOf = (tough: boolean) => unknown.map((foe) => system.guess(foe, system.ordinaryStrength + guess, tough));
  const guesses = guessesOf(true);

  /** The odds of commands that can all be given, one after the other. */
  function ask(commands: readonly Aim[], target?: string): Odds[] {
    const answer = odds(game, commands as Command[], { seat, guesses, target, settle: true });
    const isWhole = answer._tag === 'Right' && answer.right.outcomes.some(({ skipped }) => skipped.length === 0);
    return isWhole ? [answer.right] : [];
  }

  function onTargets(command: Aim, targets: readonly string[]): Forecast | undefined {
    const each = targets.flatMap((id) => ask([command], id).map((answer) => ({ id, answer })));
    if (each.length === 0 || each.length < targets.length) return undefined;
    const guessed = targets.some(isUnknown);
    const harmTo = (some: typeof each) => total(some.map(({ id, answer }) => expectedLoss(answer, id)));
    const attacked = each.filter(({ id, answer }) => isAttacked(answer, id));
    if (attacked.length === 0) {
      const harm = harmTo(each);
      if (harm < 0) return { kind: 'heal', value: -harm, guessed };
      const isIdle = harm === 0 && !each.some(({ id, answer }) => canBenefit(answer, id));
      return isIdle && !guessed ? { kind: 'nothing', value: 0, guessed } : undefined;
    }
    const allies = attacked.filter(({ id }) => actors.get(id)!.side === actors.get(command.actor!)!.side);
    const foes = allies.length < attacked.length ? attacked.filter((one) => !allies.includes(one)) : attacked;
    const value = total(foes.map(({ id, answer }) => chanceToHit(answer, id))) / foes.length;
    const defeat = guessed || foes.length > 1 ? undefined : chanceOfDefeat(foes[0]!.answer, foes[0]!.id);
    return { kind: 'hit', value, harm: harmTo(foes), defeat, allies: allies.map(({ id }) => id), guessed };
  }

  /** Help counts only for the response that it names, so the helped actor is taken to give that one, with its best trait. */
  function ofResponse(command: Aim, defender: string, by: string | undefined): Forecast | undefined {
    const { type, opponent, with: how } = command;
    const response = { type: 'respond', actor: defender, with: how, ...(opponent !== undefined && { opponent }) };
    const answers =
      type === 'help' && how !== undefined
        ? actors.get(defender)!.resources.flatMap(({ name: trait }) => ask([command, { ...response, trait } as Aim]))
        : ask([command]);
    const [first] = answers;
    const guessed = isUnknown(by);
    if (!first) return undefined;
    if (by !== undefined && isAttacked(first, by)) return { kind: 'hit', value: chanceToHit(first, by), guessed };
    return { kind: 'avoid', value: 1 - Math.min(...answers.map((answer) => chanceToHit(answer, defender))), guessed };
  }

  function ofRoll(command: Aim, roller: string): Forecast | undefined {
    const [answer] = ask([command]);
    const isRolled = answer?.outcomes.some(({ decisions }) => decisions.some(({ actor }) => actor === roller));
    return answer && isRolled ? { kind: 'succeed', value: chanceOfSuccess(answer, roller), guessed: false } : undefined;
  }

  function targetsOf(command: Aim): readonly string[] {
    const area = new Set(system.areaOf?.(view, command).map(String));
    const caught = [...actors.values()].filter(({ cell }) => area.has(String(cell)));
    return command.targets ?? (command.target === undefined ? caught.map(({ id }) => id) : [command.target]);
  }

  function compute(command: Aim): Forecast | undefined {
    const { type, actor, target, opponent } = command;
    if (actor === undefined) return undefined;
    const attack = view.prompts.find((prompt) => prompt.kind === 'respond' && prompt.actor === (target ?? actor));
    if (attack && (type === 'respond' || type === 'help')) {
      return ofResponse(command, attack.actor, opponent ?? attack.by);
    }
    const aimed = onTargets(command, targetsOf(command));
    return aimed && aimed.kind !== 'nothing' ? aimed : (ofRoll(command, actor) ?? aimed);
  }

  const known = new Map<string, Forecast | undefined>();
  return {
    forecast(command) {
      const key = JSON.stringify(command);
      if (!known.has(key)) known.set(key, compute(command));
      return known.get(key);
    },
    hintFor: (actor) => advise(game, { actor, seed: 'hint', seat, guesses: guessesOf(false) }),
    isGuessing: unknown.length > 0,
  };
}
