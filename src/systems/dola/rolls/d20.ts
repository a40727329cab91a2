import { highest, lowest, type Pool, sum } from '../../../core/chance/chance.js';
import { NONE } from '../../../core/data/json.js';
import { PARTY } from '../../../core/model/actor.js';
import { inScope, type Modifier } from '../../../core/model/modifier.js';
import { recordDeed, tracksDeed } from '../character/deeds.js';
import { addAttribute, effectsOn, type ModifierSink, type StatContext } from '../character/stats.js';
import type { Actor } from '../model/actor.js';
import { type Attribute, ATTRIBUTES } from '../model/attributes.js';
import type { D20Fields } from '../model/roll-events.js';
import type { MutableActor, Table } from '../model/table.js';

const PURPOSES = ['check', 'contest', 'initiative', 'attack', 'defence', 'spell', 'save'] as const;

/** Why a d20 is rolled. It is also the first of the roll's labels. */
export type Purpose = (typeof PURPOSES)[number];

/** The labels that the rules give rolls, which a command's `label` cannot claim. */
export const RULE_LABELS: readonly string[] = [...PURPOSES, ...ATTRIBUTES, 'melee', 'ranged'];

const POOLS: Readonly<Record<'normal' | 'advantage' | 'disadvantage', Pool>> = {
  normal: { count: 1, sides: 20, read: sum },
  advantage: { count: 2, sides: 20, read: highest },
  disadvantage: { count: 2, sides: 20, read: lowest },
};

// A verdict is one number, so that exact odds can merge the faces that share it.
const verdictOf = (success: boolean, fumble: boolean, natural20: boolean) =>
  (success ? 1 : 0) | (fumble ? 2 : 0) | (natural20 ? 4 : 0);
const isSuccess = (verdict: number) => (verdict & 1) !== 0;
const isFumble = (verdict: number) => (verdict & 2) !== 0;
const isNatural20 = (verdict: number) => (verdict & 4) !== 0;

/** The least total with which `passive` beats the total of `active`. Ties go to the party, or else to the active one. */
export const totalToResist = (total: number, active: Actor, passive: Actor): number =>
  passive.side === PARTY && active.side !== PARTY ? total : total + 1;

/** The least total that passes a difficulty. A tie favours the party: its members pass, and others fail. */
export const totalToPass = (difficulty: number, actor: Actor): number =>
  actor.side === PARTY ? difficulty : difficulty + 1;

/** What decides a d20 roll before any die: its modifiers, its advantage, and whether it has dice at all. */
export class D20Terms implements ModifierSink {
  /** The sum of the modifiers. */
  net = 0;
  protected advantage = false;
  protected disadvantage = false;
  protected fixed: 'takeTen' | 'flat' | null = null;

  constructor(
    private readonly context: StatContext,
    private readonly roller: Actor,
    protected readonly purpose: Purpose,
    protected readonly attribute: Attribute,
    label: string | null = null,
    damageType: string | null = null,
    /** Takes the modifiers one by one, for an event. */
    protected readonly modifiers?: Modifier[],
  ) {
    const effects = effectsOn(context, roller);
    addAttribute(this, roller, attribute, effects);
    if (effects.length === 0 && roller.modifiers.length === 0) return;
    const labels = [purpose, attribute, label ?? purpose, damageType ?? purpose];
    for (const { source, name, level, effect } of effects) {
      if (effect.type === 'modifier' && inScope(effect, labels)) this.add(source, name, effect.value * level);
      else if (effect.type === 'advantage') this.advantage ||= inScope(effect, labels);
      else if (effect.type === 'disadvantage') this.disadvantage ||= inScope(effect, labels);
    }
    for (const timed of roller.modifiers) if (inScope(timed, labels)) this.add('timed', timed.name, timed.value);
  }

  /** The dice that are rolled, or `null` if the total is fixed. */
  get pool(): Pool | null {
    return this.fixed === null ? POOLS[this.diceMode()] : null;
  }

  add(source: string, name: string | null, value: number): void {
    this.net += value;
    if (value !== 0 || source === 'attribute') this.modifiers?.push({ source, name, value });
  }

