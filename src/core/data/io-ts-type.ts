import type * as t from 'io-ts';
import { ioTs } from './io-ts.js';

const typePrototype = () => ioTs().Type.prototype as object;

/** Acts as an empty object that inherits from io-ts's `Type`, for its methods and for `instanceof`. */
const inherited = new Proxy(
  {},
  {
    getPrototypeOf: typePrototype,
    has: (_, key) => key in typePrototype(),
    get: (_, key, codec): unknown => Reflect.get(typePrototype(), key, codec),
  },
);

/**
 * io-ts's `Type` as a base class, without its constructor. Extending `Type` itself would load io-ts and fp-ts, which
 * take a quarter of the time of an import. This one asks for them only when something is inherited.
 */
export const IoTsType = Object.assign(function () {}, {
  // Assigning a field that is not listed here would go through the proxy, which is slow.
  prototype: { __proto__: inherited, name: '', is: null, explain: null, inlineSchema: null },
}) as unknown as new <A>() => Pick<t.Type<A>, '_A' | '_O' | '_I' | 'pipe' | 'asDecoder' | 'asEncoder'>;
