import type { Figure } from './harness.js';

const WIDTH = 760;
const LEFT = 340;
const LONGEST_BAR = 360;
const TOP = 44;
const ROW = 28;

/** A bar for each figure that has a baseline: how many times as fast gridsolve is. */
export function chart(figures: Figure[]): string {
  const bars = figures.flatMap(({ name, ms, baselineMs }) =>
    baselineMs ? [{ name, ratio: baselineMs / ms }] : [],
  );
  const scale = LONGEST_BAR / Math.max(1, ...bars.map(({ ratio }) => ratio));
  const height = TOP + ROW * bars.length + 28;
  const rows = bars.flatMap(({ name, ratio }, index) => {
    const y = TOP + ROW * index;
    const length = Math.round(ratio * scale);
    return [
      `<text x="${LEFT - 10}" y="${y + 14}" text-anchor="end">${name}</text>`,
      `<rect x="${LEFT}" y="${y}" width="${length}" height="19" fill="#2563eb"/>`,
      `<text x="${LEFT + Math.max(length, scale) + 6}" y="${y + 14}" font-weight="bold">${ratio.toFixed(1)}×</text>`,
    ];
  });
  const even = Math.round(LEFT + scale);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" font-family="system-ui, sans-serif" font-size="12" fill="#1f2937">`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    '<text x="16" y="26" font-size="15" font-weight="bold">Times as fast as the C++ baseline, on one thread</text>',
    ...rows,
    `<path d="M${even} ${TOP - 6}V${height - 24}" stroke="#f59e0b" stroke-width="1.5"/>`,
    `<text x="${even}" y="${height - 10}" text-anchor="middle">baseline</text>`,
    '</svg>\n',
  ].join('\n');
}
