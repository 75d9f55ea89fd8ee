// In Chromium: the playground's rules for robots, and what it says where there is no solution.
import { expect, test } from 'vitest';
import { eventually, linkTo, paste, textOf, usePlaygroundInChromium } from '../support/playground.js';

const open = usePlaygroundInChromium();

/** The colour at a spot of the grid, which is given in cells. */
const colourAt = (page, x, y) =>
  page.$eval(
    '#grid',
    (canvas, [x, y]) => {
      const scale = canvas.width / document.getElementById('width').value;
      return canvas
        .getContext('2d')
        .getImageData(x * scale, y * scale, 1, 1)
        .data.join();
    },
    [x, y],
  );

async function typeRule(page, id, value) {
  await page.fill(id, value);
  await page.keyboard.press('Enter');
}

test('a key behind its own door is named, stays in sight, and is read out', async () => {
  const page = await open();
  await paste(page, '@.a');
  await textOf(page, '#moves').toBe('2 moves');
  const key = await colourAt(page, 2.5, 0.8);
  await paste(page, '@Aa');
  await textOf(page, '#explanation[aria-live]').toBe(
    'The key to door A is out of reach, so the robot cannot reach key a at (x 2, y 0).',
  );
  expect(await colourAt(page, 2.5, 0.8)).toBe(key);
  await page.focus('#grid');
  for (let move = 0; move < 2; move++) await page.keyboard.press('ArrowRight');
  await textOf(page, '#cursor').toBe('x 2, y 0: target, key a, out of reach.');
  await page.click('#undo');
  await textOf(page, '#explanation').toBe('');
});

test('a wide robot covers the floor on which it can stand, pays for its turns, and has a link', async () => {
  const page = await open(linkTo('.....-.o...-.....-.....'));
  expect(await page.isVisible('#cover')).toBe(false);
  await page.click('summary');
  await page.check('#cover');
  await textOf(page, '#moves').toBe('19 moves');
  await page.uncheck('#cover');
  const floor = await colourAt(page, 4.5, 3.5);
  await typeRule(page, '#radius', '1');
  expect(await colourAt(page, 4.5, 3.5)).not.toBe(floor);
  expect(await colourAt(page, 3.5, 2.5)).toBe(floor);

  await page.check('#cover');
  await typeRule(page, '#turn-cost', '2');
  await textOf(page, '#moves').toBe('Cost 9');
  await page.selectOption('#heading', 'up');
  await textOf(page, '#moves').toBe('Cost 11');
  await eventually(() => page.url()).toContain('#v=4&kind=clean&cover=1&turnCost=2&heading=U&radius=1&');
  await textOf(await open(new URL(page.url()).hash), '#moves').toBe('Cost 11');

  await typeRule(page, '#radius', 'wide');
  await textOf(page, '#message').toBe('Not changed: "Radius" must be a number, not "wide".');
  await typeRule(page, '#radius', '2');
  await textOf(page, '#message').toContain('too near a wall');
  expect(await page.getAttribute('#save-picture', 'aria-disabled')).toBe('true');
});

test('trips are played one after another, and a range that is too short is named', async () => {
  const page = await open(linkTo('*.o.*'));
  await page.click('summary');
  await typeRule(page, '#capacity', '1');
  await textOf(page, '#moves').toBe('8 moves');
  await textOf(page, '#detail').toMatch(/^capacity 1; 2 trips/);
  const lookAt = async (move) => {
    await page.fill('#position', `${move}`);
    const [left, right] = [await colourAt(page, 1.5, 0.8), await colourAt(page, 3.5, 0.8)];
    return { left, right, trip: await page.textContent('#trip') };
  };
  const [first, second] = [await lookAt(1), await lookAt(5)];
  expect([first.trip, second.trip]).toEqual(['On trip 1: 4 moves, load 1.', 'On trip 2: 4 moves, load 1.']);
  // The robot is on one side in the first trip, and on the other in the second.
  expect(first.left).not.toBe(first.right);
  expect([second.right, second.left]).toEqual([first.left, first.right]);

  await typeRule(page, '#range', '3');
  await textOf(page, '#explanation').toMatch(/^The range of 3 is too short, so no trip can serve /);
});

test('Undo takes back a value that is still being typed, and not the edit before it', async () => {
  const page = await open(linkTo('*.o.*'));
  await page.click('summary');
  await typeRule(page, '#capacity', '1');
  await textOf(page, '#moves').toBe('8 moves');
  await page.fill('#range', '3');
  await page.keyboard.press('Control+z');
  expect([await page.inputValue('#range'), await page.inputValue('#capacity')]).toEqual(['', '1']);
  await page.keyboard.press('Control+z');
  await textOf(page, '#moves').toBe('6 moves');
});

test('trips with an End are refused until the round trip sets it aside', async () => {
  const page = await open('#v=4&kind=clean&capacity=1&text=e%2Ao%2A&length=4');
  await textOf(page, '#message').toContain('trips cannot be combined with an end');
  await textOf(page, '#moves').toBe('Not solved');
  await page.check('#round-trip');
  await textOf(page, '#moves').toBe('4 moves');
});

test('a board says nothing of the rules that were chosen for a room', async () => {
  const page = await open('#v=4&kind=clean&cover=1&text=%2A.%2A&length=3');
  await page.click('#offer');
  await textOf(page, '#notes').toBe('Read as a board.');
});
