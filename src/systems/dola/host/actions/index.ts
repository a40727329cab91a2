import { LIMITS } from '../../../../core/data/limits.js';
import { findActor } from '../../../../core/model/actor.js';
import {
  actionCost,
  ANY_NUMBER,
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
  GM_FLAG,
  optionalNumber,
  optionsOf,
} from '../../../../core/system/actions/draft.js';
import { defaultWeapon } from '../../combat/attack.js';
import type { DolaCommand } from '../../commands/index.js';
import { ATTRIBUTES } from '../../model/attributes.js';
import type { Actor } from '../../model/actor.js';
import type { State } from '../../model/state.js';
import { discard, enhance, equip, give, pickUp } from './items.js';
import { move } from './move.js';
import {
  ANY_CELL,
  attack,
  type Context,
  isOnTurn,
  prepare,
  rollOptions,
  takesSeveral,
  useItem,
  useSkill,
} from './powers.js';

const attribute = { ...optionsOf('attribute', ATTRIBUTES), trusted: true };

const isDefeated = ({ defeated }: Actor) => defeated;

const checkFields = (context: Context) => ({
  attribute,
  label: LABEL,
  difficulty: context.forGm && OPTIONAL_NUMBER,
  ...rollOptions(context),
});

/** The drafts of a command that takes a turn in combat. For `choices`, leaving out those who wait spares a dry run of each. */
const needingTurn =
  <Draft>(draftsOf: (actor: Actor, context: Context) => readonly Draft[]) =>
  (actor: Actor, context: Context) =>
    context.listedOnly && context.state.inCombat && !isOnTurn(actor, context) ? [] : draftsOf(actor, context);

