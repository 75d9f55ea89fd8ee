// The playground's static build, driven in real Chromium.
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium, serve } from '../support/browser.js';
import { ROOT, scratchFolder } from '../support/command.js';

const outDir = scratchFolder()('site');
const PATIENCE = { timeout: 30_000 };
// People keep these links: this one must open in every release.
const VERSION_1_LINK = '#v=1&kind=clean&grid=o..*-....&roundTrip=1';
const SMALL_ROOM = '#v=1&kind=clean&grid=o..*-....-....';

let browser;
let server;
beforeAll(async () => {
  await build({ root: join(ROOT, 'playground'), logLevel: 'warn', build: { outDir } });
  [browser, server] = await Promise.all([launchChromium(), serve(outDir)]);
});
afterAll(async () => {
  await browser?.close();
  server?.close();
});

async function open(fragment, options) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${server.url}/${fragment}`);
  return page;
}

const textOf = (page, selector) => expect.poll(() => page.textContent(selector), PATIENCE);

/** The middle of a cell of the 4 × 3 room, on the screen. */
async function cell(page, x, y) {
  const box = await page.locator('#grid').boundingBox();
  return [box.x + ((x + 0.5) * box.width) / 4, box.y + ((y + 0.5) * box.height) / 3];
}

test('a link opens its puzzle, and an edit makes a new link', async () => {
  const page = await open(VERSION_1_LINK);
  await textOf(page, '#moves').toBe('6 moves');
  await page.uncheck('#round-trip');
  await expect.poll(() => page.url(), PATIENCE).toMatch(/#v=1&kind=clean&grid=o\.\.\*-\.\.\.\.$/);
  await textOf(await open(new URL(page.url()).hash), '#moves').toBe('3 moves');
});

test.each(['#v=1&kind=clean&grid=<img src=x>', '#v=2&kind=clean&grid=o*'])(
  'the link %s is refused in words',
  async (fragment) => {
    const page = await open(fragment);
    await textOf(page, '#error').toMatch(/^This link cannot be opened/);
    expect(await page.locator('#error *').count()).toBe(0);
  },
);

test('the mouse draws, drags and erases, and each edit is solved', async () => {
  const page = await open(SMALL_ROOM);
  await page.mouse.move(...(await cell(page, 1, 0)));
  await page.mouse.down();
  await textOf(page, '#moves').toBe('5 moves');
  await page.mouse.move(...(await cell(page, 1, 2)));
  await page.mouse.up();
  await textOf(page, '#moves').toBe('No solution');
  await page.mouse.click(...(await cell(page, 1, 2)));
  await textOf(page, '#moves').toBe('7 moves');
  expect(await page.inputValue('#text')).toBe('ox.*\n.x..\n....');
});

test('the keyboard draws', async () => {
  const page = await open(SMALL_ROOM);
  await page.getByLabel('Robot').check();
  for (const key of ['Tab', 'ArrowDown', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await textOf(page, '#moves').toBe('5 moves');
  await textOf(page, '#cursor').toBe('x 0, y 2: robot.');
});

test.each(['light', 'dark'])('a finger draws on a phone, and the %s page fits it', async (colorScheme) => {
  const page = await open(SMALL_ROOM, {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    colorScheme,
  });
  await page.locator('[name=tool][value="*"]').tap();
  await page.touchscreen.tap(...(await cell(page, 3, 2)));
  await textOf(page, '#moves').toBe('5 moves');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('pasted text is solved, and an error points at its line', async () => {
  const page = await open('');
  await page.getByLabel('Gather', { exact: true }).check();
  await page.fill('#text', '*...*\n.....\n.....\n.....\n*...*');
  await textOf(page, '#moves').toBe('12 moves');
  await page.fill('#text', '*...*\n.....\n..?..');
  await textOf(page, '#error').toMatch(/^line 3, column 3: /);
  await textOf(page, '#gutter mark').toBe('3');
});

test('every example is solved, and an edit cancels a long search', async () => {
  const page = await open('');
  for (const name of await page.locator('#examples optgroup option').allTextContents()) {
    await page.selectOption('#examples', name);
    await textOf(page, '#proof').toBe(name === 'A long search' ? 'not proven' : 'proven');
    await textOf(page, '#moves').toMatch(/^\d+ moves$/);
  }
  await page.selectOption('#examples', 'A long search');
  await textOf(page, '#detail').toMatch(/still searching/);
  const [searcher] = page.workers();
  await page.click('#clear');
  await textOf(page, '#moves').toBe('0 moves');
  await expect.poll(() => page.workers().includes(searcher), PATIENCE).toBe(false);
});

test('the solution plays, pauses and steps', async () => {
  const page = await open('');
  await textOf(page, '#counter').toBe('0 / 81');
  const picture = () => page.locator('#grid').screenshot();
  const atStart = await picture();
  await page.click('#forward');
  await textOf(page, '#counter').toBe('1 / 81');
  expect(await picture()).not.toEqual(atStart);
  await page.click('#back');
  expect(await picture()).toEqual(atStart);

  await page.click('#play');
  await textOf(page, '#counter').not.toBe('0 / 81');
  await page.getByText('Pause').click();
  const paused = await page.textContent('#counter');
  await page.waitForTimeout(500);
  expect(await page.textContent('#counter')).toBe(paused);
});

test('the race charts both engines', async () => {
  const page = await open('');
  await page.click('#race');
  await textOf(page, '#chart').toMatch(/gave the same answers/);
  expect(await page.locator('.bar.wasm, .bar.ts').count()).toBe(6);
});
