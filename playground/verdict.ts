// The line above the grid: the move count, and whether it is proven.
import { byId } from './dom.js';
import type { Answer } from './solver.js';

export function showVerdict(headline: string, badge = '', detail = ''): void {
  byId('moves').textContent = headline;
  byId('proof').textContent = badge;
  byId('proof').dataset.tone = badge === 'proven' ? 'good' : '';
  byId('detail').textContent = detail;
}

export function showAnswer({ result, isFinal, engine, ms }: Answer): void {
  const timing = `${ms.toFixed(ms < 10 ? 1 : 0)} ms in ${engine === 'wasm' ? 'WebAssembly' : 'TypeScript'}`;
  const moves = `${result.moves} ${result.moves === 1 ? 'move' : 'moves'}`;
  if (result.status === 'infeasible')
    showVerdict('No solution', 'proven', `${result.unreachable.length} cut off`);
  else if (result.status === 'optimal') showVerdict(moves, 'proven', timing);
  else
    showVerdict(
      moves,
      'not proven',
      `at least ${result.lowerBound}; ${isFinal ? 'time ran out' : 'still searching…'}`,
    );
}
