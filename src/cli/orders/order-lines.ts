// The rows of a table of picks, checked and gathered into orders. An order's rows may stand anywhere.
import type { Reading } from '../../input/reading.js';
import type { Table } from '../../input/tables/rows.js';
import { isGarbled } from '../../input/text/lines.js';
import { textCell } from '../../output/csv.js';
import { InputError } from '../../puzzle/errors.js';
import type { Floor } from '../../puzzle/floor.js';
import { checkLimits } from '../../puzzle/limits.js';
import { readLoad } from '../../puzzle/rule-values.js';
import { hasTrips } from '../../puzzle/rules.js';
import type { Point } from '../../puzzle/types.js';
import { readTargetCell } from '../../puzzle/values.js';
import { type ColumnNames, Columns, NO_COLUMN, shownName } from './columns.js';
import { IdCheck } from './id-check.js';
import { type Cells, OrderBook } from './order-book.js';
import { type Locations, NAMING_ROLES, type NamingRole, type Places } from './places.js';
import {
  checkName,
  type HeaderTest,
  holdsPoint,
  NOT_UTF8,
  noHeader,
  type RecordReader,
  Records,
} from './records.js';

/** What the options say about tables of orders. */
export interface OrderOptions {
  names: ColumnNames;
  plan: Places;
  locations?: Locations;
  /** The output repeats each line's own cells. */
  keepsCells: boolean;
}

export class OrderLines implements RecordReader {
  readonly records: Records;
  readonly book: OrderBook;
  /** The names of the columns that the output repeats. */
  readonly ownNames: string[];

  private readonly column: Record<'order' | 'name' | 'x' | 'y' | 'rank' | 'load', number>;
  /** Left out, the picks are given by x and y. */
  private readonly namingRole?: NamingRole;
  private readonly cellsByName = new Map<string, Cells>();
  private readonly rankSign: number;
  /** Trips allow more picks, and their limit is checked with the room. */
  private readonly hasTrips: boolean;
  private readonly ownColumns: number[];
  private readonly idCheck?: IdCheck;
  private last?: { id: string; order: number };

  /** Throws an InputError for a fault of the whole table. */
  static read(table: Table, options: OrderOptions, reading: Reading): OrderLines {
    const records = openOrders(table, options);
    const orders = records.atHeader(() => new OrderLines(records, options, reading));
    records.readInto(orders);
    orders.idCheck?.refuseLineNumbers(records.headerLine);
    return orders;
  }

  private constructor(
    records: Records,
    private readonly options: OrderOptions,
    private readonly reading: Reading,
  ) {
    const { columns, headerLine: line } = records;
    if (!reading.start)
      throw new InputError('a table says nothing of the start; give --start X,Y or --start anywhere');
    const role = namingRoleOf(columns, options);
    const [x, y] = [columns.indexOf('x'), columns.indexOf('y')];
    const name = role ? columns.indexOf(role) : NO_COLUMN;
    const rank = columns.indexOfGiven('rank');
    const load = columns.indexOfGiven('load');
    const { column: order, isId, note } = columns.findOrder([x, y, name, rank, load]);
    if (note) records.notes.push({ message: note, line });
    if (options.locations && x !== NO_COLUMN && y !== NO_COLUMN) {
      const message = role
        ? `took the ${role}s, and not x and y`
        : 'took x and y, since no column has locations';
      records.notes.push({ message, line });
    }

    this.records = records;
    this.column = { order, name, x, y, rank, load };
    this.namingRole = role;
    this.hasTrips = hasTrips(reading.rules?.general);
    this.rankSign = columns.isNegated('rank') ? -1 : 1;
    this.ownColumns = [...columns.header.keys()].filter((column) => ![order, x, y].includes(column));
    this.ownNames = this.ownColumns.map((column) => columns.header[column].trim());
    if (options.keepsCells && isGarbled(this.ownNames.join())) throw new InputError(NOT_UTF8);
    if (isId) this.idCheck = new IdCheck(columns, order, columns.others([order, x, y, name, rank, load]));
    this.book = new OrderBook(order !== NO_COLUMN);
    if (order === NO_COLUMN) this.orderFor('', line);
  }

