// Points and moves as a caller sees them.
import { isRecord } from './errors.js';
import type { Grid, Place, Point } from './grid.js';

/** The diagonal letters lie around S on a keyboard. */
export const DIRECTIONS: Record<string, Point | undefined> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
  Q: { x: -1, y: -1 },
  E: { x: 1, y: -1 },
  Z: { x: -1, y: 1 },
  C: { x: 1, y: 1 },
};

const CLOCKWISE = 'UERCDZLQ';

/** The smaller angle between two moves, in eighths of a full turn. */
export function eighthsBetween(from: string, to: string): number {
  const eighths = Math.abs(CLOCKWISE.indexOf(from) - CLOCKWISE.indexOf(to));
  return Math.min(eighths, CLOCKWISE.length - eighths);
}

/** Gives nothing unless the points are one move apart. */
export function letterBetween(from: Point, to: Point): string | undefined {
  const step = { x: to.x - from.x, y: to.y - from.y };
  return Object.keys(DIRECTIONS).find((letter) => isSamePoint(DIRECTIONS[letter] as Point, step));
}

export function isPoint(value: unknown): value is Point {
  return isRecord(value) && typeof value.x === 'number' && typeof value.y === 'number';
}

export function isSamePoint(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

export function pointsOf(place: Place | 'anywhere' | undefined): readonly Point[] {
  if (typeof place !== 'object') return [];
  return 'x' in place ? [place] : place;
}

export function isFloor({ width, height, walls }: Grid, { x, y }: Point): boolean {
  const isInside = Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < width && y >= 0 && y < height;
  return isInside && !walls?.[y * width + x];
}
