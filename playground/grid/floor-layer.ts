// What never moves: the floor with its costs, its arrows and the cells that are too tight for the robot,
// and the walls.
import type { Point } from 'gridsolve';
import { isRoom, type Puzzle } from '../document/puzzle.js';
import type { Playback } from '../solving/playback.js';
import type { Brush } from './brush.js';

const MIN_PIXELS_FOR_LINES = 6;
export const HEADINGS: Record<string, Point> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};
/** A cost of this or more gets the deepest shade. */
const MAX_SHADED_COST = 9;

export class FloorLayer {
  /** One pixel to a cell. Scaling it is far quicker than filling each wall of a large map. */
  private readonly bitmap = document.createElement('canvas');
  private painted?: { puzzle: Puzzle; floorColour: string; isTight: Playback['isTight'] };

  constructor(private readonly brush: Brush) {}

  draw(puzzle: Puzzle, { isTight }: Playback): void {
    const { pen, camera } = this.brush;
    const floorColour = this.brush.colour('floor');
    const { painted } = this;
    if (painted?.puzzle !== puzzle || painted.floorColour !== floorColour || painted.isTight !== isTight)
      this.paintBitmap(puzzle, isTight);
    this.painted = { puzzle, floorColour, isTight };
    // Without smoothing, a wall that is thinner than a pixel may vanish.
    pen.imageSmoothingEnabled = camera.cellPixels * devicePixelRatio < 1;
    pen.drawImage(this.bitmap, 0, 0);
    if (camera.cellPixels < MIN_PIXELS_FOR_LINES) return;
    this.drawLines(puzzle);
    this.drawArrows(puzzle);
    if (this.brush.showsLabels) this.numberCosts(puzzle);
  }

  private paintBitmap(puzzle: Puzzle, isTight: Playback['isTight']): void {
    const { width, height, walls } = puzzle;
    const costs = isRoom(puzzle) ? puzzle.rules?.costs : undefined;
    const pen = this.bitmap.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    const pixelOf = (colour: string, opacity = 1): number => {
      for (const [name, alpha] of [['floor', 1] as const, [colour, opacity] as const]) {
        pen.fillStyle = this.brush.colour(name);
        pen.globalAlpha = alpha;
        pen.fillRect(0, 0, 1, 1);
      }
      return new Uint32Array(pen.getImageData(0, 0, 1, 1).data.buffer)[0];
    };
    Object.assign(this.bitmap, { width, height });
    const [floor, wall, cheap] = [pixelOf('floor'), pixelOf('wall'), pixelOf('robot', 0.2)];
    const tight = pixelOf('wall', 0.3);
    const dear = Array.from({ length: MAX_SHADED_COST + 1 }, (_, cost) => pixelOf('cost', 0.1 + 0.06 * cost));

    const image = pen.createImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let cell = 0; cell < pixels.length; cell++) {
      const cost = costs ? costs[cell] : 1;
      if (walls?.[cell]) pixels[cell] = wall;
      else if (isTight?.(cell)) pixels[cell] = tight;
      else if (cost > 1) pixels[cell] = dear[Math.min(Math.ceil(cost), MAX_SHADED_COST)];
      else pixels[cell] = cost < 1 ? cheap : floor;
    }
    pen.putImageData(image, 0, 0);
  }

  /** The whole cells that cover the view. `right` and `bottom` lie just outside it. */
  private boundsOf({ width, height }: Puzzle): Record<'left' | 'right' | 'top' | 'bottom', number> {
    const { view } = this.brush.camera;
    return {
      left: Math.max(Math.floor(view.x), 0),
      right: Math.min(Math.ceil(view.x + view.width), width),
      top: Math.max(Math.floor(view.y), 0),
      bottom: Math.min(Math.ceil(view.y + view.height), height),
    };
  }

  private drawLines(puzzle: Puzzle): void {
    const { pen, camera } = this.brush;
    const { left, right, top, bottom } = this.boundsOf(puzzle);
    const gap = Math.min(0.06, 2 / camera.cellPixels);
    for (let x = left + 1; x < right; x++) pen.clearRect(x - gap / 2, 0, gap, puzzle.height);
    for (let y = top + 1; y < bottom; y++) pen.clearRect(0, y - gap / 2, puzzle.width, gap);
  }

  private drawArrows(puzzle: Puzzle): void {
    const { pen, camera } = this.brush;
    pen.beginPath();
    for (const arrow of (isRoom(puzzle) && puzzle.rules?.oneWay) || []) {
      if (!camera.shows(arrow)) continue;
      const { x, y } = HEADINGS[arrow.direction];
      const corner = (ahead: number, right: number): [number, number] => [
        arrow.x + 0.5 + ahead * x - right * y,
        arrow.y + 0.5 + ahead * y + right * x,
      ];
      pen.moveTo(...corner(-0.14, -0.3));
      pen.lineTo(...corner(0.14, 0));
      pen.lineTo(...corner(-0.14, 0.3));
    }
    pen.lineWidth = 0.07;
    pen.strokeStyle = this.brush.colour('quiet');
    pen.stroke();
  }

  /** A number stands in the corner, clear of the trail. */
  private numberCosts(puzzle: Puzzle): void {
    const costs = isRoom(puzzle) ? puzzle.rules?.costs : undefined;
    const { left, right, top, bottom } = this.boundsOf(puzzle);
    for (let y = top; costs && y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const cost = `${costs[y * puzzle.width + x]}`;
        if (cost !== '1')
          this.brush.label(cost, { x: x + (cost.length > 1 ? 0.5 : 0.82), y: y + 0.8 }, 0.3, 'ink');
      }
    }
  }
}