  hasPlace(cells: string[]): boolean {
    const { column } = this;
    if (!this.namingRole) return holdsPoint(cells, column.x, column.y, this.reading.map?.units);
    try {
      return Boolean(this.cellsNamed(this.namingRole, cells[column.name]));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  add(cells: string[], line: number): void {
    const { column, namingRole, book } = this;
    const id = this.idIn(cells);
    if (column.order !== NO_COLUMN && (id !== this.last?.id || id === '')) checkName('order', id);
    const pick = {
      cells: namingRole
        ? this.cellsNamed(namingRole, cells[column.name])
        : this.cellAt(this.records.pointIn(cells, column.x, column.y, this.reading.map?.units)),
      rank:
        column.rank === NO_COLUMN
          ? undefined
          : this.rankSign * this.records.numberIn('rank', cells[column.rank]),
      load:
        column.load === NO_COLUMN
          ? undefined
          : readLoad(this.records.numberIn('load', cells[column.load]), 'the load'),
      ownCells: this.options.keepsCells ? this.ownCellsOf(cells) : undefined,
    };
    const order = this.orderFor(id, line);
    if (book.hasFault(order)) return;
    if (!this.hasTrips) checkLimits('clean', 1, 1, book.pickCountOf(order) + 1);
    this.idCheck?.add(cells, book.pickCountOf(order) > 0);
    book.addPick(order, pick);
  }

  addFault(cells: string[], line: number, reason: string): void {
    const order = this.orderFor(this.idIn(cells), line);
    if (!this.book.hasFault(order)) this.book.addFault(order, reason, line);
  }

  private idIn(cells: string[]): string {
    return this.column.order === NO_COLUMN ? '' : (cells[this.column.order] ?? '').trim();
  }

  /** A row with no order most likely belongs to the one above it, which therefore cannot be answered either. */
  private orderFor(id: string, line: number): number {
    if (!this.last || (id !== this.last.id && id !== '' && id !== '"'))
      this.last = { id, order: this.book.orderOf(id, line) };
    return this.last.order;
  }

  private cellAt(point: Point): number {
    return readTargetCell(point, 'this pick', this.reading.map as Floor, this.reading);
  }

  private cellsNamed(role: NamingRole, name = ''): Cells {
    const known = this.cellsByName.get(name);
    if (known) return known;
    checkName(role, name.trim());
    const { locations, plan } = this.options;
    const choice = (locations?.of(role) ?? plan)
      .find(name.trim(), `the ${role}`)
      .map((point) => this.cellAt(point));
    const cells = choice.length === 1 ? choice[0] : choice;
    this.cellsByName.set(name, cells);
    return cells;
  }

  private ownCellsOf(cells: string[]): string {
    let text = '';
    for (const column of this.ownColumns) text += `,${textCell((cells[column] ?? '').trim())}`;
    if (isGarbled(text)) throw new InputError(`in the row, ${NOT_UTF8}`);
    return text;
  }
}

function openOrders(table: Table, { names, locations }: OrderOptions): Records {
  // One of the two files is enough to have a name that is given.
  const mayBePlain = NAMING_ROLES.filter((role) => locations?.records.columns.hasGivenName(role));
  const headerWith =
    (roles: NamingRole[]): HeaderTest =>
    (cells) => {
      const columns = new Columns(cells, names, mayBePlain);
      return (columns.has('x') && columns.has('y')) || roles.some((role) => columns.has(role))
        ? columns
        : undefined;
    };
  // "Location" or "Article" may be a title above x and y, so they come second unless an option asks for them.
  const asked = NAMING_ROLES.filter((role) => names[role] ?? locations?.records.columns.has(role));
  const records = Records.find(table, headerWith(asked)) ?? Records.find(table, headerWith(NAMING_ROLES));
  if (records) return records;
  const [x, y, location, article] = (['x', 'y', 'location', 'article'] as const).map((role) =>
    shownName(names, role),
  );
  throw noHeader(
    table,
    `a map takes one JSON object of points to a line, or a table whose header has ${x} and ${y}, ${location} or ${article}; --columns names others`,
  );
}

/** The role whose names say where the picks are, unless x and y do. */
function namingRoleOf(columns: Columns, { locations }: OrderOptions): NamingRole | undefined {
  if (columns.given.article && columns.has('article')) return 'article';
  if (locations && columns.has('location')) return 'location';
  return columns.has('x') && columns.has('y') ? undefined : NAMING_ROLES.find((role) => columns.has(role));
}
