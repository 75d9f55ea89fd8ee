// Searches that are too long for pairs. Each family is solved once, in a new process, within the default time limit.
import { parseBoards, parseRooms } from 'gridsolve';
import { largeBoards, largeRooms } from '../../src/cli/bench/puzzles.js';
import { THIS_BUILD } from '../builds.js';
import { ARTICLES, roomOf, warehousesOf } from '../inputs/scattered.js';
import { hallsWithKeys, knownRooms, oneWayPicks, openTerrain, twoFacedPicks } from '../inputs/searches.js';
import { jobRunner } from '../library-workload.js';
import { formatMs, markdownTable } from '../tables.js';

const HEADINGS = ['Workload', 'Proven', 'Total time, in one run'];
const DIAGONALS = { diagonal: 'past-no-wall', diagonalCost: Math.SQRT2 } as const;

/** Returns the cells under HEADINGS. */
function solveOnce(name: string, puzzles: object[], optima: (number | undefined)[] = []): string[] {
  const call = 'pieces' in puzzles[0] ? 'gather' : 'clean';
  const { ms, ranges } = jobRunner({ call, puzzles, isCold: true })(THIS_BUILD);
  for (const [index, { best, lowerBound }] of ranges.entries()) {
    const optimum = optima[index] ?? best;
    if (optimum < lowerBound || optimum > best)
      throw new Error(`${name}: the answer leaves out the optimum, ${optimum}`);
  }
  const gaps = ranges.map(({ best, lowerBound }) => best / lowerBound - 1).filter((gap) => gap > 0);
  const rest =
    gaps.length > 0 ? `; the rest within ${(100 * Math.max(...gaps)).toFixed(1)}% of the bound` : '';
  return [name, `${ranges.length - gaps.length} of ${ranges.length}${rest}`, formatMs(ms)];
}

/** Another solver's times are not scaled and give no ratio, since nothing ties their run to this one. */
function recorded(times: number[], isAtLeast = false): string {
  const totalMs = times.reduce((sum, ms) => sum + ms, 0);
  return totalMs > 0 ? `${isAtLeast ? 'over ' : ''}${formatMs(totalMs)} (another run)` : '';
}

export function concorde(): string {
  const known = knownRooms();
  const rows = [...new Set(known.map(({ kind }) => kind))].map((name) => {
    const cases = known.filter(({ kind }) => kind === name);
    const seconds = cases.map(({ concordeSeconds }) => concordeSeconds);
    return [
      ...solveOnce(
        `\`${name}\``,
        cases.map(({ room }) => room),
        cases.map(({ optimum }) => optimum),
      ),
      recorded(
        seconds.map((text) => 1000 * (Number(text.replace('>', '')) || 0)),
        seconds.some((text) => Number.isNaN(Number(text))),
      ),
    ];
  });
  return markdownTable([...HEADINGS, 'Concorde, as recorded'], rows);
}

export function cplex(): string {
  const rows = ARTICLES.map((articles) => {
    const cases = warehousesOf(articles);
    return [
      ...solveOnce(
        `${articles} scattered articles`,
        cases.map(roomOf),
        cases.map(({ optimum }) => optimum),
      ),
      recorded(cases.map(({ cplexMs = 0 }) => cplexMs)),
    ];
  });
  return markdownTable([...HEADINGS, "CPLEX, on its authors' machine"], rows);
}

export function limits(): string {
  return markdownTable(HEADINGS, [
    solveOnce('200 targets on 128 × 128', parseRooms(largeRooms(9, 128, 200))),
    solveOnce('2,000 targets on 256 × 256', parseRooms(largeRooms(1, 256, 2000))),
    solveOnce('A whole 40 × 40 floor', parseRooms(`o${'*'.repeat(39)}\n${`${'*'.repeat(40)}\n`.repeat(39)}`)),
    solveOnce('10 targets on 1024 × 1024', parseRooms(largeRooms(9, 1024, 10))),
    solveOnce('60 picks with two faces each', twoFacedPicks(10, 60)),
    solveOnce('200 picks with two faces each', twoFacedPicks(1, 200)),
    solveOnce('30 such picks in one-way aisles', oneWayPicks(6, 30)),
    solveOnce('The same in three ranks', oneWayPicks(6, 30, 3)),
    solveOnce('100 targets on 128 × 128, with diagonals', openTerrain(6, 100, 0, DIAGONALS)),
    solveOnce('The same with costs', openTerrain(4, 100, 0.2, DIAGONALS)),
    solveOnce('3 keys and 40 targets in four halls', hallsWithKeys(6, 40)),
    solveOnce('16 pieces on 16 × 16', parseBoards(largeBoards(9, 16, 16))),
  ]);
}
