import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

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

/** Opens a page. The test fails on any error in it, and on any request to another origin. */
export async function visit(url, options?) {
  const viewport = { width: 1440, height: 900 };
  const page = await browser.newPage({ viewport, locale: 'en', reducedMotion: 'reduce', ...options });
  page.setDefaultTimeout(60_000);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('request', (sent) => new URL(sent.url()).origin !== new URL(url).origin && problems.push(sent.url()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(url);
  return page;
}
