// Recognises walls that an object without `walls` has under another name, such as `matrix` or `obstacles`.
import { isRecord } from '../../puzzle/errors.js';
import { isPoint } from '../../puzzle/points.js';

const GRID_NAME =
  /wall|obstacle|block|barrier|collis|occupan|walkable|passable|grid|matrix|maze|map$|^floor(plan)?$|^(data|cells|tiles|board|layout|level|rows|terrain|mask|world|field|room)$/;
const LIST_NAME = /^(wall|obstacle|block(ed)?|barrier)s?(cells)?$/;
// The full block is escaped, since the command's bundle must be ASCII.
const DRAWN_WALL = /^[#xX1@%T\u2588]$/;
/** Two letters in a row show that strings are words, and no drawing. */
const WORD = /[a-np-wyz]{2}/;

export function holdsWalls(key: string, value: unknown, size: { width: number; height: number }): boolean {
  const name = key.toLowerCase().replace(/[^a-z]/g, '');
  if (!GRID_NAME.test(name)) return false;
  const cells = cellsOf(isRecord(value) && 'walls' in value ? value.walls : value);
  const isGrid = cells.length === size.width * size.height && !cells.some(isRecord);
  if (!isGrid) return LIST_NAME.test(name) && Array.isArray(value) && value.some(isPointOrPair);
  if (typeof cells[0] !== 'string') return cells.some(Boolean);
  return cells.some((cell) => DRAWN_WALL.test(`${cell}`)) && !WORD.test(cells.join(''));
}

/** The entries of a list, of a list of rows, or of lines of text. */
function cellsOf(value: unknown): unknown[] {
  const rows = typeof value === 'string' && value.includes('\n') ? value.trim().split(/\s*\n\s*/) : value;
  if (!isList(rows)) return [];
  return Array.from(rows).flatMap((row) =>
    isList(row) || typeof row === 'string' ? Array.from(row) : [row],
  );
}

function isPointOrPair(entry: unknown): boolean {
  return isPoint(entry) || (Array.isArray(entry) && entry.length === 2 && entry.every(Number.isInteger));
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}
