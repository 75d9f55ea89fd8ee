import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BYTES_PER_PART, MAX_HELD_BYTES } from '../../src/cli/solve/scheduler.js';
import { SHARE_AFTER_MS } from '../../src/cli/solve/thread-pool.js';
import { Simulation } from '../support/simulation.js';

const times = (count, value) => Array.from({ length: count }, () => value);
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

async function simulate(chunks, settings, limit) {
  const simulation = new Simulation(settings);
  simulation.feed(chunks);
  await simulation.run(limit);
  return simulation;
}

test('answers come in input order, no puzzle is begun twice, and the threads are never too many', async () => {
  const cost = fc.oneof(fc.nat(3), fc.nat(40), fc.nat(700));
  const chunks = fc.array(fc.array(cost, { maxLength: 12 }), { maxLength: 8 });
  const settings = fc.record({
    threadCount: fc.integer({ min: 1, max: 6 }),
    maxWorkers: fc.constantFrom(0, 1, 2, Infinity),
    isKnownLong: fc.boolean(),
    answerBytes: fc.constantFrom(4, MAX_HELD_BYTES / 3, MAX_HELD_BYTES),
  });
  const property = fc.asyncProperty(chunks, settings, async (chunks, settings) => {
    const simulation = await simulate(chunks, settings);
    const count = chunks.flat().length;
    expect(simulation.printed).toEqual(upTo(count));
    expect(simulation.begunBy.map((threads) => threads.length)).toEqual(times(count, 1));
    expect(simulation.mostAtOnce).toBeLessThanOrEqual(settings.threadCount);
    expect(simulation.workerCount).toBeLessThanOrEqual(settings.threadCount);
    const { bufferPool } = simulation.scheduler;
    expect(new Set(bufferPool).size).toBe(bufferPool.length);
    await simulation.scheduler.drained();
  });
  await fc.assert(property, { seed: 4991, numRuns: 400 });
});

describe('workers', () => {
  test('do not start for work that is soon over', async () => {
    const { workerCount, printed } = await simulate(times(SHARE_AFTER_MS - 1, [1]), { threadCount: 8 });
    expect([workerCount, printed.length]).toEqual([0, SHARE_AFTER_MS - 1]);
  });

  test('do not start because the input is slow to come', async () => {
    const simulation = await simulate([[1]], { threadCount: 8 });
    simulation.now += 100 * SHARE_AFTER_MS;
    simulation.feed([[1], [1]]);
    await simulation.run();
    expect([simulation.workerCount, simulation.printed]).toEqual([0, [0, 1, 2]]);
  });

  test('never start with one thread', async () => {
    const { workerCount, now } = await simulate([times(5, 1000)], { threadCount: 1, isKnownLong: true });
    expect([workerCount, now]).toEqual([0, 5000]);
  });

  test('take every chunk once the main thread has worked for long enough', async () => {
    const { begunBy } = await simulate(times(3 * SHARE_AFTER_MS, [1]), { threadCount: 3 });
    expect(begunBy.map(([thread]) => thread === 0)).toEqual(
      upTo(3 * SHARE_AFTER_MS).map((puzzle) => puzzle < SHARE_AFTER_MS),
    );
  });

  test('take every chunk of work that is known to be long, and are all kept busy', async () => {
    const { begunBy, now } = await simulate(times(400, [5, 5]), { threadCount: 4, isKnownLong: true });
    expect(new Set(begunBy.flat())).toEqual(new Set([1, 2, 3, 4]));
    expect(now).toBe((400 * 10) / 4);
  });
});

describe('slow puzzles', () => {
  const SLOW_MS = 10_000;

  test.each([2, 4, 8])('in one chunk are spread over %i threads', async (threadCount) => {
    const { now } = await simulate([times(16, SLOW_MS)], { threadCount });
    expect(now).toBeLessThan((16 / threadCount + 0.1) * SLOW_MS);
  });

  test('cost no more with a quick one before each', async () => {
    const { now } = await simulate([times(10, [0, SLOW_MS]).flat()], { threadCount: 1 });
    expect(now).toBe(10 * SLOW_MS);
  });

  test('stay on the main thread if they were begun there', async () => {
    const { begunBy, printedAt } = await simulate([[SLOW_MS, 1, 1]], { threadCount: 2 });
    expect([begunBy, printedAt]).toEqual([[[0], [1], [1]], times(3, SLOW_MS)]);
  });

  test.each([{ threadCount: 1 }, { threadCount: 2 }, { threadCount: 2, isKnownLong: true }])(
    'do not hold back the answers before them, with %j',
    async (settings) => {
      const { printed } = await simulate([[1, 1, Infinity, 1]], settings, 200);
      expect(printed).toEqual([0, 1]);
    },
  );
});

describe('behind a puzzle that is not done', () => {
  const settings = { threadCount: 3, isKnownLong: true };

  test('only so many chunks are taken, even if they print nothing', async () => {
    const count = MAX_HELD_BYTES / BYTES_PER_PART;
    const chunks = [[50_000], ...times(count + 50, [1])];
    const simulation = await simulate(chunks, { threadCount: 2, isKnownLong: true, answerBytes: 0 }, 49_000);
    expect([simulation.chunksTaken, simulation.printed]).toEqual([count + 1, []]);
  });

  test.each([
    ['many chunks', times(200, [100])],
    ['one long chunk', [times(200, 100)]],
  ])('only so many bytes are held, from %s', async (_, chunks) => {
    const answerBytes = MAX_HELD_BYTES / 8;
    const simulation = await simulate([[50_000], ...chunks], { ...settings, answerBytes }, 49_000);
    // The slow one, eight that fill the window, and perhaps one that the third thread had in hand.
    expect([9, 10]).toContain(simulation.begunBy.flat().length);
    await simulation.run();
    expect(simulation.printed).toEqual(upTo(201));
  });
});

test('alone, the main thread is not let go to wait for input until it has printed what it has', async () => {
  const simulation = new Simulation({ threadCount: 2 });
  const printedByThen = simulation.feed([[30, 30]]).then(() => [...simulation.printed]);
  await simulation.run();
  expect(await printedByThen).toEqual([0, 1]);
});

test('with workers, an answer is printed as soon as it is found, though no more input comes', async () => {
  const { printedAt } = await simulate([[7]], { threadCount: 2, isKnownLong: true });
  expect(printedAt).toEqual([7]);
});

test('a worker that fails ends the run at once, and nothing is printed or taken after it', async () => {
  const settings = { threadCount: 2, isKnownLong: true, breaks: (thread) => thread === 2 };
  const simulation = await simulate([[1], [50], [90], [1]], settings, 50);
  expect(simulation.failure).toEqual(new Error('2 broke'));
  await simulation.run();
  expect([simulation.printed, simulation.chunksTaken]).toEqual([[0], 3]);
});
