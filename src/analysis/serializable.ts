/** A result after `JSON.stringify` and `JSON.parse`: each exact weight is a text of digits. */
export type Serialized<A> = A extends bigint
  ? string
  : A extends object
    ? { readonly [K in keyof A]: Serialized<A[K]> }
    : A;

const asDigits = (_key: string, value: unknown) => (typeof value === 'bigint' ? String(value) : value);

function toJSON(this: object): unknown {
  return JSON.parse(JSON.stringify({ ...this }, asDigits));
}

/** Lets `JSON.stringify` take a result that holds BigInts. The method is not enumerable, so the result is still plain data. */
export const serializable = <A extends object>(result: A): A =>
  Object.defineProperty(result, 'toJSON', { value: toJSON });
