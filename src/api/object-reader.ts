// Adds a caller's objects, and arrays of rows, to a builder.
import type { Builder } from '../input/builder.js';
import { GridCache, isPuzzleObject, readObject } from '../input/objects/object.js';
import { readRows } from '../input/rows/array.js';
import { GridBuilder } from '../input/rows/grid-builder.js';
import { InputError, isRecord, quote } from '../puzzle/errors.js';
import { KINDS } from '../puzzle/limits.js';
import type { PuzzleKind } from '../puzzle/types.js';

export class ObjectReader {
  private grid?: GridBuilder;
  private readonly floors = new GridCache();

  constructor(readonly builder: Builder) {}

  /** The last puzzle had a large floor of its own, which is not to be held for long. */
  get hasNewMap(): boolean {
    return this.floors.isNew;
  }

  add(puzzle: unknown): void {
    const { builder } = this;
    this.floors.isNew = false;
    try {
      if (Array.isArray(puzzle)) {
        this.grid ??= new GridBuilder(builder);
        readRows(puzzle, this.grid);
        this.grid.finish();
      } else if (isRecord(puzzle) && isPuzzleObject(puzzle)) readObject(puzzle, builder, this.floors);
      else throw new InputError(describeNoPuzzle(puzzle, builder.reading.kind));
    } catch (error) {
      builder.fail(error);
    }
  }

  forgetMap(): void {
    this.floors.clear();
  }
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
