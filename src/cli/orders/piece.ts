// Orders on their way to a thread. Only the whole CSV shows which rows an order has, so the main thread reads it.
import type { Builder } from '../../input/builder.js';
import { atLine, type Item } from '../../input/items.js';
import { jsonString } from '../../input/json/id.js';
import { readRoomPoints } from '../../input/objects/points.js';
import { InputError } from '../../puzzle/errors.js';
import { type Floor, pointAt } from '../../puzzle/floor.js';
import type { Point } from '../../puzzle/types.js';

export interface OrderHead {
  id?: string;
  line: number;
  pickCount: number;
  /** The first fault in its rows. */
  fault?: string;
  /** For each pick. */
  ranks?: number[];
  ownCells?: string[];
}

export interface OrderChunk {
  /** The cells of the picks as 32-bit words, one order after another. */
  bytes: Uint8Array<ArrayBuffer>;
  orders: OrderHead[];
  ending: 'cut';
}

/** Like `readChunk`. The lines of orders already count from the start of the file, so it adds none. */
export function readOrders(
  { bytes, orders }: OrderChunk,
  builder: Builder,
): { items: Item[]; lineCount: number } {
  const { reading } = builder;
  const map = reading.map as Floor;
  const cells = new Int32Array(bytes.buffer);
  let nextPick = 0;
  for (const { id, line, pickCount, fault, ranks, ownCells } of orders) {
    const idJson = id === undefined ? undefined : jsonString(id);
    const targets: Point[] = [];
    while (targets.length < pickCount) targets.push(pointAt(map.stride, cells[nextPick++]));
    try {
      if (fault) throw new InputError(fault);
      builder.add(readRoomPoints({ targets, rules: ranks && { ranks } }, map, reading), line, idJson, map);
      if (ownCells) builder.attach({ ownCells });
    } catch (error) {
      builder.fail(atLine(error, line), idJson);
    }
  }
  return { items: builder.take(), lineCount: 0 };
}
