// The YAML file that ROS saves beside the image of a map. It needs the same fields as ROS's map server does.
import { InputError, printable, quote } from '../../puzzle/errors.js';
import type { Point } from '../../puzzle/types.js';

export interface Description {
  image: string;
  /** The side of a pixel, in metres. */
  resolution: number;
  /** The lower left corner of the image. */
  origin: Point;
  negate: boolean;
  freeThreshold: number;
}

/** Points are given back to a micrometre, which must be enough to tell the cells apart. */
const MIN_RESOLUTION = 0.0001;

export function readDescription(text: string): Description {
  // Loaded here, since most runs do not need it.
  const { parseDocument, LineCounter, isNode } = require('yaml') as typeof import('yaml');
  const lineCounter = new LineCounter();
  // Every value stays text, since the map server also takes a number in quotes.
  const document = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const errorAt = (offset: number, message: string): InputError => {
    const { line, col } = lineCounter.linePos(offset);
    return new InputError(message, line, col);
  };
  const [fault] = document.errors;
  if (fault) throw errorAt(fault.pos[0], `this is not valid YAML (${printable(fault.message)})`);

  function field(name: string, wanted: string, isValid: (value: string) => boolean): string {
    const node = document.get(name, true);
    if (!isNode(node)) throw new InputError(`this map has no ${name}, which must be ${wanted}`);
    const value = `${node.toJSON()}`;
    if (isValid(value)) return value;
    throw errorAt(node.range?.[0] ?? 0, `${name} must be ${wanted}, not ${quote(value)}`);
  }
  const numberField = (name: string, wanted: string, least: number, most: number): number =>
    Number(field(name, wanted, (value) => isNumber(value) && +value >= least && +value <= most));

  const image = field('image', 'the name of a PGM or PNG file', (name) => name !== '');
  const resolution = numberField('resolution', `${MIN_RESOLUTION} or more metres`, MIN_RESOLUTION, Infinity);
  const [x, y] = field('origin', 'three numbers, [x, y, yaw]', isPose).split(',').map(Number);
  field('origin', 'unrotated, with a yaw of 0', (pose) => Number(pose.split(',')[2]) === 0);
  const negate = field('negate', '0 or 1', (value) => /^(0|false|no|off|1|true|yes|on)$/i.test(value));
  const freeThreshold = numberField('free_thresh', 'a number from 0 to 1', 0, 1);
  numberField('occupied_thresh', 'a number from free_thresh to 1', freeThreshold, 1);
  if (document.has('mode')) field('mode', 'trinary or scale', (mode) => /^(trinary|scale)$/i.test(mode));
  return { image, resolution, origin: { x, y }, negate: /^(1|true|yes|on)$/i.test(negate), freeThreshold };
}

function isNumber(text: string): boolean {
  return text.trim() !== '' && Number.isFinite(Number(text));
}

function isPose(text: string): boolean {
  const parts = text.split(',');
  return parts.length === 3 && parts.every(isNumber);
}
