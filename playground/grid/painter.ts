// Draws the puzzle and its solution on the canvas, as they stand after some of the moves.
import type { Point } from 'gridsolve';
import { type DrawnRoom, endsOf, isRoom, type Puzzle, type RoomToSolve } from '../document/puzzle.js';
import { keysHeld, type Playback, tripAt, wayAt } from '../solving/playback.js';
import { Brush, FADED } from './brush.js';
import type { Camera } from './camera.js';
import { FloorLayer, HEADINGS } from './floor-layer.js';

export interface Scene {
  puzzle: Puzzle;
  playback: Playback;
}

const TRIP_COLOURS = ['route', 'end', 'robot', 'lock', 'quiet'];
const LANE_OFFSET = 0.13;
/** A longer name of a key could not be read in a cell. */
const NAME_LENGTH = 3;

export class Painter {
  private readonly brush: Brush;
  private readonly floorLayer: FloorLayer;

  constructor(canvas: HTMLCanvasElement, camera: Camera) {
    this.brush = new Brush(canvas, camera);
    this.floorLayer = new FloorLayer(this.brush);
  }

  /** `position` is the number of moves made. */
  paint({ puzzle, playback }: Scene, position: number, cursor?: Point): void {
    const { query, motions, unreachable } = playback;
    this.brush.begin();
    this.floorLayer.draw(puzzle, playback);
    if (isRoom(query) && query.targets === 'all') this.shadeCovered(playback, position);
    const ways = motions.map((motion) => wayAt(motion, position));
    if (playback.trips.length > 1) this.drawTrips(playback, position);
    else {
      for (const { cells } of motions) this.drawTrail(cells, 'route');
      for (const way of ways) this.drawTrail(way, 'walked');
    }

    if (isRoom(puzzle) && isRoom(query)) {
      this.drawDoors(puzzle, keysHeld(puzzle, playback, position));
      if (query.targets === 'all')
        for (const target of puzzle.targets) this.drawMarker(target, 'mark', '', FADED);
      else this.drawTargets(puzzle, playback, position);
      for (const end of endsOf(puzzle))
        this.drawMarker(end, 'end', 'E', endsOf(query).length > 0 ? 1 : FADED);
      this.drawKeys(puzzle, playback, position);
      this.drawMarker(puzzle.start, 'robot', '', FADED);
      this.drawRobot(query, ways[tripAt(playback, position)]);
    } else {
      for (const { cells } of motions) this.drawMarker(cells[cells.length - 1], 'mark', '', FADED);
      for (const way of ways) this.drawMarker(way[way.length - 1], 'mark');
    }
    for (const point of unreachable) this.drawUnreachable(point);
    if (cursor) this.drawCursor(cursor);
  }

  /** Each trip has a colour. While one is played, the others fade. */
  private drawTrips(playback: Playback, position: number): void {
    const { pen } = this.brush;
    const { motions, moves } = playback;
    const colourOf = (trip: number): string => TRIP_COLOURS[trip % TRIP_COLOURS.length];
    const isPlaying = position > 0 && position < moves;
    pen.globalAlpha = isPlaying ? FADED : 1;
    for (const [trip, { cells }] of motions.entries()) this.drawTrail(cells, colourOf(trip));
    pen.globalAlpha = 1;
    if (!isPlaying) return;
    const trip = tripAt(playback, position);
    this.drawTrail(motions[trip].cells, colourOf(trip));
    this.drawTrail(wayAt(motions[trip], position), 'walked');
  }

  /** A trail keeps to the right, so a corridor walked there and back shows two lines. */
  private drawTrail(points: Point[], colour: string): void {
    const { pen, camera } = this.brush;
    pen.beginPath();
    const headings = points.slice(1).map(({ x, y }, move) => {
      const [across, down] = [x - points[move].x, y - points[move].y];
      return { x: across / Math.hypot(across, down), y: down / Math.hypot(across, down) };
    });
    for (const [place, { x, y }] of headings.length > 0 ? points.entries() : []) {
      const [into, out] = [headings[place - 1] ?? headings[place], headings[place] ?? headings[place - 1]];
      // Two lanes meet in a mitre, unless the turn is sharper than a right angle.
      const spread = 1 + into.x * out.x + into.y * out.y;
      const mitre = { x: (into.x + out.x) / spread, y: (into.y + out.y) / spread };
      for (const lane of spread > 0.9 ? [mitre] : [into, out]) {
        pen.lineTo(x + 0.5 - LANE_OFFSET * lane.y, y + 0.5 + LANE_OFFSET * lane.x);
      }
    }
    pen.lineWidth = Math.max(colour === 'walked' ? 0.12 : 0.08, 1.5 / camera.cellPixels);
    pen.strokeStyle = this.brush.colour(colour);
    pen.stroke();
  }

  /** Where the whole floor is to be covered, a cell is shaded until the robot has been on it. */
  private shadeCovered({ stops }: Playback, position: number): void {
    const { pen } = this.brush;
    pen.globalAlpha = FADED;
    pen.fillStyle = this.brush.colour('mark');
    for (const { x, y, moves } of stops) if (position === 0 || moves > position) pen.fillRect(x, y, 1, 1);
    pen.globalAlpha = 1;
  }

