// Every 5 × 5 board with up to 5 pieces, by one breadth-first search outward from the connected ones.
//
// A board is 25 bits, bit 5y + x for each piece. Moves can be undone, so a board's level in that search
// is its answer. The search goes only as deep as the boards asked for so far.
import { reserveLasting } from '../memory';

const SIDE = 5;
const CELLS = SIDE * SIDE;
const MAX_PIECES = 5;
const BOARD_COUNT = 68406; // with the empty board
const BOARDS_PER_CALL = 256;
const ALL_CELLS = (1 << CELLS) - 1;
const LEFT_COLUMN = 0b00001_00001_00001_00001_00001;
const RIGHT_COLUMN = LEFT_COLUMN << (SIDE - 1);

// A board's number is the sum of two lookups. Low halves are ranked by how many pieces they hold, so
// those that fit beside a given high half are the first few, and the numbers have no gaps.
const LOW_BITS = 13;
const HIGH_BITS = CELLS - LOW_BITS;
const lowRanks = reserveLasting<i32>(1 << LOW_BITS);
const highBases = reserveLasting<i32>(1 << HIGH_BITS);
const lowsWithAtMost = reserveLasting<i32>(MAX_PIECES + 1);

const visited = reserveLasting<i32>((BOARD_COUNT >> 5) + 1);
const answers = reserveLasting<u8>(BOARD_COUNT);
const queue = reserveLasting<i32>(BOARD_COUNT);
let head = 0;
let tail = 0;

/** Returns -1 if the search has not come to the board yet. */
export function lookUpBoard(board: i32): i32 {
  const number = numberOf(board);
  return isVisited(number) ? answers[number] : -1;
}

/** Takes the search a little further. Short calls reach V8's optimised code sooner than one long one. */
export function extendBoardTable(): void {
  if (tail === 0) {
    numberBoards();
    queueConnectedBoards();
  }
  for (const end = min(head + BOARDS_PER_CALL, tail); head < end; head++) expand(queue[head]);
}

function numberBoards(): void {
  let rank = 0;
  for (let pieces = 0; pieces <= MAX_PIECES; pieces++) {
    for (let low = 0; low < 1 << LOW_BITS; low++) if (popcnt(low) === pieces) lowRanks[low] = rank++;
    lowsWithAtMost[pieces] = rank;
  }
  let base = 0;
  for (let high = 0; high < 1 << HIGH_BITS; high++) {
    highBases[high] = base;
    if (popcnt(high) <= MAX_PIECES) base += lowsWithAtMost[MAX_PIECES - popcnt(high)];
  }
}

function numberOf(board: i32): i32 {
  return highBases[board >> LOW_BITS] + lowRanks[board & ((1 << LOW_BITS) - 1)];
}

function queueConnectedBoards(): void {
  visit(0, 0);
  for (let next = 0; next < tail; next++) {
    const board = queue[next];
    if (popcnt(board) === MAX_PIECES) continue;
    const places = board === 0 ? ALL_CELLS : besides(board) & ~board;
    for (let rest = places; rest !== 0; rest &= rest - 1) visit(board | (rest & -rest), 0);
  }
}

function expand(board: i32): void {
  const moves = answers[numberOf(board)] + 1;
  for (let pieces = board; pieces !== 0; pieces &= pieces - 1) {
    const piece = pieces & -pieces;
    for (let places = inline.always(besides(piece)) & ~board; places !== 0; places &= places - 1) {
      inline.always(visit(board ^ piece ^ (places & -places), moves));
    }
  }
}

function besides(cells: i32): i32 {
  const across = ((cells & ~LEFT_COLUMN) >> 1) | ((cells & ~RIGHT_COLUMN) << 1);
  return (across | (cells >> SIDE) | (cells << SIDE)) & ALL_CELLS;
}

function isVisited(number: i32): bool {
  return (visited[number >> 5] & (1 << number)) !== 0;
}

function visit(board: i32, moves: i32): void {
  const number = inline.always(numberOf(board));
  if (inline.always(isVisited(number))) return;
  visited[number >> 5] |= 1 << number;
  answers[number] = u8(moves);
  queue[tail++] = board;
}
