// Writes the JSON Schemas of the built package. Each field's description is its hover text.
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { GameCodecs, RuleSystem } from 'trpg-rules';
import ts from 'typescript';
import { HoverText } from './hover-text.js';

interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  title?: string;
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
function describe(root: Schema, rootType: ts.Type, hover: HoverText): void {
  const seen = new Set<Schema>();
  function visit(schema: Schema | false | undefined, types: readonly ts.Type[]): void {
    if (!schema || seen.has(schema)) return;
    seen.add(schema);
    visit(root.$defs?.[schema.$ref?.split('/').at(-1) ?? ''], types);
    for (const member of [...(schema.anyOf ?? []), ...(schema.oneOf ?? [])]) visit(member, types);
    visit(schema.items, hover.entriesOf(types));
    visit(schema.additionalProperties, hover.valuesOf(types));
    const matching = hover.tagged(types, schema.properties?.type?.const);
    for (const [key, property] of Object.entries(schema.properties ?? {})) {
      const { comment, types } = hover.field(matching, key);
      // A fixed value explains itself.
      if (comment && !('const' in property)) property.description = comment.replaceAll(/\{@link (\S+?) ?\}/g, '$1');
      visit(property, types);
    }
  }
  visit(root, hover.membersOf(rootType));
}

export async function writeSchemas(): Promise<void> {
  writeFileSync(PROBE, probeText);
  const program = ts.createProgram([PROBE], { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const constants = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(PROBE)!)!);

  const built = <Module>(name: string) => import(pathToFileURL(resolve(`dist/${name}.js`)).href) as Promise<Module>;
  const { codecsOf } = await built<typeof import('trpg-rules')>('index');
  for (const constant of constants) {
    const [id, kind] = constant.name.split('_') as [string, keyof GameCodecs];
    const system = (await built<Record<string, RuleSystem>>(id))[id]!;
    const convert = codecsOf(system)[kind]['~standard'].jsonSchema.input;
    const schema: Schema = { ...convert({ target: 'draft-2020-12' }), title: `${id} ${kind}` };
    // Nobody types a save, and the whole state's descriptions would double its schema.
    if (kind !== 'save') describe(schema, checker.getTypeOfSymbol(constant), new HoverText(checker));
    mkdirSync(`dist/schemas/${id}`, { recursive: true });
    writeFileSync(`dist/schemas/${id}/${kind}.json`, JSON.stringify(schema));
  }
}
