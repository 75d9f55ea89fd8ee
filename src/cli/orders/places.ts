// Where named things are: in the table that `--locations` gives, or else in the cells of the map itself.
import type { CellGrid } from '../../input/maps/cell-grid.js';
import { bareCell, type Table } from '../../input/tables/rows.js';
import { isGarbled } from '../../input/text/lines.js';
import { InputError, quote } from '../../puzzle/errors.js';
import type { Units } from '../../puzzle/floor.js';
import { KINDS } from '../../puzzle/limits.js';
import { isSamePoint } from '../../puzzle/points.js';
import type { Point } from '../../puzzle/types.js';
import { type ColumnNames, Columns, NAMING_ROLES, type NamingRole, showNames } from './columns.js';
import { attempt, checkName, NOT_UTF8, Records } from './records.js';

type PointsByName = Map<string, Point[]>;

export interface Places {
  /** Any one of the points will do. It throws an InputError that calls the name `noun` if there is none. */
  find(name: string, noun: string): Point[];
}

/** A name as it is compared. In a plan, a line may break inside it. */
function keyOf(name: string): string {
  return bareCell(name).replace(/\s+/g, ' ').normalize();
}

export class PlanNames implements Places {
  private points?: PointsByName;

  constructor(private readonly grid: CellGrid) {}

  find(name: string, noun: string): Point[] {
    this.points ??= this.index();
    const points = this.points.get(keyOf(name));
    if (points?.length) return points;
    const missing = `${noun} ${quote(name)} is in no cell of the map`;
    if (this.grid.rows.length === 0)
      throw new InputError(`${missing}, since only a table that is read with --floor has names`);
    throw new InputError([...this.points.keys()].some(isGarbled) ? `${missing}, where ${NOT_UTF8}` : missing);
  }

  private index(): PointsByName {
    const { values, rows } = this.grid;
    const keys = values.map((value) => keyOf(`${value ?? ''}`));
    const points = new Map(keys.map((key) => [key, [] as Point[]]));
    const lists = keys.map((key) => (key === '' ? undefined : points.get(key)));
    for (const [y, codes] of rows.entries()) {
      for (let x = 0; x < codes.length; x++) {
        const list = lists[codes[x]];
        if (list && !isPastLimit(list)) list.push({ x, y });
      }
    }
    return points;
  }
}

/** The table of `--locations`. A location is at one point, and an article may be at several. */
export class Locations {
  readonly records: Records;
  private readonly columnsRead: Partial<Record<NamingRole, PointsByName | InputError>> = {};

  constructor(
    table: Table,
    names: ColumnNames,
    private readonly units?: Units,
  ) {
    const asHeader = (cells: string[]): Columns | undefined => {
      const columns = new Columns(cells, names, NAMING_ROLES);
      return columns.hasPoint && NAMING_ROLES.some((role) => columns.has(role)) ? columns : undefined;
    };
    this.records = Records.open(
      table,
      [asHeader],
      `the locations need a header with ${showNames(names, ', and ')}`,
    );
    // Articles beside the locations are read on first use, so a fault in them harms no order of locations.
    const role = this.records.columns.has('location') ? 'location' : 'article';
    this.columnsRead[role] = this.read(role);
  }

  /** Any one of the points will do. It throws an InputError if there is none. */
  find(name: string, role: NamingRole): Point[] {
    const missing = `the ${role} ${quote(name)} is not in the file of --locations`;
    if (!this.records.columns.has(role))
      throw new InputError(`${missing}, which has no ${role}s; name the columns to use with --columns`);
    this.columnsRead[role] ??= attempt(() => this.read(role));
    const column = this.columnsRead[role];
    if (column instanceof InputError)
      throw new InputError(`on line ${column.line} of --locations, ${column.message}`);
    const points = column.get(keyOf(name));
    if (points) return points;
    throw new InputError(missing);
  }

  private read(role: NamingRole): PointsByName {
    const { records } = this;
    const { columns } = records;
    const [x, y, name] = records.atHeader(() => [
      columns.indexOf('x'),
      columns.indexOf('y'),
      columns.indexOf(role),
    ]);
    // A list of all the bins has empty ones too.
    const mayBeEmpty = role === 'article' && columns.has('location');
    const points: PointsByName = new Map();
    const placeIn = (cells: string[]): Point => records.pointIn(cells[x], cells[y], this.units);
    const add = (cells: string[]): void => {
      const text = cells[name]?.trim() ?? '';
      if (text !== '' || !mayBeEmpty) addPlace(points, role, text, placeIn(cells));
    };
    records.readInto({ placeIn, add });
    return points;
  }
}

function addPlace(points: PointsByName, role: NamingRole, name: string, point: Point): void {
  checkName(role, name);
  const key = keyOf(name);
  const known = points.get(key) ?? [];
  if (isPastLimit(known) || known.some((other) => isSamePoint(other, point))) return;
  points.set(key, [...known, point]);
  if (role === 'article' || known.length === 0) return;
  const remedy = 'keep one place, or call the column "article" if any place will do';
  throw new InputError(
    `the location ${quote(name)} is already at (x ${known[0].x}, y ${known[0].y}); ${remedy}`,
  );
}

/** One point past the limit is enough for a name to be refused, and a wall's name may be in millions of cells. */
function isPastLimit(points: Point[]): boolean {
  return points.length > KINDS.clean.maxMarks;
}
