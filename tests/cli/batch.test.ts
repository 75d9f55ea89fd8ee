// Trips in the command: --capacity, --range and --batch, with their CSV, summary and verdicts.
import { describe, expect, test } from 'vitest';
import { jsonLines, lines, run, scratchFolder } from '../support/command.js';

const file = scratchFolder();
/** A corridor from x = 0 to 8, and a cell that is cut off. */
const MAP = ['clean', '--map', file('corridor.csv', '0,0,0,0,0,0,0,0,0,1,0\n'), '--start', '0,0'];
const BATCH = [...MAP, '--batch', '--capacity', '10', '--columns', 'load=kg'];
const table = (...rows) => `order,x,y,kg\n${rows.join('\n')}\n`;
const ORDERS = ['A,8,0,3', 'B,1,0,6', 'C,6,0,4', 'A,2,0,3'];
const rowsOf = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split(','));

describe('--batch', () => {
  test('keeps each order on one trip, and gives each stop the id of its order', () => {
    const { status, stdout } = run([...BATCH, '--format', 'csv', '--with', 'columns'], table(...ORDERS));
    expect([status, stdout.split('\n')[0]]).toEqual([0, 'id,status,stop,trip,target,x,y,leg,moves,kg']);
    const rows = rowsOf(stdout);
    const trips = ['1', '2'].map((trip) =>
      rows.filter((row) => row[3] === trip).map(([id, , , , , x, , , , kg]) => `${id} ${x} ${kg}`),
    );
    expect(trips.sort()).toEqual([
      ['A 2 3', 'C 6 4', 'A 8 3', ' 0 '],
      ['B 1 6', ' 0 '],
    ]);
    expect(rows.map((row) => row[2])).toEqual(['1', '2', '3', '4', '5', '6']);
    expect(rows.at(-1)[8]).toBe('18');
  });

  test('names the orders of each trip in JSON, each once', () => {
    const [{ trips }] = jsonLines(run([...BATCH, '--format', 'json'], table(...ORDERS)).stdout);
    expect(trips.map(({ ids, load }) => [ids, load]).sort()).toEqual([
      [['A', 'C'], 10],
      [['B'], 6],
    ]);
  });

  test('sums up as one room', () => {
    expect(jsonLines(run([...BATCH, '--summary'], table(...ORDERS)).stdout)).toEqual([
      { count: 1, optimal: 1, feasible: 0, infeasible: 0, moves: 18, trips: 2 },
    ]);
  });

  test.each([
    ['D,3,0,11', /:6:1: this order's load of 11 is past the capacity of 10/],
    ['D,10,0,1', /:6:1: no trip can serve this order/],
    ['D,3,0,', /:6:1: the load must be a number/],
    ['D,3,0,-1', /:6:1: the load must be a number from 0/],
    ['D,3,0,heavy', /:6:1: the load must be a number, not "heavy"/],
    ['D,9,0,1', /:6:1: .* is on a wall/],
  ])('reports the order %s, and batches the rest only with --keep-going', (row, cause) => {
    const stderr = expect.stringMatching(cause);
    expect(run(BATCH, table(...ORDERS, row))).toEqual({ status: 2, stdout: '', stderr });
    const kept = run([...BATCH, '--keep-going', '--format', 'json'], table(...ORDERS, row));
    expect(kept).toMatchObject({ status: 2, stderr });
    expect(jsonLines(kept.stdout)).toMatchObject([{ id: 'D', status: 'error' }, { moves: 18 }]);
  });

  test('reports an order whose own trip is past the range', () => {
    const { stdout, stderr } = run([...BATCH, '--range', '12', '--keep-going'], table(...ORDERS));
    expect([stdout, stderr]).toEqual(['error\n12\n', expect.stringMatching(/:2:1: .*past the range/)]);
  });

  test.each([
    [[...MAP, '--batch'], table(...ORDERS), /--batch needs --capacity/],
    [['clean', '--batch', '--capacity', '1'], 'o*\n', /--batch needs --map/],
    [[...MAP, '--batch', '--capacity', '1'], lines({ targets: [] }), /--batch needs a table of orders/],
    [[...BATCH, '--start', '1,0'], table(...ORDERS), /such as --start 0,0/],
    [[...BATCH, '--in-order'], table(...ORDERS), /cannot be combined with --in-order/],
    [[...MAP, '--columns', 'load=kg'], table(...ORDERS), /needs the rule capacity \(--capacity\)/],
  ])('%j is refused', (args, input, cause) => {
    expect(run(args, input)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  });
});

test('without --batch, each order is split into trips of its own', () => {
  const { stdout } = run(
    [...MAP, '--capacity', '5', '--columns', 'load=kg', '--format', 'csv'],
    table(...ORDERS),
  );
  const ends = rowsOf(stdout).filter((row) => row[4] === '');
  expect(ends.map(([id, status, , trip]) => `${id} ${status} ${trip}`)).toEqual([
    'A optimal 1',
    'A optimal 2',
    'B infeasible ',
    'C optimal 1',
  ]);
  expect(ends.slice(1).map((row) => row[8])).toEqual(['20', '-1', '12']);
});

test('a CSV with no column for trips refuses a room that has them', () => {
  const { status, stderr } = run(['clean', '--format', 'csv'], lines({ grid: ['o*'], rules: { range: 2 } }));
  expect([status, stderr]).toEqual([2, expect.stringMatching(/has trips, and the CSV has no column/)]);
});

test('verify accepts what clean wrote, and finds an overloaded trip', () => {
  const room = { grid: ['*.o*', '...*'], rules: { capacity: 3, loads: [3, 1, 2], turnCost: 0.5 } };
  const [result] = jsonLines(
    run(['clean', '--format', 'json', '--with', 'grid', '--cross-check'], lines(room)).stdout,
  );
  const overloaded = { ...room, trips: [{ route: 'LLRRRDUL', order: [0, 1, 2] }] };
  expect(jsonLines(run(['verify', 'clean'], lines(result, overloaded)).stdout)).toEqual([
    { valid: true, moves: 8, cost: 10.5, best: 10.5, gap: 0 },
    { valid: false, reason: 'in trip 1, the load of 6 is past the capacity of 3' },
  ]);
});

test('a drawn room with trips may have more than 2,000 targets', () => {
  const rows = `o${'*'.repeat(49)}\n${`${'*'.repeat(50)}\n`.repeat(44)}`;
  const args = ['clean', '--summary', '--time-limit', '0', '--exit-zero'];
  expect(run(args, rows).stderr).toMatch(/more targets than the limit of 2000/);
  expect(jsonLines(run([...args, '--capacity', '1'], rows).stdout)).toMatchObject([
    { trips: 2249, moves: 209_250 },
  ]);
});
