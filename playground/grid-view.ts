// Draws the puzzle and its solution on the canvas, in units of a cell and in the page's colours.
import type { Board, Point, Room } from 'gridsolve';
import { type Motion, wayAt } from './motion.js';
import type { Result } from './solver.js';

export interface Scene {
  puzzle: Room | Board;
  result?: Result;
  motions: Motion[];
  position: number;
  cursor?: Point;
}

const MAX_CELL_PIXELS = 76;
const MAX_WINDOW_SHARE = 0.62;
const LANE_OFFSET = 0.13;

export class GridView {
  private readonly pen: CanvasRenderingContext2D;
  private readonly style = getComputedStyle(document.documentElement);
  private cellPixels = 1;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  draw({ puzzle, result, motions, position, cursor }: Scene): void {
    this.drawFloor(puzzle);
    const ways = motions.map((motion) => wayAt(motion, position));
    for (const { cells } of motions) this.drawTrail(cells, 0.4);
    for (const way of ways) this.drawTrail(way, 1);

    if ('pieces' in puzzle) {
      for (const { cells } of motions) this.drawMarker(cells[cells.length - 1], 'mark', '', 0.3);
      for (const way of ways) this.drawMarker(way[way.length - 1], 'mark');
    } else this.drawRoomMarkers(puzzle, ways[0], result);
    if (result?.status === 'infeasible')
      for (const point of result.unreachable) this.drawMarker(point, 'bad', '!');

    if (!cursor) return;
    this.pen.lineWidth = 3 / this.cellPixels;
    this.pen.strokeStyle = this.colour('accent');
    this.pen.strokeRect(cursor.x + 0.04, cursor.y + 0.04, 0.92, 0.92);
  }

  private colour(name: string): string {
    return this.style.getPropertyValue(`--${name}`);
  }

  private drawFloor({ width, height, walls }: Room | Board): void {
    const { canvas, pen } = this;
    const frameWidth = canvas.parentElement?.clientWidth ?? innerWidth;
    this.cellPixels = Math.min(
      MAX_CELL_PIXELS,
      frameWidth / width,
      (MAX_WINDOW_SHARE * innerHeight) / height,
    );
    const scale = this.cellPixels * devicePixelRatio;
    canvas.style.width = `${width * this.cellPixels}px`;
    canvas.width = Math.max(Math.round(width * scale), 1);
    canvas.height = Math.max(Math.round(height * scale), 1);
    pen.scale(scale, scale);

    pen.fillStyle = this.colour('floor');
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = this.colour('wall');
    for (let cell = 0; walls && cell < walls.length; cell++) {
      if (walls[cell]) pen.fillRect(cell % width, Math.floor(cell / width), 1, 1);
    }
    if (this.cellPixels < 6) return;
    const gap = Math.min(0.06, 2 / this.cellPixels);
    for (let x = 1; x < width; x++) pen.clearRect(x - gap / 2, 0, gap, height);
    for (let y = 1; y < height; y++) pen.clearRect(0, y - gap / 2, width, gap);
  }

  /** A trail keeps to the right, so a corridor walked there and back shows two lines. */
  private drawTrail(points: Point[], opacity: number): void {
    const { pen } = this;
    pen.beginPath();
    const headings = points.slice(1).map(({ x, y }, move) => ({
      x: Math.sign(x - points[move].x),
      y: Math.sign(y - points[move].y),
    }));
    for (const [place, { x, y }] of headings.length > 0 ? points.entries() : []) {
      const [into, out] = [headings[place - 1] ?? headings[place], headings[place] ?? headings[place - 1]];
      const isCorner = into.x * out.x + into.y * out.y === 0;
      for (const lane of isCorner ? [{ x: into.x + out.x, y: into.y + out.y }] : [into, out]) {
        pen.lineTo(x + 0.5 - LANE_OFFSET * lane.y, y + 0.5 + LANE_OFFSET * lane.x);
      }
    }
    pen.globalAlpha = opacity;
    pen.lineWidth = Math.max(0.1, 1.5 / this.cellPixels);
    pen.lineJoin = pen.lineCap = 'round';
    pen.strokeStyle = this.colour('accent');
    pen.stroke();
    pen.globalAlpha = 1;
  }

  private drawRoomMarkers({ start, targets, end }: Room, way: Point[], result?: Result): void {
    const passed = new Set(way.map(({ x, y }) => `${x},${y}`));
    const order = result && 'order' in result ? result.order : [];
    for (const [index, target] of targets.entries()) {
      const label = `${order.indexOf(index) + 1 || ''}`;
      this.drawMarker(target, 'mark', label, passed.has(`${target.x},${target.y}`) ? 0.3 : 1);
    }
    if (end) this.drawMarker(end, 'end', 'E');
    this.drawMarker(start, 'robot', '', 0.3);
    this.drawMarker(way[way.length - 1], 'robot', 'R');
  }

  private drawMarker({ x, y }: Point, colour: string, label = '', opacity = 1): void {
    const { pen } = this;
    const radius = Math.max(0.38, 4 / this.cellPixels);
    pen.save();
    pen.translate(x + 0.5, y + 0.5);
    pen.scale(radius / 10, radius / 10); // browsers round tiny fonts up
    pen.globalAlpha = opacity;
    pen.fillStyle = this.colour(colour);
    pen.beginPath();
    pen.arc(0, 0, 10, 0, 2 * Math.PI);
    pen.fill();
    pen.fillStyle = this.colour(colour === 'mark' ? 'on-mark' : 'on-accent');
    pen.font = `bold ${label.length > 2 ? 8 : 11}px system-ui, sans-serif`;
    pen.textAlign = 'center';
    if (this.cellPixels >= 14) pen.fillText(label, 0, 4);
    pen.restore();
  }
}
