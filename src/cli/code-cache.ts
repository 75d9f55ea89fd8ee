// Runs the bundle that solves from V8's own bytecode, which the build has saved. Compiling that bundle would take
// longer than all the rest of solving a small puzzle.
//
// V8 checks only its own version and flags, and the length of the source. It would run stale bytecode, and crash on
// damaged bytecode. So the cache holds the runtime's name and the source, and then the bytecode twice. Comparing
// copies takes a third of the time that Node needs just to load a checksum function.
import { readFileSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';

const RUNTIME = Buffer.from(JSON.stringify([process.platform, process.arch, process.versions]));

/** Gives nothing unless the cache is whole, and was made by this runtime from this source. */
export function readCodeCache(folder: string): Buffer | undefined {
  const source = sourceIn(folder);
  let saved: Buffer;
  try {
    saved = readFileSync(`${folder}/solve.cache`);
  } catch {
    return undefined;
  }
  const start = RUNTIME.length + source.length;
  const middle = (start + saved.length) / 2;
  const bytecode = saved.subarray(start, middle);
  const isSound =
    RUNTIME.equals(saved.subarray(0, RUNTIME.length)) &&
    source.equals(saved.subarray(RUNTIME.length, start)) &&
    bytecode.equals(saved.subarray(middle));
  return isSound ? bytecode : undefined;
}

/** It holds the functions that have run so far. */
export function writeCodeCache(folder: string, script: Script): void {
  const bytecode = script.createCachedData();
  writeFileSync(`${folder}/solve.cache`, Buffer.concat([RUNTIME, sourceIn(folder), bytecode, bytecode]));
}

export function runSolving(folder: string, cachedData?: Buffer): Script {
  // The build sees to it that the bundle is ASCII, and this encoding is the quickest to decode.
  const code = `(function (require, __dirname) {${sourceIn(folder).toString('latin1')}\n})`;
  const script = new Script(code, { filename: `${folder}/solve.cjs`, cachedData });
  script.runInThisContext()(require, folder);
  return script;
}

let source: Buffer | undefined;

/** A process runs only one bundle, so it is read once. */
function sourceIn(folder: string): Buffer {
  source ??= readFileSync(`${folder}/solve.cjs`);
  return source;
}
