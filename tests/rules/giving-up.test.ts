// What the command and the library do with a solver that gives up on a room, or has only a range for it.
import { expect, test, vi } from 'vitest';
import { solve } from '../../src/cli/solve/command.js';
import { cleanMany, cleanStream, InputError, TimeLimitError } from '../../src/index.js';
import { Answers } from '../../src/puzzle/answers.js';
import { lines, scratchFolder } from '../support/command.js';

const file = scratchFolder();
const printed = vi.hoisted(() => ({ stdout: '', stderr: '' }));

vi.mock('../../src/cli/stdio.js', async (importOriginal) => ({
  ...(await importOriginal()),
  print: (text) => (printed.stdout += Buffer.from(text).toString()),
  warn: (line) => (printed.stderr += `${line}\n`),
}));

// A room's id says how it fares. The others are solved.
vi.mock('../../src/solve/dispatch.js', async (importOriginal) => {
  const real = await importOriginal();
  function* solveBatch(batch, settings, first = 0, end = () => batch.records.length) {
    for (let index = first; index < end(); index++) {
      if (batch.ids[index] === '"hard"') throw new TimeLimitError('no walk was found in time');
      if (batch.ids[index] === '"huge"') throw new InputError('the costs are too large');
      if (batch.ids[index] === '"unproven"') {
        yield { moves: 2, cost: 12, lowerBound: 3 };
        yield { moves: 4, cost: 10, lowerBound: 2.5 };
        const walks = [{ start: 0, letters: Buffer.from('RR'), order: [0] }];
        yield new Answers(batch, index, 1, [{ moves: 2, cost: 10, lowerBound: 7.5, walks }]);
      } else yield* real.solveBatch(batch, settings, index, () => index + 1);
    }
  }
  return { ...real, solveBatch };
});

const roomsNamed = (...ids) => lines(...ids.map((id) => ({ id, grid: ['@9*'] })));

async function command(args, input) {
  Object.assign(printed, { stdout: '', stderr: '' });
  const status = await solve('clean', ['--legend', 'level', '--jobs', '1', ...args, file('rooms', input)]);
  return {
    stdout: printed.stdout.replaceAll(file('rooms'), 'rooms'),
    stderr: printed.stderr.replaceAll(file('rooms'), 'rooms'),
    status,
  };
}

test('with no walk in time, the command prints error, goes on and exits 3', async () => {
  expect(await command([], roomsNamed(1, 'hard', 'hard', 2))).toEqual({
    stdout: '10\nerror\nerror\n10\n',
    stderr: 'rooms:2:1: no walk was found in time\nrooms:3:1: no walk was found in time\n',
    status: 3,
  });
  expect(await command(['--format', 'json', '--exit-zero'], roomsNamed('hard'))).toMatchObject({
    stdout: lines({ id: 'hard', status: 'error', message: 'rooms:1:1: no walk was found in time' }),
    status: 0,
  });
});

test('a room that the solver refuses is bad input', async () => {
  expect(await command(['--keep-going'], roomsNamed(1, 'huge', 2))).toEqual({
    stdout: '10\nerror\n10\n',
    stderr: 'rooms:2:1: the costs are too large\n',
    status: 2,
  });
});

test('an unproven cost is never shown as proven', async () => {
  expect(await command([], roomsNamed('unproven'))).toEqual({
    stdout: '<=10\n',
    stderr: expect.stringContaining('the best costs 10, and the lower bound is 7.5'),
    status: 3,
  });
  expect(() => cleanMany(roomsNamed('unproven'), { legend: 'level' })).toThrow(/from 7.5 to 10/);

  const ranges = [];
  await cleanStream(roomsNamed('unproven'), {
    legend: 'level',
    onProgress: (range) => ranges.push(range),
  }).next();
  expect(ranges).toEqual([
    { moves: 2, cost: 12, lowerBound: 3 },
    { moves: 4, cost: 10, lowerBound: 3 },
    { moves: 2, cost: 10, lowerBound: 7.5 },
  ]);
});
