// The grid on the page: its frame, its zoom buttons, and the keyboard's cursor.
import type { Point } from 'gridsolve';
import { tripHeadline } from '../../src/output/scene.js';
import { isRoom, isSamePoint } from '../document/puzzle.js';
import { byId, setAvailable, setText } from '../dom.js';
import { keysHeld, playbackOf, tripAt } from '../solving/playback.js';
import { Camera, clamp } from './camera.js';
import { describeCell } from './cell-words.js';
import { Painter, type Scene } from './painter.js';
import { Pointers, type Stroke } from './pointers.js';

const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const ZOOM_STEP = 2;
const ZOOM_KEYS: Record<string, number | undefined> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
  0: 0,
};

export class Grid {
  private readonly frame = byId('frame');
  private readonly canvas = byId<HTMLCanvasElement>('grid');
  private readonly camera = new Camera();
  private readonly painter = new Painter(this.canvas, this.camera);
  private scene?: Scene;
  private position = 0;
  /** It keeps its place while the focus is elsewhere, and shows only while the keyboard is in use. */
  private cursor: Point = { x: 0, y: 0 };
  private showsCursor = false;
  private isPaintDue = false;

  constructor(private readonly beginStroke: () => Stroke | undefined) {
    new Pointers(this.frame, this.camera, {
      takeFocus: () => this.takeFocus(),
      beginStroke: () => this.scene && beginStroke(),
      redraw: () => this.redraw(),
    });
    this.canvas.onkeydown = (event) => this.type(event);
    this.canvas.onfocus = () => this.setShowsCursor(this.canvas.matches(':focus-visible'));
    this.canvas.onblur = () => this.setShowsCursor(false);
    byId('zoom-in').onclick = () => this.zoomBy(ZOOM_STEP);
    byId('zoom-out').onclick = () => this.zoomBy(1 / ZOOM_STEP);
    byId('fit').onclick = () => this.zoomBy(0);
    new ResizeObserver(() => this.redraw()).observe(this.frame);
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.redraw());
  }

  /** With no scene, the last puzzle stays, faded and unsolved, so that the page is still while one types. */
  show(scene: Scene | undefined): void {
    this.frame.classList.toggle('stale', !scene);
    this.scene =
      scene ?? (this.scene && { puzzle: this.scene.puzzle, playback: playbackOf(this.scene.puzzle) });
    if (scene) this.frame.style.aspectRatio = `${scene.puzzle.width} / ${scene.puzzle.height}`;
    this.moveCursor(this.cursor);
    this.redraw();
  }

  showPosition(position: number): void {
    if (position === this.position) return;
    this.position = position;
    this.redraw();
  }

  /** One edit asks several times over, and is painted once. */
  private redraw(): void {
    if (!this.isPaintDue) queueMicrotask(() => this.paint());
    this.isPaintDue = true;
  }

  private paint(): void {
    const { scene, camera } = this;
    this.isPaintDue = false;
    if (!scene) return;
    const { puzzle, playback } = scene;
    const held = isRoom(puzzle) ? [...keysHeld(puzzle, playback, this.position)] : [];
    setText(byId('keys'), held.length > 0 ? `Keys held: ${held.join(', ')}.` : '');
    const trip = tripAt(playback, this.position);
    setText(byId('trip'), playback.trips.length > 0 ? `On ${tripHeadline(playback.trips[trip], trip)}.` : '');
    camera.setSizes(this.frame.getBoundingClientRect(), puzzle);
    this.painter.paint(scene, this.position, this.showsCursor ? this.cursor : undefined);
    setAvailable(byId('zoom-in'), camera.canZoomIn);
    setAvailable(byId('zoom-out'), camera.canZoomOut);
    setAvailable(byId('fit'), camera.canZoomOut);
  }

  private zoomBy(factor: number): void {
    this.camera.zoomBy(factor);
    if (this.showsCursor) this.camera.reveal(this.cursor);
    this.redraw();
  }

  /** Leaving a size field applies it. The press that did so was aimed at a grid that is now gone. */
  private takeFocus(): boolean {
    const before = this.scene?.puzzle;
    this.canvas.focus({ preventScroll: true });
    this.setShowsCursor(false);
    return this.scene?.puzzle.width === before?.width && this.scene?.puzzle.height === before?.height;
  }

  private type(event: KeyboardEvent): void {
    // These belong to the browser and the page: Alt+Left goes back, and Ctrl+Z undoes.
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!this.scene) return;
    const [arrow, zoom] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (arrow) this.cursor = { x: this.cursor.x + arrow.x, y: this.cursor.y + arrow.y };
    else if (zoom !== undefined) this.camera.zoomBy(zoom);
    else if (event.key !== ' ' && event.key !== 'Enter') return;
    else if (!event.repeat) this.beginStroke()?.draw([this.cursor]);
    event.preventDefault();
    this.showsCursor = true;
    this.moveCursor(this.cursor);
    this.camera.reveal(this.cursor);
    this.redraw();
  }

  private setShowsCursor(showsCursor: boolean): void {
    this.showsCursor = showsCursor;
    this.moveCursor(this.cursor);
    this.redraw();
  }

  /** Keeps the cursor on the grid, and says what is under it. */
  private moveCursor(to: Point): void {
    if (!this.scene) return;
    const { puzzle, playback } = this.scene;
    const [x, y] = [clamp(to.x, 0, puzzle.width - 1), clamp(to.y, 0, puzzle.height - 1)];
    this.cursor = { x, y };
    const words = this.showsCursor && [
      describeCell(puzzle, this.cursor),
      playback.isTight?.(y * puzzle.width + x) && 'too near a wall for the robot',
      playback.unreachable.some((place) => isSamePoint(place, this.cursor)) && 'out of reach',
    ];
    setText(byId('cursor'), words ? `x ${x}, y ${y}: ${words.filter(Boolean).join(', ')}.` : '');
  }
}
