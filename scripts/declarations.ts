// Writes the declarations of src into .types. tsc alone drops the comments of fields whose types come from a codec.
import { readFileSync, rmSync } from 'node:fs';
import ts from 'typescript';
import { HoverText } from './hover-text.js';

const config: unknown = JSON.parse(readFileSync('tsconfig.build.json', 'utf8'));
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();
const hover = new HoverText(checker);

const argumentsOf = (type: ts.Type) => type.aliasTypeArguments ?? (type as ts.TypeReference).typeArguments ?? [];

function commentFields(literal: ts.TypeLiteralNode, types: readonly ts.Type[]): void {
  const fields = literal.members.filter(ts.isPropertySignature);
  const nameOf = ({ name }: ts.PropertySignature) => ('text' in name ? name.text : '');
  const tag = fields.find((field) => nameOf(field) === 'type')?.type;
  const matching = hover.tagged(
    types,
    tag && ts.isLiteralTypeNode(tag) ? (tag.literal as ts.StringLiteral).text : undefined,
  );
  for (const field of fields) {
    const { comment, types } = hover.field(matching, nameOf(field));
    const isKept = ts.getCommentRange(field).pos >= 0;
    if (comment && !isKept)
      ts.addSyntheticLeadingComment(field, ts.SyntaxKind.MultiLineCommentTrivia, `* ${comment} `, true);
    visit(field.type, types);
  }
  for (const index of literal.members.filter(ts.isIndexSignatureDeclaration))
    visit(index.type, hover.valuesOf(matching));
}

/** Walks a type as tsc wrote it out, beside the same type in the source. */
function visit(node: ts.TypeNode | undefined, types: readonly ts.Type[]): void {
  const visitArguments = (nodes: readonly ts.TypeNode[] = []) =>
    nodes.forEach((argument, i) =>
      visit(
        argument,
        types.flatMap((type) => hover.membersOf(argumentsOf(type)[i])),
      ),
    );
  if (!node) return;
  if (ts.isTypeLiteralNode(node)) commentFields(node, types);
  else if (ts.isUnionTypeNode(node)) node.types.forEach((member) => visit(member, types));
  else if (ts.isIntersectionTypeNode(node)) {
    const parts = types.flatMap((type) => (type.isIntersection() ? type.types : [type]));
    node.types.forEach((part) => visit(part, parts));
  } else if (ts.isTypeOperatorNode(node) || ts.isParenthesizedTypeNode(node)) visit(node.type, types);
  else if (ts.isArrayTypeNode(node)) visit(node.elementType, hover.entriesOf(types));
  else if (ts.isTupleTypeNode(node)) visitArguments(node.elements);
  else if (ts.isTypeReferenceNode(node) || ts.isImportTypeNode(node)) visitArguments(node.typeArguments);
}

function addComments<File extends ts.SourceFile | ts.Bundle>(file: File): File {
  for (const statement of (file as ts.SourceFile).statements.filter(ts.isVariableStatement)) {
    for (const declaration of statement.declarationList.declarations) {
      visit(declaration.type, hover.membersOf(checker.getTypeAtLocation(ts.getOriginalNode(declaration))));
    }
  }
  return file;
}

rmSync(options.outDir!, { recursive: true, force: true });
const emitted = program.emit(undefined, undefined, undefined, true, { afterDeclarations: [() => addComments] });
const errors = [...ts.getPreEmitDiagnostics(program), ...emitted.diagnostics];
if (errors.length > 0) {
  console.error(ts.formatDiagnostics(errors, ts.createCompilerHost(options)));
  process.exit(1);
}
