import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { format } from 'node:util';
import ts from 'typescript';
import { afterAll, describe, expect, test, vi } from 'vitest';

const pages = [...readdirSync('.'), ...readdirSync('docs').map((file) => `docs/${file}`)].filter((file) =>
  file.endsWith('.md'),
);

// Beside docs, so that the samples find the package by name and the examples by the same path.
const folder = mkdtempSync(resolve('.samples-'));
afterAll(() => rmSync(folder, { recursive: true }));

function samplesOf(page) {
  const text = readFileSync(page, 'utf8');
  return Array.from(text.matchAll(/^```ts\n(.*?)^```/gms), ({ 1: code, index }) => {
    const line = text.slice(0, index).split('\n').length;
    const file = resolve(folder, `${basename(page, '.md')}-${line}.ts`);
    writeFileSync(file, code);
    return { line, file, code };
  });
}

const samples = new Map(pages.map((page) => [page, samplesOf(page)] as const).filter(([, all]) => all.length > 0));

let program;
function compile() {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    resolve('.'),
  );
  const files = [...samples.values()].flat().map(({ file }) => file);
  return ts.createProgram([...files, 'src/core/chance/seedrandom.d.ts'], options);
}

describe.each([...samples])('%s', (_page, all) => {
  test.each(all)('the sample at line $line compiles', ({ file }) => {
    program ??= compile();
    const source = program.getSourceFile(file);
    const errors = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
    expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
  });

  test.each(all)('the sample at line $line runs, and prints what it says', async ({ file, code }) => {
    const printed = [];
    const log = vi.spyOn(console, 'log').mockImplementation((...values) => printed.push(format(...values)));
    await import(file).finally(() => log.mockRestore());
    const lines = printed.flatMap((text) => text.split('\n'));
    let next = 0;
    for (const [, promised] of code.matchAll(/\/\/ prints: (.*)/g)) {
      expect(lines.slice(next)).toContain(promised);
      next = lines.indexOf(promised, next) + 1;
    }
  });
});

test.each(pages)('the links in %s lead to files', (page) => {
  const links = readFileSync(page, 'utf8')
    .replaceAll(/```.*?```|`.*?`/gs, '')
    .matchAll(/\]\((?!https?:|#)([^)#]+)/g);
  const isBroken = ([, target]) => {
    const path = resolve(page, '..', target);
    return !ts.sys.fileExists(path) && !ts.sys.directoryExists(path);
  };
  expect([...links].filter(isBroken).map(([, target]) => target)).toEqual([]);
});

test.each(pages)('the links in %s lead to headings', (page) => {
  const anchorOf = ([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-');
  const isBroken = ([, file, anchor]) => {
    const text = readFileSync(file ? resolve(page, '..', file) : page, 'utf8');
    return !Array.from(text.matchAll(/^#+ (.*)/gm), anchorOf).includes(anchor);
  };
  const links = readFileSync(page, 'utf8').matchAll(/\]\(([\w./-]+\.md)?#([^)]+)\)/g);
  expect([...links].filter(isBroken).map(([link]) => link)).toEqual([]);
});
