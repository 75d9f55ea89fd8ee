// What the value of a map's cell means: floor, a wall, or a cost.
import { badCost, thousandthsOf } from '../../puzzle/cell-costs.js';
import { UNIT_COST } from '../../puzzle/costs.js';
import { InputError, quote } from '../../puzzle/errors.js';
import { optionName } from '../reading.js';
import { numberIn, whyAmbiguous } from '../tables/numbers.js';
import { bareCell } from '../tables/rows.js';
import { isGarbled, notUtf8 } from '../text/lines.js';

/** In place of a cost. */
export const WALL = 0;

export interface MapOptions {
  /** With neither this nor `weights`, 0 is floor, 1 is a wall, and nothing else may occur. */
  floor?: FloorValues;
  /** The numbers are costs, and 0 is a wall. */
  weights?: boolean;
  legend?: unknown;
  /** Messages name flags, and not the library's options. */
  isCommand?: boolean;
  onNote?(message: string, line: number): void;
}

export function checkMapOptions(options: MapOptions): void {
  const [one, other] = (['floor', 'weights', 'legend'] as const).filter(
    (name) => (options[name] ?? false) !== false,
  );
  if (!other) return;
  const rival = other === 'legend' ? 'a legend' : optionName(options, other);
  throw new InputError(`${optionName(options, one)} cannot stand beside ${rival}, which says what is floor`);
}

/** Numbers compare as numbers, true and false as 1 and 0, and the rest as text. */
export function valueOfCell(cell: unknown): unknown {
  if (typeof cell !== 'string') return typeof cell === 'boolean' ? Number(cell) : (cell ?? '');
  const text = cell.trim().normalize();
  if (/^(true|false)$/i.test(text)) return Number(text.length === 'true'.length);
  return Number.isNaN(numberIn(text)) ? text : numberIn(text);
}

export class FloorValues {
  /** Each value as text, in which a blank cell is empty. */
  readonly texts: string[];
  /** If not, the map is a plan, and nothing in it is taken for a title or a label. */
  readonly areNumbers: boolean;
  private readonly values: Set<unknown>;

  constructor(given: readonly (number | string)[]) {
    this.texts = given.map((value) => (`${value}`.trim() === 'blank' ? '' : `${value}`.trim()));
    this.areNumbers = this.texts.every((text) => /^[+-]?\d+(\.0*)?$/.test(text));
    this.values = new Set(this.texts.map(valueOfCell));
  }

  has(cell: unknown): boolean {
    const { values } = this;
    return (
      values.has(valueOfCell(cell)) || (typeof cell === 'string' && values.has(valueOfCell(bareCell(cell))))
    );
  }
}

/** For each of a map's values, its cost in thousandths, WALL, or the reason why it cannot be read. */
export function costsOf(values: unknown[], options: MapOptions, delimiter = ''): (number | string)[] {
  const { floor } = options;
  if (!floor || floor.areNumbers) return values.map((cell) => costOfNumber(cell, options, delimiter));

  const texts = values.map((cell) => (typeof cell === 'string' ? bareCell(cell) : ''));
  // A word in another case is most likely meant too. So is a letter, unless the map has it in both.
  const meant = floor.texts.filter((text) => text.length > 1 || !texts.includes(text));
  const isAscii = floor.texts.every((text) => /^[ -~]*$/.test(text));
  return values.map((cell, code) => {
    if (floor.has(cell)) return UNIT_COST;
    // In its own encoding, this cell might be one of the floor's values.
    if (!isAscii && isGarbled(texts[code])) return notUtf8(options);
    const near = meant.find((text) => text !== '' && text.toLowerCase() === texts[code].toLowerCase());
    if (!near) return WALL;
    return `the map has ${quote(texts[code])}, but ${optionName(options, 'floor')} has ${quote(near)}; list it as the map spells it, or rename it if it is a wall`;
  });
}

function costOfNumber(cell: unknown, options: MapOptions, delimiter: string): number | string {
  const { floor, weights } = options;
  const text = typeof cell === 'string' ? bareCell(cell) : undefined;
  if (text === '')
    return 'this cell is empty; type a number in every cell, or remove its row or column if that is no part of the map';
  if (text && /^0\d|\d\s+\d/.test(text))
    return `${quote(text)} looks like several cells; put the same delimiter between all of them`;
  const value = cell === null ? cell : valueOfCell(text ?? cell);
  if (typeof value === 'string' && isGarbled(value)) return notUtf8(options);
  const doubt = text && whyAmbiguous(text, weights ? delimiter : '');
  if (doubt) return doubt;
  if (weights)
    return value === 0 ? WALL : thousandthsOf(value) || badCost('a weight other than 0', value).message;
  if (!Number.isInteger(value)) return `${quote(value)} is not a whole number`;
  if (floor) return floor.has(value) ? UNIT_COST : WALL;
  if (value === 0 || value === 1) return value === 0 ? UNIT_COST : WALL;
  return `${value} is neither 0 (floor) nor 1 (wall); remove it if it is a size or a label, or else list the floor's values in ${optionName(options, 'floor')}, or use ${optionName(options, 'weights')} if they are costs`;
}