const drafts: DraftsByType<State, DolaCommand> = {
  useSkill: { actor: needingTurn(useSkill) },
  prepare: { actor: needingTurn(prepare) },
  attack: { actor: needingTurn(attack) },
  useItem: { actor: needingTurn(useItem) },
  equip: { actor: needingTurn(equip) },
  give: { actor: needingTurn(give) },
  pickUp: { actor: needingTurn(pickUp) },
  discard: { actor: discard },
  enhance: { actor: enhance },
  move: { actor: needingTurn(move) },
  cancelPreparation: { actor: ({ preparing }) => [{ listed: preparing !== null }] },
  check: {
    actor: ({ checkRequests }, context) => {
      if (!context.listedOnly) return [{ fields: checkFields(context) }];
      // `choices` lists only the checks that the GM has called for.
      const asked = new Set(checkRequests.flatMap(({ attribute }) => attribute ?? []));
      return asked.size === 0 ? [] : [{ fields: { attribute: optionsOf('attribute', [...asked]) }, listed: true }];
    },
  },
  improvise: {
    actor: (_, context) => {
      const description = { kind: 'text', max: LIMITS.prose } as const;
      const cost = actionCost(context);
      return [
        { fields: { description, label: LABEL, secret: context.forGm && GM_FLAG }, cost },
        { fields: { description, ...checkFields(context) }, cost },
      ];
    },
  },
  contest: {
    actor: (_, context) => {
      const theirs = {
        against: { ...attribute, optional: true },
        opponentAdvantage: GM_FLAG,
        opponentDisadvantage: GM_FLAG,
      };
      const fields = {
        attribute,
        opponent: { ...anyOther(context, 'contest'), alikeBy: isDefeated },
        label: LABEL,
        ...theirs,
        ...rollOptions(context),
      };
      return context.forGm ? [{ fields }] : [];
    },
  },
  learn: { actor: () => [{ fields: { skill: data({ id: '?' }), mentor: { kind: 'text', max: LIMITS.name } } }] },
  endTurn: { actor: needingTurn(() => [{ listed: true }]), gm: () => [{}] },

  ...commonDrafts,
  endCombat: { gm: () => [{ listed: true }] },
  startCombat: {
    gm: (context) => {
      const who = { ...several(context), unchecked: true };
      // Those who have withdrawn can be named, so naming may start a combat that could not start otherwise.
      return [
        { fields: { secret: GM_FLAG }, listed: true },
        { fields: { who, secret: GM_FLAG }, ignores: ['needsTwoSides'] },
      ];
    },
  },
  withdraw: awayOrBack,
  rejoin: awayOrBack,
  setTurnOrder: {
    gm: (context) => {
      const placed = new Set(context.state.order.flatMap(({ actors }) => actors));
      return [{ fields: { order: { ...several(context), alikeBy: ({ id }) => placed.has(id) } } }];
    },
  },
  requestCheck: { gm: (context) => [{ fields: { ...requestFields(context), attribute } }] },
  cancelCheck,
  damage: {
    gm: (context) => {
      const notation = { kind: 'text', max: LIMITS.prose, example: '1d6', unchecked: true } as const;
      const fields = {
        targets: { ...several(context), sharedAs: 'damage', alikeBy: isDefeated },
        damageType: LABEL,
        secret: GM_FLAG,
      };
      return [{ ...ANY_NUMBER, min: 0 }, notation].flatMap((amount) => [
        { fields: { ...fields, amount } },
        { fields: { ...fields, amount, save: attribute, difficulty: ANY_NUMBER } },
      ]);
    },
  },
  setTerrain: {
    gm: () => [
      { fields: { kind: { ...optionsOf('terrain', ['wall', 'difficult', 'open']), trusted: true }, cells: data([]) } },
    ],
  },
  rest: {
    gm: (context) =>
      (['short', 'long'] as const).map((kind) => ({
        fixed: { kind },
        fields: {
          who: { ...several(context), optional: true },
          log: data([], true),
          repair: kind === 'short' && data([], true),
        },
        listed: true,
      })),
  },
  setTown: { gm: () => [{ fields: { level: { ...ANY_NUMBER, min: 0 } } }] },
  defineStatus: { gm: () => [{ fields: { status: data({ id: '?' }) } }] },
  applyStatus: {
    gm: (context) => {
      const defined = { kind: 'option', of: 'status', pool: context.state.definitions.map(candidateOf) } as const;
      return [defined, data({ id: '?' })].map((status) => ({
        fields: {
          target: anyoneWithRoom(context, ({ statuses }) => statuses),
          status,
          turns: TURNS,
          level: optionalNumber(1, 1000),
        },
      }));
    },
  },
  adjust: {
    gm: (context) => {
      const [target, points] = [
        { ...anyone(context), trusted: true },
        { hp: OPTIONAL_NUMBER, mp: OPTIONAL_NUMBER },
      ];
      return [
        { fields: { target, hp: ANY_NUMBER, mp: OPTIONAL_NUMBER } },
        { fields: { target, mp: ANY_NUMBER } },
        { fields: { target, position: ANY_CELL, ...points }, ignores: ['cellOccupied'] },
        { fixed: { position: null }, fields: { target, ...points } },
      ];
    },
  },
  grantItem: { gm: (context) => [{ fields: { target: anyone(context), item: data({ id: '?', weight: 0 }) } }] },
  grantFeature: {
    gm: (context) => [
      { fields: { target: anyoneWithRoom(context, ({ features }: Actor) => features), feature: data({ id: '?' }) } },
    ],
  },
  removeFeature: {
    gm: ({ actors }) =>
      actors.map(({ id, features }) => ({
        fixed: { target: id },
        fields: { feature: { kind: 'option', of: 'feature', pool: features.map(candidateOf) } },
      })),
  },
};

/** A rest says its kind, an attack its weapon, `equip` each item once, and an item that can take several targets has `targets` where any other has `target`. */
function canonical(state: State, command: DolaCommand): DolaCommand {
  if (command.type === 'rest') return { kind: 'short', ...command };
  if (command.type === 'equip') {
    const lists = (['hands', 'wear', 'remove'] as const).flatMap((field) =>
      command[field] ? [[field, [...new Set(command[field])]] as const] : [],
    );
    return { ...command, ...Object.fromEntries(lists) };
  }
  if (command.type === 'attack' && command.using === undefined && !command.unarmed) {
    const actorOf = (id: string) => findActor(state.actors, id)!;
    const weapon = defaultWeapon(state, actorOf(command.actor), command.targets.map(actorOf));
    return weapon ? { ...command, using: weapon.id } : command;
  }
  if (command.type !== 'useItem') return command;
  const { target, targets = target === undefined ? undefined : [target], ...rest } = command;
  const use = findActor(state.actors, command.actor)?.items.find(({ id }) => id === command.item)?.use;
  if (!targets || !use) return command;
  return takesSeveral(use) ? { ...rest, targets } : { ...rest, target: targets[0]! };
}

/** Every command of Dola, for `actions` and `choices`. */
export const actions: ActionCatalogue<State, DolaCommand> = { drafts, canonical, cellOf: ({ position }) => position };
