export { formatCard } from './format.js';
export type { CardNote } from './notes.js';
export { type CardOptions, parseCard, type ParsedCard } from './parse.js';
