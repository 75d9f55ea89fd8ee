// A Moving AI map: `type octile`, `height H`, `width W`, `map`, and then the rows.
import { InputError, plural, quote } from '../puzzle/errors.js';
import { type Floor, floorWords, strideOf, unpackFloor } from '../puzzle/floor.js';
import { exceededLimit } from '../puzzle/limits.js';
import type { Grid } from '../puzzle/types.js';
import { failureOf } from './builder.js';
import { Draft } from './draft.js';
import { namedTiles } from './legend.js';
import { classifyLine } from './line-kinds.js';
import { LINE_TOO_LONG, LineJoiner, Lines } from './lines.js';
import { planesOf } from './planes.js';
import { chunksOf, placed } from './sources.js';
import { takeRows } from './tidy.js';

/** For the library, whose errors carry their place in the message too. */
export function parseGrid(input: unknown): Grid {
  try {
    const reader = new MapReader();
    for (const chunk of chunksOf(input)) reader.push(chunk);
    return unpackFloor(reader.end());
  } catch (error) {
    throw placed(failureOf(error));
  }
}

/** Throws an InputError with the place of a fault. */
export class MapReader {
  private readonly joiner = new LineJoiner();
  private readonly draft = new Draft({ kind: 'clean', tiles: namedTiles('map') });
  private readonly size = { width: 0, height: 0 };
  private lineCount = 0;

  push(chunk: Uint8Array): void {
    for (const run of this.joiner.push(chunk)) this.readLines(run);
  }

  private readLines(run: Uint8Array | typeof LINE_TOO_LONG): void {
    if (run === LINE_TOO_LONG) throw new InputError(LINE_TOO_LONG, this.lineCount + 1);
    const { draft } = this;
    const lines = new Lines(run, this.lineCount, planesOf(run, draft.rules.tiles));
    while (lines.at < run.length) {
      if (takeRows(lines, draft, draft.statedHeight)) continue;
      const text = lines.takeText();
      if (classifyLine(text, draft.rules.tiles) === 'empty') continue;
      if (draft.statedHeight === 0) this.readHeader(text, lines.number);
      else if (draft.height < draft.statedHeight) draft.addRow(text, lines.number);
      else throw new InputError(`the header asks for only ${plural(draft.height, 'row')}`, lines.number);
    }
    this.lineCount = lines.number;
  }

  end(): Floor {
    for (const run of this.joiner.end()) this.readLines(run);
    const { width, height, statedHeight, open } = this.draft;
    const lastLine = Math.max(this.lineCount, 1);
    if (statedHeight === 0) throw new InputError('the map ends before its line "map"', lastLine);
    if (height < statedHeight)
      throw new InputError(`the map ends after ${height} of ${statedHeight} rows`, lastLine);
    return { width, height, stride: strideOf(width), open: open.slice(0, floorWords(width, height)) };
  }

  private readHeader(text: string, line: number): void {
    const { size } = this;
    const [word, value] = text.toLowerCase().match(/[\w.+-]+/g) ?? [];
    if (word === 'width' || word === 'height') {
      if (!/^0*[1-9]\d*$/.test(value))
        throw new InputError(`the ${word} must be a whole number from 1 up`, line);
      size[word] = Number(value);
      const problem = exceededLimit('clean', size.width, size.height, 0);
      if (problem) throw new InputError(problem, line);
    } else if (word === 'map') {
      if (!size.width || !size.height)
        throw new InputError('"height" and "width" must come before "map"', line);
      this.draft.begin(line, size.width, size.height);
    } else if (word !== 'type') {
      const expected = 'a Moving AI map starts with the lines type, height, width and map, in UTF-8';
      throw new InputError(`${expected}; this is ${quote(text.trim())}`, line);
    }
  }
}
