// The package, installed outside the checkout in each way that the docs give.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT, run, scratchFolder } from '../support/command.js';
import { installed } from '../support/runtimes.js';

const file = scratchFolder();
// The settings that `npm run` hands down would point a nested npm back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
  ),
);
const exec = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const manual = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
const [PACK, INSTALL, INSTALL_GLOBALLY, INSTALL_FROM_GIT] = /## Installing(.*?)\n## /s
  .exec(manual)[1]
  .match(/^\(?(cd|npm) .*\/path\/to\/.*$/gm);

const CONSUMER = `import { clean, cleanMany, type CleanResult, gather, InputError, parseRooms, type Room, toSvg } from 'gridsolve';
import { cleanStream, parseBoards, prepareMap, replay, type RoomQuery } from 'gridsolve';
const query: RoomQuery = { ...prepareMap({ walls: [[0]] }), start: 'anywhere', targets: [[{ x: 0, y: 0 }]] };
for await (const { moves } of cleanStream([{ id: 1, walls: [[0]], start: { x: 0, y: 0 }, targets: [] }])) moves satisfies number;
replay(query, clean(query)).valid satisfies boolean;
parseBoards('*')[0]?.pieces.length satisfies number | undefined;
cleanStream({ getReader: () => ({ read: async () => ({ done: true }) }) });
cleanStream(new Blob(['o*']).stream());
const room: Room = parseRooms('o.x*\\n....')[0]!;
const result: CleanResult = clean(room, { engine: 'wasm', crossCheck: true });
// @ts-expect-error: only a solution has a route
result.route;
const route: string = result.status === 'infeasible' ? '' : result.route;
let line: number | undefined;
try { cleanMany('o?'); } catch (error) { if (error instanceof InputError) line = error.line; }
console.log(route.length, gather(['*.*']).moves, toSvg(room, result).slice(0, 4), line);
`;

const JEST_TEST = `const { clean, cleanAsync, cleanMany, gather, InputError, replay } = require('gridsolve');
test.each(['wasm', 'ts'])('%s', async (engine) => {
  expect(clean('*o.*', { engine })).toStrictEqual({ status: 'optimal', moves: 4, lowerBound: 4, route: 'LRRR', order: [0, 1] });
  expect(replay(['*o.*'], await cleanAsync(['*o.*'], { engine })).valid).toBe(true);
  expect([...cleanMany(Buffer.from('2 1\\no*\\n3 1\\no.*\\n'), { engine })]).toEqual([1, 2]);
  expect(gather(['*..*'], { engine }).moves).toBe(2);
});
test('errors', () => expect(() => clean('o?')).toThrow(InputError));
`;

/** A repository of the files as they are now, whether or not they are committed. */
function makeClone(folder) {
  const paths = exec(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard')
    .trim()
    .split('\n');
  for (const path of paths.filter((name) => existsSync(join(ROOT, name))))
    cpSync(join(ROOT, path), join(folder, path));
  exec(folder, 'git', 'init', '-q');
  exec(folder, 'git', 'add', '.');
  exec(
    folder,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '-qm',
    'Test',
  );
}

const rooms = file('rooms.txt', run(['generate', 'clean', '--count', '150000']).stdout);
const answers = run(['clean', '--jobs', '1', rooms]).stdout;

describe.each([
  ['npm10', () => process.execPath],
  ['npm12', () => installed('node/bin/node')],
])('with %s', (npm, node) => {
  const [clone, bin, prefix] = ['clone', 'bin', 'global'].map((name) => file(`${npm}-${name}`));
  const follow = (recipe, cwd) => {
    const settings = {
      npm_config_prefix: prefix,
      npm_config_prefer_offline: 'true',
      npm_config_audit: 'false',
    };
    const PATH = [bin, dirname(node()), env.PATH].join(':');
    execFileSync('sh', ['-c', recipe.replaceAll('/path/to/gridsolve', clone)], {
      cwd,
      env: { ...env, ...settings, PATH },
      stdio: 'pipe',
    });
  };
  const newProject = (name) => {
    const project = file(`${npm}-${name}`);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "name": "own", "type": "module", "private": true }');
    return project;
  };

  beforeAll(() => {
    mkdirSync(bin);
    symlinkSync(installed(`npm/node_modules/${npm}/bin/npm-cli.js`), join(bin, 'npm'));
    makeClone(clone);
    // Build servers often set this, and npm would then leave out the tools that build the package.
    follow(`export NODE_ENV=production; ${PACK}`, file(''));
  });

  describe.each([
    ['a tarball', INSTALL],
    ['a git URL', INSTALL_FROM_GIT],
  ])('from %s', (name, recipe) => {
    const project = newProject(name);
    beforeAll(() => follow(recipe, project));

    test.each(['1', '2'])('the command solves a file with --jobs %s', (jobs) => {
      expect(exec(project, 'node_modules/.bin/gridsolve', 'clean', '--jobs', jobs, rooms) === answers).toBe(
        true,
      );
    });

    test('it has the files that Cloudflare Workers import', () => {
      const args = [
        '--bundle',
        '--conditions=workerd',
        '--loader:.wasm=copy',
        '--asset-names=[name]',
        '--outdir=worker',
      ];
      writeFileSync(join(project, 'worker.js'), "export * from 'gridsolve';");
      exec(project, join(ROOT, 'node_modules/.bin/esbuild'), 'worker.js', ...args);
      expect(readdirSync(join(project, 'worker')).sort()).toEqual(['boards.wasm', 'rooms.wasm', 'worker.js']);
    });

    test('the command reads orders as CSV', () => {
      const [floor, orders] = ['floor.csv', 'orders.csv'].map(
        (name) => `node_modules/gridsolve/examples/${name}`,
      );
      const args = ['clean', '--map', floor, '--start', '0,6', '--shelves', '--round-trip', orders];
      expect(exec(project, 'node_modules/.bin/gridsolve', ...args)).toBe('32\n20\n');
    });

    test('Node gives one and the same module to import and to require', () => {
      const same = `import('gridsolve').then(({ clean }) => console.log(clean === require('gridsolve').clean))`;
      expect(exec(project, node(), '--input-type=commonjs', '--eval', same)).toBe('true\n');
    });

    test.each(['node', 'jsdom'])(
      'Jest runs it with no configuration, in the environment %s',
      (environment) => {
        writeFileSync(join(project, 'own.test.cjs'), JEST_TEST);
        const jest = installed('npm/node_modules/jest/bin/jest.js');
        const report = exec(project, node(), jest, '--json', '--no-cache', '--env', environment);
        expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: 3 });
      },
    );

    test('a strict TypeScript consumer compiles and runs', () => {
      writeFileSync(join(project, 'consumer.ts'), CONSUMER);
      writeFileSync(
        join(project, 'requirer.cts'),
        `import { clean } from 'gridsolve'; clean('o*').moves satisfies number;`,
      );
      const strictly = [
        '--strict',
        '--noUncheckedIndexedAccess',
        '--exactOptionalPropertyTypes',
        '--module',
        'nodenext',
      ];
      exec(project, join(ROOT, 'node_modules/.bin/tsc'), ...strictly, 'consumer.ts', 'requirer.cts');
      expect(exec(project, process.execPath, 'consumer.js')).toBe('5 1 <svg 1\n');
    });
  });

  test('as a global command', () => {
    follow(INSTALL_GLOBALLY, newProject('elsewhere'));
    expect(exec(prefix, 'bin/gridsolve', 'clean', join(ROOT, 'examples/rooms.txt'))).toBe('5\n81\n-1\n');
  });

  test("with no tarball, the global recipe fails, and does not link the user's own project", () => {
    expect(() => follow(INSTALL_GLOBALLY.replace('.tgz', '-missing.tgz'), newProject('own'))).toThrow(
      /ENOENT/,
    );
    expect(existsSync(join(prefix, 'lib/node_modules/own'))).toBe(false);
  });
});
