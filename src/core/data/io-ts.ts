import { appendContext, failures, identity, success, Type, unknown } from 'io-ts';

/** The parts of io-ts that codecs use. In Node, the first call loads it: see scripts/on-demand.ts. */
export const ioTs = () => ({ appendContext, failures, identity, success, Type, unknown });