  /** Makes it an opposed roll, on which an NPC takes 10 (NPC簡易規則). */
  asOpposed(): this {
    const { rules } = this.context;
    if (!this.roller.sheet.npc || rules.npcsRoll) return this;
    this.fixed = 'takeTen';
    this.add('takeTen', null, rules.npcRoll);
    return this;
  }

  /** Leaves the die out. */
  flat(): this {
    this.fixed = 'flat';
    return this;
  }

  protected diceMode(): keyof typeof POOLS {
    return this.advantage === this.disadvantage ? 'normal' : this.advantage ? 'advantage' : 'disadvantage';
  }
}

/** 擲骰檢定: one roll of 1d20 + an attribute. Set it up, then call {@link roll} or {@link rollAgainst} once. */
export class D20 extends D20Terms {
  /** Whether the kept die was a fumble, for the rule to act on. */
  fumbled = false;
  private isDeed = true;
  private others: readonly Actor[] = NONE;
  // The rest is for events only: in exact odds it describes any one of the rolls that share a verdict.
  private natural = 0;
  private dice = '';
  private faces: readonly number[] = NONE;

  constructor(
    private readonly table: Table,
    private readonly actor: MutableActor,
    purpose: Purpose,
    attribute: Attribute,
    label: string | null = null,
    damageType: string | null = null,
  ) {
    super(table.state, actor, purpose, attribute, label, damageType, table.events && []);
  }

  /** 優勢/劣勢: adds what the GM states. */
  withCircumstances(advantage = false, disadvantage = false, bonus = 0): this {
    this.advantage ||= advantage;
    this.disadvantage ||= disadvantage;
    if (bonus !== 0) this.add('gm', null, bonus);
    return this;
  }

  /** Says whether a fumble or a natural 20 counts as a deed. By default it does. */
  countsAsDeed(counts: boolean): this {
    this.isDeed = counts;
    return this;
  }

  /** Makes it an opposed roll against `others`. */
  opposed(others: readonly Actor[]): this {
    this.others = others;
    return this.asOpposed();
  }

  /** Rolls, and gives the total. */
  roll(): number {
    if (this.fixed !== null) return this.net;
    const natural = this.table.chance.roll(this.actor, this.purpose, POOLS[this.diceMode()]);
    this.afterRoll(natural <= this.table.state.rules.fumbleOn, natural === 20);
    return natural + this.net;
  }

  /** Rolls, and returns whether the total is at least `needed`. `fumbled` is set only if a fumble has any effect. */
  rollAgainst(needed: number, fumbleWears = false): boolean {
    if (this.fixed !== null) return this.net >= needed;
    const { table, actor } = this;
    const least = needed - this.net;
    const fumbleOn = fumbleWears || tracksDeed(actor, 'fumble') ? table.state.rules.fumbleOn : 0;
    const tracks20 = tracksDeed(actor, 'natural20');
    const verdict = table.chance.judge(actor, this.purpose, POOLS[this.diceMode()], (natural) =>
      verdictOf(natural >= least, natural <= fumbleOn, tracks20 && natural === 20),
    );
    this.afterRoll(isFumble(verdict), isNatural20(verdict));
    return isSuccess(verdict);
  }

  /** The event of this roll: the fields that all have, and these. */
  event<const Type extends string, const Fields>(type: Type, fields: Fields): { type: Type } & D20Fields & Fields {
    const event = {
      type,
      actor: this.actor.id,
      attribute: this.attribute,
      mode: this.fixed ?? this.diceMode(),
      dice: this.dice,
      faces: this.faces,
      adjusted: this.faces.length > 1 ? [this.natural] : this.faces,
      modifiers: this.modifiers ?? NONE,
      total: this.natural + this.net,
      fumble: this.fixed === null && this.natural <= this.table.state.rules.fumbleOn,
      natural20: this.natural === 20,
    };
    return Object.assign(event, fields);
  }

  private afterRoll(fumble: boolean, natural20: boolean): void {
    const { table, actor } = this;
    this.fumbled = fumble;
    this.natural = table.chance.reading;
    this.dice = table.chance.dice;
    this.faces = table.chance.faces;
    if (fumble && this.isDeed) recordDeed(table, actor, 'fumble', this.others);
    if (natural20 && this.isDeed) recordDeed(table, actor, 'natural20', this.others);
  }
}
