// Results as lines for programs: plain counts, and JSON Lines.
import type { Result } from '../puzzle/types.js';
import type { Counts } from '../solve/batch.js';

export function plainLines(counts: Counts): string {
  return 'moves' in counts ? `<=${counts.moves}\n` : `${counts.join('\n')}\n`;
}

/** `id` is JSON already. */
export function jsonLine(result: Result | { status: 'error'; message: string }, id?: string): string {
  const json = JSON.stringify(result);
  return id === undefined ? `${json}\n` : `{"id":${id},${json.slice(1)}\n`;
}

/** An id as a person would write it: a string has no quotes. */
export function titleOf(id?: string): string | undefined {
  return id?.startsWith('"') ? JSON.parse(id) : id;
}
