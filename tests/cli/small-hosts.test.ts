// A batch that is long enough for threads, on a host that has room for few.
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { COMMAND, ENV, run, scratchFolder } from '../support/command.js';
import { HURRIED_CLOCK } from '../support/preloads.js';

const file = scratchFolder();
// A room of one row takes as many moves as its target is far from the robot.
const distances = Array.from({ length: 12 }, (_, index) => index + 1);
const paths = distances.map((moves) => file(`${moves}.txt`, `o${'.'.repeat(moves - 1)}*\n`));
const answered = { status: 0, stdout: `${distances.join('\n')}\n` };

/** Makes the host seem to have 64 cores, and these files. It prints a dot for each worker that is started. */
function host(files = {}, more = '') {
  const code = `${HURRIED_CLOCK}
    const [fs, os, threads] = ['fs', 'os', 'worker_threads'].map(require);
    os.availableParallelism = () => 64;
    process.constrainedMemory = () => 0;
    const { readFileSync } = fs;
    const files = ${JSON.stringify(files)};
    fs.readFileSync = (path, ...rest) => files[path] ?? readFileSync(/cgroup/.test(path) ? '' : path, ...rest);
    threads.Worker = class extends threads.Worker {
      constructor(...args) { super(...args); fs.writeSync(2, '.'); }
    };
    ${more}`;
  return ['-r', file('host.cjs', code)];
}

test.runIf(process.platform === 'linux').each([1, 2, 4, 11, 12, 21])('under ulimit -v of %i GiB', (gib) => {
  const limited = ['-c', `ulimit -v ${gib * 2 ** 20}; exec "$@"`, 'sh', process.execPath, ...host(), COMMAND];
  expect(
    spawnSync('sh', [...limited, 'clean', '--jobs', '8', ...paths], { env: ENV, encoding: 'utf8' }),
  ).toMatchObject({
    ...answered,
    stderr: gib === 4 ? '...' : '',
  });
});

describe('in a container', () => {
  const V1 = '/sys/fs/cgroup/cpu';
  const V2 = '/sys/fs/cgroup';

  test.each([
    ['a quota of one core', '0::/\n', { [`${V2}/cpu.max`]: '100000 100000\n' }, 0],
    ['a quota of a quarter core', '0::/\n', { [`${V2}/cpu.max`]: '25000 100000\n' }, 0],
    [
      'a quota on a group above its own',
      '0::/pod/job\n',
      { [`${V2}/pod/job/cpu.max`]: 'max 100000\n', [`${V2}/pod/cpu.max`]: '250000 100000\n' },
      3,
    ],
    [
      'control groups of version 1',
      '3:cpuset:/other\n2:cpu,cpuacct:/docker/1f\n',
      { [`${V1}/cpu.cfs_quota_us`]: '200000\n', [`${V1}/cpu.cfs_period_us`]: '100000\n' },
      2,
    ],
  ])('with %s, there are no more workers than cores', (_, groups, files, workers) => {
    const nodeArgs = host({ '/proc/self/cgroup': groups, ...files });
    expect(run(['clean', ...paths], '', { nodeArgs })).toEqual({ ...answered, stderr: '.'.repeat(workers) });
  });

  test('little memory means few workers, unless --jobs asks for more', () => {
    const nodeArgs = host({}, 'process.constrainedMemory = () => 256 * 2 ** 20;');
    expect(run(['clean', ...paths], '', { nodeArgs })).toEqual({ ...answered, stderr: '..' });
    expect(run(['clean', '--jobs', '3', ...paths], '', { nodeArgs })).toEqual({ ...answered, stderr: '...' });
  });
});

test.each([0, 1, 2])('if the system refuses a thread after %i, the batch goes on without it', (allowed) => {
  const refusing = `let started = 0;
    threads.Worker = class extends threads.Worker {
      constructor(...args) {
        if (started++ >= ${allowed}) throw Object.assign(new Error('EAGAIN'), { code: 'ERR_WORKER_INIT_FAILED' });
        super(...args);
      }
    };`;
  expect(run(['clean', ...paths], '', { nodeArgs: host({}, refusing) })).toEqual({
    ...answered,
    stderr: '.'.repeat(allowed),
  });
});
