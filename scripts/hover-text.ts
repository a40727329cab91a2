import ts from 'typescript';

/** Follows the fields of types, to find their comments. A list of types stands for their union. */
export class HoverText {
  constructor(readonly checker: ts.TypeChecker) {}

  membersOf = (type: ts.Type | undefined): readonly ts.Type[] => (type?.isUnion() ? type.types : type ? [type] : []);

  /** The types of the entries of lists. */
  entriesOf = (types: readonly ts.Type[]) => types.flatMap((type) => this.membersOf(type.getNumberIndexType()));

  /** The types of the values of records. */
  valuesOf = (types: readonly ts.Type[]) => types.flatMap((type) => this.membersOf(type.getStringIndexType()));

  /** The members of a union whose `type` field is `tag`, or all of them without one. */
  tagged(types: readonly ts.Type[], tag: unknown): readonly ts.Type[] {
    const isTag = (type: ts.Type) => type.isLiteral() && type.value === tag;
    return tag === undefined ? types : types.filter((type) => this.field([type], 'type').types.some(isTag));
  }

  /** A field's comment on one line, if it has one, and its types. */
  field(types: readonly ts.Type[], name: string): { comment: string | undefined; types: readonly ts.Type[] } {
    const symbols = types.flatMap((type) => type.getProperty(name) ?? []);
    const comments = symbols.map((symbol) => ts.displayPartsToString(symbol.getDocumentationComment(this.checker)));
    return {
      comment: comments.find(Boolean)?.replaceAll(/\s+/g, ' '),
      types: symbols.flatMap((symbol) => this.membersOf(this.checker.getTypeOfSymbol(symbol))),
    };
  }
}
