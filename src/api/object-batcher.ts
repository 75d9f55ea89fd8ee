// Turns a caller's objects, and arrays of rows, into batches. A batch lasts until the next is taken, and a bad puzzle throws.
import type { Builder } from '../input/builder.js';
import { errorOf, type Failure, type Item, isBatch } from '../input/items.js';
import { GridCache, isPuzzleObject, readObject } from '../input/objects/object.js';
import { readRows } from '../input/rows/array.js';
import { GridBuilder } from '../input/rows/grid-builder.js';
import type { Batch } from '../puzzle/batch.js';
import { InputError, isRecord, quote } from '../puzzle/errors.js';
import { KINDS } from '../puzzle/limits.js';
import type { PuzzleKind } from '../puzzle/types.js';

const OBJECTS_PER_BATCH = 1024;
const NO_BATCHES: readonly Batch[] = [];

export class ObjectBatcher {
  private readonly grid: GridBuilder;
  private readonly floors = new GridCache();
  private count = 0;
  private readonly ids: unknown[] = [];

  /** Only a stream gives ids. Unless the source is an array, one `walls` may be changed between the puzzles that have it. */
  constructor(
    private readonly builder: Builder,
    private readonly source: 'array' | 'iterable' | 'stream',
  ) {
    this.grid = new GridBuilder(builder);
  }

  add(puzzle: unknown): Iterable<Batch> {
    const { builder, floors, source } = this;
    if (source !== 'array') floors.clear();
    if (source === 'stream') this.ids.push(isRecord(puzzle) ? puzzle.id : undefined);
    floors.isNew = false;
    readPuzzle(puzzle, builder, floors, this.grid);
    // A large floor that the puzzle brought is not to be held for long.
    const isDue = ++this.count % OBJECTS_PER_BATCH === 0 || builder.hasFailure || floors.isNew;
    return isDue ? this.flush() : NO_BATCHES;
  }

  /** Hands over the puzzles that are held back to fill a batch. */
  *flush(): Generator<Batch> {
    for (const item of this.builder.take())
      yield batchOf(item, `${KINDS[this.builder.reading.kind].noun} ${this.count}`);
  }

  end(): Iterable<Batch> {
    return this.flush();
  }

  /** The ids of the batch that was just given. */
  idsOf({ records }: Batch): unknown[] {
    return this.ids.splice(0, records.length);
  }
}

/** Adds the puzzle, or its failure, to the builder. Many puzzles may share `floors` and `grid`. */
export function readPuzzle(
  puzzle: unknown,
  builder: Builder,
  floors = new GridCache(),
  grid?: GridBuilder,
): void {
  try {
    if (Array.isArray(puzzle)) {
      grid ??= new GridBuilder(builder);
      readRows(puzzle, grid);
      grid.finish();
    } else if (isRecord(puzzle) && isPuzzleObject(puzzle)) readObject(puzzle, builder, floors);
    else throw new InputError(describeNoPuzzle(puzzle, builder.reading.kind));
  } catch (error) {
    builder.fail(error);
  }
}

/** Objects give no notes and no counts, so any other item is a failure. */
export function batchOf(item: Item, label?: string): Batch {
  if (isBatch(item)) return item;
  throw errorOf(item as Failure, label);
}

function describeNoPuzzle(value: unknown, kind: PuzzleKind): string {
  const { noun } = KINDS[kind];
  const found = quote(value);
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    return `one ${noun} cannot be ${found}; decode it to text, or pass a file's Uint8Array whole to ${kind}Many`;
  }
  if (!isRecord(value) || found !== 'an object')
    return `a ${noun} must be an object or an array of rows, not ${found}`;
  if (value.grid === undefined)
    return `this ${noun} has no width; give width and height, or walls as an array of rows, or a prepared map`;
  return `"grid" belongs to a line of JSON; pass the rows themselves, as in ${kind}(line.grid)`;
}
