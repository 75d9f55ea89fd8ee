// The options of `clean`, `gather` and `verify`. Parsing, refusals, the job and --help all come from this table.
import { METHODS } from '../../api/options.js';
import { ENGINE_NAMES } from '../../engine/choose.js';
import { InputError, quote } from '../../puzzle/errors.js';
import type { Units } from '../../puzzle/floor.js';
import { flagOf, parseRule, RULE_NAMES, type RuleName, type Rules, ruleNamed } from '../../puzzle/rules.js';
import type { Legend } from '../../puzzle/types.js';
import {
  asTyped,
  choice,
  commaList,
  decimal,
  group,
  type Option,
  type OptionTable,
  positive,
  type ValuesOf,
  wholeNumber,
} from '../arguments.js';

const MAX_JOBS = 1024;

const SOLVING = ['clean', 'gather'];
const VERIFYING = ['verify clean', 'verify gather'];
const ROOMS = ['clean', 'verify clean'];

const RULES_WITH_FLAGS = RULE_NAMES.filter((name) => ruleNamed(name).choice);

const GENERAL = {
  format: {
    value: 'FORMAT',
    read: choice(['plain', 'json', 'csv', 'picture', 'svg']),
    commands: SOLVING,
    help: 'print plain counts (the default), json, a picture, svg or, for clean, csv',
  },
  with: {
    value: 'FIELD[,...]',
    read: commaList,
    commands: SOLVING,
    excludes: ['summary'],
    help: "add fields to JSON results: grid or, for clean, also path, stops and waypoints. With --format csv, the field columns adds each order line's own cells",
  },
  answer: {
    value: 'KEY',
    commands: VERIFYING,
    help: 'read each solution from this key, as people write it: "up up left", "U2 L" or a list of points',
  },
  keep: {
    value: 'KEY[,...]',
    read: commaList,
    excludes: ['summary'],
    help: 'copy these keys from each line of JSON to its result',
  },
  summary: { help: 'print one JSON object of totals instead of a line for each puzzle' },
  timeLimit: {
    value: 'SECONDS',
    read: decimal(),
    help: 'stop each search after this long (default 30); Infinity means no limit',
  },
  keepGoing: { help: 'print "error" for a bad puzzle, and solve the rest' },
  exitZero: { help: 'like --keep-going, but exit 0 in spite of bad or unproven puzzles' },
  failInfeasible: { help: 'exit 1 if any puzzle has no solution' },
  encoding: {
    value: 'NAME',
    read: readEncoding,
    help: 'read all text in this encoding, such as windows-1252, instead of UTF-8',
  },
  jobs: {
    value: 'N',
    read: wholeNumber(1, MAX_JOBS),
    help: 'use at most this many threads (default: one for each core)',
  },
  engine: {
    value: 'ENGINE',
    read: choice(ENGINE_NAMES),
    help: 'use wasm (WebAssembly) or ts (TypeScript); the default, auto, prefers wasm',
  },
  crossCheck: { help: 'solve on both engines, compare their answers, and replay each solution' },
} satisfies OptionTable;

const FOR_ROOMS = {
  legend: {
    value: 'NAME|SPEC',
    read: readLegend,
    help: 'say what the characters mean: judge (the default), aoc, pacman, vault, level, or a list such as wall=#%,start=S,target=@,cost3=~',
  },
  start: {
    value: 'X,Y|NAME',
    read: asTyped,
    help: 'start here, unless the room or query has its own start. Give a point, a name in the map, or the word anywhere. Repeat the option to offer a choice',
  },
  end: {
    value: 'X,Y|NAME',
    read: asTyped,
    excludes: ['roundTrip'],
    help: 'end here, unless the room or query has its own end. Repeat the option to offer a choice',
  },
  roundTrip: { help: 'make the robot end where it started' },
  inOrder: { help: 'visit the targets in the order in which they are listed' },
  cover: {
    excludes: ['inOrder', 'locations', 'columns', 'batch'],
    help: 'visit every cell that the robot can reach; with --map, give --start and no queries',
  },
  shelves: { help: 'serve a target on a wall from any floor cell beside it' },
  ...Object.fromEntries(RULES_WITH_FLAGS.map((name) => [name, optionForRule(name)])),
  method: {
    value: 'METHOD',
    read: choice(METHODS),
    help: 'use auto (the default), or state-bfs, which is a slow and direct search',
  },
} satisfies OptionTable;

