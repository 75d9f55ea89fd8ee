// In Chromium: no control of the playground loses work.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import {
  drag,
  eventually,
  linkTo,
  paste,
  THREE_ROOMS,
  textOf,
  typedText,
  usePlaygroundInChromium,
} from '../support/playground.js';

const open = usePlaygroundInChromium();
const ROOM = 'o**.\n....\n...*';
const openRoom = () => open(linkTo(ROOM.replaceAll('\n', '-')));

async function typeSize(page, side, value) {
  await page.fill(`#${side}`, value);
  await page.keyboard.press('Enter');
}

test('one Undo takes back a stroke, Clear, an example or a size, by button or by key', async () => {
  const page = await openRoom();
  for (const edit of [
    () => drag(page, [1, 0], [2, 0], [3, 0]),
    () => page.click('#clear'),
    () => page.selectOption('#examples', 'Four corners'),
    () => typeSize(page, 'width', '2'),
  ]) {
    await edit();
    await typedText(page).not.toBe(ROOM);
    const edited = await page.inputValue('#text');
    for (const [action, text] of [
      [() => page.keyboard.press('Control+z'), ROOM],
      [() => page.keyboard.press('Control+Shift+z'), edited],
      [() => page.click('#undo'), ROOM],
      [() => page.click('#redo'), edited],
      [() => page.keyboard.press('Control+z'), ROOM],
    ]) {
      await action();
      await typedText(page).toBe(text);
    }
    await textOf(page, '#moves').toBe('5 moves');
    expect(await page.getAttribute('#undo', 'aria-disabled')).toBe('true');
  }
});

test('typing is one step, and typing over it all is another', async () => {
  const page = await open(linkTo('o*'));
  await page.focus('#text');
  await page.keyboard.press('End');
  await page.keyboard.type('..*');
  await textOf(page, '#moves').toBe('4 moves');
  await page.keyboard.press('Control+a');
  await page.keyboard.type('.');
  await textOf(page, '#notes').toBe('It can be read as a board.');
  for (const text of ['o*..*', 'o*']) {
    await page.keyboard.press('Control+z');
    await typedText(page).toBe(text);
  }
});

test('a paste chooses its kind and legend, and no option rewrites it', async () => {
  const page = await openRoom();
  await paste(page, '*..*\n....');
  await page.getByLabel('Gather', { exact: true }).click();
  await textOf(page, '#moves').toBe('2 moves');

  const map = '######\n#0..1#\n######';
  await paste(page, map);
  await textOf(page, '#notes').toBe('Read as a room in the Advent of Code legend.');
  await page.check('#round-trip');
  await textOf(page, '#moves').toBe('6 moves');
  await textOf(page, '#detail').toMatch(/^round trip/);
  expect([await page.inputValue('#text'), await page.inputValue('#legend')]).toEqual([map, 'aoc']);

  await page.selectOption('#legend', 'judge');
  await page.uncheck('#round-trip');
  expect(await page.innerText('[role=status]')).toBe('Check the text');
  await page.click('#grid');
  await textOf(page, '#message').toMatch(/^Not drawn: the text has an error/);
  await typedText(page).toBe(map);
});

test('a room without its robot is plainly said to be taken for a board, and one press takes that back', async () => {
  const page = await openRoom();
  // This inserts the text as a phone's keyboard does.
  await page.fill('#text', '*..*\n....');
  await textOf(page, '#warning').toMatch(/^Switched to Gather: this text has no robot/);
  await page.getByRole('button', { name: 'It is a room' }).click();
  await textOf(page, '#message').toMatch(/this room has no robot/);
  await typedText(page).toBe('*..*\n....');
  await page.getByRole('button', { name: 'It is a board' }).click();
  await textOf(page, '#moves').toBe('2 moves');
});

test("an example's round trip does not carry over into a paste", async () => {
  const page = await open();
  await page.selectOption('#examples', 'A pick list');
  await paste(page, THREE_ROOMS);
  await textOf(page, '#counts').toBe('room 1 5room 2 8room 3 -1');
  await textOf(page, '#warning').toContain('the round trip and the other rules are off');
  expect(await page.isChecked('#round-trip')).toBe(false);
});

