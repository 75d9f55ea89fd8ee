// A line of JSON as programs write it, taken straight from its bytes:
//
//   {"id":7,"grid":["o.x*","...."]}        perhaps with no id, or with a space after each comma and colon
//
// For `verify`, a proven route with a free end, as the command writes it, must stand before the grid.
// Any other line is declined untouched, and left to `readJsonLine`, which defines what these mean too.

import { InputError } from '../../puzzle/errors.js';
import { MAX_ID_BYTES, MAX_ID_DIGITS, SPACED_GAP, TIGHT_GAP } from '../../puzzle/tile.js';
import type { Claim } from '../../puzzle/types.js';
import type { ClaimKeys } from '../reading.js';
import type { GridBuilder } from '../rows/grid-builder.js';
import { bytesPerLine, type Lines, textOf } from '../text/lines.js';

const DECLINED = -1;
const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const ZERO = 0x30;
const BACKSLASH = 0x5c;
const TILDE = 0x7e;

export function takeFastJsonLine(lines: Lines, grid: GridBuilder): boolean {
  const { bytes } = lines;
  const opened = after('{', bytes, lines.at);
  const idStart = after('"id":', bytes, opened);
  const idEnd = endOfId(bytes, idStart);
  const nextKey = idStart === DECLINED ? opened : after(',', bytes, idEnd);
  const result = grid.reading.claims && readResult(bytes, nextKey, grid.reading.claims);
  if (grid.reading.claims && !result) return false;
  const gridKey = result ? result.end : nextKey;
  const firstQuote = after('[', bytes, after('"grid":', bytes, gridKey));
  if (firstQuote === DECLINED || bytes[firstQuote] !== QUOTE || grid.reading.map) return false;
  if (grid.reading.keptKeys?.length) return false;

  const firstRow = firstQuote + 1;
  const width = endOfPlainText(bytes, firstRow) - firstRow;
  const { maxSide } = grid.limits;
  // A row that sets the width loses the blanks at its end.
  if (width === 0 || width > maxSide || bytes[firstRow + width - 1] === SPACE) return false;
  const gap = bytes[firstRow + width + 2] === SPACE ? SPACED_GAP : TIGHT_GAP;
  let end: number;
  try {
    grid.begin(lines.number + 1, width, 'first row');
    const rows = grid.addRowRun(bytes, firstRow, maxSide, gap, 1);
    end = after('"]}', bytes, firstRow + (rows - 1) * bytesPerLine(width, gap) + width);
    if (rows === 0 || end === DECLINED || lines.endingAt(end) === 0) return false;
    let id = '';
    for (let at = idStart; at < idEnd; at++) id += String.fromCharCode(bytes[at]);
    grid.finish(id || undefined);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
  if (result) grid.builder.attach({ claim: result.claim });
  lines.pass(end);
  return true;
}

/** Reads a proven route from `at` on. Other text gives nothing, or an `end` that is DECLINED. */
function readResult(
  bytes: Uint8Array,
  at: number,
  { answer }: ClaimKeys,
): { claim: Claim; end: number } | undefined {
  if (answer !== undefined) return undefined;
  const movesStart = after('"status":"optimal","moves":', bytes, at);
  const movesEnd = endOfNumber(bytes, movesStart);
  const boundEnd = endOfNumber(bytes, after(',"lowerBound":', bytes, movesEnd));
  const routeQuote = after(',"route":', bytes, boundEnd);
  if (routeQuote === DECLINED || bytes[routeQuote] !== QUOTE) return undefined;
  const routeEnd = endOfPlainText(bytes, routeQuote + 1);
  let orderEnd = endOfNumber(bytes, after('","order":[', bytes, routeEnd));
  while (bytes[orderEnd] === COMMA) orderEnd = endOfNumber(bytes, orderEnd + 1);

  let moves = 0;
  for (let digit = movesStart; digit < movesEnd; digit++) moves = 10 * moves + bytes[digit] - ZERO;
  const route = textOf(bytes.subarray(routeQuote + 1, routeEnd));
  return { claim: { status: 'optimal', moves, route }, end: after('],', bytes, orderEnd) };
}

/** Where the bytes go on after `text` and perhaps a space. */
function after(text: string, bytes: Uint8Array, at: number): number {
  if (at === DECLINED || at + text.length >= bytes.length) return DECLINED;
  for (let index = 0; index < text.length; index++)
    if (bytes[at++] !== text.charCodeAt(index)) return DECLINED;
  return bytes[at] === SPACE ? at + 1 : at;
}

/** Only ids that come back just as they are written: short whole numbers, and strings of plain ASCII. */
function endOfId(bytes: Uint8Array, start: number): number {
  if (start === DECLINED || bytes[start] !== QUOTE) return endOfNumber(bytes, start);
  const end = endOfPlainText(bytes, start + 1);
  return bytes[end] === QUOTE && end - start < MAX_ID_BYTES ? end + 1 : DECLINED;
}

function endOfNumber(bytes: Uint8Array, start: number): number {
  if (start === DECLINED) return DECLINED;
  if (bytes[start] === ZERO) return start + 1;
  let end = start;
  while (bytes[end] >= ZERO && bytes[end] <= ZERO + 9 && end - start < MAX_ID_DIGITS) end++;
  return end > start ? end : DECLINED;
}

function endOfPlainText(bytes: Uint8Array, at: number): number {
  while (bytes[at] >= SPACE && bytes[at] <= TILDE && bytes[at] !== QUOTE && bytes[at] !== BACKSLASH) at++;
  return at;
}
