// The playground's static build on a local server, and ways to use it as a person does.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium, serve } from './browser.js';
import { COMMAND, ENV, ROOT, scratchFolder } from './command.js';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
/** Rooms of 5, 8 and -1 moves. */
export const THREE_ROOMS = '4 2\no.x*\n....\n5 3\no.x.*\n.xxx.\n*...*\n3 1\nox*\n0 0\n';

/** It only catches a hang. */
export const PATIENCE_MS = 90_000;

/** A look that throws, as one does while the page loads, is tried again. */
export const eventually = (look) => expect.poll(look, { timeout: PATIENCE_MS, interval: 25 });
/** Holds no element handle, since Puppeteer leaves a rejection unhandled when a page goes away under one. */
const propertyOf = (page, selector, name) =>
  eventually(() =>
    page.evaluate(([selector, name]) => document.querySelector(selector)[name], [selector, name]),
  );
export const textOf = (page, selector) => propertyOf(page, selector, 'textContent');
export const typedText = (page) => propertyOf(page, '#text', 'value');
export const linkTo = (rows, kind = 'clean') => `#v=1&kind=${kind}&grid=${rows}`;

/** Runs what the page hands on in a shell that has the built command. */
export function inShell(script, cwd = undefined) {
  const input = `gridsolve() { "${process.execPath}" "${COMMAND}" "$@"; }\nnpx() { "$@"; }\n${script}`;
  const { stdout, stderr } = spawnSync('sh', { input, cwd, env: ENV, encoding: 'utf8' });
  return { stdout, stderr };
}

/** Builds and serves the page for one test file, and starts a browser. */
export function usePlayground(launch) {
  const site = { folder: scratchFolder()('site') };
  beforeAll(async () => {
    await build({ root: join(ROOT, 'playground'), logLevel: 'warn', build: { outDir: site.folder } });
    site.server = await serve(site.folder);
    site.browser = await launch();
  });
  afterAll(async () => {
    await site.browser?.close();
    site.server?.close();
  });
  return site;
}

/** Returns `open`, which gives a new tab of Chromium. The test fails if the page throws. */
export function usePlaygroundInChromium() {
  const site = usePlayground(launchChromium);
  return async (fragment = '', { headers, ...options } = {}) => {
    const server = headers ? await serve(site.folder, headers) : site.server;
    const page = await site.browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
    page.setDefaultTimeout(PATIENCE_MS);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    onTestFinished(async () => {
      await page.close();
      if (headers) server.close();
      expect(errors).toEqual([]);
    });
    await page.goto(`${server.url}/${fragment}`);
    return page;
  };
}

/** Gives the middle of any cell on the screen, while the whole grid is in view. */
export async function cellFinder(page) {
  const [{ left, top, width, height }, columns, rows] = await page.evaluate(() => [
    document.getElementById('grid').getBoundingClientRect().toJSON(),
    document.getElementById('width').defaultValue,
    document.getElementById('height').defaultValue,
  ]);
  return (x, y) => ({ x: left + ((x + 0.5) * width) / columns, y: top + ((y + 0.5) * height) / rows });
}

/** Presses the mouse on the first `[x, y]`, and moves it through the rest. */
export async function drag(page, ...cells) {
  await page.evaluate(() => document.getElementById('grid').scrollIntoView({ block: 'nearest' }));
  const middleOf = await cellFinder(page);
  for (const [index, cell] of cells.entries()) {
    const { x, y } = middleOf(...cell);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

export async function pressWithControl(page, key) {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

/** Playwright and Puppeteer name this call differently. */
export function choose(page, selector, value) {
  return page.selectOption ? page.selectOption(selector, value) : page.select(selector, value);
}

/** Replaces the text through the clipboard and the keyboard, in either browser. */
export async function paste(page, text) {
  await page.evaluate((text) => {
    const copy = (event) => {
      event.clipboardData.setData('text/plain', text);
      event.preventDefault();
    };
    addEventListener('copy', copy, { once: true });
  }, text);
  await page.focus('#text');
  for (const key of 'acv') await pressWithControl(page, key);
}