test('a switch of kind while the text has an error keeps both texts', async () => {
  const page = await open(linkTo('*..*', 'gather'));
  await page.getByLabel('Clean', { exact: true }).check();
  await paste(page, 'o.?*');
  await page.getByLabel('Gather', { exact: true }).check();
  await typedText(page).toBe('*..*');
  await page.getByLabel('Clean', { exact: true }).check();
  await typedText(page).toBe('o.?*');
});

test('a few characters pasted into the second room keep it in view, with its choices', async () => {
  const page = await open();
  await paste(page, '{"grid": ["o*"]}\n{"grid": ["o.*"]}');
  await page.check('#round-trip');
  await page.getByRole('button', { name: 'room 2' }).click();
  await page.focus('#text');
  await page.$eval('#text', (box) => box.setSelectionRange(box.value.length - 4, box.value.length - 4));
  await page.keyboard.insertText('...');
  await textOf(page, '#moves').toBe('10 moves');
  expect(await page.inputValue('#shown')).toBe('2');
});

test('the tools for rules stay folded until they are wanted, and each draws what its field says', async () => {
  const page = await open(linkTo('o....*'));
  expect([await page.isVisible('#rule-tools'), await page.isVisible('#diagonal')]).toEqual([false, false]);
  await page.click('#more-tools');
  for (const [x, field, value] of [
    [1, '#cost', '7'],
    [2, '#arrow', 'U'],
    [3, '#key-name', 'k'],
  ]) {
    await page.selectOption(field, value);
    await drag(page, [x, 0]);
  }
  await page.getByRole('radio', { name: 'Door' }).check();
  await drag(page, [4, 0]);
  await typedText(page).toBe('@7^kK*');
  await textOf(page, '#moves').toBe('Cost 11');
  await page.click('#more-tools');
  expect(await page.getByLabel('Wall', { exact: true }).isChecked()).toBe(true);
});

test('the box of a large map has every stroke before it can be typed in', async () => {
  const rows = Array(200).fill('.'.repeat(200)).with(0, 'o*'.padEnd(200, '.'));
  const page = await open(linkTo(rows.join('-')));
  await typedText(page).toBe(rows.join('\n'));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.focus('#grid');
  for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
  await page.focus('#text');
  expect(await page.inputValue('#text')).toBe(rows.with(1, 'x'.padEnd(200, '.')).join('\n'));
});

test('a round trip leaves the End in the text', async () => {
  const page = await open(linkTo('o.*e'));
  await page.check('#round-trip');
  await textOf(page, '#moves').toBe('4 moves');
  await page.uncheck('#round-trip');
  await textOf(page, '#moves').toBe('3 moves');
  await typedText(page).toBe('o.*e');
});

test('several rooms each have a count and a view, and an edit keeps the rest', async () => {
  const page = await open();
  const counts = () => eventually(() => page.locator('#counts strong').allTextContents());
  await paste(page, `Ground floor\n${THREE_ROOMS}`);
  await counts().toEqual(['5', '8', '-1']);
  await textOf(page, '#notes').toMatch(/^Read as 3 rooms .* Line 1: .*Ground floor/);
  await page.getByRole('button', { name: 'room 3' }).click();
  await textOf(page, '#moves').toBe('No solution');
  await drag(page, [1, 0]);
  await counts().toEqual(['5', '8', '2']);
  await typedText(page).toBe(`Ground floor\n${THREE_ROOMS.replace('ox*', 'o.*')}`);

  await paste(page, `${'2 1\no*\n'.repeat(119)}4 1\no..*`);
  await typeSize(page, 'shown', '120');
  await counts().toEqual([...Array(19).fill('1'), '3']);
});

test("an error's line comes into view, and its words stay text", async () => {
  const page = await open();
  await paste(page, `o...\n${'....\n'.repeat(30)}<br>\n${'....\n'.repeat(30)}`);
  await textOf(page, '#error').toMatch(/^line 32, column 1: /);
  await textOf(page, '#gutter mark').toBe('32');
  await eventually(async () => {
    const [mark, box] = await Promise.all(
      ['#gutter mark', '#text'].map((part) => page.locator(part).boundingBox()),
    );
    return mark.y >= box.y && mark.y + mark.height <= box.y + box.height;
  }).toBe(true);
  await paste(page, '<img src=a> title\no...*\n.....');
  await textOf(page, '#notes').toContain('<img src=a>');
  expect(await page.locator('#messages img').count()).toBe(0);
});

