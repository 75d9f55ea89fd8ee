// What a drawing of a puzzle shows, for the terminal and for SVG alike.
import { plural } from '../puzzle/errors.js';
import { followRoute, isSamePoint, trailsOf } from '../puzzle/replay.js';
import type { Board, Point, Puzzle, Result, Room } from '../puzzle/types.js';

export interface Marker extends Point {
  role: 'start' | 'end' | 'target' | 'piece' | 'origin' | 'unreachable';
  label: string;
}

export interface Scene {
  /** The cells of the route, or those that each piece passes. */
  trails: Point[][];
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

export function pieceLabel(piece: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + piece);
}

export function headline(result: Result): string {
  if (result.status === 'infeasible') return `no solution: ${result.unreachable.length} cut off`;
  const moves = plural(result.moves, 'move');
  return result.status === 'optimal' ? moves : `${moves}, not proven (at least ${result.lowerBound})`;
}

function roomScene({ start, targets, end }: Room, result?: Result): Scene {
  const solution = result && 'route' in result ? result : undefined;
  const markers = (solution?.order ?? [...targets.keys()]).map(
    (target, place): Marker => ({
      ...targets[target],
      role: 'target',
      label: solution ? `${place + 1}` : '',
    }),
  );
  markers.reverse();
  if (end) markers.push({ ...end, role: 'end', label: 'E' });
  markers.push({ ...start, role: 'start', label: 'S' });
  return { trails: solution ? [[...followRoute(start, solution.route)]] : [], markers };
}

function boardScene({ pieces }: Board, result?: Result): Scene {
  const trails = trailsOf(pieces, result && 'steps' in result ? result.steps : []);
  const markersAt = (place: 0 | -1, role: Marker['role']): Marker[] =>
    trails.map((trail, piece) => ({ ...(trail.at(place) as Point), role, label: pieceLabel(piece) }));
  const origins = markersAt(0, 'origin').filter((_, piece) => trails[piece].length > 1);
  return { trails, markers: [...origins, ...markersAt(-1, 'piece')] };
}
