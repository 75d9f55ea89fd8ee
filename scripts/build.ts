// Builds everything in build/. It does nothing when the sources are as they were last time, because
// `npx gridsolve` in a checkout runs it before every command.
import { isAscii } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { filesIn } from './files-in.js';
import { compileKernels, embedKernels, kernelsByImport, kernelsFromFiles, MODULES } from './kernels.js';
import { loaderWithoutSideEffects } from './loader-plugin.js';
import { papaparseOnFirstUse } from './papaparse-plugin.js';
import { compilePortableKernels } from './portable.js';
import { resolve, runTool } from './run-tool.js';

const STAMP = 'build/sources.sha256';
const COMMAND = 'build/cli/gridsolve.cjs';
const WARM_UP = 'build/warm-up.cjs';
const WARM_UP_MAP = 'build/warm-up.csv';
/** The input and the arguments of the runs that the command is made quickest to start. */
const WARM_UP_RUNS = [
  ['4 2\no.x*\n*...\n0 0\n', 'clean'],
  ['{"id":1,"grid":["o.x*","*..."]}\n', 'clean', '--format', 'json'],
  ['*...*\n.....\n..*..\n.....\n*...*\n', 'gather'],
  ['order,x,y\nA,1,0\nA,2,0\n', 'clean', '--map', WARM_UP_MAP, '--start', '0,0'],
  ['order,x,y\nA,1,0\n', 'clean', '--map', WARM_UP_MAP, '--start', '0,0', '--floor', '0,blank'],
];
/** docs/runtimes.md names these, and tsconfig.library.json allows only the built-ins that they have. */
const OLDEST_BROWSERS = ['chrome100', 'firefox97', 'safari15.4'];
const DEPENDENCIES = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies);
/** They keep the bundled packages from doing anything on import. */
const DEPENDENCY_PATCHES = [loaderWithoutSideEffects, papaparseOnFirstUse];
/** Jest's jsdom environment lacks these classes, so the CommonJS bundle takes them from Node there. */
const JSDOM_BANNER = `'use strict';
const { TextEncoder, TextDecoder } = globalThis.TextEncoder ? globalThis : module.require('node:util');
const { MessageChannel } = globalThis.MessageChannel ? globalThis : module.require('node:worker_threads');`;
const SOURCES = [
  'assembly',
  'src',
  'scripts',
  'asconfig.json',
  'tsconfig.json',
  'tsconfig.types.json',
  'package.json',
];

function hashSources(): string {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesIn).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

async function bundle(): Promise<void> {
  const { build } = await import('esbuild');
  // Minifying also inlines the constants that bundling would otherwise turn into variables.
  const shared: BuildOptions = {
    bundle: true,
    minify: true,
    sourcemap: true,
    sourcesContent: false,
    target: 'es2022',
    logLevel: 'warning',
    plugins: DEPENDENCY_PATCHES,
  };
  const library: BuildOptions = {
    ...shared,
    entryPoints: ['src/index.ts'],
    format: 'esm',
    target: OLDEST_BROWSERS,
    // esbuild cannot rewrite a regular expression, and would leave one that is too new to throw when it runs.
    logOverride: { 'unsupported-regexp': 'error' },
    // All of those browsers have \p{L}. esbuild credits only the ones that know the newest Unicode properties.
    supported: { 'regexp-unicode-property-escapes': true },
    // Node prints the whole line from which an uncaught error was thrown.
    lineLimit: 400,
  };
  await build({ ...library, outfile: 'build/gridsolve.js' });
  // Jest can require only CommonJS.
  await build({
    ...library,
    format: 'cjs',
    banner: { js: JSDOM_BANNER },
    outfile: 'build/gridsolve.cjs',
  });
  await build({
    ...library,
    external: ['*.wasm'],
    plugins: [...DEPENDENCY_PATCHES, kernelsByImport, timeSharingOfWorkerd],
    outfile: 'build/workerd.js',
  });

  // The command is built to start quickly: compact CommonJS, with the kernels in a file beside it.
  await build({
    ...shared,
    entryPoints: {
      gridsolve: 'src/cli/main.ts',
      solve: 'src/cli/solve/main.ts',
      tools: 'src/cli/tools.ts',
      worker: 'src/cli/solve/worker.ts',
      sample: 'src/cli/bench/sample.ts',
    },
    platform: 'node',
    format: 'cjs',
    outdir: 'build/cli',
    outExtension: { '.js': '.cjs' },
    external: [...DEPENDENCIES, 'gridsolve/package.json', './solve.cjs', './tools.cjs'],
    plugins: [...DEPENDENCY_PATCHES, kernelsFromFiles],
  });
  for (const { file } of MODULES) copyFileSync(`build/${file}.wasm`, `build/cli/${file}.wasm`);
  chmodSync(COMMAND, 0o755);
  await build({ ...shared, entryPoints: ['scripts/warm-up.ts'], platform: 'node', outfile: WARM_UP });
}

function fillCodeCache(): void {
  if (!isAscii(readFileSync('build/cli/solve.cjs')))
    throw new Error('build/cli/solve.cjs must be ASCII; escape the other characters in regular expressions');
  writeFileSync(WARM_UP_MAP, '0,0,0\n0,1,0\n');
  for (const [input, ...args] of WARM_UP_RUNS)
    execFileSync(process.execPath, [WARM_UP, ...args], { input, stdio: 'pipe' });
}

/** The loader is part of AssemblyScript, whose package has the licence for both. */
function writeNotice(): void {
  const folder = dirname(resolve('assemblyscript/package.json'));
  const texts = ['NOTICE', 'LICENSE'].map((name) => readFileSync(join(folder, name), 'utf8'));
  const heading = 'The bundles in this folder contain a modified copy of @assemblyscript/loader.\n';
  const papaparse = ['They also contain Papa Parse.\n', readFileSync(resolve('papaparse/LICENSE'), 'utf8')];
  writeFileSync('build/NOTICE', [heading, ...texts, ...papaparse].join('\n'));
}

const timeSharingOfWorkerd: Plugin = {
  name: 'time sharing of workerd',
  setup: (build) =>
    build.onResolve({ filter: /^\.\/(time-sharing|semaphore)\.js$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, 'workerd.ts'),
    })),
};

const hash = hashSources();
if (!existsSync(COMMAND) || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== hash) {
  for (const stale of [STAMP, 'build/cli', 'build/types']) rmSync(stale, { recursive: true, force: true });
  await compileKernels('release', 'build');
  embedKernels();
  await compilePortableKernels();
  await bundle();
  fillCodeCache();
  writeNotice();
  await runTool('typescript/bin/tsc', '-p', 'tsconfig.types.json');
  writeFileSync(STAMP, hash);
}
