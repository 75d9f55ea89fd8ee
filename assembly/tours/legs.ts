// The table of legs that Held-Karp reads. Each leg is one vector, with one room in each lane.
import { MATRIX_SIDE, MATRIX_SIZE } from '../distances/matrix';
import { Span } from '../memory';

export const LEGS = memory.data(MATRIX_SIZE * 16, 16);
export const legs = changetype<Span<v128>>(LEGS);

export function legIndex(from: i32, to: i32): i32 {
  return from * MATRIX_SIDE + to;
}

/** Takes a matrix for each lane, from those that stand side by side. Spare lanes get stale rooms, which does no harm. */
export function transposeLegs<Lane>(matrices: Span<u16>, pointCount: i32): void {
  for (let from = 0; from < pointCount; from++) {
    for (let to = 0; to < pointCount; to += 8)
      transposeEight<Lane>(matrices.from(legIndex(from, to)), legs.from(legIndex(from, to)));
    for (let to = 0; to < from; to++) {
      const length = v128.max<Lane>(legs[legIndex(from, to)], legs[legIndex(to, from)]);
      legs[legIndex(from, to)] = length;
      legs[legIndex(to, from)] = length;
    }
  }
}

/** Turns eight entries of each room into eight vectors of rooms, by one perfect shuffle for each bit of a lane's number. */
function transposeEight<Lane>(entries: Span<u16>, columns: Span<v128>): void {
  let v0 = inline.always(lanesOf<Lane>(entries, 0));
  let v1 = inline.always(lanesOf<Lane>(entries, 1));
  let v2 = inline.always(lanesOf<Lane>(entries, 2));
  let v3 = inline.always(lanesOf<Lane>(entries, 3));
  let v4 = inline.always(lanesOf<Lane>(entries, 4));
  let v5 = inline.always(lanesOf<Lane>(entries, 5));
  let v6 = inline.always(lanesOf<Lane>(entries, 6));
  let v7 = inline.always(lanesOf<Lane>(entries, 7));
  for (let rooms = 16 / i32(sizeof<Lane>()); rooms > 1; rooms >>= 1) {
    const old1 = v1;
    const old2 = v2;
    const old3 = v3;
    const old5 = v5;
    v1 = zipHigh<Lane>(v0, v4);
    v0 = zipLow<Lane>(v0, v4);
    v2 = zipLow<Lane>(old1, old5);
    v3 = zipHigh<Lane>(old1, old5);
    v4 = zipLow<Lane>(old2, v6);
    v5 = zipHigh<Lane>(old2, v6);
    v6 = zipLow<Lane>(old3, v7);
    v7 = zipHigh<Lane>(old3, v7);
  }
  columns[0] = v0;
  columns[1] = v1;
  columns[2] = v2;
  columns[3] = v3;
  columns[4] = v4;
  columns[5] = v5;
  columns[6] = v6;
  columns[7] = v7;
}

/** The entries of one room, or as bytes those of two. */
function lanesOf<Lane>(entries: Span<u16>, index: i32): v128 {
  if (sizeof<Lane>() === 2) return entries.from(index * MATRIX_SIZE).as<v128>()[0];
  const first = entries.from(2 * index * MATRIX_SIZE);
  return i8x16.narrow_i16x8_u(first.as<v128>()[0], first.from(MATRIX_SIZE).as<v128>()[0]);
}

function zipLow<Lane>(one: v128, other: v128): v128 {
  if (sizeof<Lane>() === 2) return i16x8.shuffle(one, other, 0, 8, 1, 9, 2, 10, 3, 11);
  return i8x16.shuffle(one, other, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh<Lane>(one: v128, other: v128): v128 {
  if (sizeof<Lane>() === 2) return i16x8.shuffle(one, other, 4, 12, 5, 13, 6, 14, 7, 15);
  return i8x16.shuffle(one, other, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
