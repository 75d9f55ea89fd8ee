// Where named things are: in the table that `--locations` gives, or else in the cells of the map itself.
import type { CellGrid } from '../../input/maps/cell-grid.js';
import { bareCell, type Table } from '../../input/tables/rows.js';
import { isGarbled } from '../../input/text/lines.js';
import { InputError, quote } from '../../puzzle/errors.js';
import type { Units } from '../../puzzle/floor.js';
import { KINDS } from '../../puzzle/limits.js';
import { isSamePoint } from '../../puzzle/points.js';
import type { Point } from '../../puzzle/types.js';
import { type ColumnNames, Columns, type Role, shownName } from './columns.js';
import { checkName, holdsPoint, NOT_UTF8, noHeader, Records } from './records.js';

export const NAMING_ROLES: NamingRole[] = ['location', 'article'];
export type NamingRole = 'location' | 'article';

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
      return columns.has('x') && columns.has('y') && NAMING_ROLES.some((role) => columns.has(role))
        ? columns
        : undefined;
    };
    const [location, x, y, article] = (['location', 'x', 'y', 'article'] as const).map((role) =>
      shownName(names, role),
    );
    const ifNone = `the locations need a header with the columns ${location}, ${x}, ${y}, or ${article} in place of the first; --columns names others`;
    const records = Records.find(table, asHeader);
    if (!records) throw noHeader(table, ifNone);
    this.records = records;
    // Articles beside the locations are read on first use, so a fault in them harms no order of locations.
    const role = records.columns.has('location') ? 'location' : 'article';
    this.columnsRead[role] = this.read(role);
  }

  of(role: NamingRole): Places {
    return { find: (name, noun) => this.find(role, name, noun) };
  }

  private find(role: NamingRole, name: string, noun: string): Point[] {
    const missing = `${noun} ${quote(name)} is not in the file of --locations`;
    if (!this.records.columns.has(role))
      throw new InputError(`${missing}, which has no ${role}s; name the columns to use with --columns`);
    this.columnsRead[role] ??= this.readOrFault(role);
    const column = this.columnsRead[role];
    if (column instanceof InputError) throw column;
    const points = column.get(keyOf(name));
    if (points) return points;
    throw new InputError(missing);
  }

  private readOrFault(role: NamingRole): PointsByName | InputError {
    try {
      return this.read(role);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return new InputError(`on line ${error.line} of --locations, ${error.message}`);
    }
  }

  private read(role: NamingRole): PointsByName {
    const { records, units } = this;
    const indexOf = (role: Role): number => records.atHeader(() => records.columns.indexOf(role));
    const [x, y, name] = (['x', 'y', role] as const).map(indexOf);
    // A list of all the bins has empty ones too.
    const mayBeEmpty = role === 'article' && records.columns.has('location');
    const points: PointsByName = new Map();
    records.readInto({
      hasPlace: (cells) => holdsPoint(cells, x, y, units),
      add: (cells) => {
        const point = records.pointIn(cells, x, y, units);
        const text = cells[name]?.trim() ?? '';
        if (text !== '' || !mayBeEmpty) addPlace(points, role, text, point);
      },
      addFault: (_cells, line, reason) => {
        throw new InputError(reason, line);
      },
    });
    return points;
  }
}

function addPlace(points: PointsByName, role: NamingRole, name: string, point: Point): void {
  checkName(role, name);
  const key = keyOf(name);
  const known = points.get(key);
  if (!known) points.set(key, [point]);
  else if (isPastLimit(known) || known.some((other) => isSamePoint(other, point))) return;
  else if (role === 'article') known.push(point);
  else
    throw new InputError(
      `the location ${quote(name)} is already at (x ${known[0].x}, y ${known[0].y}); keep one place, or call the column "article" if any place will do`,
    );
}

/** One point past the limit is enough for a name to be refused, and a wall's name may be in millions of cells. */
function isPastLimit(points: Point[]): boolean {
  return points.length > KINDS.clean.maxMarks;
}
