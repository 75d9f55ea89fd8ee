// The checked build's record of the reserved blocks, against which every Span checks its index.
const MAX_BLOCKS = 1 << 16;
const BLOCK_BYTES = 8;
/** The start and the end of each block, in rising order. */
const blocks = memory.data(CHECK_BOUNDS ? MAX_BLOCKS * BLOCK_BYTES : 1, 4);
let blockCount = 0;

/** Any block from `start` on has been released. */
export function recordBlock(start: usize, end: usize): void {
  while (blockCount > 0 && startOf(blockCount - 1) >= start) blockCount--;
  assert(blockCount < MAX_BLOCKS, 'too many blocks to check');
  store<usize>(blocks + blockCount * BLOCK_BYTES, start);
  store<usize>(blocks + blockCount * BLOCK_BYTES, end, 4);
  blockCount++;
}

/** An element must start in the block that its span points into. All static data counts as one block. */
export function checkBounds(span: usize, element: usize): void {
  let start: usize = 1;
  let end = __heap_base;
  for (let low = 0, high = blockCount; low < high; ) {
    const middle = (low + high) >> 1;
    if (startOf(middle) > span) high = middle;
    else {
      start = startOf(middle);
      end = load<usize>(blocks + middle * BLOCK_BYTES, 4);
      low = middle + 1;
    }
  }
  assert(element >= start && element < end, 'index out of bounds');
}

function startOf(block: i32): usize {
  return load<usize>(blocks + block * BLOCK_BYTES);
}