test('Undo and the size fields stay where they are when the grid changes shape', async () => {
  const page = await openRoom();
  const before = await page.locator('#edits').boundingBox();
  await page.selectOption('#examples', 'A vault');
  await paste(page, THREE_ROOMS);
  await typeSize(page, 'height', '1');
  await page.evaluate(() => scrollTo(0, 0));
  expect(await page.locator('#edits').boundingBox()).toEqual(before);
});

test('the size fields refuse bad sizes, and give cropped cells back', async () => {
  const page = await openRoom();
  for (const width of ['', '-3', '2.5', '65']) {
    await typeSize(page, 'width', width);
    await textOf(page, '#message').toBe('Not changed: the width must be a whole number from 1 to 64.');
    expect([await page.inputValue('#text'), await page.inputValue('#width')]).toEqual([ROOM, '4']);
  }
  await page.fill('#width', '');
  await typeSize(page, 'height', '4');
  await typedText(page).toBe(`${ROOM}\n....`);

  await page.fill('#width', '2');
  await drag(page, [0, 1]);
  await typedText(page).toBe('o*\n..\n..\n..');
  await typeSize(page, 'width', '4');
  await typedText(page).toBe(`${ROOM}\n....`);

  await page.fill('#width', '9');
  await page.keyboard.press('Control+z');
  expect([await page.inputValue('#text'), await page.inputValue('#width')]).toEqual([`${ROOM}\n....`, '4']);
});

test('a drag draws nothing outside the grid, and the robot leaves what it crosses', async () => {
  const page = await openRoom();
  await drag(page, [3, 0], [4, 0], [4, 1], [4, 2]);
  await typedText(page).toBe('o**x\n....\n...*');
  await page.getByLabel('Robot').check();
  await drag(page, [0, 0], [1, 0], [2, 0], [3, 0], [3, 1]);
  await typedText(page).toBe('.**x\n...o\n...*');
});

test('the keyboard draws, keeps its place across tools, and leaves Alt+Left alone', async () => {
  const page = await openRoom();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByLabel('Wall', { exact: true }).focus();
  await press('Tab', 'Tab', 'ArrowDown', 'ArrowRight', 'Space');
  await textOf(page, '#cursor').toBe('x 1, y 1: wall.');
  await press('Shift+Tab', 'Shift+Tab', 'ArrowRight', 'ArrowRight', 'Tab', 'Tab', 'Enter');
  await textOf(page, '#cursor').toBe('x 1, y 1: target on a shelf.');
  await typedText(page).toBe('o**.\n.$..\n...*');

  const isLeftToBrowser = (altKey) =>
    page.$eval(
      '#grid',
      (grid, altKey) =>
        grid.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', altKey, cancelable: true })),
      altKey,
    );
  expect([await isLeftToBrowser(true), await isLeftToBrowser(false)]).toEqual([true, false]);
});

test('a reload keeps both kinds, the last stroke and the history', async () => {
  const page = await openRoom();
  await drag(page, [0, 1]);
  await page.reload();
  await typedText(page).toBe('o**.\nx...\n...*');
  await page.getByLabel('Gather', { exact: true }).check();
  await page.reload();
  await textOf(page, '#notes').toBe('Read as a board.');
  await page.getByLabel('Clean', { exact: true }).check();
  await typedText(page).toBe('o**.\nx...\n...*');
  await page.click('#undo', { clickCount: 3 });
  await typedText(page).toBe(ROOM);
});

test('an edit is kept if the address follows it only once a slow reload has begun', async () => {
  const page = await openRoom();
  const link = page.url();
  await page.route('**/', async (route) => {
    await sleep(1500);
    await route.continue();
  });
  const loaded = page.waitForEvent('load');
  await page.evaluate(() => {
    document.querySelector('[value=gather]').click();
    location.reload();
  });
  await loaded;
  await textOf(page, '#notes').toBe('Read as a board.');

  // The old address is still a link to its own puzzle.
  await page.unrouteAll();
  await page.goto('about:blank');
  await page.goto(link);
  await typedText(page).toBe(ROOM);
});

