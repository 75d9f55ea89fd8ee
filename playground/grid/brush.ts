// The canvas, with what all its layers share: units of a cell, the page's colours, and lettering.
import type { Point } from 'gridsolve';
import type { Camera } from './camera.js';

export const FADED = 0.3;
const MIN_PIXELS_FOR_LABELS = 14;
/** Browsers round tiny fonts up, so letters are set this much larger and scaled down. */
const FONT_SCALE = 100;

export class Brush {
  readonly pen: CanvasRenderingContext2D;
  private readonly style = getComputedStyle(document.documentElement);
  private readonly colours = new Map<string, string>();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    readonly camera: Camera,
  ) {
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  get showsLabels(): boolean {
    return this.camera.cellPixels >= MIN_PIXELS_FOR_LABELS;
  }

  /** Wipes the canvas, which covers only the part of the grid that is in view, however far one zooms. */
  begin(): void {
    const { canvas, pen } = this;
    const { view, cellPixels } = this.camera;
    this.colours.clear();
    canvas.style.width = `${view.width * cellPixels}px`;
    canvas.style.height = `${view.height * cellPixels}px`;
    canvas.width = Math.max(Math.round(view.width * cellPixels * devicePixelRatio), 1);
    canvas.height = Math.max(Math.round(view.height * cellPixels * devicePixelRatio), 1);
    pen.scale(canvas.width / view.width, canvas.height / view.height);
    pen.translate(-view.x, -view.y);
    pen.lineJoin = pen.lineCap = 'round';
  }

  colour(name: string): string {
    const colour = this.colours.get(name) ?? this.style.getPropertyValue(`--${name}`);
    this.colours.set(name, colour);
    return colour;
  }

  /** Centres the text on a point. Where cells are too small to read it, it writes nothing. */
  label(text: string, { x, y }: Point, size: number, colour: string): void {
    if (!text || !this.showsLabels) return;
    const { pen } = this;
    pen.save();
    pen.translate(x, y);
    pen.scale(1 / FONT_SCALE, 1 / FONT_SCALE);
    pen.fillStyle = this.colour(colour);
    pen.font = `bold ${size * FONT_SCALE}px system-ui, sans-serif`;
    pen.textAlign = 'center';
    pen.fillText(text, 0, 0.36 * size * FONT_SCALE, 0.8 * FONT_SCALE);
    pen.restore();
  }
}
