// A route as rows for a spreadsheet, one for each stop.
import { bestOf } from '../puzzle/answers.js';
import { printable } from '../puzzle/errors.js';
import type { Walked } from '../puzzle/fault.js';
import type { Units } from '../puzzle/floor.js';
import { lazyPattern } from '../puzzle/patterns.js';
import { replay } from '../puzzle/replay.js';
import type { OpenRoom, Result, Stop } from '../puzzle/types.js';
import { pointInUnits } from '../puzzle/units.js';

/** The columns that only some runs have. */
export interface CsvLayout {
  hasCost: boolean;
  hasTrip: boolean;
  /** The room holds many orders, so each stop has the id of its own. */
  isBatch?: boolean;
  /** The names of the order lines' own columns. */
  ownNames: string[];
  /** Those of x and y. */
  units?: Units;
}

/** A spreadsheet may drop what it cannot show, and then run the rest. */
const formula = /* @__PURE__ */ lazyPattern('^([\\s\\p{Cf}]*[=+@＝＋＠－-]|[\\t\\r])');
const control = /* @__PURE__ */ lazyPattern('[^\\P{Cc}\\t\\r\\n]', 'gu');
const COLUMNS = ['id', 'status', 'stop', 'trip', 'target', 'x', 'y', 'leg', 'moves', 'cost'];
const PLAIN = /^\w[\w .-]*$/;

export function csvHeader({ hasCost, hasTrip, ownNames }: CsvLayout): string {
  const names = COLUMNS.filter((name) => (name !== 'trip' || hasTrip) && (name !== 'cost' || hasCost));
  const taken = new Set([...names, ...ownNames].map((name) => name.toLowerCase()));
  const apart = ownNames.map((name) => {
    if (!names.includes(name.toLowerCase())) return name;
    let longer = `line_${name}`;
    while (taken.has(longer.toLowerCase())) longer = `line_${longer}`;
    return longer;
  });
  return `${[...names, ...apart.map(textCell)].join(',')}\n`;
}

/**
 * A puzzle with no id gets its number, which only the printer knows. Until then its rows hold this mark, with the
 * puzzle's index among those that are printed together. No other cell can hold a NUL.
 */
export function numberMark(index: number): string {
  return `\0${index}`;
}

/** `first` is the number of the puzzle with the index 0. */
export function withNumbers(rows: Uint8Array, first: number): Uint8Array | string {
  if (!rows.includes(0)) return rows;
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(rows);
  return text.replace(/\0(\d+)/g, (_, index) => `${first + Number(index)}`);
}

/** `id` is JSON, or a `numberMark`. `ownCells` are as an `Attachment` has them. */
export function csvRows(
  layout: CsvLayout,
  room: OpenRoom,
  result: Result,
  id: string,
  ownCells?: string[],
): string {
  const walked = replay(room, result);
  const stops = walked.valid ? withLastStops(walked, room) : [];
  if (stops.length === 0) return csvRowWithoutStop(layout, result.status, id, result.moves);

  const roomId = idCell(id);
  const idOf = (target?: number): string => {
    if (!layout.isBatch) return roomId;
    return target === undefined ? '' : textCell(`${room.rules?.together?.[target]}`);
  };
  const rows = stops.map((stop, place) => {
    const { target, moves } = stop;
    const { x, y } = pointInUnits(stop, layout.units);
    const leg = moves - (stops[place - 1]?.moves ?? 0);
    const cost = layout.hasCost ? `,${bestOf(stop)}` : '';
    const own = (target !== undefined && ownCells?.[target]) || ','.repeat(layout.ownNames.length);
    const trip = layout.hasTrip ? `,${(stop.trip ?? 0) + 1}` : '';
    return `${idOf(target)},${result.status},${place + 1}${trip},${target ?? ''},${x},${y},${leg},${moves}${cost}${own}\n`;
  });
  return rows.join('');
}

/** The stop at the end of the walk, or of a trip, has no target. */
function withLastStops(
  { stops, trips, to, moves, cost }: Walked,
  room: OpenRoom,
): (Omit<Stop, 'target'> & { target?: number })[] {
  if (!trips) return room.end || room.roundTrip ? [...stops, { ...to, moves, cost }] : stops;
  const returns = trips.map((end, trip) => ({ ...to, moves: end.moves, cost: end.cost, trip }));
  // The sort is stable, so each return stays after the stops of its trip.
  return [...stops, ...returns].sort((one, other) => (one.trip ?? 0) - (other.trip ?? 0));
}

/** With no stops, `moves` is 0 or -1, and the cost is the same. */
export function csvRowWithoutStop(layout: CsvLayout, status: string, id: string, moves?: number): string {
  const totals = `,${moves ?? ''}`.repeat(layout.hasCost ? 2 : 1);
  return `${idCell(id)},${status},,,,,${layout.hasTrip ? ',' : ''}${totals}${','.repeat(layout.ownNames.length)}\n`;
}

/** A user's text as a cell that no spreadsheet runs, and that no terminal acts on. */
export function textCell(text: string): string {
  if (PLAIN.test(text)) return text;
  const shown = text.replace(control(), printable);
  return csvCell(formula().test(shown) ? `'${shown}` : shown);
}

/** An id that is no string is JSON, which is safe as it is. */
function idCell(id: string): string {
  return id.startsWith('"') ? textCell(JSON.parse(id)) : csvCell(id);
}

export function csvCell(cell: string): string {
  return /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
