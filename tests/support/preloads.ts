// Code that a test has Node load into each thread of the command, so that no test needs a slow solver.

/** The main thread's clock gains a second at each look, so it hands over to workers after one step. */
export const HURRIED_CLOCK = `
  if (require('node:worker_threads').isMainThread) {
    const now = performance.now.bind(performance);
    const { uptime } = process;
    let gained = 0;
    performance.now = () => now() + (gained += 1000);
    process.uptime = () => uptime() + (gained += 1000) / 1000;
  }`;

/** A search on a board of over five pieces always says that it has more to try. Only a time limit ends it. */
export const ENDLESS_SEARCH = `{
  const { Instance } = WebAssembly;
  const sleeper = new Int32Array(new SharedArrayBuffer(4));
  WebAssembly.Instance = function (...args) {
    const { exports } = new Instance(...args);
    let isEndless, hasMore;
    const beginPlacement = (pieceCount, ...rest) => {
      [isEndless, hasMore] = [pieceCount > 5, true];
      return exports.beginPlacement(pieceCount, ...rest);
    };
    const growPlacements = () => {
      if (!isEndless) return exports.growPlacements();
      hasMore &&= exports.growPlacements();
      Atomics.wait(sleeper, 0, 0, 1);
      return 1;
    };
    return { exports: { ...exports, beginPlacement, growPlacements } };
  };
}`;

/** Its first bound is below its answer, so under ENDLESS_SEARCH it is never proven. */
export const ENDLESS_BOARD = '...*...\n...*...\n.......\n**...**\n.......\n...*...\n...*...\n\n';

export const inWorkers = (code) => `if (!require('node:worker_threads').isMainThread) { ${code} }`;
