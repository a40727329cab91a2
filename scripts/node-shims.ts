// Two small files that Node loads in place of large ones. `imports` in package.json gives bundlers the large ones.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const CARD_FUNCTIONS = ['formatCard', 'parseCard', 'parseItems'];

export function writeNodeShims(): void {
  const write = (name: string, lines: readonly string[]) => writeFileSync(`dist/${name}`, `${lines.join('\n')}\n`);
  write('io-ts.cjs', [
    '// To import CommonJS, Node scans it for its exports. This file is far quicker to scan than io-ts.',
    "const t = require('io-ts');",
    ...Object.keys(createRequire(import.meta.url)('io-ts') as object).map((name) => `exports.${name} = t.${name};`),
  ]);
  write('cards-on-demand.cjs', [
    '// Loads the card parser at its first use.',
    ...CARD_FUNCTIONS.map((name) => `exports.${name} = (...args) => require('./cards.cjs').${name}(...args);`),
  ]);
}
