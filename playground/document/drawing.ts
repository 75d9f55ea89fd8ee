// The edits that are made on the grid: strokes, Clear and sizes. Each throws an InputError where it would make
// no puzzle.
import { InputError, type Point } from 'gridsolve';
import { choicesBy } from './choices.js';
import { spliced } from './json-entries.js';
import { KEY_NAMES, LEGENDS, type LegendName, type Tile } from './legends.js';
import { legendOf, read } from './parsing.js';
import { endsOf, isRoom, isSamePoint, type Puzzle } from './puzzle.js';
import { cleared, resized, respelt, stroked, tilesIn, uncropped } from './rows.js';
import { inView, type Scenario, typed } from './scenario.js';
import type { Section } from './sections.js';
import { areSame, rewritten } from './writing.js';

export type Side = 'width' | 'height';

const LARGEST_DRAWN_SIDE = 64;
const BLANK_SIDE = 8;

export function drawn(scenario: Scenario, cells: readonly Point[], tool: Tile): Scenario {
  const { puzzle } = viewToEdit(scenario);
  // In a vault, every key is a target too.
  const tile = legendOf(scenario).has(`target ${tool}` as Tile) ? (`target ${tool}` as Tile) : tool;
  const able = legendOf(scenario).has(tile) ? scenario : inLegendWith(scenario, tile);
  const { rows } = sectionInView(able);
  const next = stroked(rows, legendOf(able), cells, tile);
  if (areSame(next, rows)) return scenario;
  const placesEnd = tile === 'end' && !endsOf(puzzle).some((end) => isSamePoint(end, cells[0]));
  const result = withRows(able, next, scenario);
  return placesEnd && scenario.roundTrip ? { ...result, roundTrip: false, sideEffect: 'round trip' } : result;
}

export function emptied(scenario: Scenario): Scenario {
  if (!inView(scenario)) {
    const rows = resized([scenario.kind === 'clean' ? 'o' : '.'], LEGENDS.judge, BLANK_SIDE, BLANK_SIDE);
    return { ...typed(scenario, rows.join('\n')), legend: 'judge', shown: 0 };
  }
  const { index, rows } = sectionInView(scenario);
  const next = withRows(withoutWrittenRules(scenario), cleared(rows, legendOf(scenario)));
  const { [index]: _cropped, ...whole } = next.whole;
  // The legend would outlast all that it was chosen for, and a vault's would refuse targets.
  const keepsLegend = next.legend === 'judge' || read(next).puzzles.length > 1;
  return keepsLegend
    ? { ...next, whole }
    : { ...inLegend({ ...next, whole }, 'judge'), sideEffect: undefined };
}

/** The same text in the legend that the user chose. A vault's late keys are renamed, since a level's `v` is an arrow. */
export function withLegend(scenario: Scenario, legend: LegendName): Scenario {
  const plain = { ...scenario, legend, sideEffect: undefined };
  if (scenario.legend !== 'vault' || legend !== 'level') return plain;
  // A text that is no vault may have been meant as a level all along.
  if (!inView(scenario))
    return inView(plain) && tilesOf(plain).includes('arrow D') ? { ...plain, sideEffect: 'arrow' } : plain;
  const letters = new Set(rowsOf(scenario).join('').toLowerCase());
  const late = KEY_NAMES.vault.filter((name) => letters.has(name) && !KEY_NAMES.level.includes(name));
  const free = KEY_NAMES.level.filter((name) => !letters.has(name));
  if (late.length === 0) return plain;
  if (late.length > free.length)
    throw new InputError(`the Level legend has only ${KEY_NAMES.level.length} keys, and this vault has more`);
  const renamed = (row: string): string =>
    late.reduce(
      (next, name, index) =>
        next.replaceAll(name, free[index]).replaceAll(name.toUpperCase(), free[index].toUpperCase()),
      row,
    );
  return { ...inLegend(scenario, legend, (rows) => rows.map(renamed)), sideEffect: 'keys' };
}

/** A pasted map may be larger than one can draw. It may then shrink, and grow back. */
export function largestSide(scenario: Scenario, side: Side): number {
  const { index, rows } = sectionInView(scenario);
  return Math.max(LARGEST_DRAWN_SIDE, lengthOf(rows, side), lengthOf(scenario.whole[index] ?? rows, side));
}

