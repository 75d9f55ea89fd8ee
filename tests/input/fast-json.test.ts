// The fast paths for JSON Lines, held against the general path.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readingFor } from '../../src/api/options.js';
import { chooseEngine } from '../../src/engine/choose.js';
import { Builder } from '../../src/input/builder.js';
import { takeFastJsonLine } from '../../src/input/json/fast-json.js';
import { GridBuilder } from '../../src/input/rows/grid-builder.js';
import { FILE_START } from '../../src/input/text/frame.js';
import { Lines } from '../../src/input/text/lines.js';
import { readChunk } from '../../src/input/text/reader.js';
import { run } from '../support/command.js';
import { readChunks } from '../support/inside.js';
import { forAll } from '../support/puzzles.js';

const LINE =
  '{"id":7,"status":"optimal","moves":12,"lowerBound":3,"route":"RRD","order":[0,10],"grid":["o.*",".x*"]}\n';
const DECLINING = { beginPacking: () => ({ pack: () => 0 }) };
const bytesOf = (text) => new TextEncoder().encode(text);
const builderFor = ({ keptKeys, ...claims }, engine = chooseEngine('wasm')) =>
  new Builder({ ...readingFor('clean'), claims, keptKeys, engine, keepGoing: true });

test('a result as the command writes it is taken from its bytes', () => {
  const { stdout } = run(['clean', '--format', 'json', '--with', 'grid'], '{"id":7,"grid":["o.*","xx*"]}');
  const grid = new GridBuilder(builderFor({}));
  expect(takeFastJsonLine(new Lines(bytesOf(stdout)), grid)).toBe(true);
  expect(grid.builder.take()[0].attachments).toEqual([
    { claim: { status: 'optimal', moves: 3, route: 'RRD' } },
  ]);
});

test('a damaged result is read just as the general path reads it', () => {
  const claims = fc.constantFrom({}, { keptKeys: [] }, { keptKeys: ['grid'] }, { answer: 'route' });
  const line = fc.constantFrom(LINE, LINE, LINE.replace(/"status.*10],/, ''));
  const damage = fc.tuple(fc.nat(LINE.length), fc.nat(2), fc.constantFrom('', ...' ,"0-.e\\é]}R'));
  forAll(fc.tuple(claims, line, damage), 800, ([claims, line, [at, cut, inserted]]) => {
    const bytes = bytesOf(LINE + line.slice(0, at) + inserted + line.slice(at + cut) + LINE);
    const read = (engine) =>
      readChunk(
        { bytes, context: FILE_START, ending: 'file' },
        new GridBuilder(builderFor(claims, engine)),
      ).items.map(({ words: _, attachments, ...item }) => ({
        ...item,
        attachments: attachments?.map(({ claim, keptKeys }) => [claim, keptKeys || '']),
      }));
    expect(read()).toEqual(read(DECLINING));
  });
});

test('the kernel reads a damaged line of a puzzle just as the general path reads it', () => {
  const first = '{"grid":["@*"]}\n';
  const ids = ['0', '42', '9'.repeat(15), '""', '"a b"', `"${'x'.repeat(62)}"`];
  const lines = [
    '{"grid":["@.*",".#*"]}\r\n',
    ...ids.map((id) => `{"id":${id},"grid":["@.*",".#*"]}\n`),
    '{"id": 7, "grid": ["@2*", "9#*"]}\n',
  ];
  const damage = fc.tuple(fc.nat(100), fc.nat(2), fc.constantFrom('', ...' ,"09-.e\\é]}@\r\n'));
  const legend = fc.constantFrom('level', { floor: '. 29', wall: '#', start: '@', target: '*' });
  forAll(
    fc.tuple(legend, fc.constantFrom(...lines), damage),
    3000,
    ([legend, line, [place, cut, inserted]]) => {
      const at = place % line.length;
      const bytes = bytesOf(first + line + line.slice(0, at) + inserted + line.slice(at + cut) + line);
      const read = (engine) =>
        readChunks([bytes], { ...readingFor('clean', { legend }), engine, keepGoing: true }).items;
      expect(read(chooseEngine('wasm'))).toEqual(read(DECLINING));
    },
  );
});

test('the kernel keeps each id with its puzzle when the ids outgrow one call', () => {
  const ids = Array.from({ length: 2000 }, (_, index) =>
    index % 7 ? `"${`${index}`.padEnd(62)}"` : undefined,
  );
  const text = ids.map((id) => `{${id ? `"id":${id},` : ''}"grid":["o*"]}\n`).join('');
  const chunk = { bytes: bytesOf(text), context: FILE_START, ending: 'file' };
  const [batch] = readChunk(chunk, new GridBuilder(new Builder(readingFor('clean')))).items;
  expect(batch.records.map((_, index) => [batch.lines[index], batch.ids[index]])).toEqual(
    ids.map((id, index) => [index + 1, id]),
  );
});
