// A bump allocator, and a typed pointer. The loaded floor lies at the bottom of the heap and outlives
// calls; everything above it is scratch that the next puzzle takes back.
import { checkBounds, recordBlock } from './bounds';
import { outOfMemory } from './host';

/** A pointer that indexes like an array, with no header. Only the checked build checks its bounds. */
@unmanaged
export class Span<T> {
  [key: i32]: T;

  @inline
  @operator('[]')
  get(index: i32): T {
    if (CHECK_BOUNDS) checkBounds(this.address(0), this.address(index));
    return load<T>(this.address(index));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    if (CHECK_BOUNDS) checkBounds(this.address(0), this.address(index));
    store<T>(this.address(index), value);
  }

  /** The same memory, from `index` on. */
  @inline
  from(index: i32): Span<T> {
    return changetype<Span<T>>(this.address(index));
  }

  /** The same memory, as elements of another type. */
  @inline
  as<U>(): Span<U> {
    return changetype<Span<U>>(this);
  }

  @inline
  clear(count: i32): void {
    memory.fill(this.address(0), 0, count * sizeof<T>());
  }

  @inline
  copy(source: Span<T>, count: i32): void {
    memory.copy(this.address(0), source.address(0), count * sizeof<T>());
  }

  @inline
  swap(one: i32, other: i32): void {
    const value = this[one];
    this[one] = this[other];
    this[other] = value;
  }

  @inline
  address(index: i32): usize {
    return changetype<usize>(this) + (usize(index) << alignof<T>());
  }
}

const PAGE_BITS = 16;
const VECTOR_BYTES: usize = 16;

/** What lies below this lasts as long as the instance. */
let floorBase: usize = __heap_base;
let scratchBase: usize = __heap_base;
let top: usize = __heap_base;

export function reserveBytes(size: usize): usize {
  const start = (top + VECTOR_BYTES - 1) & ~(VECTOR_BYTES - 1);
  const missingPages = i32((u64(start) + size) >> PAGE_BITS) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages) < 0) outOfMemory();
  top = start + size;
  if (CHECK_BOUNDS) recordBlock(start, top);
  return start;
}

/** The contents are whatever an earlier call left there. */
export function reserve<T>(count: i32): Span<T> {
  return changetype<Span<T>>(reserveBytes(count * sizeof<T>()));
}

/** An array of zeros that is never released. It must be reserved while the module starts. */
export function reserveLasting<T>(count: i32): Span<T> {
  const array = reserve<T>(count);
  floorBase = scratchBase = top;
  return array;
}

export function releaseScratch(): void {
  top = scratchBase;
}

/** Releases this block and all later ones. Their contents stay until something else is reserved. */
export function rewindTo(block: usize): void {
  top = block;
}

export function releaseAll(): void {
  top = scratchBase = floorBase;
}

/** Protects what is reserved so far from `releaseScratch`. */
export function keepReserved(): void {
  scratchBase = top;
}
