// Cuts lines into frames. It decides where each puzzle begins and ends, as docs/input.md describes, and reports no
// errors. So a bad puzzle is framed like a good one, and reading can always go on at the next frame.

import type { Size } from '../../puzzle/grid.js';
import { KINDS, MAX_LINE_BYTES } from '../../puzzle/limits.js';
import { UNKNOWN_TILE } from '../../puzzle/tile.js';
import { breaksOff, depthChangeOf, opensDocument } from '../json/document.js';
import type { Reading } from '../reading.js';
import type { GridBuilder } from '../rows/grid-builder.js';
import { PackerCache } from '../rows/packer-cache.js';
import { fitsWidth, holdsOnlyTiles, mayOverhang, type TextRow, widthOf } from '../rows/row-text.js';
import { type Context, FILE_START, type Follower, Frame } from './frame.js';
import { classifyLine, isEmpty, isNumeric, type LineKind, lineText } from './line-kinds.js';
import { isLineEnd, LINE_TOO_LONG, Lines, markedTextOf, textOf } from './lines.js';
import { countSides, MAX_HEADER_LINES } from './lone-numbers.js';
import { isRowByte, mayBeRow, peekForRows } from './numeric-rows.js';
import { packAhead } from './pack-frame.js';
import { mayBeTitle } from './title.js';

const SPACE = 0x20;
/** Of a line that is past the limit, only this much is decoded. */
const LONG_LINE_HEAD = 64;
/** Rows have a limit of their own. This one ends a frame of endless empty lines or lone numbers. */
const MAX_FRAME_LINES = 100_000;
const TOO_MANY_LINES = 'this puzzle does not end within the limit of 100,000 lines';
const DOCUMENT_TOO_LONG = 'JSON that is not one object to a line may have 32 MiB; write one object to a line';

/** The frames of a whole file. */
export function* framesOf(bytes: Uint8Array, reading: Reading): Generator<Frame> {
  const framer = new Framer(new Lines(bytes), FILE_START, reading);
  for (let frame = framer.next('end'); frame; frame = framer.next('end')) yield frame;
}

export class Framer {
  readonly context: Context;
  /** How far the bytes have been looked at to tell a header from a row. A cut before this could change that choice. */
  peekedTo = 0;

  private readonly packers: PackerCache;
  private frame = new Frame();
  /** An empty line has ended the rows, but what they mean depends on what follows. */
  private awaitsFollower = false;
  /** The frame's lines, where a run of rows counts as one. */
  private lineCount = 0;
  /** For a JSON document: its first byte, and its open brackets. */
  private documentStart = 0;
  private depth = 0;

  /** `grid` is given each run of rows as soon as the kernel has packed it. */
  constructor(
    readonly lines: Lines,
    context: Context,
    private readonly reading: Reading,
    private readonly grid?: GridBuilder,
  ) {
    this.packers = grid?.packers ?? new PackerCache(reading);
    this.context = { ...context };
    // Queries on a map, claims, and lines with keys to keep are JSON whatever they look like.
    if (context.isFirst && (reading.map || reading.claims || reading.keptKeys))
      this.context.form = 'document';
  }

  get isBetweenFrames(): boolean {
    return this.frame.isEmpty && !this.frame.title;
  }

  /** Takes a line or a run of rows, and returns the frame that this ends, if any. */
  step(): Frame | undefined {
    const { lines, context, frame } = this;
    const isJson = context.form === 'json' || context.form === 'document';
    if (frame.type === 'document') return this.takeDocumentLines();
    if (!isJson && this.takeRowRun()) return this.closeIfFull();

    const { at } = lines;
    const bytes = lines.takeLine();
    const isTooLong = bytes.length > MAX_LINE_BYTES;
    const text = lineText(isTooLong ? bytes.subarray(0, LONG_LINE_HEAD) : bytes, this.reading.tiles);
    const kind = this.kindOf(text, isTooLong);
    if (isEmpty(kind)) return this.takeEmptyLine(kind) ?? this.closeIfFull();

    const follower = frame.isEmpty ? undefined : this.asFollower(kind);
    if (follower) {
      lines.putBack(at);
      if (isNumeric(kind)) context.form = 'judge'; // so that the line is taken as a header next, too
      return this.close(follower);
    }
    if (isTooLong) frame.excess = LINE_TOO_LONG;
    if (isJson || (kind === 'json' && context.mayBeJson)) return this.takeJson(text, at);
    if (isNumeric(kind)) this.takeHeader(kind);
    else if (kind === 'row' && !isTooLong && this.isTitle(text)) frame.title = { text, line: lines.number };
    else this.takeRow(text);
    return this.closeIfFull();
  }

