// In Chromium: axe-core finds nothing wrong with the playground.
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { linkTo, PHONE, paste, THREE_ROOMS, textOf, usePlaygroundInChromium } from '../support/playground.js';

const open = usePlaygroundInChromium();

async function violationsOn(page) {
  await page.evaluate(() => scrollTo(0, 0));
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

test.each([
  ['light', 'desktop', {}],
  ['dark', 'desktop', {}],
  ['light', 'phone', PHONE],
  ['dark', 'phone', PHONE],
])('in %s on a %s, with rules, with several rooms and with an error', async (colorScheme, _, device) => {
  const page = await open('', { colorScheme, ...device });
  await page.addScriptTag({ content: axe.source });
  await page.selectOption('#examples', 'A level with two exits');
  await textOf(page, '#proof').toBe('proven');
  expect(await violationsOn(page)).toEqual([]);
  await paste(page, THREE_ROOMS);
  await textOf(page, '#moves').toBe('5 moves');
  expect(await violationsOn(page)).toEqual([]);
  await paste(page, 'o..\n.?*');
  await textOf(page, '#moves').toBe('Check the text');
  expect(await violationsOn(page)).toEqual([]);
});

test.each(['light', 'dark'])(
  'in %s, the route has a contrast of 3 to 1 with the floor',
  async (colorScheme) => {
    const page = await open(linkTo('o.*'), { colorScheme });
    await textOf(page, '#moves').toBe('2 moves');
    // The column through the middle of the grid has only the floor and the route.
    const luminances = await page.$eval('#grid', (canvas) => {
      const { data } = canvas.getContext('2d').getImageData(canvas.width / 2, 0, 1, canvas.height);
      const linear = (at) => ((data[at] / 255 + 0.055) / 1.055) ** 2.4;
      return Array.from(
        { length: canvas.height },
        (_, y) => 0.2126 * linear(4 * y) + 0.7152 * linear(4 * y + 1) + 0.0722 * linear(4 * y + 2),
      );
    });
    expect((Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05)).toBeGreaterThan(3);
  },
);

test('in forced colours, the chosen tool, kind and room stand out', async () => {
  const page = await open('', { forcedColors: 'active' });
  await paste(page, THREE_ROOMS);
  const lookOf = (selector) => page.$eval(selector, (part) => getComputedStyle(part).backgroundColor);
  for (const [chosen, other] of [
    ['label:has([value=wall])', 'label:has([value=floor])'],
    ['label:has([value=clean])', 'label:has([value=gather])'],
    ['#counts [aria-pressed=true]', '#counts [aria-pressed=false]'],
  ]) {
    expect([await lookOf(other), await lookOf('.card')]).not.toContain(await lookOf(chosen));
  }
});
