// In Chromium: the playground under fingers, 360 pixels wide.
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import {
  cellFinder,
  eventually,
  linkTo,
  PHONE,
  textOf,
  typedText,
  usePlaygroundInChromium,
} from '../support/playground.js';

const open = usePlaygroundInChromium();

/** Returns `touch(phase, ...fingers)`, which takes every finger that is down. */
async function touchScreenOf(page) {
  const session = await page.context().newCDPSession(page);
  return (phase, ...fingers) =>
    session.send('Input.dispatchTouchEvent', {
      type: `touch${phase}`,
      touchPoints: fingers.map((finger, id) => ({ ...finger, id })),
    });
}

/** Returns a way to ask for every place and size that the grid has had since. */
async function watchLayout(page) {
  const boxes = await page.evaluateHandle(() => {
    const seen = new Set();
    const look = () => seen.add(JSON.stringify(document.getElementById('grid').getBoundingClientRect()));
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
    return seen;
  });
  return () => boxes.evaluate((seen) => [...seen]);
}

test('a drag at 60 events a second stays in its row, and the layout is still', async () => {
  const page = await open('', PHONE);
  await textOf(page, '#proof').toBe('proven');
  const rows = (await page.inputValue('#text')).split('\n');
  const [touch, middleOf, layouts] = await Promise.all([
    touchScreenOf(page),
    cellFinder(page),
    watchLayout(page),
  ]);
  await touch('Start', middleOf(0, 3));
  const moves = [];
  for (let event = 1; event <= 60; event++) {
    moves.push(touch('Move', middleOf(event / 4, 3)));
    await pause(1000 / 60);
  }
  await Promise.all(moves);
  await touch('End');
  await typedText(page).toBe(rows.with(3, 'x'.repeat(16)).join('\n'));
  await textOf(page, '#moves').toBe('No solution');
  expect(await layouts()).toHaveLength(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.tap('#undo');
  await typedText(page).toBe(rows.join('\n'));
});

test.each(['A small flat', 'Sixty targets', 'A vault', 'Ten pieces'])(
  'with "%s", the count, the grid, Undo and the sizes share a screen, and nothing covers the grid',
  async (example) => {
    const page = await open('', PHONE);
    await page.selectOption('#examples', example);
    await page.evaluate(() => scrollTo(0, 0));
    const edgesOf = async (selector) => {
      const { y, height } = await page.locator(selector).boundingBox();
      return { top: y, bottom: y + height };
    };
    for (const selector of ['#moves', '#grid', '#undo', '#width', '#height']) {
      expect((await edgesOf(selector)).bottom).toBeLessThanOrEqual(PHONE.viewport.height);
    }
    await page.evaluate(() => scrollTo(0, 250));
    expect((await edgesOf('#verdict')).bottom).toBeLessThan((await edgesOf('#grid')).top);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  },
);

test('a long cost stays on the screen with its badge and Resume', async () => {
  const page = await open(linkTo('o*'), PHONE);
  await textOf(page, '#proof').toBe('proven');
  const overflow = await page.evaluate(() => {
    const words = { moves: 'Cost 1234.828427', proof: 'not proven', stop: 'Resume' };
    for (const [id, text] of Object.entries(words))
      Object.assign(document.getElementById(id), { textContent: text, hidden: false });
    const { scrollWidth, clientWidth } = document.querySelector('.headline');
    return scrollWidth - clientWidth;
  });
  expect(overflow).toBe(0);
});

test('a second finger cancels the stroke, on the grid or off it', async () => {
  const page = await open(linkTo('o..*-....-....'), PHONE);
  const [touch, middleOf] = await Promise.all([touchScreenOf(page), cellFinder(page)]);
  for (const second of [middleOf(3, 2), { x: 3, y: 200 }]) {
    await touch('Start', middleOf(0, 1));
    await typedText(page).toBe('o..*\nx...\n....');
    await touch('Start', middleOf(0, 1), second);
    await touch('Move', middleOf(1, 1), second);
    await touch('End');
    await typedText(page).toBe('o..*\n....\n....');
    expect(await page.getAttribute('#undo', 'aria-disabled')).toBe('true');
  }
});

test('messages show beside the count, and move nothing', async () => {
  const page = await open(linkTo('****.-****.-****.-****.', 'gather'), PHONE);
  const isOnScreen = async () => {
    const { y, height } = await page.locator('#message').boundingBox();
    return y >= 0 && y + height <= PHONE.viewport.height;
  };
  await page.getByRole('radio', { name: 'Piece' }).tap();
  const [{ x, y }, layouts] = [(await cellFinder(page))(4, 0), await watchLayout(page)];
  await page.touchscreen.tap(x, y);
  await textOf(page, '#message').toMatch(/^Not drawn: .*16/);
  expect(await isOnScreen()).toBe(true);
  expect(await layouts()).toHaveLength(1);

  await page.locator('#race').scrollIntoViewIfNeeded();
  await page.goto(page.url().replace(/#.*/, '#v=2&kind=cl'));
  await textOf(page, '#message').toMatch(/cut short/);
  expect(await isOnScreen()).toBe(true);
});

test('a 181 × 41 map is zoomed and panned to its far corner, and drawn on', async () => {
  const rows = Array(41).fill('.'.repeat(181)).with(0, 'o*'.padEnd(181, '.'));
  const page = await open(linkTo(rows.join('-')), PHONE);
  const touch = await touchScreenOf(page);
  const box = () => page.locator('#grid').boundingBox();
  const fitted = await box();
  const at = (x, y = 0) => ({ x, y: fitted.y + fitted.height / 2 + y });
  await touch('Start', at(170), at(190));
  await touch('Move', at(100), at(260));
  await touch('End');
  await eventually(async () => (await box()).height).toBeGreaterThan(2 * fitted.height);

  await page.getByLabel('Pan').check();
  for (let swipe = 0; swipe < 6; swipe++) {
    await touch('Start', at(320, 50));
    await touch('Move', at(40, -50));
    await touch('End');
  }
  await page.getByLabel('Wall', { exact: true }).check();
  const { x, y, width, height } = await box();
  await page.touchscreen.tap(x + width - 6, y + height - 6);
  await typedText(page).toBe(rows.with(40, 'x'.padStart(181, '.')).join('\n'));

  await page.click('#fit');
  expect((await box()).height).toBe(fitted.height);
  await page.click('#zoom-in');
  expect((await box()).height).toBeCloseTo(2 * fitted.height, 0);
});

test('the count shows beside the text box, and a refused copy beside its button', async () => {
  const page = await open(linkTo('o.*'), PHONE);
  const isOnScreen = async (selector) => {
    const { y, height } = await page.locator(selector).boundingBox();
    return y >= 0 && y + height <= PHONE.viewport.height + 1;
  };
  await page.tap('#text');
  await page.fill('#text', 'o...*');
  await textOf(page, '#echo').toBe('4 moves, proven');
  expect([await isOnScreen('#echo'), await isOnScreen('#text')]).toEqual([true, true]);

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  for (const [button, message] of [
    ['#copy-command', '#copy-refusal'],
    ['#share', '#message'],
  ]) {
    await page.tap(button);
    await textOf(page, message).toMatch(/^The browser refused to copy/);
    expect(await isOnScreen(message)).toBe(true);
  }
});
