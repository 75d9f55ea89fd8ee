// The table of rules. Reading, merging, unpacking, the check of keys, the command's flags and help, and the
// playground's choices are all loops over it. docs/development.md shows how to add a rule.
import type { CellCosts } from './cell-costs.js';
import { CELL_RADIUS } from './clearance.js';
import type { Errand } from './errand.js';
import { InputError, quote } from './errors.js';
import { type Floor, pointAt, type Units } from './floor.js';
import type { Point } from './grid.js';
import {
  type Arrow,
  checkClearance,
  checkStartsOnDoors,
  forEachTarget,
  HEADINGS,
  type NamedCell,
  readArrows,
  readCosts,
  readDiagonalCost,
  readDoors,
  readKeys,
  readLabel,
  readLoad,
  readNumber,
  readPositive,
  readRank,
  readThousandths,
  unpackCosts,
  unpackPoints,
} from './rule-values.js';
import { lengthInCells, pointInUnits, spellCells, spellLength } from './units.js';
import { oneOf, readBoolean } from './values.js';

/** What a walk must obey, beyond the walls. Any mixture is allowed. */
export interface Rules {
  /** Allows diagonal moves, and says how many of the two cells that one passes may be walls: any, one or none. */
  diagonal?: false | 'always' | 'past-one-wall' | 'past-no-wall';
  /** What the cost of a diagonal move is multiplied by, from 1 to 2. The default is 1. It needs `diagonal`. */
  diagonalCost?: number;
  /** What it costs to enter each cell, flat or as rows: above 0, at most 1,000, with at most three decimals. */
  costs?: ArrayLike<number> | readonly ArrayLike<number>[];
  /** No move may go against the arrow of the cell that it leaves or enters. */
  oneWay?: readonly (Point & { direction: 'U' | 'D' | 'L' | 'R' })[];
  /** Standing on a key takes it for good. Put the keys that are already held on the start. */
  keys?: readonly (Point & { name: string })[];
  /** A door can be entered once a key of its name is held. */
  doors?: readonly (Point & { name: string })[];
  /** For each target. A target is served only once all those of lower rank are. Only a room can have these. */
  ranks?: readonly number[];
  /** A move onto any end is the last move. */
  endIsFinal?: boolean;
  /** A target on a wall is a shelf, and is served from any floor cell beside it. */
  shelves?: boolean;
  /** What a quarter turn costs: from 0 to 1,000, with at most three decimals. */
  turnCost?: number;
  /** Which way the robot faces at the start. It needs `turnCost`. Left out, the first move needs no turn. */
  heading?: 'U' | 'D' | 'L' | 'R';
  /** The robot is a disc of this radius, from 0 to 64 cells, and stands only where it overlaps no wall. */
  radius?: number;
  /** The most load that one trip may carry. The walk is then made of trips, which each begin and end at the start. */
  capacity?: number;
  /** The load of each target, which is 1 by default: at least 0, with at most three decimals. It needs `capacity`. */
  loads?: readonly number[];
  /** The most that one trip may cost or, in a room without costs, its most moves. */
  range?: number;
  /** For each target. Those with the same value share a trip. It needs `capacity` or `range`. */
  together?: readonly (string | number | null)[];
}

export type RuleName = keyof Rules;

/** Rules that have been checked, with cells in place of points. Neither it nor its values are ever changed. */
export interface RuleSet extends Omit<Rules, 'costs' | 'oneWay' | 'keys' | 'doors'> {
  costs?: CellCosts;
  oneWay?: readonly Arrow[];
  keys?: readonly NamedCell[];
  doors?: readonly NamedCell[];
}

export interface Rule<Value = unknown> {
  /** The types of its value. The check of keys tells a misplaced rule from the caller's own data by them. */
  takes: readonly ('boolean' | 'number' | 'list')[];
  /** The strings that it takes. */
  words?: readonly string[];
  /** What its value describes. Such a rule is read anew for each floor, or can stand only on a room. */
  describes?: 'cells' | 'targets';
  /** It is a length in cells, which the user gives in the map's units if it has any. */
  isLength?: boolean;
  /** Checks a caller's value, which messages call `name`. */
  read(value: unknown, name: string, floor: Floor, targetCount: number): Value;
  /** The value as a caller would give it, where that is another form. */
  unpack?(value: Value, floor: Floor): unknown;
  /** Whether the solver can do without the rule. `false` and an empty list never need this. */
  changesNothing?(value: Value): boolean;
  /** It is an error without one of these. Turning such a rule off also drops an inherited value of this one. */
  needs?: readonly (RuleName | 'end')[];
  /** Throws if the rule does not fit a room. */
  checkRoom?(room: RoomWithRules): void;
  /** A rule that holds one plain value is offered as a flag and as a control in the playground. */
  choice?: {
    label: string;
    help: string;
    /** What the help calls its value. A switch has none. */
    placeholder?: string;
    /** Numbers that may be given by name. */
    constants?: Readonly<Record<string, number>>;
  };
}

