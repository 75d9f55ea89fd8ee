// Names the files that people give by mistake where text is wanted, by the signature in their first bytes.

export interface BinaryFile {
  type: 'zip' | 'xls' | 'image' | 'pdf' | 'gzip';
  /** What the file is, and what to do with it. */
  message: string;
}

const EXPORT_CSV = 'save the sheet as CSV';
const MESSAGES = {
  zip: `this is a workbook or another zip archive, not text; ${EXPORT_CSV}, or unpack the archive`,
  xls: `this is an old .xls workbook, an encrypted one or another Office file, not text; ${EXPORT_CSV}`,
  image: 'this is an image, not text; write the grid as text, with one character or number for each cell',
  pdf: 'this is a PDF, not text; copy its content into a text file',
  gzip: 'this is a gzip archive, not text; unpack it first',
};

/**
 * The first bytes in hexadecimal, and a pattern for the next where those are too few to tell. The images are PNG, JPEG,
 * GIF, TIFF, BMP, WebP and binary PGM or PPM.
 */
const SIGNATURES: [BinaryFile['type'], start: string, rest?: RegExp][] = [
  ['zip', '504b0304'],
  ['xls', 'd0cf11e0'],
  ['image', '89504e47'],
  ['image', 'ffd8ff'],
  ['image', '47494638', /^3[79]61/],
  ['image', '49492a00'],
  ['image', '4d4d002a'],
  ['image', '424d', /^.{8}0{8}/],
  ['image', '52494646', /^.{8}57454250/],
  ['image', '50', /^3[56]0a(23|(3\d)+203\d)/],
  ['pdf', '255044462d'],
  ['gzip', '1f8b'],
];

/** Text seldom reaches a pattern, which would take longer to compile than a small puzzle takes to solve. */
export function identifyBinaryFile(bytes: Uint8Array): BinaryFile | undefined {
  let head = '';
  for (const byte of bytes.subarray(0, 12)) head += byte.toString(16).padStart(2, '0');
  const [type] =
    SIGNATURES.find(
      ([, start, rest]) => head.startsWith(start) && (rest?.test(head.slice(start.length)) ?? true),
    ) ?? [];
  return type && { type, message: MESSAGES[type] };
}
