// Packs the rows of a frame into a grid, and checks them against its title and its header.
import { InputError, plural, quote } from '../../puzzle/errors.js';
import { checkLimits, JUDGE, KINDS } from '../../puzzle/limits.js';
import type { GridBuilder } from '../rows/grid-builder.js';
import type { TextRow } from '../rows/row-text.js';
import type { Frame } from './frame.js';
import { bytesPerLine, isGarbled, LINE_TOO_LONG, notUtf8 } from './lines.js';
import { countIn, countSides } from './lone-numbers.js';

/**
 * Returns false for a frame that is only a count of the puzzles under it. Throws an InputError at the first fault.
 * `isLone`: the text is one puzzle, so its shape can mean only one thing.
 */
export function packFrame(frame: Frame, bytes: Uint8Array, grid: GridBuilder, isLone = false): boolean {
  const { builder, reading } = grid;
  const { size, numbers, headerLine, follower, rows } = frame;
  if (frame.excess)
    throw new InputError(
      frame.excess,
      frame.excess === LINE_TOO_LONG ? rows[rows.length - 1].line : headerLine || rows[0].line,
    );
  if (frame.type === 'stray') throw headerExpected(frame.textRows(bytes)[0], grid);
  if (size?.width === 0 || size?.height === 0)
    throw new InputError(
      'the width and the height must be at least 1; only "0 0" closes a batch',
      headerLine,
    );
  if (size) checkLimits(reading.kind, size.width, size.height, 0, headerLine);
  else if (frame.height === 0) {
    if (numbers.length > 1 || (follower !== 'size' && follower !== 'closing header')) {
      const found = `"${numbers[0]}" with no rows under it`;
      throw new InputError(`a header (WIDTH HEIGHT) was expected, not ${found}`, headerLine);
    }
    builder.remark({ type: 'count', count: numbers[0], line: headerLine });
    return false;
  }

  const isBare = !size && countSides(numbers, frame) === 0;
  if (isBare && !isLone && reading.kind === 'gather') refuseJoinedBoards(frame);
  if (frame.isUneven && !size) grid.beginWithRows(frame.textRows(bytes));
  else addRows(frame, bytes, grid);
  grid.checkEmptyCells(frame.emptyCellsLine);
  if (size && frame.height < size.height) {
    const event = follower === 'end' ? 'the input ends' : 'the next puzzle begins';
    throw new InputError(`${event} after ${frame.height} of ${plural(size.height, 'row')}`, headerLine);
  }
  if (isBare && !isLone && frame.height === 1 && !frame.isAlone) {
    const remedy = 'remove the empty lines between rows, or add a header';
    throw new InputError(`a puzzle one row high is ambiguous here: ${remedy}`, grid.line);
  }
  const count = numbers.length > 0 ? countIn(frame, grid) : undefined;
  if (count !== undefined) builder.remark({ type: 'count', count, line: headerLine });
  return true;
}

/** Adds a run of rows while the kernel still holds it from framing, so that a large room is packed only once. */
export function packAhead(frame: Frame, bytes: Uint8Array, grid: GridBuilder): void {
  if (frame.packedCount !== frame.rows.length - 1) return;
  try {
    addRows(frame, bytes, grid);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    frame.packedCount = 0; // `packFrame` starts again, since another fault may come before this one
  }
}

/** Adds the rows that the grid does not have yet. */
function addRows(frame: Frame, bytes: Uint8Array, grid: GridBuilder): void {
  const { size, width, rows } = frame;
  if (frame.packedCount === 0)
    grid.begin(size ? frame.headerLine : rows[0].line, width, size ? 'header' : 'first row');
  for (; frame.packedCount < rows.length; frame.packedCount++) {
    const run = rows[frame.packedCount];
    if ('text' in run) grid.addRow(run);
    else {
      for (let done = 0; done < run.count; ) {
        const at = run.at + done * bytesPerLine(width, run.gap);
        done += grid.addRowRun(bytes, at, run.count - done, run.gap, run.line + done);
      }
    }
  }
}

function headerExpected({ text, line }: TextRow, { reading }: GridBuilder): InputError {
  if (isGarbled(text)) return new InputError(notUtf8(reading), line);
  const hint = reading.tiles.has(text.trim()[0]) ? '; the header above may ask for too few rows' : '';
  return new InputError(`a header (WIDTH HEIGHT) was expected, not ${quote(text.trim())}${hint}`, line);
}

function refuseJoinedBoards({ width, height, isUneven, rows }: Frame): void {
  const { maxSide } = KINDS.gather;
  const side = JUDGE.boardSide;
  if (isUneven || width !== side || height <= side || (height % side > 0 && height <= maxSide)) return;
  const shape = `${side} wide and ${height > maxSide ? `over ${maxSide}` : height} high`;
  const remedy = 'put an empty line between boards, or a header (WIDTH HEIGHT) above one tall board';
  throw new InputError(`this board is ${shape}, like judge files joined: ${remedy}`, rows[0].line);
}
