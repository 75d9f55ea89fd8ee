// In Chromium: links and stored work from earlier releases open whole. They were recorded from those releases'
// own pages, with the count that each showed, and must never be made again by a later one.
import { expect, test } from 'vitest';
import released from '../playground/released.json';
import { textOf, typedText, usePlaygroundInChromium } from '../support/playground.js';

const open = usePlaygroundInChromium();

test.each(released.links)('link %# of $release gives $count', async ({ fragment, text, count }) => {
  const page = await open(fragment);
  await textOf(page, '#moves').toBe(count);
  await textOf(page, '#proof').toBe('proven');
  await typedText(page).toBe(text);
});

/** The page's next load finds this address and storage. */
async function openWithStorage({ fragment, state, storage }) {
  const page = await open();
  await page.route('**/earlier', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${page.url()}earlier`);
  await page.evaluate(
    ([fragment, state, storage]) => {
      sessionStorage.clear();
      Object.assign(sessionStorage, storage);
      history.replaceState(state, '', `/${fragment}`);
    },
    [fragment, state, storage],
  );
  return page;
}

test('stored work of version 1 opens with its last edit, its steps, its cropped cells and its other kind', async () => {
  const { storage } = released.work;
  const page = await openWithStorage(released.work);
  const { past, present, future } = JSON.parse(storage['gridsolve-history-1']);
  // The first load reads the old storage, and the second what the page has made of it.
  for (let load = 0; load < 2; load++) {
    await page.reload();
    await typedText(page).toBe(present.sheet.text);
    await textOf(page, '#moves').toBe('4 moves');
  }
  await page.click('#redo');
  await typedText(page).toBe(future[0].sheet.text);
  for (const { sheet } of [...past, present].reverse()) {
    await page.click('#undo');
    await typedText(page).toBe(sheet.text);
    expect(await page.isChecked('#round-trip')).toBe(sheet.roundTrip);
    await textOf(page, '#proof').toBe('proven');
  }
  await page.click('#redo', { clickCount: past.length });
  await page.fill('#width', '4');
  await page.keyboard.press('Enter');
  await typedText(page).toBe('ox.$\n.x.e\n*...');
  await page.getByLabel('Gather', { exact: true }).check();
  await typedText(page).toBe('*..*\n....');
});

test('stored work of version 2 opens with its rules, its steps, its cropped cells, its other kind and its earlier entry', async () => {
  const { storage, count } = released.workOfVersion2;
  const { work, left } = JSON.parse(storage['gridsolve-history-2']);
  const page = await openWithStorage(released.workOfVersion2);
  for (let load = 0; load < 2; load++) {
    await page.reload();
    await typedText(page).toBe(work.present.sheet.text);
    await textOf(page, '#moves').toBe(count);
  }
  await page.click('#redo');
  expect(await page.isChecked('#round-trip')).toBe(true);
  for (const { sheet } of [...work.past, work.present].reverse()) {
    await page.click('#undo');
    await typedText(page).toBe(sheet.text);
  }
  await page.click('#redo', { clickCount: work.past.length });
  await page.fill('#width', '4');
  await page.keyboard.press('Enter');
  await typedText(page).toBe('o...\n..*e');
  await page.getByLabel('Gather', { exact: true }).check();
  await typedText(page).toBe('*..*\n....');
  await page.evaluate((entry) => {
    history.pushState(entry, '');
    dispatchEvent(new PopStateEvent('popstate'));
  }, left[0].entry);
  await typedText(page).toBe('@.3*\n.#.!');
});
