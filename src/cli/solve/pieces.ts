// What a thread is given to solve: a piece of text, or some orders from a CSV.
import type { Builder } from '../../input/builder.js';
import type { Chunk } from '../../input/text/context.js';
import { readChunk } from '../../input/text/reader.js';
import { type OrderChunk, readOrders } from '../orders/piece.js';

export type AnyChunk = Chunk | OrderChunk;

export function readAnyChunk(piece: AnyChunk, builder: Builder): ReturnType<typeof readChunk> {
  return 'orders' in piece ? readOrders(piece, builder) : readChunk(piece, builder);
}
