import { sum } from '../../../../core/chance/chance.js';
import { NONE } from '../../../../core/data/json.js';
import { addStatus, deleteStatus } from '../../../../core/rules/status.js';
import { recordDeed } from '../../character/deeds.js';
import { findSkill } from '../../character/skills.js';
import { requireItem } from '../../equipment/inventory.js';
import { gainHp } from '../../healing/hit-points.js';
import type { Deed } from '../../model/content/deed.js';
import { heldStatusOf } from '../../model/content/status.js';
import { requireDefinition } from '../../statuses/statuses.js';
import { changeItem } from './items.js';
import type { Handlers, Step } from './step.js';

/** Counts a deed toward an actor's features. */
export const countDeed = ({ table }: Step, actor: string, deed: Deed): void =>
  recordDeed(table, table.actor(actor), deed);

interface StoredD20 {
  readonly actor: string;
  readonly fumble: boolean;
  readonly natural20: boolean;
}

export function countD20(step: Step, { actor, fumble, natural20 }: StoredD20): void {
  if (fumble) countDeed(step, actor, 'fumble');
  if (natural20) countDeed(step, actor, 'natural20');
}

function countCheck(step: Step, event: StoredD20 & { readonly success: boolean | null }): void {
  countD20(step, event);
  if (event.success !== null) countDeed(step, event.actor, event.success ? 'passCheck' : 'failCheck');
}

export const actorHandlers: Handlers = {
  checked: countCheck,
  contestRolled: countCheck,
  defenceRolled: countD20,
  spellRolled: countD20,
  saveRolled: countD20,
  attackRolled(step, event) {
    countD20(step, event);
    if (step.command.type !== 'attack' || event.using === null) return;
    step.status = requireItem(step.table.read(event.actor), event.using).attack?.status;
  },
  hit: (step, { by }) => countDeed(step, by, 'hit'),
  missed(step, { actor, by }) {
    countDeed(step, by, 'miss');
    countDeed(step, actor, 'dodge');
  },
  skillUsed(step, { actor: id, skill, mp }) {
    const actor = step.table.actor(id);
    step.status = findSkill(actor, skill)?.power.status;
    actor.mp = mp;
    actor.preparing = null;
  },
  prepared: ({ table }, { actor, skill, rounds }) => void (table.actor(actor).preparing = { skill, rounds }),
  preparationEnded: ({ table }, { actor }) => void (table.actor(actor).preparing = null),
  moved: ({ table }, { actor, to }) => void (table.actor(actor).position = to),
  placed: ({ table }, { actor, to }) => void (table.actor(actor).position = to),
  mpChanged: ({ table }, { actor, mp }) => void (table.actor(actor).mp = mp),
  damaged(step, { actor: id, amount, absorbed, hp }) {
    const { table, user } = step;
    const actor = table.actor(id);
    for (const share of absorbed) changeItem(actor, share.item, (item) => ({ hp: item.hp - share.amount }));
    actor.hp -= amount - sum(absorbed.map((share) => share.amount));
    if (amount > 0) countDeed(step, id, 'takeDamage');
    if (hp === 0 && user !== undefined && table.read(user).side !== actor.side) countDeed(step, user, 'defeatFoe');
  },
  healingRolled(step, { actor, resource }) {
    if (resource === 'hp' && step.user !== undefined) countDeed(step, actor, 'heal');
  },
  healed: ({ table }, { actor, amount }) => gainHp(table, table.actor(actor), amount, true),
  defeated(step, { actor: id }) {
    const actor = step.table.actor(id);
    // An edited sheet has counted its own.
    if (!actor.defeated) countDeed(step, id, 'fall');
    actor.defeated = true;
  },
  revived: ({ table }, { actor }) => void (table.actor(actor).defeated = false),
  statusApplied({ table, status }, { actor, level, turns }) {
    const held = heldStatusOf(requireDefinition(table.state, status!), turns ?? undefined, level);
    addStatus(table, table.actor(actor), held, false);
  },
  statusEnded: ({ table }, { actor, status }) => void deleteStatus(table, table.actor(actor), status),
  rested(step, { actor: id, kind }) {
    const actor = step.table.actor(id);
    actor.modifiers = NONE;
    countDeed(step, id, 'shortRest');
    if (kind === 'short') return;
    for (const item of actor.items) changeItem(actor, item.id, ({ maxHp }) => ({ hp: maxHp }));
    countDeed(step, id, 'longRest');
  },
};
