import { sum } from '../../../../core/chance/chance.js';
import { NONE } from '../../../../core/data/json.js';
import { replaced } from '../../../../core/data/lists.js';
import { isAway } from '../../../../core/rules/readiness.js';
import { indexOfTrait } from '../../character/traits.js';
import type { RollOptions } from '../../classic/options.js';
import { inflictedBy, shownPenalties } from '../../combat/attack.js';
import { attackOn } from '../../combat/response.js';
import type { Attack } from '../../model/state.js';
import type { Table } from '../../model/table.js';
import type { EventOfType, Handlers, StoredStep } from './step.js';

type Rolled = Omit<EventOfType<'attacked'>, 'type'>;

/** Opens a prompt for each target of a stored roll. */
export function openStoredAttacks({ table, command }: StoredStep, rolled: Rolled): void {
  const { actor: by, trait, total, laterTotal, critical, isCounter } = rolled;
  const { team, volunteer, inappropriate = false } = command as RollOptions;
  const member = team?.find(({ actor }) => actor === volunteer);
  const attacker = table.read(by);
  const attack = {
    critical,
    isCounter,
    inappropriate,
    inflicts: inflictedBy(table.state, attacker, indexOfTrait(attacker, trait)),
    stake: {
      actor: volunteer ?? by,
      trait: member ? (member.trait ?? null) : trait,
      volunteered: volunteer !== undefined,
    },
    helps: NONE,
  };
  const penalties = shownPenalties(table.state, rolled.targets);
  const opened = rolled.targets.map((actor, i) => ({
    actor,
    by,
    total: i === 0 ? total : (laterTotal ?? total),
    shown: sum(rolled.adjusted) - penalties[i]!,
    ...attack,
  }));
  table.state.attacks = [...table.state.attacks, ...opened];
}

/** Closes the oldest attack on an actor, or the oldest by one opponent. */
export function closeAttack({ state }: Table, actor: string, opponent: string | undefined): Attack {
  const attack = attackOn(state, actor, opponent);
  state.attacks = state.attacks.filter((open) => open !== attack);
  return attack;
}

/** An attack on one who is out of the fight ends with no event. */
export function dropAttacksOnAbsent(table: Table): void {
  const hasLapsed = ({ actor }: Attack) => table.read(actor).defeated || isAway(table.state, table.read(actor));
  if (table.state.attacks.some(hasLapsed)) table.state.attacks = table.state.attacks.filter((open) => !hasLapsed(open));
}

export const attackHandlers: Handlers = {
  attacked(step, event) {
    if (!event.fizzled) openStoredAttacks(step, event);
  },
  covered({ table }, { actor }) {
    table.actor(actor).spent = table.state.inCombat;
  },
  helped({ table, command }, { actor: by, target, with: response, total: value }) {
    const added = value > 0 ? [{ by, with: response, value }] : NONE;
    if (table.read(by).master === target) {
      const master = table.actor(target);
      master.helps = [...master.helps.filter((help) => help.by !== by), ...added];
    } else if (command.type === 'help') {
      const attack = attackOn(table.state, target, command.opponent);
      table.state.attacks = replaced(table.state.attacks, attack, { ...attack, helps: [...attack.helps, ...added] });
    }
  },
  responded(step, event) {
    const { table, command, events, answered } = step;
    const [outcome, next] = events.slice(events.indexOf(event) + 1).filter(({ type }) => type !== 'traitDrawn');
    // A volunteer who takes the loss doubles the next roll of the team's leader.
    if (outcome?.type === 'hit') {
      table.actor(event.actor).avenging = (command as RollOptions).volunteer !== undefined;
      return;
    }
    step.answered = undefined;
    const costsAttacker = next?.type === 'diceLost' && next.cause === 'attack';
    if (costsAttacker && answered?.stake.volunteered) table.actor(event.by).avenging = true;
  },
  hit(step, { actor, by }) {
    step.resolved = step.answered ?? closeAttack(step.table, actor, by);
    step.answered = undefined;
  },
};
