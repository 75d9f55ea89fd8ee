// Takes the place of time-sharing.ts and semaphore.ts in the build for Cloudflare Workers.
//
// Requests there share this module, but each has its own timers, which are dropped when it ends. A call that waited
// for another request's timer or permit could wait for ever. So here each call waits only on a timer of its own.
import { Slice } from './slice.js';

const SLICE_MS = 15;

let slice: Slice | undefined;

export function nextTurn(): Promise<void> | undefined {
  if (slice && !slice.isOver()) return undefined;
  return new Promise((resume) =>
    afterTurn(() => {
      slice = new Slice(SLICE_MS);
      resume();
    }),
  );
}

export function afterTurn(callback: () => void): void {
  setTimeout(callback);
}

export function withPermit<Found>(search: () => Promise<Found>): Promise<Found> {
  return search();
}
