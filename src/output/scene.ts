// What a drawing of a puzzle shows, for the terminal and for SVG alike.
import { standingFloor } from '../puzzle/clearance.js';
import { plural } from '../puzzle/errors.js';
import { packFloor, unpackFloor } from '../puzzle/floor.js';
import { isFloor, isSamePoint, pointsOf } from '../puzzle/points.js';
import { pathOf, replay, type Walked } from '../puzzle/replay.js';
import type { Board, OpenRoom, Place, Point, Puzzle, Result, Trip } from '../puzzle/types.js';
import { type Trail, turnsOf } from './trail.js';

export interface Marker extends Point {
  role: 'start' | 'end' | 'target' | 'piece' | 'origin' | 'unused' | 'unreachable';
  label: string;
  /** The trip that serves a target. */
  trip?: number;
}

export interface Scene {
  /** The robot's, or one for each trip or piece. */
  trails: Trail[];
  /** Later markers cover earlier ones. */
  markers: Marker[];
}

export function sceneOf(puzzle: Puzzle, result?: Result): Scene {
  const scene = 'pieces' in puzzle ? boardScene(puzzle, result) : roomScene(puzzle, result);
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

export function headline(result: Result): string {
  if (result.status === 'infeasible')
    return `no solution: ${result.unreachable.length > 0 ? `${result.unreachable.length} cut off` : 'no single walk obeys the rules'}`;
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

/** Of a choice, the cell that is used gets the marker, and the others are drawn as unused. */
function roomScene(room: OpenRoom, result?: Result): Scene {
  const played = replay(room, result);
  const walked = played.valid ? played : undefined;
  const unused: Marker[] = [];
  const markers: Marker[] = [];
  const mark = (
    place: Place | undefined,
    role: Marker['role'],
    label: string,
    isUsed: (point: Point) => boolean,
    trip?: number,
  ): void => {
    const points = pointsOf(place);
    const used = walked && points.find(isUsed);
    for (const point of points) {
      if (used && point !== used) unused.push({ ...point, role: 'unused', label, trip });
      else markers.push({ ...point, role, label, trip });
    }
  };

  const stops = walked && !isCovering(room, walked) ? walked.stops : [];
  // Each trip numbers its stops from 1.
  const firstStops = new Map(stops.map(({ trip }, place) => [trip, place] as const).reverse());
  for (let place = stops.length - 1; place >= 0; place--) {
    const stop = stops[place];
    const serves = (point: Point): boolean =>
      Math.abs(point.x - stop.x) + Math.abs(point.y - stop.y) === (isFloor(room, point) ? 0 : 1);
    mark(
      room.targets[stop.target],
      'target',
      `${place + 1 - (firstStops.get(stop.trip) ?? 0)}`,
      serves,
      stop.trip,
    );
  }
  for (const target of walked ? [] : room.targets) mark(target, 'target', '', () => true);
  const last = walked?.to;
  mark(room.end, 'end', 'E', (point) => !last || isSamePoint(point, last));
  mark(
    room.start === 'anywhere' ? walked?.from : room.start,
    'start',
    'S',
    (point) => !walked || isSamePoint(point, walked.from),
  );
  return {
    trails: walked ? (walked.trips ?? [walked]).map(({ route }) => ({ start: walked.from, route })) : [],
    markers: [...unused, ...markers],
  };
}

/** Where every cell of a route is a target, their markers would hide it. */
function isCovering({ targets, width }: OpenRoom, walked: Walked): boolean {
  const cells = new Set(targets.map((target) => ('x' in target ? target.y * width + target.x : -1)));
  for (const { x, y } of pathOf(walked)) if (!cells.has(y * width + x)) return false;
  return !cells.has(-1);
}

function boardScene({ pieces }: Board, result?: Result): Scene {
  const trails = pieces.map((start) => ({ start, route: '', end: start }));
  for (const { piece, route, end } of turnsOf(pieces, result && 'steps' in result ? result.steps : [])) {
    trails[piece].route += route;
    trails[piece].end = end;
  }
  const markersAt = (place: 'start' | 'end', role: Marker['role']): Marker[] =>
    trails.map(({ [place]: { x, y } }, piece) => ({ x, y, role, label: pieceLabel(piece) }));
  const origins = markersAt('start', 'origin').filter((_, piece) => trails[piece].route !== '');
  return { trails, markers: [...origins, ...markersAt('end', 'piece')] };
}
