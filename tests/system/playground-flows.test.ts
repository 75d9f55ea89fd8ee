// The playground's main flows, in Chromium and in Firefox. They use only the calls that both drivers have.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium, launchFirefox } from '../support/browser.js';
import { scratchFolder } from '../support/command.js';
import {
  choose,
  drag,
  eventually,
  inShell,
  linkTo,
  PATIENCE_MS,
  paste,
  pressWithControl,
  THREE_ROOMS,
  textOf,
  typedText,
  usePlayground,
} from '../support/playground.js';

const scratch = scratchFolder();
/** Runs a script that leaves the page, which may go before the script's value has come back. */
const navigate = (page, script) =>
  page.evaluate(script).catch((error) => expect(error.message).toMatch(/context was destroyed/));
const useTool = (page, tool) => page.click(`input[name=tool][value=${tool}]`);

describe.each([
  ['Chromium', launchChromium],
  ['Firefox', launchFirefox],
])('in %s', (browserName, launch) => {
  const downloads = scratch(browserName);
  mkdirSync(downloads);
  const site = usePlayground(() => launch(downloads));

  async function open(fragment) {
    const page = await site.browser.newPage({ viewport: { width: 1280, height: 900 } });
    page.setDefaultTimeout(PATIENCE_MS);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    page.on('download', (download) => download.saveAs(join(downloads, download.suggestedFilename())));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(`${site.server.url}/${fragment}`);
    return page;
  }

  async function download(page, button, name) {
    const path = join(downloads, name);
    await page.bringToFront();
    await page.click(button);
    await eventually(() => existsSync(path) && readFileSync(path, 'utf8')).toMatch(/\n$/);
    return readFileSync(path, 'utf8');
  }

  /** Draws a wall beside the robot, and leaves before the address can follow. */
  async function editAndLeave(page, leave) {
    await page.evaluate(() => {
      window.setTimeout = () => 0;
    });
    await drag(page, [1, 0]);
    await navigate(page, leave);
  }

  test('pastes and strokes are solved, undone and redone, across a reload', async () => {
    const page = await open(linkTo('o..*-....'));
    await drag(page, [1, 0], [2, 0]);
    await textOf(page, '#moves').toBe('5 moves');
    await paste(page, THREE_ROOMS);
    await textOf(page, '#counts').toBe('room 1 5room 2 8room 3 -1');
    await paste(page, '*..*\n....');
    await textOf(page, '#moves').toBe('2 moves');
    await pressWithControl(page, 'z');
    await typedText(page).toBe(THREE_ROOMS);

    await page.reload();
    for (const [key, text] of [
      ['z', 'oxx*\n....'],
      ['z', 'o..*\n....'],
      ['y', 'oxx*\n....'],
    ]) {
      await pressWithControl(page, key);
      await typedText(page).toBe(text);
    }
  });

  test('shelves, two exits and a door are drawn, taken out, and get the same answer from the command', async () => {
    const page = await open(linkTo('o..x...-...x...-.......'));
    await page.click('#more-tools');
    for (const [tool, ...cells] of [
      ['shelf', [3, 0], [3, 1]],
      ['end', [6, 0]],
      ['end', [6, 2]],
      ['door', [3, 2]],
      ['key', [0, 2]],
      ['cost', [5, 2]],
      ['arrow', [4, 2]],
    ]) {
      await useTool(page, tool);
      await drag(page, ...cells);
    }
    await typedText(page).toBe('@..$..!\n...$...\na..A>2!');
    await textOf(page, '#moves').toBe('Cost 10');
    await page.click('summary');
    await choose(page, '#diagonal', 'always');
    await page.click('#diagonal-cost');
    await page.keyboard.type('sqrt2');
    await page.click('#end-is-final');
    await textOf(page, '#moves').toBe('Cost 9.414214');

    const command = await page.$eval('#command', (code) => code.textContent);
    const flags = '--legend level --diagonal always --diagonal-cost sqrt2 --end-is-final';
    expect(command).toBe(`npx gridsolve clean ${flags} room.txt`);
    const puzzle = await download(page, '#save-puzzle', 'room.txt');
    expect(inShell(command, downloads)).toEqual({ stdout: '9.414214\n', stderr: '' });

    const result = JSON.parse(await download(page, '#save-result', 'room.json'));
    const claim = JSON.stringify({ grid: puzzle.trim().split('\n'), ...result });
    const verdict = JSON.parse(inShell(`echo '${claim}' | gridsolve verify clean ${flags}`).stdout);
    expect(verdict).toMatchObject({ valid: true, cost: result.cost, gap: 0 });
    expect(await download(page, '#save-picture', 'room.svg')).toMatch(/^<svg.*class="door"/s);

    await page.bringToFront();
    await page.click('#copy-command');
    await textOf(page, '#copy-command').toBe('Copied');
    await page.focus('#text');
    for (const key of 'av') await pressWithControl(page, key);
    await typedText(page).toMatch(/^npx gridsolve/);
    expect(inShell(await page.$eval('#text', (box) => box.value)).stdout).toBe('9.414214\n');
  });

  test('a contest room pasted over a Pac-Man layout has its short row marked', async () => {
    const page = await open('');
    await paste(page, '%%%%%\n%P .%\n%%%%%');
    await textOf(page, '#help').toMatch(/^P robot/);
    await paste(page, '4 3\n.o.*\n...\n*..x');
    await textOf(page, '#gutter mark').toBe('3');
    await textOf(page, '#message').toMatch(/^line 3, column 4: this row has 3 cells/);
    await textOf(page, '#help').toMatch(/^o robot/);
  });

  test.each([
    ['as a new page', '?b'],
    ['in the same page', ''],
  ])('Back and Forward keep each puzzle with its last edit, after a link that opens %s', async (_, query) => {
    const page = await open(linkTo('o.*'));
    await editAndLeave(page, `location.href = '/${query}${linkTo('o..*')}'`);
    await typedText(page).toBe('o..*');
    await editAndLeave(page, 'history.back()');
    await typedText(page).toBe('ox*');
    await navigate(page, 'history.forward()');
    await typedText(page).toBe('ox.*');
  });

  test('Back leaves the address of the first puzzle its own', async () => {
    const page = await open(linkTo('o.*'));
    await page.goto(`${site.server.url}/?b${linkTo('o..*')}`);
    await typedText(page).toBe('o..*');
    await navigate(page, 'history.back()');
    await typedText(page).toBe('o.*');
    await eventually(() => page.evaluate('location.hash')).toMatch(/&text=o\.%2A&/);
  });

  test('an edit just before a reload is kept', async () => {
    const page = await open(linkTo('o.*'));
    await editAndLeave(page, 'window.isOld = true; location.reload()');
    await eventually(() => page.evaluate('window.isOld')).toBeUndefined();
    await typedText(page).toBe('ox*');
  });

  test('an edit is kept when the address is entered again before it has followed', async () => {
    const page = await open(linkTo('o.*'));
    await editAndLeave(page, 'location.assign(location.href)');
    await drag(page, [2, 0]);
    await typedText(page).toBe('oxx');
  });

  test('Back from a link brings back the drawing that was set aside', async () => {
    const page = await open(linkTo('*.x*', 'gather'));
    await page.click('input[value=clean]');
    await navigate(page, `location.href = '/${linkTo('**', 'gather')}'`);
    await typedText(page).toBe('**');
    await navigate(page, 'history.back()');
    await textOf(page, '#moves').toBe('81 moves');
    await page.click('input[value=gather]');
    await typedText(page).toBe('*.x*');
  });

  test('a map of six million cells keeps its text and its undo across a reload', async () => {
    const page = await open(linkTo('o*'));
    await page.$eval('#text', (box) => {
      // Laying out so much text would take most of the test's time.
      box.style.display = 'none';
      box.value = `o*${'.'.repeat(2498)}${`\n${'.'.repeat(2500)}`.repeat(2399)}`;
      box.dispatchEvent(new Event('input'));
    });
    await page.focus('#grid');
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await textOf(page, '#moves').toBe('0 moves');
    await page.reload();
    await textOf(page, '#moves').toBe('0 moves');
    await pressWithControl(page, 'z');
    await textOf(page, '#moves').toBe('1 move');
    expect(await page.$eval('#height', (field) => field.value)).toBe('2400');
  });

  test('a stray character is marked, and the legend that reads it is only offered', async () => {
    const page = await open('');
    await paste(page, '4 2\no.#*\n.@..');
    await textOf(page, '#message').toMatch(/^line 3, column 2: the character "@"/);
    await textOf(page, '#moves').toBe('Check the text');
    await textOf(page, '#offer').toBe('Use Level');
    await paste(page, '#######\n#b.A.a#\n#######');
    await textOf(page, '#message').toMatch(/no robot \("@"\)/);
  });

  test('after each paste, the line numbers have scrolled as far as the lines', async () => {
    const page = await open('');
    const shiftOfNumbers = () => {
      const [numbers, lines] = ['gutter', 'text']
        .map((id) => document.getElementById(id))
        .map((part) => part.getBoundingClientRect().top - part.scrollTop);
      return Math.abs(numbers - lines);
    };
    // Texts of one length leave the box scrolled to the same place.
    for (const [above, below] of [
      [30, 30],
      [20, 40],
      [2, 2],
      [3, 1],
    ]) {
      await paste(page, `o\n${'.\n'.repeat(above)}*${'\n.'.repeat(below)}`);
      await textOf(page, '#moves').toBe(`${above + 1} moves`);
      await eventually(() => page.evaluate(shiftOfNumbers)).toBeLessThan(1);
    }
  });

  test('the workers search, give way to an edit, and race', async () => {
    const page = await open('');
    await choose(page, '#examples', 'A long search');
    await textOf(page, '#detail').toMatch(/^at least \d+/);
    await choose(page, '#examples', 'Four corners');
    await textOf(page, '#moves').toBe('12 moves');
    await textOf(page, '#detail').toMatch(/in WebAssembly$/);
    await page.click('#race');
    await textOf(page, '#chart').toMatch(/gave the same answers/);
  });
});
