// An occupancy map: a YAML file with its image, as ROS saves them, or an image alone.
import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../../puzzle/errors.js';
import { countFloorCells, type Floor, packFloor } from '../../puzzle/floor.js';
import { noteOn, PlacedError, UnreadableFile } from '../files.js';
import type { Values } from '../solve/options.js';
import { loadTable } from '../table-file.js';
import { readDescription } from './description.js';
import { type GreyImage, readImage } from './image.js';

const DESCRIPTION_PATH = /\.ya?ml$/i;
const IMAGE_PATH = /\.(pgm|png)$/i;
/** ROS saves unknown space as the grey 205, whose occupancy is just above the usual threshold. */
const UNKNOWN_OCCUPANCY = (255 - 205) / 255;
const USUAL_FREE_THRESHOLD = 0.196;

export function isOccupancyMap(path: string): boolean {
  return DESCRIPTION_PATH.test(path) || IMAGE_PATH.test(path);
}

export async function loadOccupancyMap(
  path: string,
  { encoding, floor: floorValues, weights, legend }: Values,
): Promise<Floor> {
  if (floorValues || weights || legend)
    throw new InputError(
      '--floor, --weights and --legend do not apply to an image, whose grey says what is floor',
    );
  if (IMAGE_PATH.test(path)) return loadFloor(path, false, USUAL_FREE_THRESHOLD);
  const { image, resolution, origin, negate, freeThreshold } = await loadTable(path, encoding, ({ bytes }) =>
    readDescription(new TextDecoder().decode(bytes)),
  );
  const floor = await loadFloor(
    isAbsolute(image) ? image : join(dirname(path), image),
    negate,
    freeThreshold,
  );
  const top = origin.y + floor.height * resolution;
  return { ...floor, units: { left: origin.x, top, cellSize: resolution, isMetric: true } };
}

async function loadFloor(path: string, negate: boolean, freeThreshold: number): Promise<Floor> {
  try {
    const { floor, takesUnknown } = threshold(await readImage(path), negate, freeThreshold);
    if (countFloorCells(floor) === 0)
      throw new InputError(
        `this image has no floor: no opaque pixel has an occupancy of at most ${freeThreshold}`,
      );
    if (takesUnknown)
      noteOn(
        path,
        1,
        `a free_thresh of ${freeThreshold} makes floor of the grey 205, which ROS saves for unknown space; ${USUAL_FREE_THRESHOLD} would keep the robot out of it`,
      );
    return floor;
  } catch (error) {
    throw error instanceof InputError && !(error instanceof UnreadableFile)
      ? new PlacedError(path, error)
      : error;
  }
}

function threshold(
  { width, height, white, levelAt }: GreyImage,
  negate: boolean,
  freeThreshold: number,
): { floor: Floor; takesUnknown: boolean } {
  const walls = new Uint8Array(width * height);
  let takesUnknown = false;
  for (let pixel = 0; pixel < walls.length; pixel++) {
    const level = levelAt(pixel);
    const occupancy = level === undefined ? Infinity : (negate ? level : white - level) / white;
    if (occupancy > freeThreshold) walls[pixel] = 1;
    else if (occupancy === UNKNOWN_OCCUPANCY) takesUnknown = true;
  }
  return { floor: packFloor({ width, height, walls }), takesUnknown };
}
