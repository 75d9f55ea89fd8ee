// Which column of a table has which role.
import { bareCell } from '../../input/tables/rows.js';
import { InputError, quote } from '../../puzzle/errors.js';
import { oneOf } from '../../puzzle/values.js';

/** A column takes the role that it is named after, unless that is `optIn`. Such a role may share any column. */
const ROLES = {
  order: { optIn: false },
  location: { optIn: false },
  article: { optIn: false },
  x: { optIn: false },
  y: { optIn: false },
  rank: { optIn: true },
  load: { optIn: true },
};
export type Role = keyof typeof ROLES;
/** The names that `--columns` gives. A role may have two, since the orders and the locations are two files. */
export type ColumnNames = Partial<Record<Role, string[]>>;

export const NO_COLUMN = -1;
export const NAME_THE_ORDER = 'name the column of the orders with --columns order=NAME';

/** Compared with the letters of a name, such as `order_id`, `Order No.` or `Sales Order`. */
const LIKE_ORDER = /^(sales|customer|work|pick(ing)?)?(order|picklist)s?(id|no|nr|num|number|ref|code)?$/;

export function readColumnNames(lists: string[] = []): ColumnNames {
  const roles = Object.keys(ROLES) as Role[];
  const names: ColumnNames = {};
  // A comma belongs to a name unless another role follows it.
  for (const part of lists.flatMap((list) => list.split(/,(?=\s*\w+\s*=)/))) {
    const [, word, name] = /^\s*(\w+)\s*=(.*\S.*)$/s.exec(part) ?? [];
    if (!word) throw new InputError(`--columns needs parts such as order=Auftrag, not ${quote(part)}`);
    const role = oneOf('a role in --columns', word, roles);
    if (names[role]?.length === 2) throw new InputError(`--columns gives ${role} more than twice`);
    names[role] = [...(names[role] ?? []), name];
  }
  const roleOf = new Map<string, Role>();
  for (const role of roles.filter((role) => !ROLES[role].optIn)) {
    // x and y have columns even where they are not named.
    for (const name of (names[role] ?? (role === 'x' || role === 'y' ? [role] : [])).map(plainName)) {
      const first = roleOf.get(name) ?? role;
      if (first !== role) throw new InputError(`--columns makes ${quote(name)} both ${first} and ${role}`);
      roleOf.set(name, role);
    }
  }
  return names;
}

/** For a message: the names under which a role is looked for. */
export function shownName(names: ColumnNames, role: Role): string {
  return (names[role] ?? [role]).map(quote).join(' or ');
}

/** A name as it is compared. numpy saves a header behind a `#`. */
function plainName(cell: string): string {
  return bareCell(cell)
    .replace(/^#\s*(?=\S)/, '')
    .replace(/\s+/g, ' ')
    .normalize()
    .toLowerCase();
}

export class Columns {
  private readonly names: string[];

  /** The roles in `mayBePlain` keep their own names where the header has none of those that are `given`. */
  constructor(
    readonly header: string[],
    readonly given: ColumnNames,
    private readonly mayBePlain: Role[],
  ) {
    this.names = header.map(plainName);
  }

  has(role: Role): boolean {
    return this.columnsOf(role).length > 0;
  }

  hasGivenName(role: Role): boolean {
    return this.columnsNamed(this.given[role] ?? []).length > 0;
  }

  /** NO_COLUMN if there is none. Throws if there are two. */
  indexOf(role: Role): number {
    const [column = NO_COLUMN, rival] = this.columnsOf(role);
    if (rival === undefined) return column;
    if (this.names[column] === this.names[rival]) throw this.namedTwice(column);
    throw new InputError(`either ${this.show(column)} or ${this.show(rival)} may be the ${role}; rename one`);
  }

  /** For a role that only the orders have: if `--columns` names it, it must be there. */
  indexOfGiven(role: Role): number {
    if (this.has(role) || !this.given[role]) return this.indexOf(role);
    throw new InputError(`the header has no column ${shownName(this.given, role)}`);
  }

  /** Whether `--columns` has a minus before the name of the role's column. */
  isNegated(role: Role): boolean {
    return this.has(role) && !this.hasGivenName(role);
  }

  /** Files that are joined repeat their header. */
  isHeader(cells: string[]): boolean {
    return cells.every((cell, column) => plainName(cell) === (this.names[column] ?? ''));
  }

  /** The columns that have a name, except those that are `taken`. */
  others(taken: number[]): number[] {
    return [...this.names.keys()].filter((column) => this.names[column] !== '' && !taken.includes(column));
  }

  /** The column of the orders, or NO_COLUMN, with a note where another column might have been meant. */
  findOrder(taken: number[]): { column: number; isId?: boolean; note?: string } {
    if (this.given.order) return { column: this.indexOfGiven('order') };
    const { names } = this;
    const others = this.others(taken);
    const alike = others.filter((column) => LIKE_ORDER.test(names[column].replace(/[^a-z]/g, '')));
    const [exact, id] = ['order', 'id'].map((name) => others.find((column) => names[column] === name));
    const column = exact ?? id ?? alike[0] ?? NO_COLUMN;
    if (column === NO_COLUMN) {
      // pandas leaves the first column unnamed. A nameless one at the end is only a trailing delimiter.
      const hasOthers = others.length > 0 || names.slice(0, Math.max(...taken)).includes('');
      return {
        column,
        note: hasOthers ? `the file is one query; if it has several, ${NAME_THE_ORDER}` : undefined,
      };
    }
    const isId = column === id;
    if (names.lastIndexOf(names[column]) !== column) throw this.namedTwice(column);
    // An id may number the orders or their lines.
    if (isId && alike.length > 0)
      throw new InputError(
        `either ${this.show(column)} or ${this.show(alike[0])} may be the order; ${NAME_THE_ORDER}`,
      );
    const rival = (isId ? others : alike).find(
      (other) => other !== column && /order|pick ?list/.test(names[other]),
    );
    if (rival === undefined) return { column, isId };
    const note = `took ${this.show(column)} as the order, and not ${this.show(rival)}; to change that, ${NAME_THE_ORDER}`;
    return { column, isId, note };
  }

  show(column: number): string {
    return quote(this.header[column].trim());
  }

  private columnsOf(role: Role): number[] {
    const given = this.given[role];
    const columns = this.columnsNamed(given ?? []);
    if (columns.length > 0) return columns;
    if (ROLES[role].optIn) return role === 'rank' ? this.columnsNamed(given?.map(withoutMinus) ?? []) : [];
    return !given || this.mayBePlain.includes(role) ? this.columnsNamed([role]) : [];
  }

  private columnsNamed(names: string[]): number[] {
    const wanted = names.map(plainName);
    return [...this.names.keys()].filter((column) => wanted.includes(this.names[column]));
  }

  private namedTwice(column: number): InputError {
    return new InputError(`the header has two columns named ${quote(this.names[column])}; rename one`);
  }
}

function withoutMinus(name: string): string {
  return name.replace(/^\s*-(?=.)/, '');
}
