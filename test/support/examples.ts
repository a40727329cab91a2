import { readFileSync } from 'node:fs';

/** The setup of the 4-against-4 scenario for the system with this id. */
export function exampleSetup(id) {
  const file = new URL(`../../examples/scenarios/${id}.json`, import.meta.url);
  const { system, ...setup } = JSON.parse(readFileSync(file, 'utf8'));
  return setup;
}
