// `--batch`: all the orders of a table as one room, in which each order stays together on one trip.
import { Builder } from '../../input/builder.js';
import { isBatch } from '../../input/items.js';
import type { Reading } from '../../input/reading.js';
import { Answers } from '../../puzzle/answers.js';
import type { Batch } from '../../puzzle/batch.js';
import { InputError, TimeLimitError } from '../../puzzle/errors.js';
import { exceededTripLimit } from '../../puzzle/limits.js';
import { CUT_OFF } from '../../puzzle/record.js';
import { solveBatch } from '../../solve/dispatch.js';
import type { Settings } from '../../solve/settings.js';
import { type OrderChunk, type OrderHead, readOrders } from './chunk.js';
import type { OrderBook } from './order-book.js';

/** The orders that cannot be batched come first, each with its fault, and then the room of all the others. */
export function batchOrders(book: OrderBook, reading: Reading, settings: Settings): OrderChunk {
  const builder = new Builder(reading);
  const refused: OrderHead[] = [];
  const batched: number[] = [];
  let pickCount = 0;
  for (let order = 0; order < book.orderCount; order++) {
    const chunk = book.chunkOf([order]);
    const [head] = chunk.orders;
    const [item] = readOrders({ ...chunk, orders: asOneRoom([head]) }, builder).items;
    const fault =
      head.fault ?? (isBatch(item) ? whyUnserved(item, settings) : 'reason' in item && item.reason);
    if (fault) refused.push({ id: head.id, line: head.line, pickCount: 0, fault });
    else {
      batched.push(order);
      pickCount += head.pickCount;
    }
    const problem = exceededTripLimit(pickCount);
    if (problem) throw new InputError(`${problem}; batch fewer orders at a time`, head.line);
  }
  const chunk = book.chunkOf(batched);
  return { ...chunk, orders: [...refused, ...asOneRoom(chunk.orders)] };
}

function asOneRoom(heads: OrderHead[]): OrderHead[] {
  if (heads.length === 0) return [];
  const together = heads.flatMap(({ id = '', pickCount }) => Array<string>(pickCount).fill(id));
  return [{ line: heads[0].line, pickCount: together.length, together }];
}

/** Solves the room of one order. Any trip shows that it can be served, so at first the search gets no time to improve one. */
function whyUnserved(room: Batch, settings: Settings): string | undefined {
  const isServed = hasTrip(room, { ...settings, timeLimitMs: 0 }) ?? hasTrip(room, settings);
  if (isServed) return undefined;
  if (isServed === undefined)
    return 'no trip within the range was found for this order in time; give a longer --time-limit or --range';
  const { capacity = Infinity, range, loads } = room.rules[0] ?? {};
  const total = loads?.reduce((sum, more) => sum + more) ?? room.errands[0]?.targets.length ?? 0;
  const load = Number(total.toFixed(3));
  if (load > capacity) return `this order's load of ${load} is past the capacity of ${capacity}`;
  return `no trip can serve this order, since a pick is out of reach${range === undefined ? '' : ', or the trip is past the range'}`;
}

/** Gives nothing if time ran out before that was known. */
function hasTrip(room: Batch, settings: Settings): boolean | undefined {
  try {
    for (const step of solveBatch(room, settings))
      if (step instanceof Answers && step.rangeAt(0).moves !== CUT_OFF) return true;
    return false;
  } catch (error) {
    if (error instanceof TimeLimitError) return undefined;
    throw error;
  }
}
