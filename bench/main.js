// Usage: npm run bench [-- SECTION…]
import { cpus } from 'node:os';

// boardgame.io reads this as it loads, and checks every move if it is not set.
process.env.NODE_ENV = 'production';

const SECTIONS = ['dice', 'play', 'odds', 'size', 'scale', 'wide', 'advise'];
// Advice takes longer than all the others together, so it runs only if it is named.
const asked = process.argv.length > 2 ? process.argv.slice(2) : SECTIONS.filter((section) => section !== 'advise');
if (asked.some((section) => !SECTIONS.includes(section))) {
  console.error(`The sections are ${SECTIONS.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus()[0].model}`);
for (const section of asked) await import(`./${section}.js`);
