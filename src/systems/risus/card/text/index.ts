export * from './lines.js';
export * from './patterns.js';
export * from './span.js';