export function withSide(scenario: Scenario, side: Side, length: number): Scenario {
  const largest = largestSide(scenario, side);
  if (!Number.isInteger(length) || length < 1 || length > largest) {
    throw new InputError(`the ${side} must be a whole number from 1 to ${largest}`);
  }
  const { index, rows } = sectionInView(scenario);
  if (length === lengthOf(rows, side)) return scenario;
  const legend = legendOf(scenario);
  const whole = uncropped(rows, legend, scenario.whole[index] ?? rows);
  const [width, height] = side === 'width' ? [length, rows.length] : [rows[0].length, length];
  const result = withRows(
    { ...scenario, whole: { ...scenario.whole, [index]: whole } },
    resized(whole, legend, width, height),
  );
  const [before, after] = [scenario, result].map((each) => viewToEdit(each).puzzle);
  const movesRobot = isRoom(before) && isRoom(after) && !isSamePoint(before.start, after.start);
  return movesRobot ? { ...result, sideEffect: 'robot' } : result;
}

function lengthOf(rows: readonly string[], side: Side): number {
  return side === 'width' ? rows[0].length : rows.length;
}

function viewToEdit(scenario: Scenario): { puzzle: Puzzle; index: number } {
  const view = inView(scenario);
  if (!view) throw new InputError('the text has an error; mend it, or press Undo or Clear');
  return view;
}

function sectionInView(scenario: Scenario): Section & { index: number } {
  const { index } = viewToEdit(scenario);
  return { ...read(scenario).sections[index], index };
}

/** `original` is the scenario as the user last saw it. */
function withRows(scenario: Scenario, rows: string[], original = scenario): Scenario {
  // The reader drops the blanks at the end of a row, so Pac-Man's floor cannot stand there.
  if (rows.some((row) => row !== row.trimEnd())) {
    const able = inLegendWith(scenario, 'floor');
    return withRows(able, respelt(rows, legendOf(scenario), legendOf(able)), original);
  }
  const grids = read(scenario).sections.map((section) => section.rows);
  const text = rewritten(scenario, grids.with(sectionInView(scenario).index, rows));
  if (text === original.text) return original;
  return { ...scenario, text, sideEffect: scenario.legend === original.legend ? undefined : 'legend' };
}

/** The scenario in the plainest legend that has this tile, and every tile of its text. */
function inLegendWith(scenario: Scenario, tile: Tile): Scenario {
  const tiles = [tile, ...tilesOf(scenario)];
  const legend = (['judge', 'level'] as const).find((name) => tiles.every((each) => LEGENDS[name].has(each)));
  if (!legend) {
    throw new InputError(
      `the ${legendOf(scenario).label} legend has no ${tile.split(' ')[0]}; choose the Level legend, whose keys need not be fetched`,
    );
  }
  return inLegend(scenario, legend);
}

/** The rows of the text, and those with the cells that are cropped away. */
function rowsOf(scenario: Scenario): string[] {
  return [...read(scenario).sections.map(({ rows }) => rows), ...Object.values(scenario.whole)].flat();
}

function tilesOf(scenario: Scenario): Tile[] {
  return tilesIn(rowsOf(scenario), legendOf(scenario));
}

function inLegend(
  scenario: Scenario,
  legend: LegendName,
  respell = (rows: string[]): string[] => respelt(rows, legendOf(scenario), LEGENDS[legend]),
): Scenario {
  const grids = read(scenario).sections.map(({ rows }) => rows);
  const whole = Object.fromEntries(
    Object.entries(scenario.whole).map(([index, rows]) => [index, respell(rows)]),
  );
  return { ...scenario, legend, whole, text: rewritten(scenario, grids.map(respell), legend) };
}

/** Clear takes away the cells, the targets and the ends, and so the rules on a line of JSON that are about those. */
function withoutWrittenRules(scenario: Scenario): Scenario {
  const { entry } = sectionInView(scenario);
  if (!entry || !hasWrittenRules(scenario)) return scenario;
  const rules = choicesBy((name, { needs }) =>
    needs.includes('end') ? undefined : entry.fields.rules?.[name],
  );
  const fields = { ...entry.fields, rules: Object.keys(rules).length > 0 ? rules : undefined };
  return { ...scenario, text: spliced(scenario.text, entry.span, JSON.stringify(fields)) };
}

/** Whether the room in view has rules on its line of JSON. The grid shows those, but no tool changes them. */
export function hasWrittenRules(scenario: Scenario): boolean {
  const view = inView(scenario);
  const inForce = (view && 'rules' in view.puzzle && view.puzzle.rules) || {};
  return Object.keys(inForce).some((name) => sectionInView(scenario).entry?.fields.rules?.[name]);
}
