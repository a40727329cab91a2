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
import type { Handlers, StoredStep } from './step.js';

/** Counts a deed toward an actor's features. */
export const recordStoredDeed = ({ table }: StoredStep, actor: string, deed: Deed): void =>
  recordDeed(table, table.actor(actor), deed);

interface StoredD20 {
  readonly actor: string;
  readonly fumble: boolean;
  readonly natural20: boolean;
}

export function recordD20Deeds(step: StoredStep, { actor, fumble, natural20 }: StoredD20): void {
  if (fumble) recordStoredDeed(step, actor, 'fumble');
  if (natural20) recordStoredDeed(step, actor, 'natural20');
}

function recordCheckDeeds(step: StoredStep, event: StoredD20 & { readonly success: boolean | null }): void {
  recordD20Deeds(step, event);
  if (event.success !== null) recordStoredDeed(step, event.actor, event.success ? 'passCheck' : 'failCheck');
}

export const actorHandlers: Handlers = {
  checked: recordCheckDeeds,
  contestRolled: recordCheckDeeds,
  defenceRolled: recordD20Deeds,
  spellRolled: recordD20Deeds,
  saveRolled: recordD20Deeds,
  attackRolled(step, event) {
    recordD20Deeds(step, event);
    if (step.command.type !== 'attack' || event.using === null) return;
    step.status = requireItem(step.table.read(event.actor), event.using).attack?.status;
  },
  hit: (step, { by }) => recordStoredDeed(step, by, 'hit'),
  missed(step, { actor, by }) {
    recordStoredDeed(step, by, 'miss');
    recordStoredDeed(step, actor, 'dodge');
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
    if (amount > 0) recordStoredDeed(step, id, 'takeDamage');
    if (hp === 0 && user !== undefined && table.read(user).side !== actor.side)
      recordStoredDeed(step, user, 'defeatFoe');
  },
  healingRolled(step, { actor, resource }) {
    if (resource === 'hp' && step.user !== undefined) recordStoredDeed(step, actor, 'heal');
  },
  healed: ({ table }, { actor, amount }) => gainHp(table, table.actor(actor), amount, true),
  defeated(step, { actor: id }) {
    const actor = step.table.actor(id);
    // An edited sheet has counted its own.
    if (!actor.defeated) recordStoredDeed(step, id, 'fall');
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
    recordStoredDeed(step, id, 'shortRest');
    if (kind === 'short') return;
    for (const item of actor.items) changeItem(actor, item.id, ({ maxHp }) => ({ hp: maxHp }));
    recordStoredDeed(step, id, 'longRest');
  },
};
