// The settings of one reading of puzzles, and the checks that every puzzle passes, as text or as an object.
import type { Engine } from '../engine/engine.js';
import type { Floor } from '../puzzle/floor.js';
import { exceededLimit, exceededTripLimit, MAX_STATES } from '../puzzle/limits.js';
import type { PackedErrand } from '../puzzle/problem.js';
import { NO_CELL } from '../puzzle/record.js';
import { keyNamesOf } from '../puzzle/rule-values.js';
import { flagOf, hasTrips, type RuleSet } from '../puzzle/rules.js';
import type { Place, PuzzleKind, Size } from '../puzzle/types.js';
import type { Tiles } from './rows/tiles.js';
import type { SharedRules } from './rules/given.js';

/** A floor that many queries share, with the rules that it gives to them all. */
export interface MapFloor extends Floor {
  rules?: RuleSet;
}

export interface ClaimKeys {
  /** The key that has the solution as people write it. Left out, a line has the fields of a result. */
  answer?: string;
}

export interface Reading {
  kind: PuzzleKind;
  tiles: Tiles;
  /** The engine whose kernel packs rows on the fast path. */
  engine: Pick<Engine, 'beginPacking'>;
  roundTrip?: boolean;
  /** Left out, a map's rules may still ask for them. */
  shelves?: boolean;
  rules?: SharedRules;
  /** The targets are served as they are listed, whatever their ranks. */
  inOrder?: boolean;
  /** Every cell in reach is a target, in place of those that are drawn or listed. */
  cover?: boolean;
  /** For rooms and queries that have none of their own. */
  start?: Place | 'anywhere';
  end?: Place;
  /** The keys of a line of JSON that the output repeats. */
  keptKeys?: string[];
  /** Messages name flags, and not the library's options. */
  isCommand?: boolean;
  /** The text is JSON Lines, and the solution that each line claims is kept. */
  claims?: ClaimKeys;
  /**
   * A further check, which returns the reason to refuse a puzzle. It must allow every small puzzle whose only rule is
   * drawn whole costs, since the packing kernel takes those unchecked.
   */
  extraCheck?(outline: Outline): string | undefined;
  /** Rooms must have no shelves, rules or choices. */
  plainOnly?: boolean;
  /** Rooms must be within the limit of the `state-bfs` method. */
  stateBfs?: boolean;
  /** Read on after a failure. */
  keepGoing?: boolean;
  /** The text is JSON Lines of points on this map. */
  map?: MapFloor;
}

/** All of a puzzle except its walls. If it has an errand, `markCount` counts the targets and `end` is the first end. */
export interface Outline extends PackedErrand, Size {
  /** The puzzle itself asks for a round trip. */
  roundTrip?: boolean;
}

/** The reason to refuse a whole puzzle, if there is one. */
export function whyRefused(reading: Reading, outline: Outline): string | undefined {
  const { width, height, markCount, end, roundTrip, rules } = outline;
  if ((reading.roundTrip || roundTrip) && end !== NO_CELL)
    return 'this room has an end of its own, so it cannot be a round trip';
  if (reading.plainOnly && outline.errand)
    return 'a Room cannot hold shelves, rules or choices; use parseQueries, or give the text itself to clean';
  const bitCount = reading.stateBfs ? markCount + keyNamesOf(rules).length : 0;
  const headings = rules?.turnCost ? (rules.diagonal ? 8 : 4) : 1;
  if (reading.stateBfs && width * height * headings * 2 ** bitCount > MAX_STATES) {
    const states = `${width * height} cells${headings > 1 ? ` × ${headings} headings` : ''} × 2^${bitCount} sets of targets${bitCount > markCount ? ' and keys' : ''}`;
    return `${states} is past the limit of 2^24 states for state-bfs; use the method auto`;
  }
  if (!hasTrips(rules)) return exceededLimit(reading.kind, width, height, markCount);
  const cells = new Set(outline.errand?.targets.flatMap(({ given }) => given));
  return exceededTripLimit(markCount, cells.size, outline);
}

/** An option as the user would write it: `--round-trip` in the command, and `the option roundTrip` in the library. */
export function optionName({ isCommand }: Pick<Reading, 'isCommand'>, name: string): string {
  return isCommand ? `--${flagOf(name)}` : `the option ${name}`;
}
