// In Chromium: the playground's search, its playback and its race.
import { expect, test } from 'vitest';
import { eventually, linkTo, paste, textOf, usePlaygroundInChromium } from '../support/playground.js';

const open = usePlaygroundInChromium();
const focusOf = (page) => page.evaluate(() => document.activeElement.id);

/** Stands in for the solving worker, so that the test decides what is found, and when. */
async function openWithScriptedSolver(fragment) {
  const page = await open();
  await page.addInitScript(() => {
    window.Worker = class {
      postMessage(order) {
        window.order = order;
        window.report = (news) => this.onmessage({ data: { id: order.id, ...news } });
      }
    };
  });
  await page.goto(page.url() + fragment);
  await page.reload();
  return { page, report: (news) => page.evaluate((news) => window.report(news), news) };
}

const found = (route, lowerBound) => ({
  result: {
    status: route.length > lowerBound ? 'feasible' : 'optimal',
    moves: route.length,
    lowerBound,
    route,
    order: [0],
  },
  ms: 1,
  engine: 'wasm',
});

test('every example but the long search is proven', async () => {
  const page = await open();
  const names = await page.locator('#examples optgroup option').allTextContents();
  expect(names).toEqual(expect.arrayContaining(['A maze of dots', 'A vault', 'A one-way warehouse']));
  for (const name of names.filter((name) => name !== 'A long search')) {
    await page.selectOption('#examples', name);
    await textOf(page, '#proof').toBe('proven');
    await textOf(page, '#moves').toMatch(/^(\d+ moves|Cost \d+)$/);
  }
});

test('Stop ends the long search with its range and a route, and an edit is solved after it', async () => {
  const page = await open();
  // The page presses Stop itself, the moment that there is a route, so the search cannot end first.
  await page.evaluate(() => {
    const stop = document.getElementById('stop');
    new MutationObserver(() => {
      if (!stop.hidden && stop.textContent === 'Stop' && document.getElementById('position').max > 500)
        stop.click();
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await page.selectOption('#examples', 'A long search');
  await textOf(page, '#detail').toMatch(/^at least \d+; stopped$/);
  await textOf(page, '#proof').toBe('not proven');
  await page.click('#forward');
  await textOf(page, '#counter').toBe(`1 / ${Number.parseInt(await page.textContent('#moves'), 10)}`);
  await page.click('#clear');
  await textOf(page, '#moves').toBe('0 moves');
});

test('the count always has its route, Stop and Resume reach the worker, and the playback keeps its place', async () => {
  const { page, report } = await openWithScriptedSolver(linkTo('o..*-....'));
  await report(found('DURLRRR', 1));
  await textOf(page, '#detail').toMatch(/^at least 1; searching/);
  await page.click('#forward', { clickCount: 2 });
  await report({ lowerBound: 2 });
  await textOf(page, '#detail').toMatch(/^at least 2; searching/);

  await page.getByRole('button', { name: 'Stop' }).click();
  expect(await page.evaluate(() => window.order)).toBeNull();
  await textOf(page, '#detail').toBe('at least 2; stopped');
  await page.getByRole('button', { name: 'Resume' }).click();
  await report(found('DUDURLRRR', 1));
  await textOf(page, '#detail').toMatch(/^at least 2; searching/);
  expect([await page.textContent('#moves'), await page.textContent('#counter')]).toEqual([
    '7 moves',
    '2 / 7',
  ]);
  await report(found('RRR', 3));
  await textOf(page, '#proof').toBe('proven');
  await textOf(page, '#counter').toBe('2 / 3');
  expect(await focusOf(page)).toBe('play');
});

test('a bound that meets the count of an earlier round proves it, and ends the search', async () => {
  const { page, report } = await openWithScriptedSolver(linkTo('o..*'));
  await report(found('RRR', 1));
  await textOf(page, '#proof').toBe('not proven');
  await report({ lowerBound: 3 });
  await textOf(page, '#proof').toBe('proven');
  expect(await page.evaluate(() => window.order)).toBeNull();
});

test('a round that finds no walk in time is followed by the next, and only the last one gives up', async () => {
  const { page, report } = await openWithScriptedSolver(linkTo('o..*'));
  for (const headline of ['Solving…', 'Solving…', 'Not solved']) {
    await report({ failure: 'no valid walk was found in time', isOutOfTime: true });
    expect(await page.textContent('#moves')).toBe(headline);
  }
  await textOf(page, '#message').toContain('no valid walk');
});

test('the playback takes a key, and its door opens', async () => {
  const page = await open();
  await paste(page, 'a.@.A*');
  await textOf(page, '#moves').toBe('7 moves');
  const lookAt = async (move) => {
    await page.fill('#position', `${move}`);
    // A spot within the door's cell, clear of its frame, its letter and the route.
    const door = await page.$eval('#grid', (canvas) =>
      canvas
        .getContext('2d')
        .getImageData(4.2 * canvas.height, 0.2 * canvas.height, 1, 1)
        .data.join(),
    );
    return { door, keys: await page.textContent('#keys') };
  };
  const shut = await lookAt(0);
  expect([shut.keys, await lookAt(1)]).toEqual(['', shut]);
  expect(await lookAt(2)).toEqual({ door: expect.not.stringContaining(shut.door), keys: 'Keys held: a.' });
});

test('a first piece that is walled in is the one that is cut off', async () => {
  const page = await open(linkTo('*x..*-xx...-*...*', 'gather'));
  await textOf(page, '#explanation').toBe('Walls cut the piece at (x 0, y 0) off from the rest.');
});

test('the solution steps, plays and pauses, and its last move keeps the focus', async () => {
  const page = await open(linkTo('o.*'));
  await textOf(page, '#counter').toBe('0 / 2');
  const picture = () => page.$eval('#grid', (canvas) => canvas.toDataURL());
  const atStart = await picture();
  await page.focus('#forward');
  for (const counter of ['1 / 2', '2 / 2', '2 / 2']) {
    await page.keyboard.press('Enter');
    await textOf(page, '#counter').toBe(counter);
  }
  expect(await focusOf(page)).toBe('forward');
  expect(await picture()).not.toBe(atStart);
  await page.click('#back', { clickCount: 2 });
  expect(await picture()).toBe(atStart);

  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.click('#play');
  await page.clock.runFor(200);
  await page.getByText('Pause').click();
  await page.clock.runFor(1000);
  expect(await page.textContent('#counter')).toBe('1 / 2');
});

test('the race charts both engines, and says what each heat compares', async () => {
  const page = await open();
  await page.click('#race');
  await textOf(page, '#chart').toMatch(/gave the same answers/);
  const terms = await page.locator('.heat p').allTextContents();
  expect(terms.map((words) => words.split(':')[0])).toEqual([
    'The same code',
    'What SIMD adds',
    "Each engine's best",
  ]);
  expect(await page.locator('.bar.wasm, .bar.ts').count()).toBe(6);
});

test('without WebAssembly the page solves, and the race says why it is off', async () => {
  const page = await open('', { headers: { 'content-security-policy': "script-src 'self'" } });
  await textOf(page, '#detail').toMatch(/in TypeScript$/);
  await page.click('#race');
  await eventually(() => page.innerText('#chart')).toMatch(/^WebAssembly cannot run in this browser/);
});
