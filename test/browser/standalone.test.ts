import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { toReplay, unwrap } from 'trpg-rules';
import { simulate } from 'trpg-rules/analysis';
import { createRoller } from 'trpg-rules/dice';
import { dola } from 'trpg-rules/dola';
import { risus } from 'trpg-rules/risus';
import { expect, onTestFinished, test } from 'vitest';
import { visit } from './browser.js';
import { narratorOf, playedByBot, sampleGame, sampleOf } from './table.js';

const SCRIPT = `
import * as rules from './trpg-rules.min.js';
import samples from './samples.js';

const { unwrap } = rules;
const fight = (system, phrases) => {
  const first = unwrap(rules.createGame(system, { seed: 'browser', actors: samples[system.id] }));
  let game = first;
  do game = unwrap(rules.submit(game, system.bot(rules.stateOf(game)))).game;
  while (rules.stateOf(game).inCombat);
  return {
    replay: rules.toReplay(unwrap(rules.fromReplay(system, rules.toReplay(game)))),
    wins: unwrap(rules.simulate(first, { trials: 50, seed: 'browser' })).wins,
    said: unwrap(rules.createNarrator(phrases['zh-TW'])).label({ type: 'startCombat' }),
  };
};

let isEvalRefused = false;
try {
  new Function('');
} catch {
  isEvalRefused = true;
}

document.querySelector('output').textContent = JSON.stringify({
  isEvalRefused,
  roll: unwrap(rules.createRoller('browser').roll('4d6kh3')),
  mean: unwrap(rules.distribution('3d6')).mean,
  seeds: new Set([rules.freshSeed(), rules.freshSeed()]).size,
  card: unwrap(rules.Risus.parseCard('名字：阿嵐\\n特徵：【劍術4】')).sheet.traits,
  risus: fight(rules.risus, rules.Risus.risusPhrases),
  dola: fight(rules.dola, rules.Dola.dolaPhrases),
});`;

/** Serves a page that has nothing but the built file, under a policy that allows only its own scripts. */
async function serve() {
  const samples = { risus: sampleOf(risus), dola: sampleOf(dola) };
  const files = new Map([
    ['/', '<!doctype html><script type="module" src="main.js"></script><output></output>'],
    ['/main.js', SCRIPT],
    ['/samples.js', `export default ${JSON.stringify(samples)}`],
    // Made by `npm run build`.
    ['/trpg-rules.min.js', readFileSync('dist/trpg-rules.min.js')],
  ]);
  const server = createServer(({ url }, response) => {
    response.setHeader('Content-Security-Policy', "default-src 'none'; script-src 'self'");
    response.setHeader('Content-Type', `text/${url === '/' ? 'html' : 'javascript'}; charset=utf-8`);
    response.writeHead(files.has(url) ? 200 : 404).end(files.get(url));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

function fightInNode(system) {
  const game = sampleGame(system);
  return {
    replay: toReplay(playedByBot(game)),
    wins: unwrap(simulate(game, { trials: 50, seed: 'browser' })).wins,
    said: narratorOf(game, 'zh-TW').label({ type: 'startCombat' }),
  };
}

test('the self-contained file plays as Node does, from a script tag, where eval is refused', async () => {
  const page = await visit(await serve());
  expect(JSON.parse(await page.locator('output').textContent())).toMatchObject({
    isEvalRefused: true,
    roll: unwrap(createRoller('browser').roll('4d6kh3')),
    mean: 10.5,
    seeds: 2,
    card: [{ name: '劍術', dice: 4 }],
    risus: fightInNode(risus),
    dola: fightInNode(dola),
  });
});
