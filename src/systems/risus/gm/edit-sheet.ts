import type { TypeOf } from '../../../core/data/codec.js';
import { raiseAll } from '../../../core/data/failure.js';
import { name, variant } from '../../../core/data/shapes.js';
import { findActor } from '../../../core/model/actor.js';
import type { RuleInput } from '../../../core/system/command.js';
import { actorOf, hpClashes } from '../character/actor.js';
import { updateDefeat } from '../character/damage.js';
import { addActor, companionsOf, removeActor, updateSides } from '../character/roster.js';
import { indexOfTrait, NO_TRAIT } from '../character/traits.js';
import type { Actor } from '../model/actor.js';
import { refuse } from '../model/messages.js';
import { type Sheet, sheetCodec } from '../model/sheet.js';
import type { ActorDraft, Definition, Table } from '../model/table.js';

const codec = variant('editSheet', {
  /** The id of the actor. */
  target: name,
  /** Its new sheet, with the same id. */
  sheet: sheetCodec,
});

/** 人物卡不可擅自修改: only the GM replaces a sheet. Statuses stay, and so do lost dice unless a trait states `current`. */
export interface EditSheetCommand extends TypeOf<typeof codec> {}

export const editSheetCommand: Definition<EditSheetCommand> = {
  codec,
  description: "Replaces an actor's sheet.",
  rule: editSheet,
};

function editSheet(table: Table, { target, sheet }: RuleInput<EditSheetCommand>): void {
  const actor = table.actor(target);
  if (sheet.id !== target) refuse('idChanged', { id: target }, ['sheet', 'id']);
  const pets = sheet.pets ?? [];
  if (actor.master !== null && pets.length > 0) refuse('companionsPets', {}, ['sheet', 'pets']);
  raiseAll(hpClashes(sheet, table.state.rules, ['sheet']));
  const formerOwner = actor.owner;
  rewrite(table, actor, sheet);

  for (const companion of companionsOf(table, actor)) {
    const pet = pets.find(({ id }) => id === companion.id);
    if (companion.kind === 'pet' && !pet && sheet.pets) {
      removeActor(table, companion);
      continue;
    }
    if (companion.kind === 'pet' && pet) rewrite(table, companion, { ...pet, side: actor.side });
    companion.side = actor.side;
    if (companion.owner === formerOwner) companion.owner = actor.owner;
  }
  for (const pet of pets) {
    const existing = findActor(table.state.actors, pet.id);
    if (existing?.master === actor.id && existing.kind === 'pet') continue;
    addActor(table, actorOf({ ...pet, side: actor.side }, table.state.rules, 'pet', actor));
  }
  updateSides(table);
}

function rewrite(table: Table, actor: ActorDraft, sheet: Sheet): void {
  const fresh = actorOf(sheet, table.state.rules, actor.kind);
  const dice = fresh.traits.map(
    ({ name, dice }, i) => sheet.traits?.[i]?.current ?? Math.max(0, dice - lostOf(actor, name)),
  );
  const { name, traits, life } = fresh;
  const card = actor.card.summons ? { summons: actor.card.summons, ...fresh.card } : fresh.card;
  const { owner = actor.owner, hidden = actor.hidden, revealed = actor.revealed, items = actor.items } = sheet;
  const side = actor.master === null ? sheet.side : actor.side;
  const wasEmpty = actor.dice.includes(0);
  Object.assign(actor, {
    name,
    side,
    owner,
    hidden,
    revealed,
    card,
    traits,
    life,
    dice,
    items,
  } satisfies Partial<Actor>);
  table.events?.push({ type: 'sheetEdited', actor: actor.id });
  // One who was healed but is still out stays out.
  if (wasEmpty !== dice.includes(0)) updateDefeat(table, actor);
}

function lostOf(actor: Actor, trait: string): number {
  const index = indexOfTrait(actor, trait);
  return index === NO_TRAIT ? 0 : actor.traits[index]!.dice - actor.dice[index]!;
}
