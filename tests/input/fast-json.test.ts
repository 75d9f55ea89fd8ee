// The fast path's reader of results for `verify`, held against the general path.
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
      readChunk({ bytes, context: FILE_START, ending: 'file' }, builderFor(claims, engine)).items.map(
        ({ words: _, attachments, ...item }) => ({
          ...item,
          attachments: attachments?.map(({ claim, keptKeys }) => [claim, keptKeys || '']),
        }),
      );
    expect(read()).toEqual(read(DECLINING));
  });
});
