/**
 * The Risus variant 進階團規則. See docs/risus.md.
 * @module trpg-rules/risus
 */
export { sheetOf } from './character/actor.js';
export { type CardNote, type CardOptions, formatCard, parseCard, type ParsedCard } from './card/index.js';
export { type Character, createCharacter } from './character/character.js';
export type { Order, Orders, Part, RisusCommand, RollOrder } from './model/commands.js';
export type { RisusEvent, SeenRisusEvent } from './model/events.js';
export { defaultRules, type HouseRules, type Rules } from './model/house-rules.js';
export type { Purpose } from './rolls/modifiers.js';
export { risusPhrases, type RisusPhrases } from './phrases/index.js';
export type { Item, Pet, Sheet, Summonable, Trait } from './model/sheet.js';
export * from './stand-alone.js';
export type { Actor, Allocation, Attack, Conjured, State, Status } from './model/state.js';
export type { Cure, Effect, StatusDefinition } from './model/status-definition.js';
export { type Risus, risus } from './system.js';
export type { ActorView, Numbers, RisusView } from './host/view.js';
