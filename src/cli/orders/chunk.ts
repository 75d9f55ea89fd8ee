// Orders on their way to a thread. Only the whole table shows which rows an order has, so the main thread reads it.
import type { Builder } from '../../input/builder.js';
import { atLine, type Item } from '../../input/items.js';
import { jsonString } from '../../input/json/id.js';
import { readRoomPoints } from '../../input/objects/points.js';
import { InputError } from '../../puzzle/errors.js';
import { type Floor, pointAt } from '../../puzzle/floor.js';
import type { Place, Point } from '../../puzzle/types.js';
import { pointInUnits } from '../../puzzle/units.js';

export interface OrderHead {
  id?: string;
  line: number;
  pickCount: number;
  /** The first fault in its rows. */
  fault?: string;
  /** In a batch, the order of each pick. */
  together?: string[];
}

export interface OrderChunk {
  /** The cells of the picks as 32-bit words, one order after another. A negative one is ~index of a choice. */
  bytes: Uint8Array<ArrayBuffer>;
  choices: number[][];
  /** Where the table has them, these have an entry for each pick too. */
  ranks?: number[];
  loads?: number[];
  ownCells?: string[];
  orders: OrderHead[];
  ending: 'cut';
}

/** One query that has only what the options give it. */
export function emptyOrder(): OrderChunk {
  return { bytes: new Uint8Array(0), choices: [], orders: [{ line: 1, pickCount: 0 }], ending: 'cut' };
}

/** Like `readChunk`. The lines of orders already count from the start of the file, so it adds none. */
export function readOrders(chunk: OrderChunk, builder: Builder): { items: Item[]; lineCount: number } {
  const { reading } = builder;
  const map = reading.map as Floor;
  const cells = new Int32Array(chunk.bytes.buffer);
  const pointOf = (cell: number): Point => pointInUnits(pointAt(map.stride, cell), map.units);
  let nextPick = 0;
  for (const { id, line, pickCount, fault, together } of chunk.orders) {
    const idJson = id === undefined ? undefined : jsonString(id);
    const first = nextPick;
    const targets: Place[] = [];
    while (targets.length < pickCount) {
      const cell = cells[nextPick++];
      targets.push(cell >= 0 ? pointOf(cell) : chunk.choices[~cell].map(pointOf));
    }
    try {
      if (fault) throw new InputError(fault);
      const ranks = chunk.ranks?.slice(first, nextPick);
      const loads = chunk.loads?.slice(first, nextPick);
      const rules = (ranks ?? loads ?? together) && { ranks, loads, together };
      builder.add(readRoomPoints({ targets, rules }, map, reading), line, idJson, map);
      if (chunk.ownCells) builder.attach({ ownCells: chunk.ownCells.slice(first, nextPick) });
    } catch (error) {
      builder.fail(atLine(error, line), idJson);
    }
  }
  return { items: builder.take(), lineCount: 0 };
}
