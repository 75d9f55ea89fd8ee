import type { Row, Timing } from './measure.js';
import { formatEstimate, formatFigure } from './pairs.js';
import { COMPARISONS } from './workloads.js';

const HEADINGS = ['', 'wasm, warm', 'ts, warm', 'wasm, cold', 'ts, cold', 'wasm ÷ ts', 'from SIMD'];
const KEY = `warm       puzzles per second, including the time to parse them
cold       the first pass over the workload in a new process, including the time to compile
wasm ÷ ts  how many times as fast WebAssembly is when warm; an interval that includes 1 shows no winner
from SIMD  an estimate: that ratio, divided by the ratio for the same code
Figures are medians over separate processes. Margins and intervals are at 95% confidence.`;

export function table(rows: Row[]): string {
  const lines = [HEADINGS, ...rows.map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const align = (cells: string[]): string =>
    cells
      .map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column])))
      .join('  ')
      .trimEnd();
  const groups = Object.entries(COMPARISONS).flatMap(([comparison, title]) => {
    const group = rows.filter((row) => row.comparison === comparison).map((row) => align(cellsOf(row)));
    return group.length > 0 ? [title, ...group, ''] : [];
  });
  return `${[align(HEADINGS), ...groups, KEY].join('\n')}\n`;
}

function cellsOf({ name, wasm, ts, ratio, simdGain }: Row): string[] {
  const warm = ({ puzzlesPerSecond: { median, low, high } }: Timing): string =>
    `${formatFigure(median)}/s ±${((100 * Math.max(high - median, median - low)) / median).toFixed(0).padStart(2)}%`;
  const cold = ({ coldMs }: Timing): string => `${formatFigure(coldMs.median)} ms`;
  const gain = simdGain ? formatEstimate(simdGain) : '';
  return [`  ${name}`, warm(wasm), warm(ts), cold(wasm), cold(ts), formatEstimate(ratio), gain];
}
