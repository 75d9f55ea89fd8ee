// Works out the legal moves of a floor under its rules as bitboards, 32 cells at a time. Doors that can open are open here.
import { acrossOf, downOf, STRAIGHT_DIRECTIONS } from '../../../engine/constants.js';
import type { MoveTable } from '../../../engine/rules.js';
import { newWords } from '../../../puzzle/bits.js';
import type { Floor } from '../../../puzzle/floor.js';
import type { Arrow } from '../../../puzzle/rule-values.js';
import type { RuleSet } from '../../../puzzle/rules.js';
import { type Prices, pricesOf } from './costs.js';
import { locksOf } from './locks.js';

export interface PricedMoves extends MoveTable, Prices {
  /** For each direction: its letter, and what such a move adds to a cell. */
  letters: string;
  changes: number[];
  /** The bits of one direction's entries. */
  cellCount: number;
}

const RULES_OF_MOVES = ['diagonal', 'diagonalCost', 'costs', 'oneWay', 'keys', 'doors', 'turnCost'] as const;

/** The queries on a prepared map mostly have the same rules. They share the moves, so an engine keeps those loaded. */
const lastOfMaps = /* @__PURE__ */ new WeakMap<Floor, { rules: RuleSet; table: PricedMoves }>();

export function moveTableOf(floor: Floor, rules: RuleSet = {}): PricedMoves {
  if (!floor.isPrepared) return makeTable(floor, rules);
  const last = lastOfMaps.get(floor);
  if (last && RULES_OF_MOVES.every((name) => last.rules[name] === rules[name])) return last.table;
  const table = makeTable(floor, rules);
  lastOfMaps.set(floor, { rules, table });
  return table;
}

function makeTable(floor: Floor, rules: RuleSet): PricedMoves {
  const letters = rules.diagonal ? 'LRUDQEZC' : 'LRUD';
  const changes = [...letters].map((_, direction) => acrossOf(direction) + floor.stride * downOf(direction));
  const entries = listEntries(floor, changes, rules);
  const moves = {
    directionCount: letters.length,
    letters,
    changes,
    entries,
    cellCount: 32 * floor.open.length,
  };
  return Object.assign(pricesOf(floor, rules), moves);
}

function listEntries({ open, stride }: Floor, changes: number[], rules: RuleSet): Int32Array {
  const directionCount = changes.length;
  const words = open.length;
  const entries = newWords(directionCount * words);
  // First, each direction has the cells that its moves may leave or enter.
  for (let direction = 0; direction < STRAIGHT_DIRECTIONS; direction++) entries.set(open, direction * words);
  for (const { cell, direction } of rules.oneWay ?? [])
    clearBit(entries, 32 * words * directionAgainst(direction) + cell);
  for (const [cell, key] of locksOf(rules).doorsAt) {
    for (let direction = 0; direction < STRAIGHT_DIRECTIONS && key === 0; direction++)
      clearBit(entries, 32 * words * direction + cell);
  }
  for (let direction = STRAIGHT_DIRECTIONS; direction < directionCount; direction++) {
    const across = words * (direction & 1);
    const down = words * (direction >> 1);
    for (let word = 0; word < words; word++)
      entries[direction * words + word] = entries[across + word] & entries[down + word];
  }
  for (let direction = 0; direction < directionCount; direction++)
    keepPairs(entries, direction * words, words, changes[direction]);
  if (rules.diagonal && rules.diagonal !== 'always') keepClearCorners(entries, open, stride, rules);
  return entries;
}

/** The direction, as a place in LRUD, that an arrow forbids. */
function directionAgainst(arrow: Arrow['direction']): number {
  return arrow === 'R' ? 0 : arrow === 'L' ? 1 : arrow === 'D' ? 2 : 3;
}

/** Keeps each cell of one bitboard whose neighbour, `change` before it, is in it too. It works away from those. */
function keepPairs(entries: Int32Array, first: number, words: number, change: number): void {
  const step = change > 0 ? -1 : 1;
  for (let word = change > 0 ? first + words - 1 : first, left = words; left > 0; word += step, left--)
    entries[word] &= shifted(entries, word, change);
}

function keepClearCorners(
  entries: Int32Array,
  open: Int32Array,
  stride: number,
  { diagonal, doors = [] }: RuleSet,
): void {
  const clear = open.slice();
  for (const { cell } of doors) clearBit(clear, cell);
  for (let direction = STRAIGHT_DIRECTIONS; direction < 2 * STRAIGHT_DIRECTIONS; direction++) {
    for (let word = 0; word < open.length; word++) {
      const one = shifted(clear, word, acrossOf(direction));
      const other = shifted(clear, word, stride * downOf(direction));
      entries[direction * open.length + word] &= diagonal === 'past-no-wall' ? one & other : one | other;
    }
  }
}

/** A word of the bits, as it would be if each moved on by `change`. The first and last words must be clear. */
function shifted(bits: Int32Array, word: number, change: number): number {
  const first = 32 * word - change;
  if (first < 0 || first + 32 >= 32 * bits.length) return 0;
  return (bits[first >> 5] >>> first) | ((bits[(first >> 5) + 1] << 1) << ~first);
}

function clearBit(bits: Int32Array, index: number): void {
  bits[index >> 5] &= ~(1 << index);
}
