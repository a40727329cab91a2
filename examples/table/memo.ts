/** A function that keeps its last answer, since the page is drawn far more often than the game changes. */
export function memo<Args extends readonly unknown[], A>(compute: (...args: Args) => A): (...args: Args) => A {
  let last: { readonly args: Args; readonly value: A } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, i) => arg === args[i])) last = { args, value: compute(...args) };
    return last.value;
  };
}
