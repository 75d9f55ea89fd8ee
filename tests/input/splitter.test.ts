import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readingFor } from '../../src/api/options.js';
import { chooseEngine } from '../../src/engine/choose.js';
import { clean } from '../../src/index.js';
import { CHUNK_BYTES, Splitter } from '../../src/input/text/splitter.js';
import { run, scratchFolder } from '../support/command.js';
import { readChunks } from '../support/inside.js';
import { HURRIED_CLOCK } from '../support/preloads.js';
import { drawn, forAll } from '../support/puzzles.js';
import { damagedInput, readings } from '../support/texts.js';

const file = scratchFolder();
const encode = (text) => new TextEncoder().encode(text);

test('a result never depends on where the chunks are cut', () => {
  let cutCount = 0;
  const places = fc.array(fc.noBias(fc.nat()), { maxLength: 40, size: 'max' });
  forAll(fc.tuple(readings, damagedInput, places), 1500, ([[kind, options], bytes, places]) => {
    const cuts = [
      0,
      ...places.map((place) => place % (bytes.length + 1)).sort((a, b) => a - b),
      bytes.length,
    ];
    const chunks = cuts.slice(1).map((end, index) => bytes.subarray(cuts[index], end));
    const { items, chunkCount } = readChunks(chunks, readingFor(kind, options));
    expect(items).toEqual(readChunks([bytes], readingFor(kind, options)).items);
    cutCount += chunkCount - 1;
  });
  expect(cutCount).toBeGreaterThan(2500);
});

test('nor does it where a line may be a header, a row, a title or JSON', () => {
  const line = fc.constantFrom(
    ...['', '', '0', '2', '2 2', '3 2', '2 1', '0 0', '23', '01', '2 3 4', 'Title', ',,', '{', '["o*"]'],
    ...['@.', '.*', '@.*', '.3.', '0.', '0.1', '1 2', '....', 'o.', 'o.*', 'o,x', 'x,*', '%%%', 'P.', '@?'],
  );
  const parts = fc.array(fc.array(line, { maxLength: 6, size: 'max' }), { minLength: 2, maxLength: 6 });
  forAll(fc.tuple(readings, parts), 2000, ([[kind, options], parts]) => {
    const chunks = parts.map((part) => `${part.join('\n')}\n`);
    const reading = readingFor(kind, options);
    const read = (texts) => readChunks(texts.map(encode), reading).items;
    expect(read(chunks)).toEqual(read([chunks.join('')]));
  });
});

test('the fast paths read what the general path reads', () => {
  const declining = { beginPacking: () => ({ pack: () => 0 }) };
  forAll(fc.tuple(readings, damagedInput), 1000, ([[kind, options], bytes]) => {
    const reading = readingFor(kind, options);
    expect(readChunks([bytes], reading).items).toEqual(
      readChunks([bytes], { ...reading, engine: declining }).items,
    );
  });
});

test('the command gives on several threads what the whole text gives', () => {
  const puzzle = fc.constantFrom(
    ...['2 1\no*', '1 3\n*o*', '2\no.\n.*', '3\n1\no.*', '0 0', '0', '', 'o.\n*.\n', 'o,.\n.,*\n,,'],
    ...['2 2\no?\n..', '2 2\no*', '2 1\no.*\n...', '3\no*\n', '["o*"]'],
  );
  // The blanks make the text long enough to come through the pipe in many parts.
  const text = fc
    .sample(puzzle, { seed: 7, numRuns: 3000 })
    .join('\n')
    .replaceAll('\n', `${' '.repeat(150)}\n`);
  const whole = readChunks([encode(text)]).items.filter(
    ({ type }) => type === undefined || type === 'failure',
  );
  const answers = whole.map((item) => (item.type ? 'error' : clean(item).moves));
  const nodeArgs = ['-r', file('hurried.cjs', HURRIED_CLOCK)];
  const { stdout, stderr } = run(['clean', '--keep-going', '--jobs', '2'], text, { nodeArgs });
  expect(stdout).toBe(`${answers.join('\n')}\n`);
  const messages = new Set(stderr.split('\n'));
  const failures = whole.filter(({ type }) => type);
  expect(failures.length).toBeGreaterThan(500);
  expect(
    failures.filter(({ line, column, reason }) => !messages.has(`<stdin>:${line}:${column}: ${reason}`)),
  ).toEqual([]);
});

const rows = drawn('clean', 20, 10);
const FORMS = {
  judge: `20 20\n${rows}`,
  CRLF: `20 20\n${rows}`.replaceAll('\n', '\r\n'),
  bare: `${rows}\n`,
  JSON: `${JSON.stringify({ grid: rows.trim().split('\n') })}\n`,
};

test.each(Object.entries(FORMS))(
  '%s: every whole puzzle is handed over, though few are read',
  (_, puzzle) => {
    let rowsRead = 0;
    const engine = {
      beginPacking(text, tiles) {
        const packer = chooseEngine('ts').beginPacking(text, tiles);
        const pack = (...args) => {
          const count = packer.pack(...args);
          rowsRead += count;
          return count;
        };
        return { pack, words: packer.words, landmarks: packer.landmarks };
      },
    };
    const splitter = new Splitter({ ...readingFor('clean'), engine });
    splitter.push(encode(puzzle.repeat(500) + puzzle.slice(0, 100)));
    expect(new TextDecoder().decode(splitter.cut().bytes)).toBe(puzzle.repeat(500));
    expect(splitter.cut()).toBeUndefined();
    splitter.push(encode(puzzle.slice(100)));
    expect(splitter.cut().bytes).toEqual(encode(puzzle));
    expect(rowsRead).toBeLessThan(5 * 20);
  },
);

test('a puzzle whose text never ends is refused at the limit, after those before it', () => {
  const blanks = encode(`${' '.repeat(CHUNK_BYTES - 1)}\n`);
  const chunks = [encode('2 1\no*\n2 2\no*\n'), ...Array(2 ** 28 / CHUNK_BYTES + 1).fill(blanks)];
  expect(readChunks(chunks).items).toMatchObject([
    { line: 1, width: 2 },
    { line: 3, reason: expect.stringContaining('256 MiB') },
  ]);
});

test('a long input goes through the same two buffers, however much each cut leaves behind', () => {
  const bytes = encode(drawn('clean', 20, 10, 1).replace(/^/, '20 20\n').repeat(2000));
  const pool = [];
  const splitter = new Splitter(readingFor('clean'), pool);
  const buffers = [];
  for (let at = 0; at < bytes.length; at += 10_000) {
    splitter.push(bytes.subarray(at, at + 10_000));
    const { buffer } = splitter.cut().bytes;
    pool.push(buffer);
    buffers.push(buffer);
  }
  // The first buffer has no room to spare.
  expect(new Set(buffers.slice(3)).size).toBe(2);
});
