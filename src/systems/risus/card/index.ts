export { formatCard } from './format.js';
export type { CardNote } from './notes.js';
export { type CardOptions, parseCard, type ParsedCard, type ParsedItems, parseItems } from './parse.js';