  /** The next frame, where no more lines will come. `follower` is what follows the lines. */
  next(follower: Follower): Frame | undefined {
    while (this.lines.areLeft) {
      const frame = this.step();
      if (frame) return frame;
    }
    return this.isBetweenFrames ? undefined : this.close(follower);
  }

  /** What the line is in this place. It is numeric only if it is a header. */
  private kindOf(text: string, isTooLong: boolean): LineKind {
    const { frame, context, reading } = this;
    const kind = classifyLine(text, reading.tiles);
    if (reading.keptKeys && text.trim()) return 'json';
    if (isTooLong && kind !== 'json') return 'row';
    if (!isNumeric(kind)) return kind;

    const { size } = frame;
    if (!size && (frame.height === 0 || this.awaitsFollower)) {
      if (context.form !== 'bare' || context.isInBadPuzzle || !mayBeRow(text, reading.tiles)) return kind;
      const { areRows, end } = peekForRows(text, kind, this.lines, reading);
      this.peekedTo = Math.max(this.peekedTo, end);
      return areRows ? 'row' : kind;
    }
    const widths = size && frame.height === 0 ? [size.width, size.height] : [frame.width];
    const fits = !frame.isUneven && widths.some((width) => fitsWidth(text, width, reading.tiles));
    if (fits && mayBeRow(text, reading.tiles)) return 'row';
    // Among a grid's rows, a lone number is a mistyped row, unless the grid has such a header itself.
    return typeof kind === 'number' && frame.type === 'grid' && frame.numbers.length === 0 ? 'row' : kind;
  }

  /** Gives nothing if the line belongs to the frame in hand. */
  private asFollower(kind: LineKind): Follower | undefined {
    const { frame } = this;
    if (kind === 'json' && this.context.mayBeJson) return 'json';
    if (typeof kind === 'object') return kind.width + kind.height === 0 ? 'closing header' : 'size';
    if (typeof kind !== 'number') return this.awaitsFollower ? 'rows' : undefined;
    if (frame.height === 0) return undefined;
    return kind === 0 ? 'closing header' : 'number';
  }

  private takeEmptyLine(kind: 'empty' | 'empty cells'): Frame | undefined {
    const { frame, context } = this;
    // Under a header that has a size, empty lines mean nothing.
    if (context.form !== 'bare' || frame.numbers.length > 1) return undefined;
    context.isInBadPuzzle = false;
    context.isUnderEmptyCells = kind === 'empty cells';
    if (frame.height === 0 || this.awaitsFollower) return undefined;
    if (context.isUnderEmptyCells) frame.emptyCellsLine ??= this.lines.number;
    this.awaitsFollower =
      frame.numbers.length > 0
        ? countSides(frame.numbers, frame) === 0
        : frame.height === 1 && context.isFirst;
    return this.awaitsFollower ? undefined : this.close('anything');
  }

  private isTitle(text: string): boolean {
    const { form, isFirst, isLone } = this.context;
    return (
      isFirst && !isLone && form === 'bare' && this.isBetweenFrames && mayBeTitle(text, this.reading.tiles)
    );
  }

  /** "0 0" and "0" close a batch, and are part of no frame. */
  private takeHeader(header: number | Size): void {
    const { frame, context } = this;
    context.form = typeof header === 'number' ? 'bare' : 'judge';
    context.isInBadPuzzle = context.isUnderEmptyCells = false;
    if (frame.isEmpty && (typeof header === 'number' ? header : header.width + header.height) === 0) return;
    frame.headerLine ||= this.lines.number;
    if (typeof header === 'object') {
      frame.size = header;
      frame.width = header.width;
    } else if (frame.numbers.length <= MAX_HEADER_LINES) frame.numbers.push(header);
  }

  /** The fast path for `takeRow`. Returns false if the kernel takes no row. */
  private takeRowRun(): boolean {
    const { frame, lines, reading } = this;
    const { at, bytes } = lines;
    // The kernel would pack every line of this length before it found that the first is no row.
    if (reading.tiles.ofFastByte[bytes[at]] === UNKNOWN_TILE) return false;
    const setsWidth = frame.height === 0 && !frame.size;
    const mayBeHeader = setsWidth && reading.tiles.hasDigit && !isRowByte(bytes[at], reading.tiles);
    if (this.awaitsFollower || frame.isUneven || mayBeHeader) return false;
    const width = setsWidth ? lines.peekLength() : frame.width;
    const { maxSide } = KINDS[reading.kind];
    // A row that sets the width loses the blanks at its end.
    if (width === 0 || width > maxSide || (setsWidth && bytes[at + width - 1] === SPACE)) return false;
    const gap = lines.endingAt(at + width);
    const count = gap && this.packers.packRows(bytes, at, width, this.maxHeight - frame.height, gap);
    if (count === 0) return false;

    if (frame.height === 0) this.beginRows(width, lines.number + 1);
    frame.rows.push({ line: lines.number + 1, at, count, gap });
    frame.height += count;
    this.context.mayBeJson = false;
    lines.passRows(count, width, gap);
    if (this.grid) packAhead(frame, bytes, this.grid);
    return true;
  }

