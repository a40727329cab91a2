// The entry of the self-contained file, for Foundry modules and script tags. The systems share names, so each is a namespace.
export * from './analysis/index.js';
export * from './dice/index.js';
export * from './index.js';
export * as Dola from './systems/dola/index.js';
export { dola } from './systems/dola/index.js';
export * as Risus from './systems/risus/index.js';
export { risus } from './systems/risus/index.js';
export * from './text/index.js';
