// Which column of a table has which role.
import { bareCell } from '../../input/tables/rows.js';
import { InputError, quote } from '../../puzzle/errors.js';
import { oneOf } from '../../puzzle/values.js';

/** A column takes the role that it is named after. Only `--columns` gives `rank` and `load`, which may share any column. */
const ROLES = ['order', 'location', 'article', 'x', 'y', 'rank', 'load'] as const;
export const NAMING_ROLES: NamingRole[] = ['location', 'article'];

export type Role = (typeof ROLES)[number];
export type NamingRole = 'location' | 'article';
/** The names that `--columns` gives. A role may have two, since the orders and the locations are two files. */
export type ColumnNames = Partial<Record<Role, string[]>>;

export const NO_COLUMN = -1;
export const NAME_THE_ORDER = 'name the column of the orders with --columns order=NAME';

/** Compared with the letters of a name, such as `order_id`, `Order No.` or `Sales Order`. */
const LIKE_ORDER = /^(sales|customer|work|pick(ing)?)?(order|picklist)s?(id|no|nr|num|number|ref|code)?$/;

export function readColumnNames(lists: string[] = []): ColumnNames {
  const names: ColumnNames = {};
  // A comma belongs to a name unless another role follows it.
  for (const part of lists.flatMap((list) => list.split(/,(?=\s*\w+\s*=)/))) {
    const [, word, name] = /^\s*(\w+)\s*=(.*\S.*)$/s.exec(part) ?? [];
    if (!word) throw new InputError(`--columns needs parts such as order=Auftrag, not ${quote(part)}`);
    const role = oneOf('a role in --columns', word, ROLES);
    names[role] = [...(names[role] ?? []), name];
  }
  // x and y have columns even where they are not named.
  const { order = [], location = [], article = [], x = ['x'], y = ['y'] } = names;
  const all = [order, location, article, x, y].flatMap((given) => [...new Set(given.map(plainName))]);
  const twice = all.find((name, index) => all.indexOf(name) < index);
  if (twice) throw new InputError(`--columns gives the column ${quote(twice)} two roles`);
  return names;
}

/** For a message: the names under which a point is looked for, `joiner`, and those of a location or an article. */
export function showNames(names: ColumnNames, joiner: string): string {
  const show = (...roles: Role[]): string =>
    roles
      .flatMap((role) => names[role] ?? role)
      .map(quote)
      .join(' or ');
  return `${show('x')} and ${show('y')}${joiner}${show(...NAMING_ROLES)}; --columns names others`;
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

  get hasPoint(): boolean {
    return this.has('x') && this.has('y');
  }

  has(role: Role): boolean {
    return this.columnsOf(role).length > 0;
  }

  hasGivenName(role: Role): boolean {
    return this.columnsNamed(this.given[role] ?? []).length > 0;
  }

  /** NO_COLUMN if there is none. Throws if there are two. */
  indexOf(role: Role): number {
    return this.onlyOne(this.columnsOf(role), role);
  }

  /** For a role that only the orders have: if `--columns` names it, it must be there. */
  indexOfGiven(role: Role): number {
    const given = this.given[role];
    if (!given || this.has(role)) return this.indexOf(role);
    throw new InputError(`the header has no column ${given.map(quote).join(' or ')}`);
  }

  /** Files that are joined repeat their header. */
  isHeader(cells: string[]): boolean {
    return cells.every((cell, column) => plainName(cell) === (this.names[column] ?? ''));
  }

  /** The columns that have a name, except those that are `taken`. */
  others(taken: number[]): number[] {
    return [...this.names.keys()].filter((column) => this.names[column] !== '' && !taken.includes(column));
  }

  /** The column of the orders among `others`, or NO_COLUMN, with a note where another might have been meant. */
  findOrder(others: number[]): { order: number; isId?: boolean; note?: string } {
    if (this.given.order) return { order: this.indexOfGiven('order') };
    const { names } = this;
    const alike = others.filter((column) => LIKE_ORDER.test(names[column].replace(/[^a-z]/g, '')));
    const name = ['order', 'id', names[alike[0]]].find((name) =>
      others.some((other) => names[other] === name),
    );
    // pandas leaves the first column unnamed. A nameless one at the end is only a trailing delimiter.
    const hasOthers = others.length > 0 || names.some((name, column) => name === '' && names[column + 1]);
    if (!name)
      return {
        order: NO_COLUMN,
        note: hasOthers ? `the file is one query; if it has several, ${NAME_THE_ORDER}` : '',
      };

    // An id may number the orders or their lines, so a column that is like an order is its rival.
    const isId = name === 'id';
    const order = this.onlyOne([...this.columnsNamed([name]), ...(isId ? alike : [])], 'order');
    const rival = (isId ? others : alike).find(
      (other) => other !== order && /order|pick ?list/.test(names[other]),
    );
    if (rival === undefined) return { order, isId };
    const note = `took ${this.show(order)} as the order, and not ${this.show(rival)}; to change that, ${NAME_THE_ORDER}`;
    return { order, isId, note };
  }

  show(column: number): string {
    return quote(this.header[column].trim());
  }

  private columnsOf(role: Role): number[] {
    const given = this.given[role];
    const columns = this.columnsNamed(given ?? []);
    if (columns.length > 0) return columns;
    // A minus before the name of the ranks reverses them.
    if (role === 'rank') return this.columnsNamed(given?.map((name) => name.replace(/^\s*-(?=.)/, '')) ?? []);
    return role !== 'load' && (!given || this.mayBePlain.includes(role)) ? this.columnsNamed([role]) : [];
  }

  private columnsNamed(names: string[]): number[] {
    const wanted = names.map(plainName);
    return [...this.names.keys()].filter((column) => wanted.includes(this.names[column]));
  }

  private onlyOne([column = NO_COLUMN, rival]: number[], role: Role): number {
    if (rival === undefined) return column;
    const remedy = 'rename one, or choose with --columns';
    throw new InputError(`either ${this.show(column)} or ${this.show(rival)} may be the ${role}; ${remedy}`);
  }
}
