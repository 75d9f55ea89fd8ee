// The library's public surface, and what it does with whatever a caller passes.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as library from '../src/index.js';
import { ENV, ROOT, scratchFolder } from './support/command.js';
import { forAll, thrownBy } from './support/puzzles.js';

const { clean, cleanMany, gather, gatherMany, parseRooms, toSvg, InputError, GridsolveError } = library;
const ROOM = {
  width: 3,
  height: 2,
  walls: [0, 1, 0, 0, 0, 0],
  start: { x: 0, y: 0 },
  targets: [{ x: 2, y: 0 }],
};
const BOARD = {
  width: 3,
  height: 1,
  pieces: [
    { x: 0, y: 0 },
    { x: 2, y: 0 },
  ],
};

function runModule(code, ...flags) {
  const args = [...flags, '--input-type=module', '-e', code];
  return spawnSync(process.execPath, args, { cwd: ROOT, env: ENV, encoding: 'utf8' }).stdout.trim();
}

test('exports just the documented names', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'CrossCheckError GridsolveError InputError TimeLimitError clean cleanAsync cleanMany cleanStream defaultEngine gather gatherAsync gatherMany gatherStream parseBoards parseMap parseQueries parseRooms prepareMap replay toSvg',
  );
  expect(library.defaultEngine()).toBe('wasm');
});

test('a puzzle may be an object, rows, or text in any form', () => {
  const expected = { status: 'optimal', moves: 4, lowerBound: 4, route: 'DRRU', order: [0] };
  for (const room of [
    ROOM,
    ['ox*', '...'],
    ['', 'ox*\r', '...', ''],
    '\nox*\n...\n',
    '3 2\nox*\n...\n0 0',
    '{"grid":["ox*","..."]}',
  ]) {
    expect(clean(room)).toEqual(expected);
  }
});

test('a single puzzle is never ambiguous, and has no title', () => {
  expect(gather(`*....\n${'.....\n'.repeat(8)}*....`).moves).toBe(8);
  expect([...cleanMany([['o*'], ['*.o']])]).toEqual([1, 2]);
  expect(() => clean('Title\no*')).toThrow(/character "T"/);
  expect(() => clean('o*\n\no.*')).toThrow(/second room; use cleanMany/);
  expect(() => clean('')).toThrow(/no room/);
});

test('a batch keeps the counts before a bad puzzle, and names it', () => {
  const fromText = thrownBy(() => cleanMany('2 1\no*\n3 1\no.*\n2 1\no?\n'));
  expect(fromText).toMatchObject({ line: 6, column: 2, solved: Int32Array.of(1, 2) });
  const fromObjects = thrownBy(() => gatherMany([BOARD, { ...BOARD, width: 0 }]));
  expect(fromObjects).toMatchObject({
    message: expect.stringMatching(/^board 2: width/),
    solved: Int32Array.of(1),
  });
});

test.each([
  [{ width: 2.5 }, /width must be a whole number/],
  [{ height: Number.NaN }, /height must be a whole number/],
  [{ width: 1e9, height: 1e9 }, /limit/],
  [{ walls: [0, 0] }, /6 cells, but it has 2/],
  [{ walls: '010000' }, /walls must be an array/],
  [{ walls: [...'010000'] }, /walls\[0\] must be a number or a boolean/],
  [{ start: undefined }, /start must be a point/],
  [{ start: { x: 0.5, y: 0 } }, /whole numbers/],
  [{ start: { x: '0', y: 0 } }, /whole numbers/],
  [{ end: { x: 3, y: 0 } }, /end \(x 3, y 0\) is off the grid/],
  [{ targets: [{ x: 0, y: -1 }] }, /off the grid/],
  [{ targets: [{ x: 1, y: 0 }] }, /targets\[0\] \(x 1, y 0\) is on a wall/],
  [{ targets: new Array(1) }, /targets\[0\] must be a point/],
  [{ targets: new Array(2 ** 31) }, /limit of 2000/],
])('bad room %#', (change, cause) => {
  expect(thrownBy(() => clean({ ...ROOM, ...change }))).toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(cause),
  });
});

