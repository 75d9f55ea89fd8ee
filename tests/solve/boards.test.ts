import { describe, expect, test } from 'vitest';
import { gather, gatherMany } from '../../src/index.js';
import { faultIn } from '../../src/puzzle/replay.js';
import { fewestSlides, matcherFor } from '../support/oracles.js';
import { boards, ENGINES, forAll, mirrored, solved, transposed } from '../support/puzzles.js';

function* choices(count, first = 0) {
  if (count === 0) return yield [];
  for (let cell = first; cell < 25; cell++) {
    for (const rest of choices(count - 1, cell + 1))
      yield [{ x: cell % 5, y: Math.floor(cell / 5) }, ...rest];
  }
}

function isConnected(pieces) {
  const group = new Set([pieces[0]]);
  for (const { x, y } of group) {
    for (const piece of pieces) if (Math.abs(piece.x - x) + Math.abs(piece.y - y) === 1) group.add(piece);
  }
  return group.size === pieces.length;
}

describe('all 68,405 judge boards', () => {
  const byCount = [1, 2, 3, 4, 5].map((count) => [...choices(count)]);
  const all = byCount.flat().map((pieces) => ({ width: 5, height: 5, pieces }));
  const expected = byCount.flatMap((layouts) => layouts.map(matcherFor(layouts.filter(isConnected))));

  test('the oracle gives the known totals', () => {
    expect(all).toHaveLength(68_405);
    expect(expected.reduce((sum, moves) => sum + moves)).toBe(291_620);
    expect(expected.filter((moves) => moves === 0)).toHaveLength(958);
    const hardest = all.filter((_, index) => expected[index] >= 12);
    expect(hardest.map(({ pieces }) => pieces.map(({ x, y }) => `${x}${y}`).join())).toEqual(['00,40,04,44']);
  });

  test.each(ENGINES)('%s gives each count, and steps that replay', (engine) => {
    expect([...gatherMany(all, { engine })]).toEqual(expected);
    const faulty = all.filter((board, index) => {
      const result = gather(board, { engine });
      return result.moves !== expected[index] || faultIn(board, result);
    });
    expect(faulty).toEqual([]);
  });

  test.each(ENGINES)(
    'the placement search on %s, which takes a lone board, agrees on every 23rd',
    (engine) => {
      expect(
        all.filter(
          (board, index) => index % 23 === 0 && gatherMany([board], { engine })[0] !== expected[index],
        ),
      ).toEqual([]);
    },
  );
});

describe.each(ENGINES)('%s', (engine) => {
  test.each([
    ['the nearest free cell is wrong', '***../...../*..../*..../.....', 2],
    ['no pieces', '.../...', 0],
    ['one piece', 'x*x', 0],
    ['a piece must make way', '**.*.*', 3],
    ['a wall between', '*x*/.x./...', 5],
    ['a piece is cut off', '**x*', -1],
    ['a full board', '****/****/****/****', 0],
    ['sixteen pieces, every other cell of a row', '*.'.repeat(16), 64],
    [
      'the far corners of the largest board',
      ['*'.padEnd(64, '.'), ...Array(62).fill('.'.repeat(64)), '*'.padStart(64, '.')].join('/'),
      125,
    ],
  ])('%s', (_, rows, moves) => {
    expect(gather(rows.split('/'), { engine }).moves).toBe(moves);
  });

  test('names the pieces that are cut off from the first', () => {
    expect(gather('**x*', { engine })).toEqual({
      status: 'infeasible',
      moves: -1,
      unreachable: [{ x: 3, y: 0 }],
    });
  });

  test('pieces more than 255 moves apart', () => {
    const rows = Array.from(
      { length: 21 },
      (_, y) => ['.'.repeat(40), '.'.padStart(40, 'x'), '.'.repeat(40), '.'.padEnd(40, 'x')][y % 4],
    );
    rows[0] = `**${rows[0].slice(2)}`;
    rows[20] = `${rows[20].slice(1)}*`;
    // The corridor has 11 × 40 + 10 cells, and the last piece comes to the third of them.
    expect(gather(rows, { engine }).moves).toBe(449 - 2);
  });

  test('mirroring or transposing a board keeps its answer', () => {
    forAll(
      boards({ width: [3, 14], height: [3, 14], pieces: [2, 11], wallPercent: [0, 25] }),
      50,
      (board) => {
        const [moves, ...others] = gatherMany([board, mirrored(board), transposed(board)], { engine });
        expect(others).toEqual([moves, moves]);
      },
    );
  });
});

test.each([
  ['small boards with walls', { width: [1, 5], height: [1, 4], pieces: [0, 7], wallPercent: [0, 50] }, 300],
  [
    'both sides of the judge size',
    { width: [4, 6], height: [4, 6], pieces: [3, 6], wallPercent: [0, 3] },
    40,
  ],
  ['crowded boards', { width: [4, 5], height: [4, 4], pieces: [9, 16], wallPercent: [0, 40] }, 150],
  ['long boards', { width: [30, 64], height: [1, 3], pieces: [2, 2], wallPercent: [0, 10] }, 30],
])('both engines agree with a search over board states: %s', (_, shape, runs) => {
  forAll(boards(shape), runs, (board) => {
    const moves = fewestSlides(board);
    for (const engine of ENGINES) expect(solved(board, { engine }).moves, engine).toBe(moves);
  });
});

test('the engines agree on larger boards, and their steps replay', () => {
  forAll(boards({ width: [6, 40], height: [6, 12], pieces: [8, 13], wallPercent: [10, 25] }), 40, (board) => {
    expect(solved(board, { engine: 'wasm' }).moves).toBe(solved(board, { engine: 'ts' }).moves);
  });
});
