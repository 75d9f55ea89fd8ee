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
import { type ColumnNames, Columns, NAMING_ROLES, type NamingRole, NO_COLUMN, showNames } from './columns.js';
import { IdCheck } from './id-check.js';
import { OrderBook, type OrderLine } from './order-book.js';
import type { Locations, Places } from './places.js';
import { checkName, type HeaderTest, NOT_UTF8, type RecordReader, Records } from './records.js';

/** What the options say about tables of orders. */
export interface OrderOptions {
  names: ColumnNames;
  plan: Places;
  locations?: Locations;
  /** The output repeats each line's own cells. */
  keepsCells: boolean;
}

export class OrderLines implements RecordReader {
  readonly book = new OrderBook();
  /** The names of the columns that the output repeats. */
  readonly ownNames: string[];

  private readonly column: Record<'order' | 'name' | 'x' | 'y' | 'rank' | 'load', number>;
  /** Left out, the picks are given by x and y. */
  private readonly namingRole?: NamingRole;
  private readonly placeOfName = new Map<string, number>();
  private readonly rankSign: number;
  /** Trips allow more picks, and their limit is checked with the room. */
  private readonly hasTrips: boolean;
  private readonly ownColumns: number[];
  private readonly idCheck?: IdCheck;
  private last?: { id: string; order: number };

  /** Throws an InputError for a fault of the whole table. */
  static read(table: Table, options: OrderOptions, reading: Reading): OrderLines {
    const records = openOrders(table, options);
    const orders = records.atHeader((line) => new OrderLines(records, options, reading, line));
    records.readInto(orders);
    records.atHeader(() => orders.idCheck?.refuseLineNumbers());
    return orders;
  }

  private constructor(
    readonly records: Records,
    private readonly options: OrderOptions,
    private readonly reading: Reading,
    line: number,
  ) {
    const { columns, notes } = records;
    if (!reading.start)
      throw new InputError('a table says nothing of the start; give --start X,Y or --start anywhere');
    const role = namingRoleOf(columns, options);
    const [x, y] = [columns.indexOf('x'), columns.indexOf('y')];
    const name = role ? columns.indexOf(role) : NO_COLUMN;
    const [rank, load] = [columns.indexOfGiven('rank'), columns.indexOfGiven('load')];
    const others = columns.others([x, y, name, rank, load]);
    const { order, isId, note } = columns.findOrder(others);
    if (note) notes.push({ message: note, line });
    if (options.locations && columns.hasPoint)
      notes.push({
        message: role ? `took the ${role}s, and not x and y` : 'took x and y, and not --locations',
        line,
      });

    this.column = { order, name, x, y, rank, load };
    this.namingRole = role;
    this.hasTrips = hasTrips(reading.rules?.general);
    this.rankSign = columns.hasGivenName('rank') ? 1 : -1;
    this.ownColumns = [...columns.header.keys()].filter((column) => ![order, x, y].includes(column));
    this.ownNames = this.ownColumns.map((column) => columns.header[column].trim());
    if (options.keepsCells && isGarbled(this.ownNames.join())) throw new InputError(NOT_UTF8);
    if (isId)
      this.idCheck = new IdCheck(
        columns,
        others.filter((column) => column !== order),
      );
    this.book.hasIds = order !== NO_COLUMN;
    if (order === NO_COLUMN) this.orderFor('', line);
  }

  /** A point is not checked against the map here, since a row is a record even if its pick is on a wall. */
  placeIn(cells: string[]): number | Point {
    const { column, namingRole, records, reading } = this;
    if (namingRole) return this.placeNamed(namingRole, cells[column.name]);
    return records.pointIn(cells[column.x], cells[column.y], reading.map?.units);
  }

  add(cells: string[], line: number): void {
    const { column, records, book } = this;
    const id = this.idIn(cells);
    if (book.hasIds && (id !== this.last?.id || id === '')) checkName('order', id);
    const place = this.placeIn(cells);
    const pick: OrderLine = { place: typeof place === 'number' ? place : this.cellAt(place) };
    if (column.rank !== NO_COLUMN) pick.rank = this.rankSign * records.numberIn('rank', cells[column.rank]);
    if (column.load !== NO_COLUMN)
      pick.load = readLoad(records.numberIn('load', cells[column.load]), 'the load');
    if (this.options.keepsCells) pick.ownCells = this.ownCellsOf(cells);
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
    return this.book.hasIds ? (cells[this.column.order] ?? '').trim() : '';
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

  private placeNamed(role: NamingRole, name = ''): number {
    const known = this.placeOfName.get(name);
    if (known !== undefined) return known;
    checkName(role, name.trim());
    const { locations, plan } = this.options;
    const points = locations ? locations.find(name.trim(), role) : plan.find(name.trim(), `the ${role}`);
    const place = this.book.placeOf(points.map((point) => this.cellAt(point)));
    this.placeOfName.set(name, place);
    return place;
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
      return columns.hasPoint || roles.some((role) => columns.has(role)) ? columns : undefined;
    };
  // "Location" or "Article" may be a title above x and y, so they come second unless an option asks for them.
  const asked = NAMING_ROLES.filter((role) => names[role] ?? locations?.records.columns.has(role));
  const wanted = `a table whose header has ${showNames(names, ', or ')}`;
  return Records.open(
    table,
    [asked, NAMING_ROLES].map(headerWith),
    `a map takes JSON Lines of points, or ${wanted}`,
  );
}

/** The role whose names say where the picks are, unless x and y do. */
function namingRoleOf(columns: Columns, { locations }: OrderOptions): NamingRole | undefined {
  if (columns.given.article && columns.has('article')) return 'article';
  if (locations && columns.has('location')) return 'location';
  return columns.hasPoint ? undefined : NAMING_ROLES.find((role) => columns.has(role));
}
