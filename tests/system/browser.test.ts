// The library in real Chromium.
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium, serve } from '../support/browser.js';
import { ROOT, run, scratchFolder } from '../support/command.js';

const file = scratchFolder();
const page = (script) => `<!doctype html><script type="module" src="${script}"></script>`;
const probe = (specifier, report) => `import { clean, defaultEngine, gather } from '${specifier}';
  let refusal = '';
  try { clean('o*', { engine: 'wasm' }); } catch (error) { refusal = error.message; }
  ${report}([defaultEngine(), clean('*.o*...*').moves, gather('*x*\\n...').moves, refusal].join(' ').trim());`;
const SET_TITLE = '((text) => { document.title = text; })';

let browser;
let server;
beforeAll(async () => {
  cpSync(join(ROOT, 'build/gridsolve.js'), file('gridsolve.js'));
  file('plain.html', page('plain.js'));
  file('plain.js', probe('./gridsolve.js', SET_TITLE));
  file('worker.html', page('spawn.js'));
  file(
    'spawn.js',
    `new Worker('worker.js', { type: 'module' }).onmessage = ({ data }) => ${SET_TITLE}(data);`,
  );
  file('worker.js', probe('./gridsolve.js', 'postMessage'));

  mkdirSync(file('app/node_modules'), { recursive: true });
  symlinkSync(ROOT, file('app/node_modules/gridsolve'));
  file('app/index.html', page('main.js'));
  file('app/main.js', probe('gridsolve', SET_TITLE));
  await build({ root: file('app'), base: './', logLevel: 'warn', configFile: false });

  [browser, server] = await Promise.all([launchChromium(), serve(file(''))]);
});
afterAll(async () => {
  await browser?.close();
  server?.close();
});

test.each([
  ['as one file, from a plain script tag', 'plain.html', /^wasm 9 3$/],
  ['bundled by Vite', 'app/dist/', /^wasm 9 3$/],
  ['in a Web Worker', 'worker.html', /^wasm 9 3$/],
  [
    'under a CSP that forbids WebAssembly',
    "plain.html?csp=script-src 'self'",
    /^ts 9 3 WebAssembly cannot run here: .*permission/,
  ],
  ['under a CSP that allows it', "plain.html?csp=script-src 'self' 'wasm-unsafe-eval'", /^wasm 9 3$/],
])('%s', async (_, path, expected) => {
  const tab = await browser.newPage();
  await tab.goto(`${server.url}/${path}`);
  await expect.poll(() => tab.title(), { timeout: 30_000 }).toMatch(expected);
});

test('an SVG is well formed, and a hostile id in it is only text', async () => {
  const id = '</text><script>document.title="run"</script><!-- ]]> &\uffff';
  file('drawing.svg', run(['clean', '--format', 'svg'], JSON.stringify({ id, grid: ['o.*'] })).stdout);
  const tab = await browser.newPage();
  await tab.goto(`${server.url}/drawing.svg`);
  expect(await tab.locator('script, parsererror').count()).toBe(0);
  expect(await tab.locator('text').first().textContent()).toContain(id.slice(0, -1));
});