export interface RoomWithRules {
  floor: Floor;
  errand: Errand;
  rules: RuleSet;
  /** What else was asked for. */
  options: { inOrder?: boolean; stateBfs?: boolean; isCommand?: boolean };
}

const DIAGONALS = ['always', 'past-one-wall', 'past-no-wall'] as const;
const MAX_TURN_COST = 1000;
const MAX_RADIUS = 64;

export const RULES: { readonly [Name in RuleName]-?: Rule<NonNullable<RuleSet[Name]>> } = {
  diagonal: {
    takes: ['boolean'],
    words: DIAGONALS,
    read: (value, name) => oneOf(name, value, [false, ...DIAGONALS] as const),
    choice: {
      label: 'Diagonals',
      help: 'allow diagonal moves: always, past-one-wall or past-no-wall',
      placeholder: 'MODE',
    },
  },
  diagonalCost: {
    takes: ['number'],
    read: readDiagonalCost,
    needs: ['diagonal'],
    choice: {
      label: 'Diagonal cost',
      help: 'what a diagonal move costs: from 1 (default) to 2, or sqrt2',
      placeholder: 'N',
      constants: { sqrt2: Math.SQRT2 },
    },
  },
  costs: { takes: ['list'], describes: 'cells', read: readCosts, unpack: unpackCosts },
  oneWay: { takes: ['list'], describes: 'cells', read: readArrows, unpack: unpackPoints },
  keys: { takes: ['list'], describes: 'cells', read: readKeys, unpack: unpackPoints },
  doors: {
    takes: ['list'],
    describes: 'cells',
    read: readDoors,
    unpack: unpackPoints,
    checkRoom: ({ floor, errand, rules }) => checkStartsOnDoors(floor, errand.starts, rules),
  },
  ranks: {
    takes: ['list'],
    describes: 'targets',
    read: /* @__PURE__ */ forEachTarget(readRank),
    changesNothing: (ranks) => ranks.every((rank) => rank === ranks[0]),
  },
  endIsFinal: {
    takes: ['boolean'],
    read: readBoolean,
    needs: ['end'],
    choice: { label: 'Final end', help: 'a move onto an end is the last move' },
  },
  shelves: {
    takes: ['boolean'],
    read: readBoolean,
    // Reading has already turned each shelf into a choice of the cells beside it.
    changesNothing: () => true,
  },
  turnCost: {
    takes: ['number'],
    isLength: true,
    read: (value, name) => readThousandths(value, name, MAX_TURN_COST),
    choice: { label: 'Turn cost', help: 'what a quarter turn costs, where a move costs 1', placeholder: 'N' },
  },
  heading: {
    takes: [],
    words: HEADINGS,
    read: (value, name) => oneOf(name, value, HEADINGS),
    needs: ['turnCost'],
    choice: {
      label: 'Heading',
      help: 'which way the robot faces at the start: U, D, L or R',
      placeholder: 'H',
    },
  },
  radius: {
    takes: ['number'],
    isLength: true,
    read: (value, name) => readNumber(value, name, 0, MAX_RADIUS),
    changesNothing: (radius) => radius <= CELL_RADIUS,
    checkRoom: ({ floor, errand, rules }) => checkClearance(floor, errand, rules.radius),
    choice: { label: 'Radius', help: "the robot's radius, which keeps it away from walls", placeholder: 'N' },
  },
  capacity: {
    takes: ['number'],
    read: readPositive,
    checkRoom: checkTrips,
    choice: {
      label: 'Capacity',
      help: 'split the walk into trips that each carry at most this load',
      placeholder: 'N',
    },
  },
  loads: {
    takes: ['list'],
    describes: 'targets',
    read: /* @__PURE__ */ forEachTarget(readLoad),
    needs: ['capacity'],
  },
  range: {
    takes: ['number'],
    isLength: true,
    read: (value, name) => (value === 0 ? 0 : readPositive(value, name)),
    checkRoom: checkTrips,
    choice: {
      label: 'Range',
      help: 'split the walk into trips that each cost at most this much',
      placeholder: 'N',
    },
  },
  together: {
    takes: ['list'],
    describes: 'targets',
    read: /* @__PURE__ */ forEachTarget(readLabel),
    needs: ['capacity', 'range'],
  },
};

