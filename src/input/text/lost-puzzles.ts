// One failure stands for a whole frame, so any further puzzle in a bad frame has no line of output. The answers
// after it then no longer line up with their puzzles, and the user must be told.
import type { Note } from '../items.js';
import type { Reading } from '../reading.js';
import { hasStart, type TextRow, widthOf } from '../rows/row-text.js';
import type { Tiles } from '../rows/tiles.js';
import type { Frame } from './frame.js';
import { classifyLine } from './line-kinds.js';

/** Two of the key that a puzzle has once, or a further line that starts as JSON Lines do. */
const SEVERAL_PUZZLES = /"(grid|targets|pieces)"\s*:.*?"\1"\s*:|\n[[{]\s*"/s;

export function lostPuzzles(line: number): Note {
  const message = 'skipped the text from the error above to the next puzzle, though it may hold more puzzles';
  return { type: 'note', message, line, losesPuzzles: true };
}

/** For JSON that cannot be read as one puzzle. */
export function mayHoldSeveral(json: string): boolean {
  return SEVERAL_PUZZLES.test(json);
}

/** A row of a bad frame that may belong to another puzzle than the one that failed. */
export function findLostRow(
  frame: Frame,
  bytes: Uint8Array,
  { tiles, kind, start }: Reading,
): TextRow | undefined {
  if (frame.size && !frame.isUneven) return undefined;
  const rows = frame.textRows(bytes);
  const isRest = frame.type === 'rest';
  const json = rows.find(({ text }, index) => (isRest || index > 0) && classifyLine(text, tiles) === 'json');
  if (json) return json;
  // A room has one robot.
  if (kind === 'clean' && start === undefined)
    return rows.filter(({ text }) => hasStart(text, tiles))[isRest ? 0 : 1];
  if (isRest) return rows[0];
  return frame.size ? undefined : findSeam(rows, tiles);
}

/** Where rows look like two grids: after an empty line or a line of no tiles, at a new width, or in a tall stack. */
function findSeam(rows: TextRow[], tiles: Tiles): TextRow | undefined {
  const widths = rows.map(({ text }) => widthOf(text, tiles));
  const usualWidth = widths.find((width, y) => width === widths[y + 1]) ?? Infinity;
  return rows.find(({ line }, y) => {
    if (y === 0) return false;
    const above = rows[y - 1];
    const isUnderGap = line > above.line + 1 || (y > 1 && ![...above.text].some((cell) => tiles.has(cell)));
    const hasNewWidth = widths[y] !== usualWidth && widths[y] === widths[y + 1];
    return isUnderGap || hasNewWidth || y + 1 === 2 * usualWidth;
  });
}