test('a version 1 link opens, and an edit makes a link that opens elsewhere', async () => {
  const page = await open('#v=1&kind=clean&grid=o..*-....&roundTrip=1', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await textOf(page, '#moves').toBe('6 moves');
  await page.getByLabel('Shelf').check();
  await drag(page, [3, 0]);
  await eventually(() => page.url()).toMatch(/#v=4&.*&length=9$/);
  await page.click('#share');
  await textOf(page, '#share').toBe('Copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await textOf(await open(new URL(link).hash), '#moves').toBe('4 moves');
});

test('a damaged link in a new tab shows no puzzle and no count, until the user goes on', async () => {
  const page = await open('#v=1&kind=clean&grid=o..*-..');
  await textOf(page, '#moves').toBe('Damaged link');
  await typedText(page).toBe('');
  expect(await page.getAttribute('#save-puzzle', 'aria-disabled')).toBe('true');
  await page.click('#share', { force: true });
  expect(await page.evaluate(() => location.hash)).toBe('#v=1&kind=clean&grid=o..*-..');
  await page.getByRole('button', { name: 'Go on' }).click();
  await textOf(page, '#moves').toBe('81 moves');
});

test('behind a damaged link, the blank grid takes no strokes', async () => {
  const page = await open(linkTo('.o*'));
  await page.goto(page.url().replace(/#.*/, '#v=2&kind=cl'));
  await page.reload();
  await page.click('#frame');
  await page.focus('#grid');
  for (const key of ['ArrowUp', 'Space']) await page.keyboard.press(key);
  await textOf(page, '#moves').toBe('Damaged link');
  await typedText(page).toBe('.o*');
});

test('a cut link says so, and stays in the address to be mended', async () => {
  const cut = '#v=2&kind=clean&text=o..%2A';
  const page = await open();
  await page.clock.install();
  await page.goto(page.url() + cut);
  await page.reload();
  await textOf(page, '#message').toMatch(/^This link cannot be opened: it is cut short/);
  await page.clock.runFor(10_000);
  expect(await page.innerText('[role=status]')).toBe('Damaged link');
  expect(await page.evaluate(() => location.hash)).toBe(cut);
  await page.goto(`${page.url()}%0A...%2A&length=9`);
  await textOf(page, '#moves').toBe('4 moves');
  await page.click('#undo');
  await textOf(page, '#moves').toBe('81 moves');
});

test('a link with a mangled field is refused', async () => {
  const page = await open('#v=3&kind=clean&roundtrip=1&text=o%2A&length=2');
  await textOf(page, '#message').toBe('This link cannot be opened: it has the unknown field "roundtrip".');
  await textOf(page, '#moves').toBe('Damaged link');
});

test('a vault keeps its keys through a drag, a crop and the advice to choose Level, and Clear leaves it', async () => {
  const page = await open();
  await paste(page, '@v.V.a');
  await page.getByRole('radio', { name: 'Key' }).check();
  await drag(page, [1, 0], [2, 0]);
  await typeSize(page, 'width', '5');
  await page.getByRole('radio', { name: 'End' }).check();
  await drag(page, [4, 0]);
  await textOf(page, '#message').toContain('choose the Level legend');
  await page.selectOption('#legend', 'level');
  await textOf(page, '#warning').toContain('have new letters');
  await typeSize(page, 'width', '6');
  await typedText(page).toBe('@.bB.a');

  await page.selectOption('#legend', 'vault');
  await page.click('#clear');
  expect([await page.inputValue('#text'), await page.inputValue('#legend')]).toEqual(['o.....', 'judge']);
});

test('a held key draws once, and presses a button once', async () => {
  const page = await open(linkTo('o.*'));
  const hold = async (key) => {
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  await page.focus('#grid');
  await page.keyboard.press('ArrowRight');
  await hold('Space');
  expect(await page.inputValue('#text')).toBe('ox*');
  await page.focus('#more-tools');
  await hold('Enter');
  expect(await page.isVisible('#rule-tools')).toBe(true);
});

test('the page says when its storage cannot hold the steps, or the work', async () => {
  const page = await openRoom();
  const limitStorage = (length) =>
    page.evaluate((length) => {
      Storage.prototype.setItem = (_, value) => {
        if (value.length > length) throw new DOMException('full', 'QuotaExceededError');
      };
    }, length);
  await limitStorage(500);
  for (const x of [0, 1, 2, 3]) await drag(page, [x, 1]);
  await textOf(page, '#loss').toContain('the oldest steps of Undo');
  await limitStorage(0);
  await drag(page, [0, 2]);
  await textOf(page, '#loss').toContain('Download the puzzle');
  await limitStorage(1e6);
  await drag(page, [1, 2]);
  await textOf(page, '#loss').toBe('');
});
