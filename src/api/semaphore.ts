// Bounds how many asynchronous searches are under way. Each holds a WebAssembly instance, and a page in Chromium
// can have only about 120 of those. The others wait in line.
import type { Signal } from '../puzzle/types.js';

const MAX_SEARCHES = 32;

let runningSearches = 0;
/** What wakes each waiting search, and the signal that it watches. */
const queue = new Map<(isPermitted: boolean) => void, Signal | undefined>();
/** Many searches may share a signal, and Node warns of a leak at its eleventh listener. So they share one. */
const waitersOfSignal = new Map<Signal, number>();

export async function withPermit<Found>(search: () => Promise<Found>, signal?: Signal): Promise<Found> {
  if (runningSearches < MAX_SEARCHES) runningSearches++;
  else await waitForPermit(signal);
  try {
    return await search();
  } finally {
    const [wakeNext] = queue.keys();
    if (queue.delete(wakeNext)) wakeNext(true);
    else runningSearches--;
  }
}

async function waitForPermit(signal?: Signal): Promise<void> {
  signal?.throwIfAborted();
  if (signal) countWaiters(signal, 1);
  const isPermitted = await new Promise((wake) => queue.set(wake, signal));
  if (signal) countWaiters(signal, -1);
  if (!isPermitted) signal?.throwIfAborted();
}

function countWaiters(signal: Signal, change: number): void {
  const count = (waitersOfSignal.get(signal) ?? 0) + change;
  if (count > 0) {
    waitersOfSignal.set(signal, count);
    signal.addEventListener('abort', dismissAborted);
  } else {
    waitersOfSignal.delete(signal);
    signal.removeEventListener('abort', dismissAborted);
  }
}

function dismissAborted(): void {
  for (const [wake, signal] of queue) {
    if (!signal?.aborted) continue;
    queue.delete(wake);
    wake(false);
  }
}
