// An occupancy map: a YAML file with its image, as ROS saves them, or an image alone.
import { dirname, isAbsolute, join } from 'node:path';
import { textOf } from '../../input/text/lines.js';
import { InputError } from '../../puzzle/errors.js';
import { type Floor, packFloor } from '../../puzzle/floor.js';
import { noteOn } from '../files.js';
import type { Values } from '../solve/options.js';
import { inFile, loadTable } from '../table-file.js';
import { readDescription } from './description.js';
import { readImage } from './image.js';

const DESCRIPTION_PATH = /\.ya?ml$/i;
const IMAGE_PATH = /\.(pgm|png)$/i;
/** ROS saves unknown space as the grey 205, whose occupancy is just above the usual threshold. */
const UNKNOWN_OCCUPANCY = (255 - 205) / 255;
const USUAL_FREE_THRESHOLD = 0.196;

export function isOccupancyMap(path: string): boolean {
  return DESCRIPTION_PATH.test(path) || IMAGE_PATH.test(path);
}

export async function loadOccupancyMap(path: string, values: Values): Promise<Floor> {
  if (values.floor || values.weights || values.legend)
    throw new InputError('--floor, --weights and --legend do not apply to an image');
  if (IMAGE_PATH.test(path)) return inFile(path, () => loadFloor(path, false, USUAL_FREE_THRESHOLD));
  const { image, resolution, origin, negate, freeThreshold } = await loadTable(
    path,
    values.encoding,
    ({ bytes }) => readDescription(textOf(bytes)),
  );
  const imagePath = isAbsolute(image) ? image : join(dirname(path), image);
  const floor = await inFile(imagePath, () => loadFloor(imagePath, negate, freeThreshold));
  const top = origin.y + floor.height * resolution;
  return { ...floor, units: { left: origin.x, top, cellSize: resolution, isMetric: true } };
}

async function loadFloor(path: string, negate: boolean, freeThreshold: number): Promise<Floor> {
  const { width, height, white, levelAt } = await readImage(path);
  const walls = new Uint8Array(width * height);
  let takesUnknown = false;
  for (let pixel = 0; pixel < walls.length; pixel++) {
    const level = levelAt(pixel);
    const occupancy = level === undefined ? Infinity : (negate ? level : white - level) / white;
    if (occupancy > freeThreshold) walls[pixel] = 1;
    else if (occupancy === UNKNOWN_OCCUPANCY) takesUnknown = true;
  }
  if (!walls.includes(0))
    throw new InputError(
      `this image has no floor: no opaque pixel has an occupancy of at most ${freeThreshold}`,
    );
  const cause = `a free_thresh of ${freeThreshold} makes floor of the grey 205, which ROS saves for unknown space`;
  if (takesUnknown) noteOn(path, 1, `${cause}; ${USUAL_FREE_THRESHOLD} would keep the robot out of it`);
  return packFloor({ width, height, walls });
}
