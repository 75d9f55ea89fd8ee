// The one reader of tables. Maps, locations and orders all come through it, as rows of cells with their lines.
/// <reference path="./papaparse.d.ts" />
import Papa from 'papaparse/papaparse.min.js';
import { InputError, quote } from '../../puzzle/errors.js';
import { MAX_LINE_BYTES } from '../../puzzle/limits.js';
import { isGarbled, LF, LINE_TOO_LONG, Lines, markedTextOf, textOf } from '../text/lines.js';

/** Delimited text in UTF-8. */
export interface Table {
  /** The whole text, or at least its first HEAD_BYTES. */
  bytes: Uint8Array;
  /** The rest of a table that is too long to be held. */
  rest?: Iterable<Uint8Array>;
  /** The text was made from a workbook's sheet, with commas, and a line for each row. */
  isSheet?: boolean;
}

export interface Row {
  cells: string[];
  line: number;
  /** More than 1 where a quoted cell holds line ends. */
  lineCount: number;
  /** A quote is not closed where its cell ends, so the row is only this line, split at every delimiter. */
  hasStrayQuote: boolean;
}

interface ParsedRows {
  rows: string[][];
  /** The parser's code for what is wrong with the next row's quotes. */
  fault?: string;
}

/** The delimiter and the header must show within this many bytes. */
export const HEAD_BYTES = 2 ** 16;

/** So few rows at a time are gone before a collection comes, and the heap then stays small. */
const PART_BYTES = 2 ** 12;
const MAX_QUOTED_LENGTH = 2 ** 20;
/** `split` is the quickest for a map's long lines, but is slow to start on each short one. */
const LONG_LINE = 100;
const QUOTE = 0x22;
/** Excel takes the delimiter from such a first line, and does not show the line. */
const SEP_LINE = /^"?sep=([^\w\s"]|\t)"?[,;\t ]*(\r|\n|$)/i;

/** The delimiters that a table may have. A cell is more likely to hold a later one as its text. */
export function delimitersOf({ bytes, isSheet }: Table): string[] {
  const stated = isSheet ? ',' : SEP_LINE.exec(textOf(bytes.subarray(0, 64)))?.[1];
  return stated ? [stated] : ['\t', ';', ','];
}

/** With an empty `delimiter` each line is one cell, and quotes mean nothing. */
export function* rowsOf(table: Table, delimiter: string): Generator<Row, void> {
  let line = 1;
  let text = '';
  for (const part of partsOf(table)) {
    if (part.length > MAX_LINE_BYTES) throw new InputError(LINE_TOO_LONG, line);
    text += markedTextOf(part).replace(/\r\n?/g, '\n');
    if (text !== '' && !text.endsWith('\n')) text += '\n';
    if (line === 1 && SEP_LINE.test(text)) text = afterLines(text, line++);

    while (text !== '') {
      const { rows, fault } = parse(text, delimiter);
      const firstLine = line;
      const hasQuotes = text.includes('"');
      for (const cells of rows) {
        const lineCount = hasQuotes ? countLines(cells) : 1;
        yield { cells, line, lineCount, hasStrayQuote: false };
        line += lineCount;
      }
      text = fault ? afterLines(text, line - firstLine) : '';
      const mayCloseLater = fault === 'MissingQuotes' && part.length > 0 && text.length < MAX_QUOTED_LENGTH;
      if (!fault || mayCloseLater) break;
      const cells = text.slice(0, text.indexOf('\n')).split(delimiter);
      yield { cells, line: line++, lineCount: 1, hasStrayQuote: true };
      text = afterLines(text, 1);
    }
  }
}

/** Throws if the row's quotes may hide other rows. `isRow` says whether some cells would be a row by themselves. */
export function checkQuotes(row: Row, delimiter: string, isRow: (cells: string[]) => boolean): void {
  if (row.hasStrayQuote)
    throw new InputError('a quote in this row is not closed where its cell ends', row.line);
  if (row.lineCount === 1 || !swallowsRow(row, delimiter, isRow)) return;
  const remedy = 'remove the stray quote, or type the value in place of a ditto mark';
  throw new InputError(`a quoted cell that begins here has swallowed another row; ${remedy}`, row.line);
}

/**
 * Two ditto marks, or two stray quotes, make one valid cell of all that stands between them. That shows when
 * more of the row's lines would be rows by themselves than the one that any row has. Ditto marks may stand for
 * the very cells that make a line a row, but then their cell begins and ends where other cells would.
 */
