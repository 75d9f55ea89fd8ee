// A sheet of an .xlsx workbook as CSV, with a line for each row from A1 on, so that it is read as any table is.
import type { CellValue, ReadOptions, Sheet } from 'hucre/xlsx';
import { csvCell } from '../output/csv.js';
import { InputError, printable, quote } from '../puzzle/errors.js';

/** Reading a workbook takes about eight times this much memory. */
const MAX_UNPACKED_BYTES = 64 * 2 ** 20;
/** For the cells that one sheet merges, and for those that the rows of all sheets span. */
const MAX_CELLS = 2 ** 24;
/** Deflate can make no more than this many bytes of one. */
const MAX_DEFLATE_RATIO = 1032;
/** A spreadsheet keeps no more digits of a number. */
const DIGITS = 15;

/** `name` may be left out if only one visible sheet holds data. */
export async function readSheet(bytes: Uint8Array, name?: string): Promise<Iterable<Uint8Array>> {
  const sheet = await chooseSheet(bytes, name);
  for (const [place, { formula, value }] of sheet.cells ?? []) {
    const [y, x] = place.split(',').map(Number);
    if (formula !== undefined && value === null)
      throw new InputError(
        'this formula was saved without its result; save it from a spreadsheet',
        y + 1,
        x + 1,
      );
  }
  fillMergedCells(sheet);
  return linesOf(sheet.rows);
}

/** An old workbook and an encrypted one have the same container, whose streams are named in UTF-16. */
export function whyNotXlsx(bytes: Buffer): string {
  return bytes.includes('EncryptedPackage', 'utf16le')
    ? 'this workbook is encrypted; save a copy without its password'
    : 'this is an old .xls workbook, or another old Office file; save it as .xlsx or as CSV';
}

async function chooseSheet(bytes: Uint8Array, name?: string): Promise<Sheet> {
  const names: string[] = [];
  const sheets = await readSheets(bytes, (sheet) => {
    names.push(quote(sheet.name));
    return name === undefined
      ? !sheet.hidden && !sheet.veryHidden
      : sheet.name.toLowerCase() === name.toLowerCase();
  });
  const filled = sheets.filter(({ rows }) => rows.some((row) => row.some(isFilled)));
  if (filled.length === 1) return filled[0];
  const found = `${filled.length > 1 ? 'several' : 'no'} visible sheets hold data`;
  const cause = name === undefined ? found : `no sheet ${quote(name)} holds data`;
  throw new InputError(`${cause}; choose one of ${names.join(', ')} by ending the file's name in #NAME`);
}

async function readSheets(bytes: Uint8Array, isWanted: ReadOptions['sheets']): Promise<Sheet[]> {
  try {
    checkArchive(bytes);
    // Loaded here, since most runs do not need it.
    const { readXlsx } = require('hucre/xlsx') as typeof import('hucre/xlsx');
    return (await readXlsx(bytes, { sheets: isWanted })).sheets;
  } catch (error) {
    if (error instanceof InputError || 'requireStack' in (error as Error)) throw error;
    const cause = printable((error as Error).message.split('. ')[0]);
    throw new InputError(`this workbook is damaged, or too large to read (${cause}); save it again`);
  }
}

/** No entry is unpacked past the size that it has in the archive's directory, unless that is 0. */
function checkArchive(bytes: Uint8Array): void {
  const { unzipSync } = require('fflate') as typeof import('fflate');
  let [total, isWorkbook] = [0, false];
  const sheets = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      total += originalSize || size * MAX_DEFLATE_RATIO;
      if (total > MAX_UNPACKED_BYTES)
        throw pastLimit('this workbook unpacks to more than the limit of 64 MiB');
      isWorkbook ||= /(^|\/)workbook\.xml$/i.test(name);
      return /worksheets\/[^/]+\.xml$/.test(name);
    },
  });
  if (!isWorkbook)
    throw new InputError('this zip archive is no .xlsx workbook; save it as .xlsx or as CSV, or unpack it');
  if (Object.values(sheets).reduce((sum, xml) => sum + countSpannedCells(xml), 0) > MAX_CELLS)
    throw pastLimit('the rows of this workbook span more than the limit of 2^24 cells');
}

/** A row takes memory for every column up to its last cell, even if that one is empty and only has a style. */
function countSpannedCells(xml: Uint8Array): number {
  const text = Buffer.from(xml.buffer, xml.byteOffset, xml.length).toString('latin1');
  let [count, row, width] = [0, '', 0];
  for (const [, letters, digits] of text.matchAll(/ r="([A-Z]+)(\d+)"/g)) {
    const column = [...letters].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0);
    count += digits === row ? Math.max(column - width, 0) : column;
    [row, width] = [digits, column];
  }
  return count;
}

function pastLimit(cause: string): InputError {
  return new InputError(`${cause}; delete what is not used, or save the sheet as CSV`);
}

function fillMergedCells({ rows, merges = [] }: Sheet): void {
  let count = 0;
  for (const { startRow, startCol, endRow, endCol } of merges) {
    const value = rows[startRow]?.[startCol];
    if (!isFilled(value)) continue;
    count += (endRow - startRow + 1) * (endCol - startCol + 1);
    if (count > MAX_CELLS) throw pastLimit('this sheet merges more than the limit of 2^24 cells');
    for (let y = startRow; y <= endRow; y++) {
      rows[y] ??= [];
      for (let x = startCol; x <= endCol; x++) rows[y][x] = value;
    }
  }
}

/** The sheet ends with the last row and column that hold a value. A cell that only has a style does not count. */
function* linesOf(rows: CellValue[][]): Generator<Uint8Array> {
  const widths = rows.map((row) => row.findLastIndex(isFilled) + 1);
  const width = widths.reduce((widest, next) => Math.max(widest, next));
  for (const row of rows.slice(0, widths.findLastIndex(Boolean) + 1))
    yield Buffer.from(`${Array.from({ length: width }, (_, x) => csvCell(textOf(row[x]))).join()}\n`);
}

function isFilled(value: CellValue | undefined): boolean {
  return (value ?? '') !== '';
}

/** A number that may have lost digits keeps its exponent, so that it cannot pass for the name of an order. */
function textOf(value: CellValue | undefined): string {
  if (value instanceof Date) return value.toJSON()?.replace(/(T00:00:00)?(\.000)?Z$/, '') ?? '####';
  if (typeof value !== 'number') return `${value ?? ''}`.replace(/\s*[\r\n]\s*/g, ' ');
  return Math.abs(value) < 10 ** DIGITS
    ? `${Number(value.toPrecision(DIGITS))}`
    : value.toExponential(DIGITS - 1);
}
