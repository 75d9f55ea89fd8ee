// The grey levels of a PGM or a PNG. An image past the limit is refused from its header.
import type { PNGOptions, PNG as Png } from 'pngjs';
import { InputError, printable } from '../../puzzle/errors.js';
import { KINDS } from '../../puzzle/limits.js';
import { InputFile } from '../files.js';
import { joinChunks } from '../table-file.js';

export interface GreyImage {
  width: number;
  height: number;
  /** The level of white. Black is 0. */
  white: number;
  /** Pixels are counted row by row. One that is at all transparent has no level. */
  levelAt(pixel: number): number | undefined;
}

const HEADER_BYTES = 2 ** 16;
/** The signature and the start of the first chunk, which has the width, the height and the bits of a sample. */
const PNG_START = '\x89PNG\r\n\x1a\n\0\0\0\rIHDR';
const PNG_HEADER_BYTES = 25;
const PGM_GAP = String.raw`(?:\s|#[^\r\n]*[\r\n])+`;
const PGM_HEADER = String.raw`^P([25])${PGM_GAP}(\d+)${PGM_GAP}(\d+)${PGM_GAP}(\d+)(?:#[^\r\n]*)?(?:\r\n|\s)`;
const MAX_PGM_LEVEL = 65535;

export async function readImage(path: string): Promise<GreyImage> {
  const file = new InputFile(path);
  const head = Buffer.from(file.peek((bytes) => bytes.length >= HEADER_BYTES));
  const text = head.toString('latin1');
  if (text.startsWith(PNG_START) && head.length >= PNG_HEADER_BYTES) {
    checkSize(head.readUInt32BE(16), head.readUInt32BE(20));
    return decodePng(joinChunks(file.chunks()), head[24] === 16);
  }

  const [header, form, ...numbers] = text.match(PGM_HEADER) ?? [];
  if (!header)
    throw new InputError('this file has no header of a PGM or a PNG; save the image as one of those');
  const [width, height, white] = numbers.map(Number);
  checkSize(width, height);
  if (white < 1 || white > MAX_PGM_LEVEL)
    throw new InputError(`a PGM's greatest level must be from 1 to ${MAX_PGM_LEVEL}, not ${white}`);
  const raster = joinChunks(file.chunks()).subarray(header.length);
  const levels = form === '2' ? levelsInText(raster, width * height) : levelsInBinary(raster, white);
  if (levels.length < width * height)
    throw new InputError(
      `this image is cut short: it has ${levels.length} of its ${width} × ${height} pixels`,
    );
  for (let pixel = 0; pixel < width * height; pixel++)
    if (levels[pixel] > white) throw new InputError(`this image has a level above its greatest, ${white}`);
  return { width, height, white, levelAt: (pixel) => levels[pixel] };
}

function checkSize(width: number, height: number): void {
  const { maxSide } = KINDS.clean;
  if (width === 0 || height === 0) throw new InputError('this image has no pixels');
  if (width > maxSide || height > maxSide)
    throw new InputError(
      `this image of ${width} × ${height} pixels is past the limit of ${maxSide} × ${maxSide}; crop it, or save the map at a coarser resolution`,
    );
}

/** A level above 255 takes two bytes, the high one first. */
function levelsInBinary(raster: Buffer, white: number): ArrayLike<number> {
  if (white <= 255) return raster;
  return new Uint16Array(raster.length >> 1).map((_, pixel) => raster.readUInt16BE(2 * pixel));
}

function levelsInText(raster: Buffer, pixelCount: number): ArrayLike<number> {
  const levels = new Float32Array(pixelCount);
  let count = 0;
  for (const [word, digits] of raster.toString('latin1').matchAll(/#.*|(\d+)|\S+/g)) {
    if (word.startsWith('#')) continue;
    if (!digits || count === pixelCount)
      throw new InputError(
        `pixel ${count + 1} of this image is ${digits ? 'one too many' : 'no whole number'}`,
      );
    levels[count++] = Number(digits);
  }
  return levels.subarray(0, count);
}

async function decodePng(bytes: Buffer, has16Bits: boolean): Promise<GreyImage> {
  // Loaded here, since most runs do not need it. Its synchronous reader would not notice missing rows.
  const { PNG } = require('pngjs') as typeof import('pngjs');
  const { width, height, data } = await new Promise<Png>((resolve, reject) => {
    const png = new PNG({ skipRescale: has16Bits } as PNGOptions);
    const refuse = (fault: Error): void =>
      reject(new InputError(`this PNG is damaged (${printable(`${fault.message ?? fault}`)})`));
    png.on('parsed', () => resolve(png)).on('error', refuse);
    // It does not pass on the errors of the stream that reads the rows, and those would end the process.
    png.on('metadata', () => Reflect.get(png, '_parser')._filter.on('error', refuse));
    png.parse(bytes);
  });
  // Every form of PNG is decoded to red, green, blue and alpha. The three colours count alike.
  const opaque = has16Bits ? 0xffff : 0xff;
  const levelAt = (pixel: number): number | undefined =>
    data[4 * pixel + 3] === opaque ? data[4 * pixel] + data[4 * pixel + 1] + data[4 * pixel + 2] : undefined;
  return { width, height, white: 3 * opaque, levelAt };
}
