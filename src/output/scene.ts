// What a drawing of a puzzle shows, for the terminal and for SVG alike.
import { standingFloor } from '../puzzle/clearance.js';
import { plural } from '../puzzle/errors.js';
import type { Walked } from '../puzzle/fault.js';
import { packFloor, unpackFloor } from '../puzzle/floor.js';
import { isFloor, isSamePoint, letterBetween, pointsOf } from '../puzzle/points.js';
import { pathOf, replay } from '../puzzle/replay.js';
import { hasTrips } from '../puzzle/rules.js';
import type { Board, OpenRoom, Point, Puzzle, Result, Step, Trip } from '../puzzle/types.js';
import type { Trail } from './trail.js';

export interface Marker extends Point {
  role: 'start' | 'end' | 'target' | 'piece' | 'origin' | 'unused' | 'unreachable';
  label: string;
  /** The trip that serves a target. */
  trip?: number;
}

export interface Scene {
  /** The robot's walk has no title. A trip has its totals for one, and the moves of a piece have its letter. */
  trails: (Trail & { title?: string })[];
  /** Later markers cover earlier ones. */
  markers: Marker[];
}

export function sceneOf(puzzle: Puzzle, result?: Result): Scene {
  const steps = result && 'steps' in result ? result.steps : [];
  const scene = 'pieces' in puzzle ? boardScene(puzzle, steps) : roomScene(puzzle, result);
  const unreachable = result?.status === 'infeasible' ? result.unreachable : [];
  const markers = scene.markers.map((marker): Marker => {
    const isCutOff = unreachable.some((point) => isSamePoint(point, marker));
    return isCutOff ? { ...marker, role: 'unreachable', label: '!' } : marker;
  });
  return { ...scene, markers };
}

/** Tells whether a cell, counted row by row, is floor on which a wide robot cannot stand. */
export function tightCellsOf(puzzle: Puzzle): ((cell: number) => boolean) | undefined {
  const radius = 'rules' in puzzle ? puzzle.rules?.radius : undefined;
  if (!radius) return undefined;
  const { walls } = unpackFloor(standingFloor(packFloor(puzzle), radius));
  return (cell) => Boolean(walls?.[cell]) && !puzzle.walls?.[cell];
}

export function pieceLabel(piece: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + piece);
}

export function headline(puzzle: Puzzle, result: Result): string {
  if (result.status === 'infeasible') {
    const { length } = result.unreachable;
    const cause = 'rules' in puzzle && hasTrips(puzzle.rules) ? 'that no trip can serve' : 'cut off';
    return `no solution: ${length > 0 ? `${length} ${cause}` : 'no single walk obeys the rules'}`;
  }
  const cost = 'route' in result && result.cost !== undefined ? `, cost ${result.cost}` : '';
  const trips = 'trips' in result && result.trips ? `, in ${plural(result.trips.length, 'trip')}` : '';
  const moves = plural(result.moves, 'move') + cost + trips;
  return result.status === 'optimal' ? moves : `${moves}, not proven (at least ${result.lowerBound})`;
}

/** Such as `trip 2: 14 moves, load 5`. */
export function tripHeadline({ moves, cost, load }: Trip, index: number): string {
  const totals = [
    plural(moves, 'move'),
    cost !== undefined && `cost ${cost}`,
    load !== undefined && `load ${load}`,
  ];
  return `trip ${index + 1}: ${totals.filter(Boolean).join(', ')}`;
}

function roomScene(room: OpenRoom, result?: Result): Scene {
  const walked = replay(room, result);
  if (!walked.valid) {
    const targets = room.targets.flatMap((target) => markersOn(target, 'target', ''));
    const markers = [...targets, ...markersOn(room.end, 'end', 'E'), ...markersOn(room.start, 'start', 'S')];
    return { trails: [], markers };
  }

  const { from, to, route } = walked;
  const markers = [
    ...(isCovering(room, walked) ? [] : stopMarkers(room, walked)),
    ...chosen(markersOn(room.end, 'end', 'E'), (point) => isSamePoint(point, to)),
    ...chosen(markersOn(room.start === 'anywhere' ? from : room.start, 'start', 'S'), (point) =>
      isSamePoint(point, from),
    ),
  ].sort((one, other) => Number(other.role === 'unused') - Number(one.role === 'unused'));
  const trips = result && 'trips' in result ? result.trips : undefined;
  const trails = trips?.map((trip, index) => ({
    start: from,
    route: trip.route,
    title: tripHeadline(trip, index),
  }));
  return { trails: trails ?? [{ start: from, route }], markers };
}

/** Each trip numbers its stops from 1. They are listed backwards, so that the first visit to a cell shows. */
function stopMarkers(room: OpenRoom, { stops }: Walked): Marker[] {
  let number = 0;
  const markers = stops.map((stop, place) => {
    number = stop.trip === stops[place - 1]?.trip ? number + 1 : 1;
    const serves = (point: Point): boolean =>
      Math.abs(point.x - stop.x) + Math.abs(point.y - stop.y) === (isFloor(room, point) ? 0 : 1);
    return chosen(markersOn(room.targets[stop.target], 'target', `${number}`, stop.trip), serves);
  });
  return markers.reverse().flat();
}

export function markersOn(
  place: OpenRoom['start'] | undefined,
  role: Marker['role'],
  label: string,
  trip?: number,
): Marker[] {
  return pointsOf(place).map(({ x, y }) => ({ x, y, role, label, trip }));
}

/** Of a choice, the cell that is used keeps its marker, and the others are drawn as unused. */
function chosen(markers: Marker[], isUsed: (point: Point) => boolean): Marker[] {
  const used = markers.find(isUsed);
  return markers.map((marker) => (marker === used ? marker : { ...marker, role: 'unused' }));
}

/** Where every cell of a route is a target, their markers would hide it. */
function isCovering({ targets, width }: OpenRoom, walked: Walked): boolean {
  const cells = new Set(targets.map((target) => ('x' in target ? target.y * width + target.x : -1)));
  for (const { x, y } of pathOf(walked)) if (!cells.has(y * width + x)) return false;
  return !cells.has(-1);
}

/** The trails are in the order of play, and each lasts for as long as one piece keeps moving. */
function boardScene({ pieces }: Board, steps: readonly Step[]): Scene {
  const markers = pieces.flatMap((point, piece) => markersOn(point, 'piece', pieceLabel(piece)));
  const origins = markers.map((marker): Marker => ({ ...marker, role: 'origin' }));
  const trails: Scene['trails'] = [];
  for (const { from, to } of steps) {
    const piece = markers.find((marker) => isSamePoint(marker, from)) as Marker;
    if (trails.at(-1)?.title !== piece.label) trails.push({ start: from, route: '', title: piece.label });
    trails[trails.length - 1].route += letterBetween(from, to);
    Object.assign(piece, { x: to.x, y: to.y });
  }
  const moved = origins.filter(({ label }) => trails.some(({ title }) => title === label));
  return { trails, markers: [...moved, ...markers] };
}