function swallowsRow({ cells }: Row, delimiter: string, isRow: (cells: string[]) => boolean): boolean {
  if (cells.some((cell) => liesBetweenDittos(cell, delimiter))) return true;
  const unquoted = cells.map((cell) => (cell.includes('\n') ? cell : cell.replaceAll(delimiter, ' ')));
  const lines = unquoted.join(delimiter).split('\n');
  const areRows = lines.map((line) => isRow(line.split(delimiter)));
  return areRows.slice(1, -1).includes(true) || (areRows[0] && areRows[lines.length - 1]);
}

function liesBetweenDittos(cell: string, delimiter: string): boolean {
  const text = cell.replaceAll(' ', '');
  const ends = [text[0], text[text.length - 1]];
  return (
    text.includes('\n') && ends.includes(delimiter) && ends.every((end) => end === delimiter || end === '\n')
  );
}

/** A cell without stray quotes, and without the marks of no width that come with copied text. */
export function bareCell(cell: string): string {
  return cell.replace(/["\u200b-\u200f\u2060]/g, '').trim();
}

/** The note for a row that is skipped. Text that could not be decoded is not shown. */
export function skipped(noun: string, texts: string[]): string {
  const text = texts.filter(Boolean).join(' ');
  return isGarbled(text) ? `skipped the ${noun}` : `skipped the ${noun} ${quote(text)}`;
}

/** Runs of whole lines. Only the last is empty. Each may be overwritten by the next. */
function* partsOf({ bytes, rest = [] }: Table): Generator<Uint8Array, void> {
  let held = yield* leadingParts(bytes);
  let joined = new Uint8Array(0);
  for (const chunk of rest) {
    if (held.length > MAX_LINE_BYTES) break;
    const length = held.length + chunk.length;
    if (length > joined.length) joined = new Uint8Array(2 * length);
    joined.set(held);
    joined.set(chunk, held.length);
    held = yield* leadingParts(joined.subarray(0, length));
  }
  if (held.length > 0) yield held;
  yield held.subarray(0, 0);
}

/** Returns the last part, whose last line may go on in the next chunk. */
function* leadingParts(bytes: Uint8Array): Generator<Uint8Array, Uint8Array> {
  for (const lines = new Lines(bytes); ; ) {
    const first = lines.at;
    lines.at = Math.min(first + PART_BYTES, bytes.length);
    lines.takeLine();
    if (!lines.areLeft) return bytes.subarray(first);
    yield bytes.subarray(first, lines.at);
  }
}

/** Gives the rows up to the first whose quotes are wrong. `text` ends in a line end. */
function parse(text: string, delimiter: string): ParsedRows {
  if (delimiter === '' || (text.indexOf('\n') > LONG_LINE && !text.includes('"'))) {
    const lines = text.slice(0, -1).split('\n');
    return { rows: lines.map((line) => (delimiter ? line.split(delimiter) : [line])) };
  }
  const rows = splitPlainCells(text, delimiter);
  if (rows) return { rows };
  const tidy = text.includes(' "') ? withoutSpacesBeforeQuotes(text, delimiter) : text;
  const parsed: ParsedRows[] = [];
  Papa.parse(tidy, {
    delimiter,
    newline: '\n',
    // The rows are taken out of the parser's own array, or they would outlive a minor collection as the parser does.
    chunk: ({ data, errors: [error] }) =>
      parsed.push({ rows: data.splice(0).slice(0, error?.row ?? -1), fault: error?.code }),
  });
  return parsed.pop() as ParsedRows;
}

/** The fast path, for text in which no cell needs its quotes. It gives nothing for any other. */
function splitPlainCells(text: string, delimiter: string): string[][] | undefined {
  const mark = delimiter.charCodeAt(0);
  const rows: string[][] = [];
  let cells: string[] = [];
  for (let at = 0, first = 0, quoteCount = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) quoteCount++;
    if (code !== mark && code !== LF) continue;
    if (quoteCount === 0) cells.push(text.slice(first, at));
    else if (quoteCount === 2 && text[first] === '"' && text[at - 1] === '"')
      cells.push(text.slice(first + 1, at - 1));
    else return undefined;
    first = at + 1;
    quoteCount = 0;
    if (code !== LF) continue;
    rows.push(cells);
    cells = [];
  }
  return rows;
}

/** The parser takes a cell as quoted only if the quote is its first character. */
function withoutSpacesBeforeQuotes(text: string, delimiter: string): string {
  const border = `[\\${delimiter}\\n]`;
  return text.replace(new RegExp(`(^|${border}) *("[^"]*(?:""[^"]*)*(?:"(?= *${border})|$))`, 'g'), '$1$2');
}

function countLines(cells: string[]): number {
  let count = 1;
  for (const cell of cells) if (cell.includes('\n')) count += cell.split('\n').length - 1;
  return count;
}

function afterLines(text: string, count: number): string {
  let at = 0;
  for (let line = 0; line < count; line++) at = text.indexOf('\n', at) + 1;
  return text.slice(at);
}
