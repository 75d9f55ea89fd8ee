// Opens the file of a map, of locations or of queries: text in any encoding, or a sheet of a workbook.
import { existsSync } from 'node:fs';
import { HEAD_BYTES, type Table } from '../input/tables/rows.js';
import { identifyBinaryFile } from '../input/text/binary-files.js';
import { InputError } from '../puzzle/errors.js';
import { MAX_PUZZLE_BYTES } from '../puzzle/limits.js';
import { InputFile, PlacedError, UnreadableFile } from './files.js';
import { readSheet, whyNotXlsx } from './workbook.js';

const SHEET_PATH = /^(.+?\.xls[xm]?)#(.*)$/is;
/** An object opens the text, or a later line. In a table, a line may begin with a GUID, and quotes come in pairs. */
const JSON_START = /^\s*(\[\s*)?\{|[\r\n][ \t]*(\[\s*)?\{\s*("[^"]|\})/;

/** Reads the whole file, and gives what `read` makes of it. An error is placed in that file. */
export function loadTable<Value>(
  path: string,
  encoding: string | undefined,
  read: (table: Table) => Value,
): Promise<Value> {
  return inFile(path, async () => {
    const { file, sheet } = openFile(path, encoding);
    const { bytes, rest = [], isSheet } = await tableIn(file, sheet);
    return read({ bytes: Buffer.concat([bytes, ...rest]), isSheet });
  });
}

/** Gives what `load` gives, and places its error in this file. */
export function inFile<Value>(path: string, load: () => Promise<Value>): Promise<Value> {
  return load().catch((error) => {
    throw error instanceof InputError && !(error instanceof UnreadableFile)
      ? new PlacedError(path, error)
      : error;
  });
}

/** The first bytes tell a table from JSON. A file of JSON is handed back with nothing taken from it. */
export async function openQueries(path: string, encoding?: string): Promise<Table | InputFile> {
  const { file, sheet } = openFile(path, encoding);
  const textOf = (bytes: Uint8Array): string =>
    new TextDecoder(encoding).decode(bytes.subarray(0, HEAD_BYTES));
  const isJson = (bytes: Uint8Array): boolean => !identifyBinaryFile(bytes) && JSON_START.test(textOf(bytes));
  const head = file.peek((bytes) => bytes.length >= HEAD_BYTES || isJson(bytes));
  // An empty file, or an empty array, has no queries.
  const isEmpty = /^\s*(\[\s*\]\s*)?$/.test(textOf(head));
  return sheet === undefined && (isEmpty || isJson(head)) ? file : tableIn(file, sheet);
}

/** `book.xlsx#Name` is a sheet, unless a file has that very name. */
function openFile(path: string, encoding?: string): { file: InputFile; sheet?: string } {
  const [, book, sheet] = SHEET_PATH.exec(path) ?? [];
  if (book && !existsSync(path)) return { file: new InputFile(book, encoding), sheet };
  return { file: new InputFile(path, encoding) };
}

async function tableIn(file: InputFile, sheet?: string): Promise<Table> {
  const binary = identifyBinaryFile(file.peek((bytes) => bytes.length >= HEAD_BYTES));
  if (binary?.type === 'zip' || binary?.type === 'xls') {
    const workbook = joinChunks(file.chunks());
    if (binary.type === 'xls') throw new InputError(whyNotXlsx(workbook));
    return { bytes: joinChunks(await readSheet(workbook, sheet)), isSheet: true };
  }
  if (binary) throw new InputError(binary.message);
  if (sheet !== undefined) throw new InputError('this file is no workbook, so it has no sheets');
  // The first chunk is all that has been peeked at.
  const rest = withinLimit(file.textChunks());
  return { bytes: rest.next().value as Uint8Array, rest };
}

/** Throws an InputError as soon as the chunks are past the limit on a file. */
export function joinChunks(chunks: Iterable<Uint8Array>): Buffer {
  return Buffer.concat([...withinLimit(chunks)]);
}

function* withinLimit(chunks: Iterable<Uint8Array>): Generator<Uint8Array, void> {
  let length = 0;
  for (const chunk of chunks) {
    length += chunk.length;
    if (length > MAX_PUZZLE_BYTES)
      throw new InputError('this file is past the limit of 256 MiB for a map or a table');
    yield chunk;
  }
}
