import type { Measurement } from './measure.js';

const WIDTH = 760;
const LEFT = 340;
const LONGEST_BAR = 360;
const TOP = 44;
const ROW = 28;

/** A bar for each workload that has a baseline: how many times as fast gridsolve is, with a line for the interval. */
export function chart(measurements: Measurement[]): string {
  const bars = measurements.flatMap(({ name, overBaseline }) =>
    overBaseline ? [{ name, ...overBaseline }] : [],
  );
  const scale = LONGEST_BAR / Math.max(1, ...bars.map(({ high }) => high));
  const height = TOP + ROW * bars.length + 28;
  const rows = bars.flatMap(({ name, median, low, high }, index) => {
    const y = TOP + ROW * index;
    const [length, from, to] = [median, low, high].map((ratio) => Math.round(ratio * scale));
    return [
      `<text x="${LEFT - 10}" y="${y + 14}" text-anchor="end">${name.replaceAll('`', '')}</text>`,
      `<rect x="${LEFT}" y="${y}" width="${length}" height="19" fill="#93c5fd"/>`,
      `<path d="M${LEFT + from} ${y + 9.5}H${LEFT + to}" stroke="#1f2937" stroke-width="1.5"/>`,
      `<text x="${LEFT + Math.max(to, scale) + 6}" y="${y + 14}" font-weight="bold">${median.toFixed(1)}×</text>`,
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
