// Shares one thread between the event loop and all the asynchronous calls that are under way.
//
//   │ call A ····│ event loop │ call B ····│ event loop │ call A ····│ …
//
// Work runs in slices. The clock is common to all calls, so neither many searches at once nor a loop of
// quick calls can keep the event loop waiting for more than a slice.
import { Slice } from './slice.js';

const ROUND_MS = 15;
const SHORTEST_SLICE_MS = 5;

const waiting: (() => void)[] = [];
let current: Slice | undefined;

/** Gives nothing while work may go on, and else a promise of the caller's next turn. */
export function nextTurn(): Promise<void> | undefined {
  const slice = current ?? beginSlice();
  if (!slice.isOver()) return undefined;
  if (typeof MessageChannel === 'undefined') {
    // Timers that come with a stopped clock are fake. They may never fire, and may have swallowed this slice's.
    if (!slice.hasClockMoved) return undefined;
    afterTurn(serveWaiting);
  }
  return new Promise((resume) => waiting.push(resume));
}

/** Calls back once the event loop has had a turn. A timer would not do: a hidden tab runs one a second at most. */
export function afterTurn(callback: () => void): void {
  // Some hosts have only timers, such as Jest's jsdom, and some have no event loop to speak of.
  if (typeof MessageChannel === 'undefined') {
    if (typeof setTimeout === 'undefined') Promise.resolve().then(callback);
    else setTimeout(callback);
    return;
  }
  // Node empties one port before all else, and an open port keeps its process alive. So each is used once.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    port2.close();
    callback();
  };
  port2.postMessage(0);
}

function beginSlice(): Slice {
  afterTurn(serveWaiting);
  current = new Slice(Math.max(ROUND_MS / (waiting.length || 1), SHORTEST_SLICE_MS));
  return current;
}

async function serveWaiting(): Promise<void> {
  current = undefined;
  if (waiting.length === 0) return;
  const slice = beginSlice();
  do await waiting.shift()?.();
  while (waiting.length > 0 && !slice.isOver());
}
