// How many threads the host has room for. Linux tells its limits in files, and other systems have no such files.
import { readFileSync } from 'node:fs';

const GIB = 2 ** 30;
/** What a thread is allowed of a container's memory. */
const MEMORY_PER_THREAD = GIB / 8;
/** V8 reserves half of this for a thread's code, and the rest is left for its heap. */
const ADDRESSES_PER_THREAD = GIB;
/** V8 reserves this for each WebAssembly memory, and a thread has two. */
const ADDRESSES_PER_WASM_MEMORY = 10 * GIB;

/** `requested` overrides the cores and the memory, but not the address space: V8 aborts if it runs out of that. */
export function threadLimit(requested?: number): number {
  const wanted = requested ?? Math.min(coreCount(), memoryLimit() / MEMORY_PER_THREAD);
  return Math.max(Math.floor(Math.min(wanted, threadsInAddressSpace())), 1);
}

/** Node 20 counts all the cores of the machine, even in a container that may use only a few. */
function coreCount(): number {
  // Loaded here, since most runs end before they need it.
  const { availableParallelism } = require('node:os') as typeof import('node:os');
  return Math.min(availableParallelism(), ...controlGroups().map(cpuQuotaOf));
}

/** The folders of this process's control groups for the CPU, and of all the groups above them. */
function controlGroups(): string[] {
  const groups = textOf('/proc/self/cgroup').matchAll(/^\d+:(|[\w,]*\bcpu\b[\w,]*):(\/.*)$/gm);
  return [...groups].flatMap(([, controllers, path]) => {
    const root = controllers ? '/sys/fs/cgroup/cpu' : '/sys/fs/cgroup';
    return path.split('/').map((_, depth, names) => root + names.slice(0, depth + 1).join('/'));
  });
}

/** In cores. Version 2 of control groups has both numbers in one file, and version 1 has a file for each. */
function cpuQuotaOf(group: string): number {
  const text = ['cpu.max', 'cpu.cfs_quota_us', 'cpu.cfs_period_us'].map((name) => textOf(`${group}/${name}`));
  const [quota, period] = text.join('').split(/\s+/).map(Number);
  return quota > 0 ? Math.ceil(quota / period) : Infinity;
}

function memoryLimit(): number {
  return process.constrainedMemory?.() || Infinity;
}

/** How many workers fit under `ulimit -v`, beside the main thread. */
function threadsInAddressSpace(): number {
  const limit = Number(/^Max address space +(\d+)/m.exec(textOf('/proc/self/limits'))?.[1] ?? Infinity);
  // Under a limit that is too low for any WebAssembly memory, every thread solves in TypeScript.
  const forWasm = limit > ADDRESSES_PER_WASM_MEMORY ? 2 * ADDRESSES_PER_WASM_MEMORY : 0;
  return limit / (ADDRESSES_PER_THREAD + forWasm) - 1;
}

function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}
