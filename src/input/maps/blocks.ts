// A coarser map, each of whose cells is a square block of the given map's cells.
import { InputError } from '../../puzzle/errors.js';
import { countFloorCells, type Floor, packFloor, type Units, unpackFloor } from '../../puzzle/floor.js';
import { lengthInCells, spellCells } from '../../puzzle/units.js';
import type { MapFloor } from '../reading.js';

/** A map's own cells as units. Their centres are the whole numbers. */
const OWN_CELLS: Units = { left: -0.5, top: -0.5, cellSize: 1, isMetric: false };

/** `size` is in the map's units. A block is floor only if all of it is, and partial blocks are dropped. */
export function inBlocks(map: MapFloor, size: number): Floor {
  if (Object.values(map.rules ?? {}).some(Boolean))
    throw new InputError('--cell-size cannot join the cells of a map that has costs, arrows, keys or doors');
  const { units: ownUnits = OWN_CELLS } = map;
  const side = Math.max(1, Math.ceil(lengthInCells(size, ownUnits.cellSize)));
  if (side === 1) return map;

  const [width, height] = [Math.floor(map.width / side), Math.floor(map.height / side)];
  const ownWalls = unpackFloor(map).walls as Uint8Array;
  const walls = new Uint8Array(width * height);
  for (let y = 0; y < height * side; y++) {
    const row = Math.floor(y / side) * width;
    for (let x = 0; x < width * side; x++) walls[row + Math.floor(x / side)] |= ownWalls[y * map.width + x];
  }
  const units = { ...ownUnits, cellSize: side * ownUnits.cellSize };
  const blocks = { ...packFloor({ width, height, walls }), units };
  if (countFloorCells(blocks) > 0) return blocks;
  throw new InputError(`with ${spellCells(units)}, no cell is all floor; give a smaller --cell-size`);
}
