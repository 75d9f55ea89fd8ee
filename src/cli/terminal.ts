// What the command does only on a terminal: colour, and one line of progress on standard error for work that lasts.
import type { SingleBar } from 'cli-progress';
import { now } from './clock.js';

const DELAY_MS = 1000;
const REDRAW_MS = 100;

export interface Status {
  done: number;
  /** Exact or estimated. Left out where it is not known. */
  total?: number;
  note?: string;
}

/** The line of progress that is on the screen. */
let bar: SingleBar | undefined;

export class Progress {
  private startedAt = now();
  private drawnAt = -Infinity;

  constructor(private readonly unit: string) {}

  /** Cheap enough to call often. It draws at once, so it works in the middle of a long search too. */
  update(status: () => Status): void {
    const time = now();
    if (time - this.startedAt < DELAY_MS || time - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = time;
    if (!takesEscapeCodes(2)) return;

    const { done, total, note } = status();
    const rate = done / ((time - this.startedAt) / 1000);
    const figures = [`${whole(done)} ${this.unit}`, `${rate < 10 ? rate.toFixed(1) : whole(rate)}/s`];
    if (total && done > 0) figures.push(`${whole(Math.max(total - done, 0) / rate)} s left`);
    if (note) figures.push(note);
    bar ??= startBar(total !== undefined);
    bar.update(total ? done / total : 0, { text: figures.join(' | ') });
    bar.render();
  }

  /** Time spent waiting for a person to type is not work. */
  restart(): void {
    this.startedAt = now();
  }
}

/** Erases the line of progress if text for this descriptor would run into it. The next update brings it back. */
export function clearProgress(descriptor: 1 | 2 = 2): void {
  if (!bar || !isTerminal(descriptor)) return;
  bar.stop();
  bar = undefined;
}

export function wantsColour(descriptor: 1 | 2): boolean {
  return !process.env.NO_COLOR && takesEscapeCodes(descriptor);
}

function takesEscapeCodes(descriptor: 1 | 2): boolean {
  return process.env.TERM !== 'dumb' && isTerminal(descriptor);
}

/** Merely asking `process.stdout` would make a pipe non-blocking, for every other process that writes to it too. */
function isTerminal(descriptor: 1 | 2): boolean {
  // Loaded here, since most runs end before they need it.
  return (require('node:tty') as typeof import('node:tty')).isatty(descriptor);
}

function whole(value: number): string {
  return Math.round(value).toLocaleString('en-US');
}

/** Its value runs from 0 to 1. */
function startBar(hasTotal: boolean): SingleBar {
  const { SingleBar, Presets } = require('cli-progress') as typeof import('cli-progress');
  const format = hasTotal ? '{bar} {percentage}% | {text}' : '{text}';
  // `linewrap` cuts a long line instead of changing the terminal's mode, which Ctrl-C would leave changed.
  const options = { format, barsize: 16, clearOnComplete: true, linewrap: true };
  const started = new SingleBar(options, Presets.shades_classic);
  started.start(1, 0, { text: '' });
  return started;
}
