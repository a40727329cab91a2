import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

let browser;

beforeAll(async () => {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find((file) => existsSync(file));
  if (!executablePath) throw new Error('The browser tests need `chromium` on PATH.');
  // Playwright itself turns off sync, updates and other background networking.
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
});

afterAll(() => browser?.close());

/** Loading a page anew is much quicker than opening a tab, and as clean once its storage is cleared. */
const tabs = new Map();
const problems = [];

async function openTab(options) {
  const viewport = { width: 1440, height: 900 };
  const context = await browser.newContext({ viewport, locale: 'en', reducedMotion: 'reduce', ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  page.on('pageerror', (error) => problems.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('request', (sent) => new URL(sent.url()).origin.startsWith('http://127.0.0.1:') || problems.push(sent.url()));
  return page;
}

afterEach(() => expect(problems.splice(0)).toEqual([]));

/** Takes the errors that the pages have had, for a test that causes some. */
export const takeErrors = () => problems.splice(0);

const forget = (page) =>
  page.evaluate(() => location.host && [localStorage, sessionStorage].forEach((storage) => storage.clear()));

/** Loads a page. The test fails on any error in it, and on any request that would leave the machine. */
export async function visit(url, options = {}) {
  const kind = JSON.stringify(options);
  if (!tabs.has(kind)) tabs.set(kind, await openTab(options));
  const page = tabs.get(kind);
  await page.unrouteAll();
  await forget(page);
  await page.goto(url);
  return page;
}
