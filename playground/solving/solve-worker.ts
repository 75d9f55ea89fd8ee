// Solves one puzzle at a time. The library's async calls give way to messages, so a new request can abort them.
import { cleanAsync, defaultEngine, gatherAsync, TimeLimitError, type Watch } from 'gridsolve';
import { explain } from './explanation.js';
import type { Report, SearchRequest } from './protocol.js';

let running: AbortController | undefined;

addEventListener('message', ({ data: request }: MessageEvent<SearchRequest | null>) => {
  running?.abort();
  running = new AbortController();
  if (request) solve(request, running.signal);
});

async function solve({ id, puzzle, timeLimitMs }: SearchRequest, signal: AbortSignal): Promise<void> {
  const report = (news: Report): void => postMessage(news);
  const onProgress: Watch['onProgress'] = ({ lowerBound }) => report({ id, lowerBound });
  const options = { timeLimitMs, signal, onProgress };
  const engine = defaultEngine();
  const startedAt = performance.now();
  try {
    const result = await ('pieces' in puzzle ? gatherAsync(puzzle, options) : cleanAsync(puzzle, options));
    const ms = performance.now() - startedAt;
    const explanation = result.status === 'infeasible' ? explain(puzzle, result) : undefined;
    report({ id, result, explanation, engine, ms });
  } catch (error) {
    if (!signal.aborted)
      report({ id, failure: (error as Error).message, isOutOfTime: error instanceof TimeLimitError });
  }
}
