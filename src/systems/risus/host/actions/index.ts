import { LIMITS } from '../../../../core/data/limits.js';
import { findActor } from '../../../../core/model/actor.js';
import {
  actionCost,
  anyone,
  anyoneWithRoom,
  anyOther,
  awayOrBack,
  cancelCheck,
  commonDrafts,
  data,
  LABEL,
  OPTIONAL_NUMBER,
  requestFields,
  several,
  TURNS,
} from '../../../../core/system/actions/common-drafts.js';
import {
  type ActionCatalogue,
  candidateOf,
  type DraftsByType,
  FLAG,
  GM_FLAG,
  groupsOf,
  optionsOf,
} from '../../../../core/system/actions/draft.js';
import { canRoll } from '../../character/readiness.js';
import { hasOpenPrompt } from '../../combat/turn.js';
import type { RisusCommand } from '../../commands/index.js';
import type { Actor } from '../../model/actor.js';
import type { State } from '../../model/state.js';
import { act, attack, help, respond } from './combat.js';
import { discard, give, stow, unstow, useItem } from './items.js';
import { type Context, isReady, rolled, traitsOf } from './rolls.js';
import { allocate, cure, dismiss, heal, summon } from './support.js';

const isQuiet = ({ state }: Context) => !hasOpenPrompt(state);

const drafts: DraftsByType<State, RisusCommand> = {
  respond: { actor: respond },
  allocate: { actor: allocate },
  attack: { actor: attack },
  help: { actor: help },
  heal: { actor: heal },
  repair: { actor: (actor, context) => rolled(actor, context, 'needsTrait', cure(actor, context, 'repair')) },
  putOut: { actor: (actor, context) => rolled(actor, context, 'team', cure(actor, context, 'putOut')) },
  wake: { actor: (actor, context) => [cure(actor, context, `wake ${actor.side}`)] },
  wash: { actor: (actor, context) => (context.forGm ? [{ ...cure(actor, context, 'wash'), listed: false }] : []) },
  useItem: { actor: useItem },
  summon: { actor: summon },
  wait: { actor: (actor, context) => [{ cost: actionCost(context), listed: isReady(actor, context) }] },
  dismiss: { actor: dismiss },
  give: { actor: give },
  discard: { actor: discard },
  stow: { actor: stow },
  unstow: { actor: unstow },
  check: {
    actor: (actor, context) => {
      // One who is out of the fight may only answer a request, which its label and difficulty decide.
      const tried = { trusted: !actor.away };
      const rulings = context.forGm && {
        difficulty: { ...OPTIONAL_NUMBER, ...tried },
        secret: { ...GM_FLAG, ...tried },
      };
      const fields = { label: { ...LABEL, unchecked: actor.away }, ...rulings };
      return rolled(actor, context, 'team', { fields, listed: actor.checkRequests.length > 0 });
    },
  },
  contest: {
    actor: (actor, context) => {
      if (!context.forGm) return [];
      // Which traits the other side can roll depends on who that is.
      const opponentTrait = { kind: 'text', max: LIMITS.name, optional: true, unchecked: true } as const;
      const fields = {
        opponent: { ...anyOther(context, 'contest'), alikeBy: (other: Actor) => canRoll(context.state, other) },
        opponentTrait,
        label: LABEL,
        stakes: GM_FLAG,
        secret: GM_FLAG,
      };
      return rolled(actor, context, 'team', { fields });
    },
  },
  act: { actor: (actor, context) => (context.forGm ? act(actor, context) : []) },
  advance: { actor: (actor) => [{ fields: { trait: optionsOf('trait', traitsOf(actor)) } }] },

  startCombat: {
    gm: (context) => {
      const sides = groupsOf(context.actors, ({ side }) => side).map(([first]) => first!.side);
      const first = { ...optionsOf('side', sides), optional: true };
      // Those who have withdrawn can be named, so naming may start a combat that could not start otherwise.
      const named = { who: { ...several(context), unchecked: true }, first: { ...first, unchecked: true } };
      return [
        { fields: { first }, listed: isQuiet(context) },
        { fields: named, ignores: ['needsTwoSides'] },
      ];
    },
  },
  endTurn: { gm: () => [{ listed: true }] },
  rest: { gm: (context) => [{ fields: { who: { ...several(context), optional: true } }, listed: isQuiet(context) }] },
  applyStatus: {
    gm: (context) => [
      {
        fields: {
          target: { ...anyone(context), trusted: true },
          status: { kind: 'option', of: 'status', pool: context.state.statuses.map(candidateOf) },
          turns: TURNS,
          difficulty: OPTIONAL_NUMBER,
          total: OPTIONAL_NUMBER,
          environmental: FLAG,
        },
      },
    ],
  },
  defineStatus: { gm: () => [{ fields: { status: data({ id: 'id', effects: [] }) } }] },
  adjust: {
    gm: ({ actors }) =>
      actors.map(({ id, traits, dice }) => {
        const candidates = traits.map(({ name, dice: max }, i) => ({
          value: name,
          min: 0 - dice[i]!,
          max: max - dice[i]!,
        }));
        return { fixed: { target: id }, fields: { dice: { kind: 'amounts', of: 'trait', candidates, total: null } } };
      }),
  },
  grantItem: {
    gm: (context) => [
      { fields: { target: anyoneWithRoom(context, ({ items }: Actor) => items), item: data({ name: 'name' }) } },
    ],
  },
  requestCheck: { gm: (context) => [{ fields: requestFields(context) }] },
  cancelCheck,
  withdraw: awayOrBack,
  rejoin: awayOrBack,
  ...commonDrafts,
};

/** Help names its `opponent` only to pick a later attack than the oldest. */
function canonical(state: State, command: RisusCommand): RisusCommand {
  if (command.type !== 'help') return command;
  const { opponent, ...rest } = command;
  const isForMaster = findActor(state.actors, command.actor)?.master === command.target;
  return isForMaster || state.attacks.find(({ actor }) => actor === command.target)?.by === opponent ? rest : command;
}

/** Every command of Risus, for `actions` and `choices`. */
export const actions: ActionCatalogue<State, RisusCommand> = { drafts, canonical };
