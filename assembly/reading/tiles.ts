// What each byte of a row means, under the legend that is in use.
import { COSTS_OF_BYTES, FLOOR_TILE, UNKNOWN_TILE, WALL_TILE } from '../../src/puzzle/tile';
import { Span } from '../memory';

export const SPACE: u8 = 0x20;

export const tileOfByte = changetype<Span<u8>>(memory.data(2 * COSTS_OF_BYTES, 16));

// Each byte is compared with only the floor and the wall that were seen last. Any others are looked up like landmarks.
export const usualFloors = changetype<Span<v128>>(memory.data(16, 16));
export const usualWalls = changetype<Span<v128>>(memory.data(16, 16));
/** A legend without floor or without walls is left to the reader. */
export let hasFloorAndWalls = false;

/** Takes the tile of each byte, and then its cost. */
export function setTiles(tiles: Span<u8>): void {
  tileOfByte.copy(tiles, 2 * COSTS_OF_BYTES);
  for (let byte = 0; byte < COSTS_OF_BYTES; byte++) noteIfUsual(byte);
  hasFloorAndWalls =
    i32(tileOfByte[usualFloors.as<u8>()[0]]) === FLOOR_TILE &&
    i32(tileOfByte[usualWalls.as<u8>()[0]]) === WALL_TILE;
}

export function costOfByte(byte: u8): u8 {
  return tileOfByte[COSTS_OF_BYTES + byte];
}

function noteIfUsual(byte: i32): void {
  if (i32(tileOfByte[byte]) === FLOOR_TILE) usualFloors[0] = i8x16.splat(i8(byte));
  if (i32(tileOfByte[byte]) === WALL_TILE) usualWalls[0] = i8x16.splat(i8(byte));
}

/** Another floor or wall than the usual one was packed as open. This corrects its cell, and makes it the usual one. */
export function takeUnusual(floor: Span<u32>, cell: i32, byte: i32): void {
  floor[cell >> 5] ^= i32(i32(tileOfByte[byte]) === WALL_TILE) << (cell & 31);
  inline.always(noteIfUsual(byte));
}

/** Where the first row of spaces starts, or else `end`. */
export function firstBlankRow(text: Span<u8>, end: i32, width: i32, pitch: i32): i32 {
  if (tileOfByte[SPACE] === UNKNOWN_TILE) return end;
  for (let row = 0; row < end; row += pitch) {
    let x = 0;
    while (x < width && text[row + x] === SPACE) x++;
    if (x === width) return row;
  }
  return end;
}
