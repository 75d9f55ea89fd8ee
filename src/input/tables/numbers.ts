// Numbers as spreadsheets and programs write them in a table's cells.
import { quote } from '../../puzzle/errors.js';

const NUMBER = /^\s*[+-]?(\d+([.,]\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i;
const THOUSANDS = /^\s*[+-]?[1-9]\d{0,2}([.,])\d{3}\s*$/;

/** A point and a comma are both decimal marks. It gives NaN for any other text. */
export function numberIn(cell: string): number {
  return NUMBER.test(cell) ? Number(cell.replace(',', '.')) : Number.NaN;
}

/** Says why, if a mark may set off the thousands. A point cannot where commas or blanks divide the cells. */
export function whyAmbiguous(cell: string, delimiter: string): string | undefined {
  const mark = THOUSANDS.exec(cell)?.[1];
  if (!mark || (mark === '.' && (delimiter === ',' || delimiter === ''))) return undefined;
  const text = cell.trim();
  const whole = text.replace(mark, '');
  return `${quote(text)} may be ${numberIn(text)} or ${whole}; write ${text}0 or ${whole}`;
}
