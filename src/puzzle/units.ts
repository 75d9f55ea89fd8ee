// Converts between cells and the user's units: metres on a map from ROS, or a map's own cells under `--cell-size`.
import { type Floor, pointAt, type Units } from './floor.js';
import type { Point } from './grid.js';

/** Cells of this size, such as `cells of 0.2 m`. */
export function spellCells(units: Units): string {
  return `cells of ${spellLength(1, units)}`;
}

/** Rounding to a thousandth takes out the error of the division, so that 0.15 m are 3 cells of 0.05 m. */
export function lengthInCells(length: number, cellSize: number): number {
  return Math.round((1000 * length) / cellSize) / 1000;
}

/** A point on an edge belongs to the cell right of it or above it. What is no number becomes NaN. */
export function pointInCells({ x, y }: { x?: unknown; y?: unknown }, units: Units): Point {
  if (typeof x !== 'number' || typeof y !== 'number') return { x: Number.NaN, y: Number.NaN };
  const { left, top, cellSize } = units;
  return {
    x: Math.floor(lengthInCells(x - left, cellSize)),
    y: Math.ceil(lengthInCells((y - top) * downOf(units), cellSize)) - 1,
  };
}

/** The centre of a cell. */
export function pointInUnits(point: Point, units?: Units): Point {
  if (!units) return point;
  const { left, top, cellSize } = units;
  return {
    x: toMillionths(left + (point.x + 0.5) * cellSize),
    y: toMillionths(top + (point.y + 0.5) * cellSize * downOf(units)),
  };
}

export function spellCell({ stride, units }: Floor, cell: number): string {
  const { x, y } = pointInUnits(pointAt(stride, cell), units);
  return `(x ${x}, y ${y})`;
}

export function spellLength(cells: number, units?: Units): string {
  return units ? `${toMillionths(cells * units.cellSize)}${units.isMetric ? ' m' : ''}` : `${cells}`;
}

/** The least and the greatest x and y on a floor. */
export function spellExtent({ width, height, units }: Floor): string {
  if (!units) return `x is 0 to ${width - 1} and y is 0 to ${height - 1}`;
  const first = pointInUnits({ x: -0.5, y: -0.5 }, units);
  const last = pointInUnits({ x: width - 0.5, y: height - 0.5 }, units);
  const ys = `${Math.min(first.y, last.y)} to ${Math.max(first.y, last.y)}`;
  return `x is ${first.x} to ${last.x} and y is ${ys}${units.isMetric ? ', in metres' : ''}`;
}

/** In a map from ROS, y points up. */
function downOf({ isMetric }: Units): number {
  return isMetric ? -1 : 1;
}

function toMillionths(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
