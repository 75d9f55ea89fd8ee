// Builds of gridsolve to compare: this one, and that of any commit.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

const CACHE = 'build/commits';
const COMMAND = 'build/cli/gridsolve.cjs';
/** The rest is removed, so that no tool finds a second set of sources, tests or settings in the cache. */
const NEEDED_TO_RUN = ['build', 'node_modules', 'package.json'];

export interface Build {
  name: string;
  /** The paths of its two entry points. */
  command: string;
  library: string;
}

export const THIS_BUILD = buildIn('.', 'this build');

/** `revision` is a commit, which is built once and kept, or the folder of a checkout that is built already. */
export function buildOf(revision: string): Build {
  if (existsSync(join(revision, COMMAND))) return buildIn(revision, revision);
  const commit = execFileSync('git', ['rev-parse', '--verify', '--short', `${revision}^{commit}`], {
    encoding: 'utf8',
  }).trim();
  const folder = join(CACHE, commit);
  if (!existsSync(folder)) buildCommit(commit, folder);
  return buildIn(folder, commit);
}

function buildIn(folder: string, name: string): Build {
  return { name, command: resolve(folder, COMMAND), library: resolve(folder, 'build/gridsolve.js') };
}

function buildCommit(commit: string, folder: string): void {
  console.error(`Building ${commit} in ${folder}`);
  mkdirSync(CACHE, { recursive: true });
  // It gets its name only once it is whole, so that a build that was interrupted is never used.
  const cwd = mkdtempSync(join(CACHE, 'unfinished-'));
  try {
    const archive = execFileSync('git', ['archive', commit], { maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd, input: archive });
    // The commit's own lock file gives it its own compiler, and `npm ci` runs its build.
    for (const args of [['ci'], ['prune', '--omit=dev', '--ignore-scripts']])
      execFileSync('npm', [...args, '--no-audit', '--no-fund'], { cwd, stdio: ['ignore', 2, 2] });
    for (const entry of readdirSync(cwd))
      if (!NEEDED_TO_RUN.includes(entry)) rmSync(join(cwd, entry), { recursive: true });
    renameSync(cwd, folder);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
