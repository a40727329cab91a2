import { PARTY } from '../../../core/model/actor.js';
import { highest, lowest, type Pool, sum } from '../../../core/chance/chance.js';
import { type Mutable, NONE } from '../../../core/data/json.js';
import { inScope, type Modifier } from '../../../core/model/modifier.js';
import { type Attribute, ATTRIBUTES } from '../model/attributes.js';
import type { RollMode } from '../model/events.js';
import { counts, record } from '../character/features.js';
import type { Actor, Live, Table } from '../model/state.js';
import { addAttribute, effectsOn, type Tally } from '../character/stats.js';

const PURPOSES = ['check', 'contest', 'initiative', 'attack', 'defence', 'spell', 'save'] as const;

/** Why a d20 is rolled. It is also the first of the roll's labels. */
export type Purpose = (typeof PURPOSES)[number];

const RULE_WORDS: readonly string[] = [...PURPOSES, ...ATTRIBUTES, 'melee', 'ranged'];

/** What a command's `label` adds to a roll's labels. Calling a check `attack` or `str` does not make it one. */
export const ownLabel = (label: string | null): string | null => (label && !RULE_WORDS.includes(label) ? label : null);

const NORMAL: Pool = { count: 1, sides: 20, read: sum };
const ADVANTAGE: Pool = { count: 2, sides: 20, read: highest };
const DISADVANTAGE: Pool = { count: 2, sides: 20, read: lowest };

// What a rule may need to know of a roll against a number, as the bits of one verdict.
const SUCCESS = 1;
const FUMBLE = 2;
const NATURAL_20 = 4;

/** The least total with which `passive` beats the total of `active`. Ties go to the party, or else to the active one. */
export const toResist = (total: number, active: Actor, passive: Actor): number =>
  passive.side === PARTY && active.side !== PARTY ? total : total + 1;

/** 擲骰檢定: one roll of 1d20 + an attribute. Set it up, then call {@link open} or {@link against} once. */
export class D20 implements Tally {
  /** Whether the kept die was a fumble, for the rule to act on. */
  fumbled = false;
  private net = 0;
  private better = false;
  private worse = false;
  private fixed: 'takeTen' | 'flat' | null = null;
  // The rest is for events only: in exact odds it describes any one of the rolls that share a verdict.
  private readonly itemised: Modifier[] | undefined;
  private natural = 0;
  private dice = '';
  private faces: readonly number[] = NONE;

  constructor(
    private readonly table: Table,
    private readonly actor: Live,
    private readonly purpose: Purpose,
    private readonly attribute: Attribute,
    label: string | null = null,
    damageType: string | null = null,
  ) {
    this.itemised = table.events && [];
    const effects = effectsOn(table.state, actor);
    addAttribute(this, actor, attribute, effects);
    if (effects.length === 0 && actor.modifiers.length === 0) return;
    const labels = [purpose, attribute, label ?? purpose, damageType ?? purpose];
    for (const { source, name, level, effect } of effects) {
      if (effect.type === 'modifier' && inScope(effect, labels)) this.add(source, name, effect.value * level);
      else if (effect.type === 'advantage') this.better ||= inScope(effect, labels);
      else if (effect.type === 'disadvantage') this.worse ||= inScope(effect, labels);
    }
    for (const timed of actor.modifiers) if (inScope(timed, labels)) this.add('timed', timed.name, timed.value);
  }

  add(source: string, name: string | null, value: number): void {
    this.net += value;
    if (value !== 0 || source === 'attribute') this.itemised?.push({ source, name, value });
  }

  /** 優勢/劣勢: adds what the GM states. */
  stated(advantage = false, disadvantage = false, bonus = 0): this {
    this.better ||= advantage;
    this.worse ||= disadvantage;
    if (bonus !== 0) this.add('gm', null, bonus);
    return this;
  }

  /** NPC簡易規則: on an opposed roll, an NPC takes 10. */
  opposed(): this {
    const { rules } = this.table.state;
    if (!this.actor.sheet.npc || rules.npcsRoll) return this;
    this.fixed = 'takeTen';
    this.add('takeTen', null, rules.npcRoll);
    return this;
  }

  /** Leaves the die out. */
  flat(): this {
    this.fixed = 'flat';
    return this;
  }

  /** Rolls, and gives the total. */
  open(): number {
    if (this.fixed !== null) return this.net;
    const natural = this.table.chance.roll(this.actor, this.purpose, this.pool());
    this.fumbled = natural <= this.table.state.rules.fumbleOn;
    this.note(natural === 20);
    return natural + this.net;
  }

  /** Rolls, and tells whether the total is at least `needed`. A fumble is told only if it can cost something. */
  against(needed: number, fumbleWears = false): boolean {
    if (this.fixed !== null) return this.net >= needed;
    const { table, actor } = this;
    const least = needed - this.net;
    const fumbleOn = fumbleWears || counts(actor, 'fumble') ? table.state.rules.fumbleOn : 0;
    const top = counts(actor, 'natural20') ? NATURAL_20 : 0;
    const verdict = table.chance.judge(
      actor,
      this.purpose,
      this.pool(),
      (natural) => (natural >= least ? SUCCESS : 0) | (natural <= fumbleOn ? FUMBLE : 0) | (natural === 20 ? top : 0),
    );
    this.fumbled = (verdict & FUMBLE) !== 0;
    this.note((verdict & NATURAL_20) !== 0);
    return (verdict & SUCCESS) !== 0;
  }

  /** Completes the event that tells of this roll. */
  told<const E extends { readonly type: string }>(event: E): E & Told {
    const told = event as E & Mutable<Told>;
    const rolled = this.fixed === null;
    told.actor = this.actor.id;
    told.attribute = this.attribute;
    told.mode = this.fixed ?? (this.better === this.worse ? 'normal' : this.better ? 'advantage' : 'disadvantage');
    told.dice = this.dice;
    told.faces = this.faces;
    told.adjusted = this.faces.length > 1 ? [this.natural] : this.faces;
    told.modifiers = this.itemised ?? NONE;
    told.total = this.natural + this.net;
    told.fumble = rolled && this.natural <= this.table.state.rules.fumbleOn;
    told.natural20 = this.natural === 20;
    return told;
  }

  private pool(): Pool {
    return this.better === this.worse ? NORMAL : this.better ? ADVANTAGE : DISADVANTAGE;
  }

  private note(natural20: boolean): void {
    const { table, actor } = this;
    this.natural = table.chance.reading;
    this.dice = table.chance.dice;
    this.faces = table.chance.faces;
    if (this.fumbled) record(table, actor, 'fumble');
    if (natural20) record(table, actor, 'natural20');
  }
}

interface Told {
  readonly actor: string;
  readonly attribute: Attribute;
  readonly mode: RollMode;
  readonly dice: string;
  readonly faces: readonly number[];
  readonly adjusted: readonly number[];
  readonly modifiers: readonly Modifier[];
  readonly total: number;
  readonly fumble: boolean;
  readonly natural20: boolean;
}
