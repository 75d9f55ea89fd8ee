// A column named `id` is taken for the orders, but it may number their lines, and each pick would then be an order.
import { InputError } from '../../puzzle/errors.js';
import { type Columns, NAME_THE_ORDER } from './columns.js';

/** Of each column, so that the check needs little memory. */
const MAX_KEPT_VALUES = 2 ** 12;
/** Such a cell is a quantity or a weight, and cannot name an order. */
const SHORT_NUMBER = /^\s*[+-]?(\d{0,3}|\d*[.,]\d*)\s*$/;

export class IdCheck {
  private readonly seen: Set<string>[];
  private hasRepeatedId = false;
  /** The first column in which a value came twice. */
  private rival?: number;

  constructor(
    private readonly columns: Columns,
    private readonly watched: number[],
  ) {
    this.seen = watched.map(() => new Set());
  }

  add(cells: string[], isIdRepeated: boolean): void {
    this.hasRepeatedId ||= isIdRepeated;
    if (this.hasRepeatedId) return;
    this.rival ??= this.watched.find((column, index) => {
      const [cell = '', seen] = [cells[column], this.seen[index]];
      if (seen.has(cell)) return true;
      if (seen.size < MAX_KEPT_VALUES && !SHORT_NUMBER.test(cell)) seen.add(cell);
      return false;
    });
  }

  refuseLineNumbers(): void {
    if (this.hasRepeatedId || this.rival === undefined) return;
    const cause = `no "id" repeats and ${this.columns.show(this.rival)} does, so the id may number the lines`;
    throw new InputError(`${cause}; ${NAME_THE_ORDER}`);
  }
}
