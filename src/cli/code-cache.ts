// Runs the bundle that solves from V8's own bytecode, which the build has saved. Compiling that bundle would take
// longer than all the rest of solving a small puzzle.
//
// V8 checks only its own version and flags, and the length of the source. It would run stale bytecode, and crash on
// damaged bytecode. So the build also saves a copy of the runtime's name, the source and the bytecode to check them
// against. That takes less than half the time of a checksum, whether from Node or from a loop.
import { closeSync, fstatSync, openSync, readFileSync, readSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';

const RUNTIME = Buffer.from(JSON.stringify([process.platform, process.arch, process.versions]));
const OPENING = '(function (require, __dirname) {';
const CLOSING = '\n})';
const CHUNK_BYTES = 2 ** 16;

/** Gives nothing unless the bytecode is whole, and was made by this runtime from this source. */
export function readCodeCache(folder: string): Buffer | undefined {
  try {
    const bytecode = readFileSync(`${folder}/solve.cache`);
    return fileHolds(`${folder}/solve.copy`, [RUNTIME, sourceIn(folder), bytecode]) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

/** It holds the functions that have run so far. */
export function writeCodeCache(folder: string, script: Script): void {
  const bytecode = script.createCachedData();
  writeFileSync(`${folder}/solve.cache`, bytecode);
  writeFileSync(`${folder}/solve.copy`, Buffer.concat([RUNTIME, sourceIn(folder), bytecode]));
}

export function runSolving(folder: string, cachedData?: Buffer): Script {
  // The build sees to it that the bundle is ASCII, and this encoding is the quickest to decode.
  const code = sourceIn(folder).toString('latin1');
  const script = new Script(code, { filename: `${folder}/solve.cjs`, cachedData });
  script.runInThisContext()(require, folder);
  return script;
}

let source: Buffer | undefined;

/** The bundle within a function. It is wrapped as bytes, since V8 would copy a joined string once more. */
function sourceIn(folder: string): Buffer {
  // A process runs only one bundle, so it is read once.
  if (source) return source;
  const descriptor = openSync(`${folder}/solve.cjs`, 'r');
  const { size } = fstatSync(descriptor);
  const bytes = Buffer.allocUnsafe(OPENING.length + size + CLOSING.length);
  const end = bytes.write(OPENING) + readSync(descriptor, bytes, OPENING.length, size, 0);
  closeSync(descriptor);
  source = bytes.subarray(0, end + bytes.write(CLOSING, end));
  return source;
}

/** It reads by chunks, since fresh memory for the whole file would cost more than the comparison. */
function fileHolds(path: string, parts: Buffer[]): boolean {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const descriptor = openSync(path, 'r');
  try {
    for (const part of parts) {
      for (let at = 0; at < part.length; at += CHUNK_BYTES) {
        const expected = part.subarray(at, at + CHUNK_BYTES);
        const size = readSync(descriptor, chunk, 0, expected.length, null);
        if (!expected.equals(chunk.subarray(0, size))) return false;
      }
    }
    return readSync(descriptor, chunk) === 0;
  } finally {
    closeSync(descriptor);
  }
}
