// The bytecode that the build saves for the command.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { COMMAND, ENV, scratchFolder } from '../support/command.js';

const file = scratchFolder();
cpSync(dirname(COMMAND), file('cli'), { recursive: true });
const spy = file(
  'spy.cjs',
  `const vm = require('node:vm');
  vm.Script = class extends vm.Script {
    constructor(...args) { super(...args); console.log(this.cachedDataRejected ? 'rejected' : 'used'); }
  };`,
);
const printedBy = (...flags) =>
  spawnSync(process.execPath, [...flags, '-r', spy, file('cli/gridsolve.cjs'), 'clean'], {
    input: '*o*',
    env: ENV,
    encoding: 'utf8',
  }).stdout;

const [source, cache, copy] = ['cjs', 'cache', 'copy'].map((type) => readFileSync(file(`cli/solve.${type}`)));

afterEach(() => {
  file('cli/solve.cjs', source);
  file('cli/solve.cache', cache);
  file('cli/solve.copy', copy);
});

test('it is used wherever the command is installed, and the command works without it', () => {
  expect(printedBy()).toBe('used\n3\n');
  expect(printedBy('--no-opt')).toBe('rejected\n3\n');
  expect(printedBy('--enable-source-maps')).toBe('3\n');
  rmSync(file('cli/solve.cache'));
  expect(printedBy()).toBe('3\n');
});

test('it is passed over once the source has changed, even to one of the same length', () => {
  file('cli/solve.cjs', source.toString().replace('"<stdin>"', '"<input>"'));
  expect(printedBy()).toBe('3\n');
});

test('it is passed over if another runtime made it', () => {
  file('cli/solve.copy', Buffer.from(copy.toString('latin1').replace('"node":"', '"node":"1'), 'latin1'));
  expect(printedBy()).toBe('3\n');
});

const flipping = (share) => (bytes) => {
  const at = Math.floor(share * (bytes.length - 1));
  return bytes.with(at, bytes[at] ^ 1);
};

test.each([
  ...[0, 0.2, 0.5, 0.8, 1].map((share) => [`a flipped bit at ${share} of its length`, flipping(share)]),
  ['its last byte missing', (bytes) => bytes.subarray(0, -1)],
  ['its last two bytes missing', (bytes) => bytes.subarray(0, -2)],
  ['no bytes', (bytes) => bytes.subarray(0, 0)],
])('it is passed over with %s', (_, damage) => {
  file('cli/solve.cache', damage(cache));
  expect(printedBy()).toBe('3\n');
});
