import { writeFileSync } from 'node:fs';
import { ON_DEMAND } from './entries.js';

/** Writes the file that Node loads in place of the modules in `ON_DEMAND`. `imports` in package.json gives bundlers those. */
export function writeOnDemand(): void {
  const lines = Object.entries(ON_DEMAND).flatMap(([name, { functions }], i) => [
    `let module${i};`,
    ...functions.map((f) => `exports.${f} = (...args) => (module${i} ??= require('./${name}.cjs')).${f}(...args);`),
  ]);
  writeFileSync('dist/on-demand.cjs', `// Loads each module at its first use.\n${lines.join('\n')}\n`);
}