test.each([
  [() => gather({ ...BOARD, pieces: [BOARD.pieces[0], BOARD.pieces[0]] }), /same cell/],
  [() => clean(ROOM, { engine: 'gpu' }), /engine must be one of/],
  [() => clean(ROOM, { method: 'greedy' }), /method must be one of/],
  [() => clean(ROOM, { roundTrip: 'yes' }), /roundTrip must be/],
  [() => clean(ROOM, { roundtrip: true }), /no option "roundtrip"/],
  [() => clean(ROOM, { timeLimitMs: Number.NaN }), /timeLimitMs/],
  [() => clean(ROOM, { timeLimitMs: -1 }), /timeLimitMs/],
  [() => clean('o*e', { roundTrip: true }), /end of its own/],
  [() => gather(BOARD, { roundTrip: true }), /no option "roundTrip"/],
  [() => cleanMany(ROOM), /text, bytes or an iterable/],
  [() => cleanMany(['o*']), /room 1: a room must be an object or an array of rows/],
  [() => parseRooms(new ArrayBuffer(4)), /string or a Uint8Array/],
])('bad call %#', (call, cause) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(cause);
});

test('nothing that a caller passes raises another error, or spoils the next call', () => {
  const anything = fc.anything({
    withTypedArray: true,
    withSparseArray: true,
    withBigInt: true,
    withSet: true,
  });
  const damaged = (sound) =>
    fc
      .tuple(fc.constantFrom(...Object.keys(sound)), anything)
      .map(([key, value]) => ({ ...sound, [key]: value }));
  const puzzles = fc.oneof(anything, damaged(ROOM), damaged(BOARD), fc.constantFrom(ROOM, BOARD));
  const seconds = fc.oneof(fc.constant(undefined), anything, damaged(clean(ROOM)), damaged(gather(BOARD)));
  const calls = fc.constantFrom(clean, gather, cleanMany, gatherMany, parseRooms, library.parseMap, toSvg);
  forAll(fc.tuple(calls, puzzles, seconds), 5000, ([call, puzzle, second]) => {
    try {
      call(puzzle, second);
    } catch (error) {
      expect(error).toBeInstanceOf(GridsolveError);
    }
    expect(clean(ROOM).moves).toBe(4);
  });
});

test('arguments are never changed, and results share nothing with later calls', () => {
  const [room] = parseRooms('*.o.*');
  const before = structuredClone(room);
  const results = [clean(room, Object.freeze({ roundTrip: true })), cleanMany([room])];
  const copies = structuredClone(results);
  cleanMany('3 1\no.*\n'.repeat(20_000));
  expect(room).toEqual(before);
  expect(results).toEqual(copies);
});

