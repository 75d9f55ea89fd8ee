// A Moving AI map: `type octile`, `height H`, `width W`, `map`, and then the rows.
import { InputError, plural, quote } from '../../puzzle/errors.js';
import type { Size } from '../../puzzle/grid.js';
import { checkLimits, MAX_LINE_BYTES } from '../../puzzle/limits.js';
import { Builder } from '../builder.js';
import type { MapFloor, Reading } from '../reading.js';
import { GridBuilder } from '../rows/grid-builder.js';
import type { TextRow } from '../rows/row-text.js';
import type { Tiles } from '../rows/tiles.js';
import { identifyBinaryFile } from '../text/binary-files.js';
import { classifyLine, isEmpty, lineText } from '../text/line-kinds.js';
import { isGarbled, LINE_TOO_LONG, Lines, notUtf8, textOf } from '../text/lines.js';

const HEADER_LINE = /^\W*type\W+octile\W*$|^\W*(height|width)\W+\w+\W+(height|width)\b.*\W+map\W*$/im;

export function hasMovingAiHeader(bytes: Uint8Array): boolean {
  return HEADER_LINE.test(textOf(bytes.subarray(0, 4096)));
}

/** Throws an InputError with the place of a fault. */
export function readMovingAiMap(
  bytes: Uint8Array,
  tiles: Tiles,
  engine: Reading['engine'],
  isCommand?: boolean,
): MapFloor {
  const grid = new GridBuilder(new Builder({ kind: 'clean', tiles, engine, isCommand }), true);
  const lines = new Lines(bytes);
  const { width, height } = readHeader(lines, grid.reading);
  grid.begin(lines.number, width, 'header');
  while (lines.areLeft) {
    const gap = grid.height < height ? lines.endingAt(lines.at + width) : 0;
    const count = gap && grid.addRowRun(bytes, lines.at, height - grid.height, gap, lines.number + 1);
    if (count > 0) lines.passRows(count, width, gap);
    const row = count === 0 && takeLine(lines, tiles);
    if (row && grid.height === height)
      throw new InputError(`the header asks for only ${plural(height, 'row')}`, row.line);
    if (row) grid.addRow(row);
  }
  if (grid.height < height)
    throw new InputError(`the map ends after ${grid.height} of ${height} rows`, lines.number);
  grid.checkEmptyCells();
  return grid.toMap();
}

function readHeader(lines: Lines, reading: Reading): Size {
  const size = { width: 0, height: 0 };
  while (lines.areLeft) {
    const { text, line } = takeLine(lines, reading.tiles) ?? {};
    if (!text) continue;
    const [word, value] = text.toLowerCase().match(/[\w.+-]+/g) ?? [];
    if (word === 'width' || word === 'height') {
      if (!/^0*[1-9]\d*$/.test(value))
        throw new InputError(`the ${word} must be a whole number from 1 up`, line);
      size[word] = Number(value);
      checkLimits('clean', size.width, size.height, 0, line);
    } else if (word === 'map') {
      if (size.width && size.height) return size;
      throw new InputError('"height" and "width" must come before "map"', line);
    } else if (word !== 'type') {
      if (isGarbled(text))
        throw new InputError(identifyBinaryFile(lines.bytes)?.message ?? notUtf8(reading), line);
      const expected = 'a Moving AI map starts with the lines type, height, width and map';
      throw new InputError(`${expected}; this is ${quote(text.trim())}`, line);
    }
  }
  throw new InputError('the map ends before its line "map"', Math.max(lines.number, 1));
}

/** Gives nothing for an empty line. */
function takeLine(lines: Lines, tiles: Tiles): TextRow | undefined {
  if (lines.peekLength() > MAX_LINE_BYTES) throw new InputError(LINE_TOO_LONG, lines.number + 1);
  const text = lineText(lines.takeLine(), tiles);
  return isEmpty(classifyLine(text, tiles)) ? undefined : { text, line: lines.number };
}
