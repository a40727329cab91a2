import ts from 'typescript';

/**
 * The same module, with the value of each top-level constant marked as free of side effects. A user's bundler can then
 * drop those that are not used, such as codecs, from a built file that holds many.
 */
export function withPureConstants(source: string): string {
  const file = ts.createSourceFile('module.ts', source, ts.ScriptTarget.Latest, true);
  return file.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations.flatMap(({ initializer }) => initializer ?? []))
    .filter((value) => !ts.isArrowFunction(value) && !ts.isLiteralExpression(value))
    .reduceRight(
      // A mark on a call does not cover its arguments, nor a spread or a property that is read. One on a function does.
      (text, value) =>
        `${text.slice(0, value.pos)} /* @__PURE__ */ (() => (${value.getText()}))()${text.slice(value.end)}`,
      source,
    );
}