describe('the built module', () => {
  const file = scratchFolder();
  const bundle = readFileSync(join(ROOT, 'build/gridsolve.js'), 'utf8');

  const bundleOf = (names) =>
    buildSync({
      stdin: { contents: `export ${names} from 'gridsolve';`, resolveDir: ROOT },
      tsconfigRaw: {},
      bundle: true,
      minify: true,
      format: 'esm',
      metafile: true,
      write: false,
    });

  test('embeds the very bytes that were compiled', () => {
    const code = `const { readFileSync } = await import('node:fs');
      const files = ['rooms', 'boards'].map((name) => readFileSync('build/' + name + '.wasm'));
      WebAssembly.Module = class extends WebAssembly.Module {
        constructor(bytes) { super(bytes); console.log(files.shift().equals(bytes)); }
      };
      const { clean, gather } = await import('gridsolve');
      clean('o*'), gather('*');`;
    expect(runModule(code)).toBe('true\ntrue');
  });

  test('is one file that imports nothing', () => {
    const { inputs } = bundleOf('*').metafile;
    expect(Object.keys(inputs).sort()).toEqual(['<stdin>', 'build/gridsolve.js']);
    expect(inputs['build/gridsolve.js'].imports).toEqual([]);
  });

  test.each([
    ['replay', 32],
    ['gather', 50],
    ['clean', 125],
  ])('a bundler keeps of %s at most %i KiB gzipped', (name, limit) => {
    const [{ contents }] = bundleOf(`{ ${name} }`).outputFiles;
    expect(gzipSync(contents).length / 1024).toBeLessThanOrEqual(limit);
  });

  test.each([
    ['replay', `replay('o.*', 'RR').moves`],
    ['gather', `gather('*..*', { crossCheck: true }).moves`],
    ['clean', `clean('o.*', { crossCheck: true }).moves`],
  ])('what a bundler keeps of %s works', (name, call) => {
    const [{ text }] = bundleOf(`{ ${name} }`).outputFiles;
    const url = pathToFileURL(file(`${name}.mjs`, text));
    expect(runModule(`import { ${name} } from '${url}'; console.log(${call});`)).toBe('2');
  });

  test('an uncaught error shows its message, and not pages of source', () => {
    const args = ['--input-type=module', '-e', `import { clean } from 'gridsolve'; clean('o?');`];
    const { stderr } = spawnSync(process.execPath, args, { cwd: ROOT, env: ENV, encoding: 'utf8' });
    expect(stderr).toMatch(/^InputError: line 1, column 2: /m);
    expect(stderr.indexOf('InputError: line')).toBeLessThan(1500);
  });

  test('changes nothing that is built in, so it loads and solves where those are frozen', () => {
    const code = `for (const builtIn of [Object, Array, Math, WebAssembly, Object.getPrototypeOf(Int32Array)])
        for (const part of [builtIn, builtIn.prototype]) Object.freeze(part);
      const { clean, defaultEngine } = await import('gridsolve');
      console.log(defaultEngine(), clean('*o*', { crossCheck: true }).moves);`;
    expect(runModule(code)).toBe('wasm 3');
  });

  test('has the loader, which decodes an assertion of the release kernels', () => {
    expect(bundle.includes('@assemblyscript/loader, modified')).toBe(true);
    const code = `let instance;
      WebAssembly.Instance = class extends WebAssembly.Instance { constructor(...args) { instance = super(...args); } };
      (await import('gridsolve')).defaultEngine();
      try { instance.exports.heldKarp(0, 99, 0); } catch (error) { console.log(error.message); }`;
    expect(runModule(code)).toMatch(
      /^abort: too many targets for Held-Karp at assembly\/tours\/held-karp.ts:\d+/,
    );
  });

  test('takes turns in a host that has only timers', () => {
    const code = `delete globalThis.MessageChannel;
      const { cleanAsync } = await import('gridsolve');
      let now = 0;
      performance.now = () => (now += 10);
      console.log((await cleanAsync('*o*', { method: 'state-bfs' })).moves);`;
    expect(runModule(code)).toBe('3');
  });

  test('falls back to TypeScript under --jitless, unless told not to', () => {
    const code = `import { clean, defaultEngine } from 'gridsolve';
      console.log(defaultEngine(), clean('*o*').moves);
      try { clean('*o*', { engine: 'wasm' }); } catch (error) { console.log(error.message); }`;
    expect(runModule(code, '--jitless')).toMatch(/^ts 3\nWebAssembly cannot run here: .*does not have it$/);
  });

  test('compiles on first use, and 100,000 calls neither add an instance nor grow the memory of any', () => {
    // Small rooms, large rooms, rooms with rules and boards each take memory in their own way.
    const code = `const memories = [];
      WebAssembly.Instance = class extends WebAssembly.Instance {
        constructor(...args) { super(...args); memories.push(this.exports.memory); }
      };
      const { clean, gather } = await import('gridsolve');
      const instancesOnImport = memories.length;
      const wide = ['o' + '.'.repeat(40) + '*'];
      const memoryAfter = (calls) => {
        for (let call = 0; call < calls; call += 20) {
          for (let pair = 0; pair < 9; pair++) { clean(['o.x*', '*...']); gather(['*.x.*', '.....']); }
          clean(wide);
          clean(['o.x*', '*...'], { rules: { diagonal: 'always' } });
        }
        gc();
        return { sizes: memories.map(({ buffer }) => buffer.byteLength), heap: process.memoryUsage().heapUsed };
      };
      console.log(JSON.stringify([instancesOnImport, memoryAfter(2000), memoryAfter(100000)]));`;
    const [instancesOnImport, before, after] = JSON.parse(runModule(code, '--expose-gc'));
    expect(instancesOnImport).toBe(0);
    expect(before.sizes.length).toBeGreaterThanOrEqual(2);
    expect(after.sizes).toEqual(before.sizes);
    expect(after.heap - before.heap).toBeLessThan(2e6);
  });
});
