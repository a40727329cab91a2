import alea from 'seedrandom/lib/alea.js';

/** seedrandom's Alea. In Node, the first call loads it: see scripts/on-demand.ts. */
export const createAlea = alea;
