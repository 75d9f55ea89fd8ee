// The edits that are made on the grid: strokes, Clear and sizes. Each throws an InputError where it would make
// no puzzle.
import { InputError, type Point } from 'gridsolve';
import { choicesBy } from './choices.js';
import { spliced } from './json-entries.js';
import { LEGENDS, type Tile } from './legends.js';
import { legendOf, read } from './parsing.js';
import { endsOf, isRoom, isSamePoint, type Puzzle } from './puzzle.js';
import { cleared, resized, respelt, stroked, tilesIn, uncropped } from './rows.js';
import type { Section } from './sections.js';
import { inView, type Sheet, typed } from './sheet.js';
import { areSame, rewritten } from './writing.js';

export type Side = 'width' | 'height';

const LARGEST_DRAWN_SIDE = 64;
const BLANK_SIDE = 8;

export function drawn(sheet: Sheet, cells: readonly Point[], tool: Tile): Sheet {
  const { puzzle } = viewToEdit(sheet);
  // In a vault, every key is a target too.
  const tile = legendOf(sheet).has(`target ${tool}` as Tile) ? (`target ${tool}` as Tile) : tool;
  const able = legendOf(sheet).has(tile) ? sheet : inLegendWith(sheet, tile);
  const { rows } = sectionInView(able);
  const next = stroked(rows, legendOf(able), cells, tile);
  if (areSame(next, rows)) return sheet;
  const placesEnd = tile === 'end' && !endsOf(puzzle).some((end) => isSamePoint(end, cells[0]));
  const result = withRows(able, next, sheet);
  return placesEnd && sheet.roundTrip ? { ...result, roundTrip: false, sideEffect: 'round trip' } : result;
}

export function emptied(sheet: Sheet): Sheet {
  if (!inView(sheet)) {
    const rows = resized([sheet.kind === 'clean' ? 'o' : '.'], LEGENDS.judge, BLANK_SIDE, BLANK_SIDE);
    return { ...typed(sheet, rows.join('\n')), legend: 'judge', shown: 0 };
  }
  const { index, rows } = sectionInView(sheet);
  const next = withRows(withoutWrittenRules(sheet), cleared(rows, legendOf(sheet)));
  const { [index]: _cropped, ...whole } = next.whole;
  return { ...next, whole };
}

/** A pasted map may be larger than one can draw. It may then shrink, and grow back. */
export function largestSide(sheet: Sheet, side: Side): number {
  const { index, rows } = sectionInView(sheet);
  return Math.max(LARGEST_DRAWN_SIDE, lengthOf(rows, side), lengthOf(sheet.whole[index] ?? rows, side));
}

export function withSide(sheet: Sheet, side: Side, length: number): Sheet {
  const largest = largestSide(sheet, side);
  if (!Number.isInteger(length) || length < 1 || length > largest) {
    throw new InputError(`the ${side} must be a whole number from 1 to ${largest}`);
  }
  const { index, rows } = sectionInView(sheet);
  if (length === lengthOf(rows, side)) return sheet;
  const legend = legendOf(sheet);
  const whole = uncropped(rows, legend, sheet.whole[index] ?? rows);
  const [width, height] = side === 'width' ? [length, rows.length] : [rows[0].length, length];
  const result = withRows(
    { ...sheet, whole: { ...sheet.whole, [index]: whole } },
    resized(whole, legend, width, height),
  );
  const [before, after] = [sheet, result].map((each) => viewToEdit(each).puzzle);
  const movesRobot = isRoom(before) && isRoom(after) && !isSamePoint(before.start, after.start);
  return movesRobot ? { ...result, sideEffect: 'robot' } : result;
}

function lengthOf(rows: readonly string[], side: Side): number {
  return side === 'width' ? rows[0].length : rows.length;
}

function viewToEdit(sheet: Sheet): { puzzle: Puzzle; index: number } {
  const view = inView(sheet);
  if (!view) throw new InputError('the text has an error; mend it, or press Undo or Clear');
  return view;
}

function sectionInView(sheet: Sheet): Section & { index: number } {
  const { index } = viewToEdit(sheet);
  return { ...read(sheet).sections[index], index };
}

/** `original` is the sheet as the user last saw it. */
function withRows(sheet: Sheet, rows: string[], original = sheet): Sheet {
  // The reader drops the blanks at the end of a row, so Pac-Man's floor cannot stand there.
  if (rows.some((row) => row !== row.trimEnd())) {
    const able = inLegendWith(sheet, 'floor');
    return withRows(able, respelt(rows, legendOf(sheet), legendOf(able)), original);
  }
  const grids = read(sheet).sections.map((section) => section.rows);
  const text = rewritten(sheet, grids.with(sectionInView(sheet).index, rows));
  if (text === original.text) return original;
  return { ...sheet, text, sideEffect: sheet.legend === original.legend ? undefined : 'legend' };
}

/** The sheet in the plainest legend that has this tile, and every tile of its text. */
function inLegendWith(sheet: Sheet, tile: Tile): Sheet {
  const from = legendOf(sheet);
  const grids = read(sheet).sections.map(({ rows }) => rows);
  const tiles = [tile, ...tilesIn([...grids, ...Object.values(sheet.whole)].flat(), from)];
  const legend = (['judge', 'level'] as const).find((name) => tiles.every((each) => LEGENDS[name].has(each)));
  if (!legend) {
    throw new InputError(
      `the ${from.label} legend has no ${tile.split(' ')[0]}; choose the Level legend, whose keys need not be fetched`,
    );
  }
  const respell = (rows: string[]): string[] => respelt(rows, from, LEGENDS[legend]);
  const whole = Object.fromEntries(
    Object.entries(sheet.whole).map(([index, rows]) => [index, respell(rows)]),
  );
  return { ...sheet, legend, whole, text: rewritten(sheet, grids.map(respell), legend) };
}

/** Clear takes away the cells, the targets and the ends, and so the rules on a line of JSON that are about those. */
function withoutWrittenRules(sheet: Sheet): Sheet {
  const { entry } = sectionInView(sheet);
  if (!entry || !hasWrittenRules(sheet)) return sheet;
  const rules = choicesBy((name, { needs }) =>
    needs.includes('end') ? undefined : entry.fields.rules?.[name],
  );
  const fields = { ...entry.fields, rules: Object.keys(rules).length > 0 ? rules : undefined };
  return { ...sheet, text: spliced(sheet.text, entry.span, JSON.stringify(fields)) };
}

/** Whether the room in view has rules on its line of JSON. The grid shows those, but no tool changes them. */
export function hasWrittenRules(sheet: Sheet): boolean {
  const view = inView(sheet);
  const inForce = (view && 'rules' in view.puzzle && view.puzzle.rules) || {};
  return Object.keys(inForce).some((name) => sectionInView(sheet).entry?.fields.rules?.[name]);
}
