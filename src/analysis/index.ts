export * from './distribution/index.js';