export const RULE_NAMES = /* @__PURE__ */ Object.keys(RULES) as RuleName[];

/** An entry of the table, for a loop that handles every rule alike. */
export function ruleNamed(name: RuleName): Rule {
  return RULES[name] as Rule;
}

/** The command's flag for a rule or an option of the library, without its dashes. */
export function flagOf(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** The value of a rule that has a `choice`, from the text of a flag or a link. Messages call that `place`. */
export function parseRule(name: RuleName, text: string, place: string, units?: Units): unknown {
  const { words, choice } = ruleNamed(name);
  if (words) return oneOf(place, text, words);
  const isNumber = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(text);
  const constants = new Map(Object.entries(choice?.constants ?? {}));
  if (isNumber || constants.has(text))
    return readPlainRule(name, constants.get(text) ?? Number(text), place, units);
  throw new InputError(
    `${place} must be ${['a number', ...constants.keys()].join(' or ')}, not ${quote(text)}`,
  );
}

/**
 * Checks the value of a rule that describes neither cells nor targets. A length is converted from `units` to cells
 * first, since the rule's range and decimals count cells.
 */
export function readPlainRule(name: RuleName, value: unknown, place: string, units?: Units): unknown {
  const { read, isLength } = ruleNamed(name);
  const readAlone = read as (value: unknown, name: string) => unknown;
  if (!units || !isLength || typeof value !== 'number') return readAlone(value, place);
  const given = spellLength(value / units.cellSize, units);
  return readAlone(lengthInCells(value, units.cellSize), `${place} (${given}), in ${spellCells(units)},`);
}

/** The text that `parseRule` reads as this value. */
export function spellRule(name: RuleName, value: unknown): string {
  const constants = Object.entries(ruleNamed(name).choice?.constants ?? {});
  return constants.find(([, constant]) => constant === value)?.[0] ?? `${value}`;
}

/** Whether the cheapest walk is wanted, and its cost reported. */
export function hasCosts(rules?: Rules | RuleSet): boolean {
  return rules?.costs !== undefined || rules?.diagonalCost !== undefined || rules?.turnCost !== undefined;
}

/** Whether the walk is made of trips. */
export function hasTrips(rules?: Rules | RuleSet): boolean {
  return rules?.capacity !== undefined || rules?.range !== undefined;
}

function checkTrips({ floor, errand: { starts, tellsStart, ends }, rules, options }: RoomWithRules): void {
  const { x, y } = pointInUnits(pointAt(floor.stride, starts[0] ?? 0), floor.units);
  const example = options.isCommand ? `--start ${x},${y}` : `{ x: ${x}, y: ${y} }`;
  if (tellsStart)
    throw new InputError(
      `trips need a start that is one point${starts.length > 0 ? `, such as ${example}` : ''}`,
    );
  const clash =
    (ends.length > 0 && 'an end, since each returns to the start') ||
    ((rules.keys || rules.doors) && 'keys or doors') ||
    (options.inOrder && '--in-order') ||
    (options.stateBfs && 'the method state-bfs');
  if (clash) throw new InputError(`trips cannot be combined with ${clash}`);
}

/** Queries on one map share its costs and lists, which are unpacked once for them all. */
const unpackedValues = /* @__PURE__ */ new WeakMap<object, unknown>();

/** The rules as a caller would give them. */
export function unpackRules(rules: RuleSet, floor: Floor): Rules & { costs?: Float64Array } {
  const unpacked: Record<string, unknown> = {};
  for (const name of RULE_NAMES) {
    const { unpack } = ruleNamed(name);
    const value = rules[name] as object | undefined;
    if (value === undefined) continue;
    if (unpack && !unpackedValues.has(value)) unpackedValues.set(value, unpack(value, floor));
    unpacked[name] = unpack ? unpackedValues.get(value) : value;
  }
  return unpacked;
}