  /** A wide robot has an outline. Where turns have a cost, a nose shows which way it faces. */
  private drawRobot({ rules = {} }: RoomToSolve, way: Point[]): void {
    const { pen } = this.brush;
    const [here, before] = [way[way.length - 1], way.at(-2)];
    const facing = before ? { x: here.x - before.x, y: here.y - before.y } : HEADINGS[rules.heading ?? ''];
    pen.fillStyle = pen.strokeStyle = this.brush.colour('robot');
    pen.lineWidth = 0.05;
    if (rules.radius) {
      pen.beginPath();
      pen.arc(here.x + 0.5, here.y + 0.5, rules.radius, 0, 2 * Math.PI);
      pen.stroke();
    }
    if (facing && rules.turnCost !== undefined) {
      const angle = Math.atan2(facing.y, facing.x);
      pen.beginPath();
      for (const [turn, reach] of [
        [-0.8, 0.38],
        [0, 0.65],
        [0.8, 0.38],
      ])
        pen.lineTo(
          here.x + 0.5 + reach * Math.cos(angle + turn),
          here.y + 0.5 + reach * Math.sin(angle + turn),
        );
      pen.fill();
    }
    this.drawMarker(here, 'robot', 'R');
  }

  /** A frame with a badge in its corner leaves the key, the end or the target in sight. */
  private drawUnreachable({ x, y }: Point): void {
    const { pen, camera } = this.brush;
    const [badge, margin] = [{ x: x + 0.18, y: y + 0.18 }, Math.max(2 / camera.cellPixels - 0.5, -0.04)];
    pen.fillStyle = pen.strokeStyle = this.brush.colour('bad');
    pen.lineWidth = Math.max(0.08, 2 / camera.cellPixels);
    pen.strokeRect(x - margin, y - margin, 1 + 2 * margin, 1 + 2 * margin);
    pen.beginPath();
    pen.arc(badge.x, badge.y, 0.18, 0, 2 * Math.PI);
    pen.fill();
    this.brush.label('!', badge, 0.3, 'on-accent');
  }

  /** Each target bears its place in the route, and fades once it is served. */
  private drawTargets({ targets }: DrawnRoom, { stops }: Playback, position: number): void {
    if (stops.length === 0) for (const target of targets) this.drawMarker(target, 'mark');
    for (const [place, { target, moves }] of stops.entries()) {
      this.drawMarker(targets[target], 'mark', `${place + 1}`, position > 0 && moves <= position ? FADED : 1);
    }
  }

  /** A shut door is solid, and an open one is only its frame. */
  private drawDoors({ rules }: DrawnRoom, held: Set<string>): void {
    const { pen } = this.brush;
    pen.lineWidth = 0.06;
    pen.fillStyle = pen.strokeStyle = this.brush.colour('lock');
    for (const { x, y, name } of rules?.doors ?? []) {
      const isOpen = held.has(name);
      pen[isOpen ? 'strokeRect' : 'fillRect'](x + 0.1, y + 0.1, 0.8, 0.8);
      this.drawName(name.toUpperCase(), { x: x + 0.5, y: y + 0.5 }, 0.5, isOpen ? 'lock' : 'on-accent');
    }
  }

  /** A key is a diamond, which is gone once it is taken. On the start or an end, it moves to a corner. */
  private drawKeys(room: DrawnRoom, { keyTimes }: Playback, position: number): void {
    const { pen } = this.brush;
    const marked = new Set([room.start, ...endsOf(room)].map(({ x, y }) => `${x},${y}`));
    for (const [key, { x, y, name }] of (room.rules?.keys ?? []).entries()) {
      if (keyTimes[key] <= position) continue;
      const [shift, radius] = marked.has(`${x},${y}`) ? [0.3, 0.3] : [0, 0.38];
      const centre = { x: x + 0.5 + shift, y: y + 0.5 - shift };
      pen.beginPath();
      pen.lineTo(centre.x, centre.y - radius);
      pen.lineTo(centre.x + radius, centre.y);
      pen.lineTo(centre.x, centre.y + radius);
      pen.lineTo(centre.x - radius, centre.y);
      pen.fillStyle = this.brush.colour('lock');
      pen.fill();
      this.drawName(name, centre, 1.15 * radius, 'on-accent');
    }
  }

  private drawName(name: string, centre: Point, size: number, colour: string): void {
    const letters = [...name].slice(0, NAME_LENGTH);
    this.brush.label(letters.join(''), centre, letters.length > 1 ? size / 2 : size, colour);
  }

  /** A light line within a dark one shows on floor and on walls alike. */
  private drawCursor({ x, y }: Point): void {
    const { pen, camera } = this.brush;
    for (const [colour, pixels] of [
      ['ink', 7],
      ['card', 3],
    ] as const) {
      pen.lineWidth = pixels / camera.cellPixels;
      pen.strokeStyle = this.brush.colour(colour);
      pen.strokeRect(x, y, 1, 1);
    }
  }

  private drawMarker({ x, y }: Point, colour: string, label = '', opacity = 1): void {
    const { pen, camera } = this.brush;
    const centre = { x: x + 0.5, y: y + 0.5 };
    pen.globalAlpha = opacity;
    pen.fillStyle = this.brush.colour(colour);
    pen.beginPath();
    pen.arc(centre.x, centre.y, Math.max(0.38, 3 / camera.cellPixels), 0, 2 * Math.PI);
    pen.fill();
    this.brush.label(
      label,
      centre,
      label.length > 2 ? 0.3 : 0.42,
      colour === 'mark' ? 'on-mark' : 'on-accent',
    );
    pen.globalAlpha = 1;
  }
}
