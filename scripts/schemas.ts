// Writes the JSON Schemas of the built package. Each field's description is its hover text.
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';

interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  description?: string;
  const?: unknown;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

const SYSTEMS = { risus: 'Risus', dola: 'Dola' };
const KINDS = ['sheet', 'rules', 'setup', 'command', 'event', 'save'];

/** A module that declares a constant of each schema's type, such as `risus_sheet`. */
const PROBE = resolve('.types/schemas.ts');
const probeText = Object.entries(SYSTEMS)
  .flatMap(([id, types]) => {
    const codecs = `import('./index.js').GameCodecs<import('./systems/${id}/index.js').${types}>`;
    return KINDS.map((kind) => `export declare const ${id}_${kind}: ${codecs}['${kind}']['_A'];`);
  })
  .join('\n');

/** Adds to each property in a schema the comment on the same property of `rootType`. */
function describe(root: Schema, rootType: ts.Type, checker: ts.TypeChecker): void {
  const seen = new Set<Schema>();
  const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);
  const typeOf = (symbol: ts.Symbol | undefined) => (symbol ? membersOf(checker.getTypeOfSymbol(symbol)) : []);
  const commentOn = (symbol: ts.Symbol) =>
    ts.displayPartsToString(symbol.getDocumentationComment(checker)).replaceAll(/\{@link\s+(\S+?)\s*\}/g, '$1');

  function visit(schema: Schema | false | undefined, types: readonly ts.Type[]): void {
    if (!schema || seen.has(schema)) return;
    seen.add(schema);
    visit(root.$defs?.[schema.$ref?.split('/').at(-1) ?? ''], types);
    for (const member of [...(schema.anyOf ?? []), ...(schema.oneOf ?? [])]) visit(member, types);
    visit(schema.items, types.flatMap((type) => type.getNumberIndexType() ?? []).flatMap(membersOf));
    visit(schema.additionalProperties, types.flatMap((type) => type.getStringIndexType() ?? []).flatMap(membersOf));

    const tag = schema.properties?.type?.const;
    const hasTag = (type: ts.Type) => typeOf(type.getProperty('type')).some((t) => t.isLiteral() && t.value === tag);
    const matching = tag === undefined ? types : types.filter(hasTag);
    for (const [key, property] of Object.entries(schema.properties ?? {})) {
      const symbols = matching.flatMap((type) => type.getProperty(key) ?? []);
      const comment = symbols.map(commentOn).find(Boolean);
      // A fixed value explains itself.
      if (comment && !('const' in property)) property.description = comment.replaceAll(/\s+/g, ' ');
      visit(property, symbols.flatMap(typeOf));
    }
  }
  visit(root, membersOf(rootType));
}

export async function writeSchemas(): Promise<void> {
  writeFileSync(PROBE, probeText);
  const program = ts.createProgram([PROBE], { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const constants = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(PROBE)!)!);

  const built = (name: string) => import(pathToFileURL(resolve(`dist/${name}.js`)).href);
  const { codecsOf } = await built('index');
  for (const constant of constants) {
    const [id = '', kind = ''] = constant.name.split('_');
    const convert = codecsOf((await built(id))[id])[kind]['~standard'].jsonSchema.input;
    const schema: Schema = { ...convert({ target: 'draft-2020-12' }), title: `${id} ${kind}` };
    describe(schema, checker.getTypeOfSymbol(constant), checker);
    mkdirSync(`dist/schemas/${id}`, { recursive: true });
    writeFileSync(`dist/schemas/${id}/${kind}.json`, JSON.stringify(schema));
  }
}
