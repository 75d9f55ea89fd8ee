// The benchmark's output, as the Markdown tables of docs/performance.md.
import { formatEstimate, formatFigure } from '../src/cli/bench/pairs.js';
import type { Build } from './builds.js';
import type { Measurement } from './measure.js';

export function markdownTable(headings: string[], rows: string[][]): string {
  const widths = headings.map((_, column) =>
    Math.max(...[headings, ...rows].map((row) => row[column].length)),
  );
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}

export function measurementTable(measurements: Measurement[], control: Build): string {
  const hasBaseline = measurements.some(({ overBaseline }) => overBaseline);
  return markdownTable(
    [
      'Workload',
      'Time',
      'Pairs',
      `Against ${control.name}`,
      ...(hasBaseline ? ['Against the baseline'] : []),
    ],
    measurements.map(({ name, ms, pairs, overControl, overBaseline }) => [
      name,
      formatMs(ms),
      `${pairs}`,
      formatEstimate(overControl),
      ...(hasBaseline ? [overBaseline ? formatEstimate(overBaseline) : ''] : []),
    ]),
  );
}

export function formatMs(ms: number): string {
  return ms >= 1000 ? `${formatFigure(ms / 1000)} s` : `${formatFigure(ms)} ms`;
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}
