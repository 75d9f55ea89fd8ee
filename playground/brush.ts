// Turns the mouse, a finger or the keyboard into tiles drawn on cells.
import type { Point } from 'gridsolve';
import { byId } from './dom.js';

export interface Surface {
  rows(): string[];
  paint(cells: Point[], tile: string): void;
  redraw(): void;
}

const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const TILE_NAMES: Record<string, string> = { '.': 'floor', x: 'wall', '*': 'marked', o: 'robot', e: 'end' };

export class Brush {
  /** Shown only while the keyboard is in use. */
  cursor?: Point;
  private stroke?: { tile: string; last: Point };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly surface: Surface,
  ) {
    canvas.onpointerdown = (event) => this.press(event);
    canvas.onpointermove = (event) => this.drag(event);
    canvas.onlostpointercapture = () => {
      this.stroke = undefined;
    };
    canvas.onkeydown = (event) => this.type(event);
    canvas.onfocus = () => this.showCursor(canvas.matches(':focus-visible') ? { x: 0, y: 0 } : undefined);
    canvas.onblur = () => this.showCursor(undefined);
  }

  /** Drawing on a tile of the tool's own kind takes it away. */
  private tileFor({ x, y }: Point): string {
    const tool = (document.querySelector('input[name="tool"]:checked') as HTMLInputElement).value;
    return tool !== 'o' && this.surface.rows()[y][x] === tool ? '.' : tool;
  }

  private clamp(x: number, y: number): Point {
    const rows = this.surface.rows();
    const within = (value: number, size: number): number =>
      Math.max(0, Math.min(Math.floor(value), size - 1));
    return { x: within(x, rows[0].length), y: within(y, rows.length) };
  }

  private cellUnder({ clientX, clientY }: PointerEvent): Point {
    const rows = this.surface.rows();
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return this.clamp(((clientX - left) / width) * rows[0].length, ((clientY - top) / height) * rows.length);
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.canvas.setPointerCapture(event.pointerId);
    const cell = this.cellUnder(event);
    this.stroke = { tile: this.tileFor(cell), last: cell };
    this.surface.paint([cell], this.stroke.tile);
  }

  /** A quick drag skips cells between its events, so it is filled in. */
  private drag(event: PointerEvent): void {
    if (!this.stroke) return;
    const [from, to] = [this.stroke.last, this.cellUnder(event)];
    const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    const cells = Array.from({ length }, (_, step) => ({
      x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / length),
      y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / length),
    }));
    this.stroke.last = to;
    this.surface.paint(cells, this.stroke.tile);
  }

  private type(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    const { x, y } = this.cursor ?? { x: 0, y: 0 };
    const cell = this.clamp(x + (arrow?.x ?? 0), y + (arrow?.y ?? 0));
    if (!arrow) this.surface.paint([cell], this.tileFor(cell));
    this.showCursor(cell);
  }

  private showCursor(cell: Point | undefined): void {
    this.cursor = cell;
    const tile = cell && TILE_NAMES[this.surface.rows()[cell.y][cell.x]];
    byId('cursor').textContent = cell ? `x ${cell.x}, y ${cell.y}: ${tile}.` : '';
    this.surface.redraw();
  }
}
