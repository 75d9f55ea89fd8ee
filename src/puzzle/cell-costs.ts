// Builds the costs of a floor. Their range is noted as they are read, which spares each search a pass over them.
import { commonDivisor, hasBit, newWords } from './bits.js';
import { UNIT_COST } from './costs.js';
import { InputError, quote } from './errors.js';
import { type Floor, floorWords } from './floor.js';
import { MAX_SMALL_COST } from './record.js';

const MAX_COST = 1000;

export interface CellCosts {
  /** In thousandths, from 1 to 1,000,000. A wall's entry means nothing. */
  ofCell: Int32Array;
  /** The greatest common divisor of the floor's costs, and their range. */
  divisor: number;
  least: number;
  most: number;
}

/** Every cell has the usual cost. If any floor keeps it, the caller must note it. */
export function blankCosts({ width, height }: Floor): CellCosts {
  return {
    ofCell: newWords(32 * floorWords(width, height)).fill(UNIT_COST),
    divisor: 0,
    least: 2 ** 30,
    most: 0,
  };
}

export function setCost(costs: CellCosts, cell: number, cost: number): void {
  costs.ofCell[cell] = cost;
  noteCost(costs, cost);
}

export function noteCost(costs: CellCosts, cost: number): void {
  if (costs.divisor === 0 || cost % costs.divisor !== 0) costs.divisor = commonDivisor(costs.divisor, cost);
  costs.least = Math.min(costs.least, cost);
  costs.most = Math.max(costs.most, cost);
}

/** Whether a record can hold this cost. */
export function isSmallCost(cost: number): boolean {
  return cost % UNIT_COST === 0 && cost <= MAX_SMALL_COST * UNIT_COST;
}

/** Fills the cost words of a record. */
export function packCosts({ ofCell }: CellCosts, words: Int32Array): void {
  words.fill(0);
  for (let cell = 0; cell < 4 * words.length; cell++) {
    if (ofCell[cell] !== UNIT_COST) words[cell >> 2] |= (ofCell[cell] / UNIT_COST - 1) << (8 * cell);
  }
}

/** A cell's whole cost, from the cost words of a record. */
export function packedCost(words: Int32Array, cell: number): number {
  return 1 + ((words[cell >> 2] >> (8 * cell)) & 0xff);
}

export function openCosts(words: Int32Array, floor: Floor): CellCosts {
  const costs = blankCosts(floor);
  for (let cell = 0; cell < costs.ofCell.length; cell++)
    if (hasBit(floor.open, cell)) setCost(costs, cell, UNIT_COST * packedCost(words, cell));
  return costs;
}

/** A cost in thousandths, or 0 if the value is no cost. */
export function thousandthsOf(cost: unknown): number {
  if (typeof cost !== 'number' || !(cost > 0 && cost <= MAX_COST)) return 0;
  const thousandths = Math.round(cost * UNIT_COST);
  // 0.1 + 0.2 is meant as 0.3, and so is what a Float32Array makes of it.
  const isMeant =
    Math.abs(cost * UNIT_COST - thousandths) < 1e-6 || Math.fround(thousandths / UNIT_COST) === cost;
  return isMeant ? thousandths : 0;
}

export function badCost(name: string, value: unknown): InputError {
  return new InputError(
    `${name} must be a number above 0 and at most ${MAX_COST}, with at most three decimals, not ${quote(value)}`,
  );
}