  private takeRow(text: string): void {
    const { frame, context, lines } = this;
    const { tiles } = this.reading;
    const { size } = frame;
    if (frame.height === 0) {
      const isTurned = size && !fitsWidth(text, size.width, tiles) && fitsWidth(text, size.height, tiles);
      if (isTurned) frame.size = { width: size.height, height: size.width };
      this.beginRows(frame.size?.width ?? widthOf(text, tiles), lines.number);
    }
    frame.rows.push({ text, line: lines.number });
    frame.height++;
    frame.isUneven ||= !fitsWidth(text, frame.width, tiles);
    context.mayBeJson &&= !holdsOnlyTiles(text, tiles);
  }

  private beginRows(width: number, line: number): void {
    const { frame, context } = this;
    frame.width = width;
    if (context.isInBadPuzzle) frame.type = 'rest';
    else if (context.form === 'judge' && !frame.size) frame.type = 'stray';
    if (context.isUnderEmptyCells) frame.emptyCellsLine = line - 1;
  }

  /** One row past the limit is enough to refuse a puzzle, so no frame grows without bound. */
  private get maxHeight(): number {
    return Math.min(this.frame.size?.height || Infinity, KINDS[this.reading.kind].maxSide + 1);
  }

  private closeIfFull(): Frame | undefined {
    const { frame, reading } = this;
    if (!this.isBetweenFrames && ++this.lineCount > MAX_FRAME_LINES) frame.excess ??= TOO_MANY_LINES;
    if (frame.height < this.maxHeight && !frame.excess) return undefined;
    const isCutShort = frame.excess !== undefined || frame.height !== frame.size?.height;
    this.context.isInBadPuzzle = isCutShort || (frame.isUneven && !mayOverhang(reading.tiles));
    return this.close('anything');
  }

  /** The first line of JSON that opens no document shows that the file is JSON Lines. */
  private takeJson(text: string, start: number): Frame | undefined {
    const { frame, context, lines } = this;
    frame.type = context.form = context.form !== 'json' && opensDocument(text) ? 'document' : 'json';
    context.mayBeJson = false;
    frame.rows.push({ text, line: lines.number });
    frame.height = 1;
    this.documentStart = start;
    this.depth = frame.type === 'document' && !frame.excess ? depthChangeOf(lines.bytes, start, lines.at) : 0;
    return this.depth > 0 ? undefined : this.close('anything');
  }

  private takeDocumentLines(): Frame | undefined {
    const { frame, lines } = this;
    const { bytes } = lines;
    while (this.depth > 0 && lines.areLeft) {
      const { at } = lines;
      const end = at + lines.peekLength();
      const isSecond = end > at && ++frame.height === 2;
      if (isSecond && breaksOff((frame.rows[0] as TextRow).text, textOf(bytes.subarray(at, end)))) break;
      // The splitter drops the rest of a line that is past the limit, so its brackets cannot be counted.
      this.depth = end - at > MAX_LINE_BYTES ? 0 : this.depth + depthChangeOf(bytes, at, end);
      lines.pass(end);
    }
    return this.depth > 0 && !lines.areLeft ? undefined : this.close('anything');
  }

  /** Puts the whole text of the document in place of its first line. */
  private decodeDocument(): void {
    const { frame, lines } = this;
    let end = Math.min(lines.at, lines.bytes.length);
    while (isLineEnd(lines.bytes[end - 1])) end--;
    const bytes = lines.bytes.subarray(this.documentStart, end);
    if (frame.excess || bytes.length > MAX_LINE_BYTES) frame.excess = DOCUMENT_TOO_LONG;
    else (frame.rows[0] as TextRow).text = markedTextOf(bytes).replace(/\r\n?/g, '\n');
  }

  private close(follower: Follower): Frame {
    const { frame, context } = this;
    if (frame.type === 'document') this.decodeDocument();
    frame.follower = follower;
    frame.isAlone = context.isFirst && (follower === 'end' || follower === 'closing header');
    context.isFirst = this.awaitsFollower = false;
    this.lineCount = 0;
    this.frame = new Frame();
    return frame;
  }
}
