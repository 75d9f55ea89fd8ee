// The sections that time whole processes. A workload's files last until the next workload is made.
import { readFileSync } from 'node:fs';
import { parseMap } from 'gridsolve';
import { fullRooms, mixedRooms, windingRooms } from '../../src/cli/bench/puzzles.js';
import { Random } from '../../src/puzzle/random.js';
import { baselineOn } from '../baseline.js';
import { batchWorkload, commandWorkload } from '../command-workload.js';
import { judgeRoom, loadMap, pickList } from '../inputs/maps.js';
import {
  asBare,
  asJsonLine,
  everyBoard,
  inOtherLegend,
  OTHER_LEGEND,
  splitRooms,
  withEnd,
} from '../inputs/rooms.js';
import { oneWayWarehouse, roomText, scatter, withMarks } from '../inputs/terrain.js';
import type { Workload } from '../measure.js';
import { readOutput, save, time } from '../programs.js';
import { formatCount } from '../tables.js';

export function* headline(): Generator<Workload> {
  yield batchWorkload('1,000,000 full rooms', splitRooms(fullRooms(100_000)), {
    baseline: 'clean',
    copies: 10,
  });
}

export function* contest(): Generator<Workload> {
  const full = splitRooms(fullRooms(50_000));
  yield batchWorkload('1,000,000 mixed rooms', splitRooms(mixedRooms(100_000)), {
    baseline: 'clean',
    copies: 10,
  });
  yield batchWorkload('50,000 winding rooms', splitRooms(windingRooms(50_000)), { baseline: 'clean' });
  yield {
    ...batchWorkload('50,000 full rooms, from JSON Lines to routes', full.map(asJsonLine), {
      words: 'clean --format json',
    }),
    baseline: baselineOn('clean', full),
  };
  yield batchWorkload('10,000 full rooms, on the TypeScript engine', full.slice(0, 10_000), {
    words: 'clean --engine ts',
    baseline: 'clean',
  });
  const boards = [1, 2, 3, 4, 5].flatMap((pieces) => everyBoard(pieces));
  yield batchWorkload('All 68,405 judge boards', boards, { words: 'gather', baseline: 'gather' });
}

export function* forms(): Generator<Workload> {
  const full = splitRooms(fullRooms(10_000));
  const copies = 5;
  yield batchWorkload('50,000 full rooms with an end', full.map(withEnd), { copies });
  yield batchWorkload('50,000 full rooms as round trips', full, { words: 'clean --round-trip', copies });
  yield batchWorkload('50,000 full rooms in the bare form', full.map(asBare), { copies });
  yield batchWorkload(
    '50,000 full rooms in another legend, with CRLF',
    full.map((room) => inOtherLegend(room).replaceAll('\n', '\r\n')),
    { words: `clean --legend ${OTHER_LEGEND}`, copies },
  );
}

export function* maps(): Generator<Workload> {
  for (const [kind, count, picks] of [
    ['warehouse', 2000, 15],
    ['city', 10, 20],
    ['maze', 2000, 10],
  ] as const) {
    const { name, text } = loadMap(kind);
    const [map, random] = [parseMap(text), new Random(picks)];
    const lists = Array.from({ length: count }, () => pickList(map, picks, random));
    const queries = lists.map((list) => `${JSON.stringify(list)}\n`).join('');
    yield commandWorkload(
      `${formatCount(count)} lists of ${picks} on ${name}`,
      ['clean', '--jobs', '1', '--map', save('map', text), save('queries', queries)],
      { program: 'clean', count, textOf: (index) => judgeRoom(map, lists[index]) },
    );
  }
  yield orderLines();
}

function orderLines(): Workload {
  const { name, text } = loadMap('warehouse');
  const [map, random] = [parseMap(text), new Random(1)];
  const orders = Array.from({ length: 10_000 }, () => pickList(map, 5, random));
  const lines = orders.flatMap(({ targets }, order) =>
    targets.map(({ x, y }) => `A-${order},bolts,${x},${y}\n`),
  );
  const { x, y } = orders[0].start;
  return commandWorkload(`${formatCount(lines.length)} order lines as CSV on ${name}`, [
    ...['clean', '--jobs', '1', '--map', save('map', text), '--start', `${x},${y}`],
    save('orders.csv', `order,item,x,y\n${lines.join('')}`),
  ]);
}

export function* rules(): Generator<Workload> {
  const random = new Random(1);
  const rooms = (count: number, targets: number, draw: () => string[]): string[] =>
    Array.from({ length: count }, () => roomText(withMarks(draw(), targets, random)));
  const onTerrain = { words: 'clean --legend level', baseline: 'terrain' } as const;
  yield batchWorkload(
    '5,000 full rooms with costs',
    rooms(5000, 10, () => scatter(20, 0.25, random)),
    onTerrain,
  );
  const aisles = oneWayWarehouse();
  yield batchWorkload(
    '500 lists of 12 in one-way aisles',
    rooms(500, 12, () => aisles),
    onTerrain,
  );

  const open = rooms(25, 10, () => scatter(256, 0, random));
  yield {
    ...batchWorkload('25 rooms with diagonals: 256 × 256, 10 targets', open, {
      words: 'clean --legend level --diagonal past-no-wall --diagonal-cost sqrt2',
    }),
    // gridsolve takes √2 as 1393/985.
    baseline: { ...baselineOn('terrain', open), args: ['985', '1393'], unit: 985 },
  };
  for (const kind of ['tree', 'loop']) {
    const vaults = splitRooms(readFileSync(`tests/rules/${kind}-vaults.txt`));
    yield batchWorkload(`${vaults.length} ${kind} vaults with 26 keys`, vaults, {
      words: 'clean --legend vault',
      baseline: 'doors',
    });
  }
}

/** The steps that label a data set. Each reads the output of the one before. */
export function* dataSets(): Generator<Workload> {
  const recipe = '--count 15000 --size 8x8-20x20 --targets 3-10 --solvable --format json';
  yield commandWorkload('`generate`, for 15,000 rooms', `generate clean ${recipe}`.split(' '));
  yield batchWorkload('`clean --with grid`, on those', [readOutput()], {
    words: 'clean --format json --with grid',
  });
  yield batchWorkload('`verify`, on those', [readOutput()], { words: 'verify clean' });
}

export function* startUp(): Generator<Workload> {
  yield commandWorkload('One room', ['clean', save('room', fullRooms(1))]);
  yield commandWorkload('One board', ['gather', save('board', '*...*\n.....\n..*..\n.....\n*...*\n')]);
  const script = "console.log((await import(process.argv[1])).clean('o.x*\\n....').moves)";
  yield {
    name: 'Importing the library, and one call',
    run: ({ library }) => time([process.execPath, '--input-type=module', '-e', script, library]),
    answers: () => [readOutput()],
  };
}