const FOR_MAPS = {
  map: {
    value: 'FILE',
    help: 'solve queries on this map. It may be a Moving AI .map, a matrix or a floor plan (CSV or book.xlsx#Sheet), a drawing in --legend, a PGM or PNG image, or a ROS map.yaml, on which all points and lengths are in metres. The queries are JSON Lines such as {"start":{"x":1,"y":1},"targets":[{"x":5,"y":9}]}. clean also reads a table of orders, with the columns order,x,y or order,location or order,article',
  },
  floor: {
    value: 'V[,V...]',
    read: readFloorValues,
    needs: ['map'],
    help: 'treat these values in the map as floor; write blank for an empty cell. By default, 0 is floor and 1 is a wall',
  },
  weights: { needs: ['map'], help: "read the map's numbers as the costs of its cells, with 0 for a wall" },
  cellSize: {
    value: 'N',
    read: positive,
    needs: ['map'],
    help: "merge the map's cells into square blocks with a side of at least N. A block is floor only if all of its cells are",
  },
} satisfies OptionTable;

const FOR_ORDERS = {
  locations: {
    value: 'FILE',
    help: 'look up the names in orders in this table, which has the columns location,x,y or article,x,y. By default, they are looked up in the cells of the map',
  },
  columns: {
    value: 'ROLE=NAME',
    read: asTyped,
    help: 'say which column holds the order, location, article, x, y, rank or load, as in order=Auftrag,rank=-kg. The minus puts the highest rank first',
  },
  batch: {
    needs: ['map', 'capacity'],
    help: 'combine the orders of a table into trips, and keep each order on one trip. Each file is batched on its own',
  },
} satisfies OptionTable;

export const OPTIONS = {
  ...GENERAL,
  ...group({ heading: 'Options for rooms', commands: ROOMS }, FOR_ROOMS),
  ...group({ heading: 'Options for rooms on a map', commands: ROOMS }, FOR_MAPS),
  ...group({ heading: 'Options for tables of orders', commands: ['clean'], needs: ['map'] }, FOR_ORDERS),
};

export type Values = ValuesOf<typeof OPTIONS>;

function optionForRule(name: RuleName): Option {
  const { placeholder, help = '' } = ruleNamed(name).choice ?? {};
  return { value: placeholder, help };
}

/** The rules that flags have set, if there are any. They are read after the map, which gives a length its unit. */
export function rulesAmong(values: Values, units?: Units): Rules | undefined {
  const typed = values as Partial<Record<RuleName, string | true>>;
  const given = RULES_WITH_FLAGS.filter((name) => name in typed).map((name) => {
    const text = typed[name];
    return [name, text === true || parseRule(name, text as string, `--${flagOf(name)}`, units)];
  });
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** Only splits a SPEC; the library checks what it says. A comma is a tile unless a part's name follows it. */
function readLegend(flag: string, text: string): Legend {
  if (!text.includes('=')) return text as Legend;
  const parts = new Map<string, string>();
  const costs = new Map<string, number>();
  for (const part of text.split(/,(?=\s*(?:cost-?[\d.]+|\w+)=)/)) {
    const [, role, cost, characters] = /^\s*(cost(-?[\d.]+)|\w+)=(.*)$/s.exec(part) ?? [];
    if (!role || /^costs?$/.test(role))
      throw new InputError(`${flag} needs parts such as wall=# or cost3=~, not ${quote(part)}`);
    if (parts.has(role) || (cost && costs.has(characters)))
      throw new InputError(`${flag} gives ${cost ? quote(characters) : role} twice`);
    if (cost) costs.set(characters, Number(cost));
    else parts.set(role, characters);
  }
  return { ...Object.fromEntries(parts), costs: Object.fromEntries(costs) };
}

function readEncoding(flag: string, name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InputError(
      `${flag} needs a name such as windows-1252, utf-16le or shift_jis, not ${quote(name)}`,
    );
  }
}

function readFloorValues(flag: string, text: string): string[] {
  const values = text.split(',');
  if (!values.includes('')) return values;
  throw new InputError(`${flag} needs values, such as 0,2 or .,E or blank, not ${quote(text)}`);
}
