// A binary heap that grows as it needs to. Among equal keys, the lowest item comes first.
import { reserve, Span } from './memory';

const FIRST_CAPACITY = 256;

/** It lasts until the memory is rewound. */
export function newHeap(): MinHeap {
  const heap = changetype<MinHeap>(reserve<u8>(offsetof<MinHeap>()));
  heap.size = 0;
  heap.capacity = FIRST_CAPACITY;
  heap.entries = reserve<i64>(FIRST_CAPACITY);
  return heap;
}

@unmanaged
export class MinHeap {
  size: i32 = 0;
  capacity: i32 = 0;
  /** A key above an item, so that one comparison orders both. */
  entries: Span<i64> = changetype<Span<i64>>(0);

  /** It is the largest number if the heap is empty. */
  @inline
  get leastKey(): i32 {
    return this.size > 0 ? i32(this.entries[0] >> 32) : i32.MAX_VALUE;
  }

  /** Neither number may be below 0. */
  push(key: i32, item: i32): void {
    if (this.size === this.capacity) this.grow();
    const entries = this.entries;
    const entry = (i64(key) << 32) | item;
    let place = this.size++;
    for (; place > 0 && entries[(place - 1) >> 1] > entry; place = (place - 1) >> 1)
      entries[place] = entries[(place - 1) >> 1];
    entries[place] = entry;
  }

  /** Takes out the item with the least key. */
  pop(): i32 {
    const entries = this.entries;
    const item = i32(entries[0]);
    const size = --this.size;
    const last = entries[size];
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      child += i32(entries[child + 1] < entries[child]);
      if (last <= entries[child]) break;
      entries[place] = entries[child];
      place = child;
    }
    entries[place] = last;
    return item;
  }

  private grow(): void {
    const old = this.entries;
    this.capacity *= 4;
    this.entries = reserve<i64>(this.capacity);
    this.entries.copy(old, this.size);
  }
}
