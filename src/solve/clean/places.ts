// An errand as plain lists of cells, and the ways to make it smaller without changing its answer.
import { hasBit } from '../../puzzle/bits.js';
import type { Problem } from '../../puzzle/problem.js';

/** With no starts, or no ends, any floor cell will do. */
export interface Places {
  starts: number[];
  targets: number[][];
  ends: number[];
  roundTrip: boolean;
  /** For each target, from 0 and with no number left out. */
  ranks?: number[];
}

export function placesOf({ errand: { starts, targets, ends, roundTrip }, rules }: Problem): Places {
  const ranks = rules?.ranks && denseRanks(rules.ranks);
  return { starts, targets: targets.map(({ cells }) => cells), ends, roundTrip, ranks };
}

export function denseRanks(ranks: readonly number[]): number[] {
  const values = [...new Set(ranks)].sort((one, other) => one - other);
  const places = new Map(values.map((value, place) => [value, place]));
  return ranks.map((rank) => places.get(rank) as number);
}

/**
 * Where the start is anywhere, the cells from which some best walk starts. Whatever a walk does before its first
 * key or target can be left out, or on a round trip moved to its end. But there the start saves a turn, so if turns
 * have a cost, any cell may be the best. It is empty if the floor is all doors.
 */
export function usefulStarts(
  { floor, rules }: Problem,
  { starts, targets, ends, roundTrip }: Places,
): number[] {
  if (starts.length > 0) return starts;
  const doors = new Set(rules?.doors?.map(({ cell }) => cell));
  const keys = (doors.size > 0 && rules?.keys?.map(({ cell }) => cell)) || [];
  const isFree = (cell: number): boolean => hasBit(floor.open, cell) && !doors.has(cell);
  const cells = new Set([...keys, ...(targets.length > 0 ? targets.flat() : ends)].filter(isFree));
  const wantsAll = roundTrip && targets.length > 0 && rules?.turnCost;
  for (let cell = 0; (wantsAll || cells.size === 0) && cell < 32 * floor.open.length; cell++)
    if (isFree(cell)) cells.add(cell);
  return [...cells];
}

/**
 * Drops each target that has all the cells of another of its rank, since it is served on the way. The starts count
 * as one of the first rank, and the ends as one of the last. There must be a start, a target or an end.
 */
export function withoutImplied(
  { starts, targets, ends, roundTrip, ranks }: Places,
  hasTurns = false,
): Places {
  const places: Places = { starts: distinct(starts), targets: [], ends: distinct(ends), roundTrip };
  if (!ranks) return withSomeTarget({ ...places, targets: neededOf(targets, starts, ends) }, hasTurns);

  const byRank = Array.from(new Set(ranks), (): number[][] => []);
  for (const [target, rank] of ranks.entries()) byRank[rank].push(targets[target]);
  // A tour is a ring, so a round trip needs a start to tell where its ranks begin.
  if (roundTrip && starts.length === 0) places.starts = distinct(byRank[0].flat());
  const needed = byRank.map((ofRank, rank) =>
    neededOf(ofRank, rank === 0 ? places.starts : [], rank === byRank.length - 1 ? ends : []),
  );
  const neededRanks = needed.flatMap((ofRank, rank) => ofRank.map(() => rank));
  return withSomeTarget({ ...places, targets: needed.flat(), ranks: neededRanks }, hasTurns);
}

/** The smallest come first. */
function neededOf(targets: number[][], starts: number[], ends: number[]): number[][] {
  // A kept place can lie within a target only if its first cell does, so only those places are compared.
  const keptByFirstCell = new Map<number, number[][]>();
  const keep = (cells: number[]): unknown =>
    keptByFirstCell.get(cells[0])?.push(cells) ?? keptByFirstCell.set(cells[0], [cells]);
  if (starts.length > 0) keep(starts);
  if (ends.length > 0) keep(ends);
  const hasChoices = targets.some(({ length }) => length > 1);
  const bySize = hasChoices ? targets.map(distinct).sort((one, other) => one.length - other.length) : targets;
  return bySize.filter((cells) => {
    const isWithin = (kept: number[]): boolean => kept.every((cell) => cells.includes(cell));
    const isImplied = cells.some((cell) => keptByFirstCell.get(cell)?.some(isWithin));
    if (!isImplied) keep(cells);
    return !isImplied;
  });
}

/** A tour needs a target. Where there is none, the starts or the ends become one, whichever are fewer. */
function withSomeTarget(places: Places, hasTurns: boolean): Places {
  const { starts, targets, ends } = places;
  if (targets.length > 0) return places;
  if (starts.length === 0 || ends.length === 0)
    return { starts: [], targets: [[starts[0] ?? ends[0]]], ends: [], roundTrip: false };
  // With turns the starts must stay, since only they have the robot's first heading.
  return starts.length < ends.length && !hasTurns
    ? { starts: [], targets: [starts], ends, roundTrip: false }
    : { starts, targets: [ends], ends: [], roundTrip: false };
}

function distinct(cells: number[]): number[] {
  return cells.length > 1 ? [...new Set(cells)] : cells;
}
