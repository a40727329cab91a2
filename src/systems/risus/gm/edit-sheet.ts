import type { TypeOf } from '../../../core/data/codec.js';
import { NONE, sameJson } from '../../../core/data/json.js';
import { name, variant } from '../../../core/data/shapes.js';
import type { RuleInput } from '../../../core/system/command.js';
import { actorOf, actorSheetsIn, actorsOf } from '../character/actor.js';
import { sheetProblems } from '../character/check-sheet.js';
import { updateDefeat, withHeldDiceTrimmed } from '../character/damage.js';
import { addActor, companionsOf, removeActor, updateSides } from '../character/roster.js';
import { conditionOf } from '../character/sheet-of.js';
import { withDefinitionsOf } from '../character/status-effects.js';
import { indexOfTrait, NO_TRAIT } from '../character/traits.js';
import type { Actor } from '../model/actor.js';
import { refuse } from '../model/messages.js';
import { type Pet, sheetCodec } from '../model/sheet.js';
import type { Definition, MutableActor, Table } from '../model/table.js';

const codec = variant('editSheet', {
  /** The id of the actor. */
  target: name,
  /** Its new sheet, with the same id. */
  sheet: sheetCodec,
});

/** 人物卡不可擅自修改: only the GM replaces a sheet. What the new one does not state stays, lost dice included. */
export interface EditSheetCommand extends TypeOf<typeof codec> {}

export const editSheetCommand: Definition<EditSheetCommand> = {
  codec,
  description: "Replaces an actor's sheet.",
  checkInput: ({ sheet }) => sheetProblems(sheet, ['sheet']),
  rule: editSheet,
};

function editSheet(table: Table, { target, sheet }: RuleInput<EditSheetCommand>): void {
  const { state } = table;
  const actor = table.actor(target);
  if (sheet.id !== target) refuse('idChanged', { id: target }, ['sheet', 'id']);
  if (actor.master !== null && sheet.pets?.length) refuse('companionsPets', {}, ['sheet', 'pets']);
  state.statuses = withDefinitionsOf(sheet, state);
  const [, ...listed] = actorsOf(sheet, state, ['sheet']);
  const [, ...sheets] = actorSheetsIn(sheet, NONE).map(([own]) => own);
  const indexOf = ({ id, kind, master }: Actor) =>
    listed.findIndex((other) => other.id === id && other.kind === kind && other.master === master);
  const kept = new Set<number>();

  const edit = (edited: MutableActor, own: Pet | undefined, side: string, owner: string | null) => {
    const formerOwner = edited.owner;
    edited.side = side;
    edited.owner = own?.owner ?? owner;
    if (own) rewrite(table, edited, own);
    for (const companion of companionsOf(table, edited)) {
      const index = indexOf(companion);
      kept.add(index);
      if (index < 0 && (companion.kind === 'pet' ? sheet.pets : sheet.summoned)) removeActor(table, companion);
      else edit(companion, sheets[index], side, companion.owner === formerOwner ? edited.owner : companion.owner);
    }
  };
  edit(actor, sheet, actor.master === null ? sheet.side : actor.side, actor.owner);
  listed.forEach(({ kind, master }, i) => {
    if (!kept.has(i)) addActor(table, actorOf(sheets[i]!, state, kind, table.read(master!)));
  });
  updateSides(table);
}

/** The fields of a condition that an edit can change. The others have commands of their own. */
const EDITABLE = ['statuses', 'modifiers', 'conjured', 'spells', 'dismissals', 'luckUsed'] as const;

function rewrite(table: Table, actor: MutableActor, sheet: Pet): void {
  const fresh = actorOf(sheet, table.state, actor.kind, actor);
  const dice = fresh.traits.map(({ name, dice }, i) => {
    const stated = i === fresh.life ? sheet.life : sheet.traits![i]!.current;
    return stated === undefined ? Math.max(0, dice - diceLostFrom(actor, name)) : fresh.dice[i]!;
  });
  const { name, hidden, revealed, traits, life } = fresh;
  const { summons, meta } = actor.card;
  const card = { ...(summons && { summons }), ...(meta !== undefined && { meta }), ...fresh.card };
  const { items = actor.items } = sheet;
  const wasEmpty = actor.dice.includes(0);
  // An unchanged field keeps what a sheet cannot hold, such as a summoned item's delay.
  const before = conditionOf(table.state, actor);
  for (const field of EDITABLE) {
    if (sheet[field] !== undefined && !sameJson(before[field], sheet[field]))
      Object.assign(actor, { [field]: fresh[field] });
  }
  Object.assign(actor, { name, hidden, revealed, card, traits, life, dice, items } satisfies Partial<Actor>);
  actor.statuses = withHeldDiceTrimmed(actor);
  table.events?.push({ type: 'sheetEdited', actor: actor.id });
  // One who was healed but is still out stays out.
  if (wasEmpty !== dice.includes(0)) updateDefeat(table, actor);
}

function diceLostFrom(actor: Actor, trait: string): number {
  const index = indexOfTrait(actor, trait);
  return index === NO_TRAIT ? 0 : actor.traits[index]!.dice - actor.dice[index]!;
}
