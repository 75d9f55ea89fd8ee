// Runs and times whole processes, with their input and output in files.
import { spawnSync } from 'node:child_process';
import { appendFileSync, closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

const FOLDER = resolve(`build/bench-${process.pid}`);

mkdirSync(FOLDER, { recursive: true });
process.on('exit', () => rmSync(FOLDER, { recursive: true }));

export function scratchPath(name: string): string {
  return `${FOLDER}/${name}`;
}

export function save(name: string, content: Uint8Array | string, copies = 1): string {
  const path = scratchPath(name);
  writeFileSync(path, content);
  for (let copy = 1; copy < copies; copy++) appendFileSync(path, content);
  return path;
}

/** Returns the milliseconds from start to exit. `input` is a path, and `output` is the name of a scratch file. */
export function time([file, ...args]: string[], output = 'output', input = '/dev/null'): number {
  const descriptors = [openSync(input, 'r'), openSync(scratchPath(output), 'w')];
  // Loading extra certificates can triple Node's start-up.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const startedAt = performance.now();
  const { status, signal, error } = spawnSync(file, args, { env, stdio: [...descriptors, 2] });
  const ms = performance.now() - startedAt;
  for (const descriptor of descriptors) closeSync(descriptor);
  if (status !== 0) throw error ?? new Error(`${file} ${args.join(' ')} exited with ${status ?? signal}`);
  return ms;
}

export function readOutput(output = 'output'): string {
  return readFileSync(scratchPath(output), 'utf8');
}
