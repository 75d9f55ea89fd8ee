import type { Row, Timing } from './measure.js';

const HEADINGS = ['workload', 'puzzles', 'wasm, warm', 'ts, warm', 'faster', 'wasm, cold', 'ts, cold'];
const KEY = `warm: puzzles a second, reading included, with the margin of error at 95% confidence
cold: the first call on the whole workload in a new process, compiling included`;

export function table(rows: Row[]): string {
  const lines = [HEADINGS, ...rows.map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const align = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return `${lines.map((cells) => cells.map(align).join('  ')).join('\n')}\n\n${KEY}\n`;
}

function cellsOf({ name, puzzles, wasm, ts, ratio }: Row): string[] {
  const warm = ({ puzzlesPerSecond, spreadPercent }: Timing): string =>
    `${figure(puzzlesPerSecond)}/s ±${spreadPercent.toFixed(0).padStart(2)}%`;
  const cold = ({ coldMs }: Timing): string => `${figure(coldMs)} ms`;
  const lead = Math.max(ratio, 1 / ratio);
  const isClear = 100 * (lead - 1) > wasm.spreadPercent + ts.spreadPercent;
  const verdict = isClear
    ? `${ratio > 1 ? 'wasm' : 'TypeScript'} ${lead.toFixed(2)}×`
    : `neither (${ratio.toFixed(2)})`;
  return [name, puzzles.toLocaleString('en-US'), warm(wasm), warm(ts), verdict, cold(wasm), cold(ts)];
}

function figure(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}
