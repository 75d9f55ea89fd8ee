// Lines to puzzles: the one parser behind every entry point. docs/input.md gives its grammar.
//
// This is all that the text of one puzzle needs. reader.ts adds what only a file has, so a bundle can leave that out.
import { InputError, plural, quote } from '../../puzzle/errors.js';
import { checkLimits, MAX_LINE_BYTES } from '../../puzzle/limits.js';
import type { Builder } from '../builder.js';
import type { Item } from '../items.js';
import { DOCUMENT_TOO_LONG, JsonDocument, opensDocument, opensList, refuseList } from '../json/document.js';
import { readLoneJson } from '../json/json-puzzle.js';
import { Draft } from '../rows/draft.js';
import { type Chunk, type Context, copyOf } from './context.js';
import {
  classifyLine,
  isEmpty,
  isNumeric,
  isShortNumber,
  type LineKind,
  lineText,
  type Size,
} from './line-kinds.js';
import { isGarbled, LINE_TOO_LONG, Lines, NOT_UTF8, textOf } from './lines.js';
import { LoneNumbers, MAX_HEADER_LINES } from './lone-numbers.js';
import { countHeaderLines, countStarts, fitsWidth, mayBeRow, type NumericLine } from './numeric-rows.js';
import { TOLD } from './skipping.js';

export class PuzzleReader {
  readonly context: Context;
  protected readonly draft: Draft;
  /** `held`: bare rows have ended, and what they mean depends on whether more follow. */
  protected state: 'between' | 'rows' | 'held' = 'between';
  /** The header of the puzzle in hand, or of the next, if its numbers stand on lines of their own. */
  protected numbers?: LoneNumbers;
  /** Lines of numbers that may be the next puzzle's header or its first rows. */
  protected undecided: NumericLine[] = [];
  protected document?: JsonDocument;

  constructor(
    protected readonly builder: Builder,
    context: Context,
  ) {
    this.context = copyOf(context);
    this.draft = new Draft(builder);
  }

  /** Reads until the lines end or `goesOn` returns false. It is called before each step, and after the last. */
  read(lines: Lines, goesOn: () => boolean): void {
    this.draft.lookAt(lines.bytes);
    while (goesOn() && lines.areLeft) {
      try {
        if (!this.takeTidyLines(lines)) this.readLine(lines.takeLine(), lines.number);
      } catch (error) {
        this.fail(error);
      }
    }
  }

  /** The items of a piece, in order, and its number of lines. Their words last until the builder's next use. */
  readAll(bytes: Uint8Array, ending: Chunk['ending']): { items: Item[]; lineCount: number } {
    const { builder } = this;
    const lines = new Lines(bytes);
    const goesOn = (): boolean => builder.reading.keepGoing === true || !builder.hasFailure;
    this.read(lines, goesOn);
    if (goesOn()) this.end(ending);
    return { items: builder.take(), lineCount: lines.number };
  }

  protected end(ending: Chunk['ending']): void {
    this.closeDocument();
    this.settleNumericLines();
    this.closePuzzle(ending === 'file' ? 'end' : 'header');
  }

  /** The fast path: does what `readLine` would, straight from the bytes. Returns false if it has taken no line. */
  protected takeTidyLines(lines: Lines): boolean {
    return this.state === 'rows' && this.undecided.length === 0 && this.takeTidyRows(lines);
  }

  /** Takes rows of the puzzle that the draft has begun. */
  protected takeTidyRows(lines: Lines): boolean {
    if (!this.draft.takeTidyLines(lines)) return false;
    this.state = 'rows';
    if (this.draft.isWhole) this.finishPuzzle();
    return true;
  }

  /** The general path, which defines the grammar. */
  private readLine(bytes: Uint8Array, line: number): void {
    if (bytes.length > MAX_LINE_BYTES) {
      this.refuseLongLine(bytes, line);
      return;
    }
    const { tiles } = this.draft.reading;
    const text = lineText(bytes, tiles);
    const kind = classifyLine(text, tiles);
    // Within JSON that is spread over lines, a comma may stand alone.
    if (this.isJson && (!isEmpty(kind) || (this.document && kind === 'empty cells'))) {
      this.readJson(bytes, text, line);
      return;
    }
    if (isNumeric(kind) && mayBeRow(text, tiles)) {
      this.readNumericLine({ text, kind, line });
      return;
    }
    this.settleNumericLines(kind === 'row' ? text : undefined);
    if (isEmpty(kind)) this.readEmptyLine(line, kind === 'empty cells');
    else this.readContent(text, kind, line, bytes);
  }

  /** A line of numbers whose digits are all tiles. */
  private readNumericLine(numeric: NumericLine): void {
    const { text, kind, line } = numeric;
    const { draft, undecided } = this;
    const { tiles } = draft.reading;
    if (this.state === 'rows') {
      const widths = draft.height === 0 && draft.mayTurn ? [draft.width, draft.statedHeight] : [draft.width];
      this.readContent(text, widths.some((width) => fitsWidth(text, width, tiles)) ? 'row' : kind, line);
    } else if (this.context.form === 'judge' && !this.context.isSkipping) this.readContent(text, kind, line);
    else if (undecided.push(numeric) > MAX_HEADER_LINES) this.settleNumericLines(text);
  }

  /** Reads the undecided lines, now that the row under them has come, or it is plain that none will. */
  private settleNumericLines(nextRow?: string): void {
    if (this.undecided.length === 0) return;
    const { tiles, start, onMap } = this.draft.reading;
    const lines = this.undecided.splice(0);
    // With no row under them, they are rows only if they make a room or a map by themselves.
    const mayBeRows =
      nextRow !== undefined || start || onMap || lines.some(({ text }) => countStarts(text, tiles) > 0);
    const headerCount = mayBeRows ? countHeaderLines(lines, nextRow, tiles) : lines.length;
    for (const [index, numeric] of lines.entries()) {
      try {
        this.readContent(numeric.text, index < headerCount ? numeric.kind : 'row', numeric.line);
      } catch (error) {
        this.fail(error);
      }
    }
  }

  /** Reads a line of JSON, a header or a row. It has no `bytes` if it is numbers that were held back. */
  protected readContent(text: string, kind: LineKind, line: number, bytes?: Uint8Array): void {
    const { context } = this;
    if (context.form === 'unknown') context.form = 'bare'; // unless this line turns out to be a header or JSON
    if (bytes && kind === 'json' && context.mayBeJson && this.state === 'between')
      this.readJson(bytes, text, line);
    else if (typeof kind === 'object') this.readSize(kind, line);
    else if (typeof kind === 'number' && this.takesLoneNumber(text)) this.readLoneNumber(kind, line);
    else this.readRow(text, kind, line);
  }

  /** Queries on a map, and claims, are JSON whatever they look like. */
  private get isJson(): boolean {
    const { map, claims } = this.draft.reading;
    return this.context.form === 'json' || this.context.form === 'document' || Boolean(map || claims);
  }

  /** The first line shows whether the file is JSON Lines. */
  private readJson(bytes: Uint8Array, text: string, line: number): void {
    const { context } = this;
    if (context.mayBeJson) {
      this.closePuzzle('header');
      Object.assign(context, { form: 'document', isFirst: false, mayBeJson: false, isSkipping: false });
    }
    if (this.document?.isBrokenBy(text)) this.closeDocument();
    if (context.form === 'document' && !this.document && !opensDocument(text)) context.form = 'json';
    if (context.form === 'json') {
      this.readJsonObject(bytes, text, line);
      return;
    }
    this.document ??= new JsonDocument(line);
    this.document.add(bytes, text, line);
    if (this.document.isWhole) this.closeDocument();
  }

  private closeDocument(): void {
    this.document?.read(this.builder, (bytes, text, line) => this.readJsonObject(bytes, text, line));
    this.document = undefined;
  }

  protected readJsonObject(bytes: Uint8Array, text: string, line: number): void {
    readLoneJson(bytes, text, line, this.draft);
  }

  protected readEmptyLine(line: number, hasCells: boolean): void {
    const { context, draft, numbers } = this;
    context.isUnderEmptyCells = hasCells;
    if (context.rowsToSkip !== TOLD) context.rowsToSkip = 0;
    // Under a header that has a size, empty lines mean nothing.
    if (context.form === 'judge' || (numbers && numbers.values.length > 1)) return;
    context.isSkipping = false;
    if (this.state !== 'rows') return;
    if (hasCells) draft.addEmptyCells(line);
    const isUndecided = numbers ? numbers.countSides(draft) === 0 : draft.height === 1 && context.isFirst;
    if (isUndecided) this.state = 'held';
    else this.closePuzzle('rows');
  }

  private readSize({ width, height }: Size, line: number): void {
    const { context, draft, numbers } = this;
    const closesBatch = width === 0 && height === 0;
    if (this.state === 'between' && numbers?.values.length === 1) {
      this.builder.remark({ type: 'count', count: numbers.values[0], line: numbers.line });
      this.numbers = undefined;
    }
    this.closePuzzle(closesBatch ? 'closing header' : 'header');
    context.form = 'judge';
    context.isSkipping = false;
    context.lastHeight = 0;
    context.rowsToSkip = Math.max(width, height);
    if (closesBatch) return;
    if (width === 0 || height === 0) {
      throw new InputError('the width and the height must be at least 1; only "0 0" closes a batch', line);
    }
    checkLimits(draft.reading.kind, width, height, 0, line);
    draft.begin(line, width, height);
    draft.mayTurn = true;
    this.state = 'rows';
  }

  /** Among rows, a number is a mistyped row, unless the file has shown that it has such headers. */
  private takesLoneNumber(text: string): boolean {
    const { form, isSkipping, rowsToSkip } = this.context;
    return (
      form === 'numbered' ||
      (this.state !== 'rows' && (!isSkipping || rowsToSkip <= 0 || isShortNumber(text)))
    );
  }

  private readLoneNumber(value: number, line: number): void {
    const { context } = this;
    if (this.state !== 'between') this.closePuzzle(value === 0 ? 'closing header' : 'header');
    Object.assign(context, { form: 'numbered', isSkipping: false, isUnderEmptyCells: false });
    if (value === 0 && !this.numbers) return; // it closes a batch, as "0 0" does
    this.numbers ??= new LoneNumbers(line);
    this.numbers.add(value);
  }

  protected readRow(text: string, _kind: LineKind, line: number): void {
    const { context, draft } = this;
    if (this.state === 'held') this.closePuzzle('rows');
    if (this.state === 'between') {
      if (context.form === 'judge') throw new InputError(this.describeStrayLine(text), line);
      if (!this.numbers) context.form = 'bare';
      draft.begin(line);
      if (context.isUnderEmptyCells) draft.addEmptyCells(line - 1);
      this.state = 'rows';
    }
    draft.addRow(text, line);
    if (draft.isWhole) this.finishPuzzle();
  }

  private describeStrayLine(text: string): string {
    const { lastHeight } = this.context;
    if (isGarbled(text)) return NOT_UTF8;
    const expected = `a header (WIDTH HEIGHT) was expected, not ${quote(text.trim())}`;
    if (lastHeight === 0 || !this.draft.reading.tiles.has(text.trim()[0])) return expected;
    return `${expected}; the header above asks for only ${plural(lastHeight, 'row')}`;
  }

  /** Ends the puzzle in hand, if there is one. If it is bad, it has no lines left, so none are skipped. */
  protected closePuzzle(next: 'rows' | 'header' | 'closing header' | 'end'): void {
    const { draft, numbers } = this;
    if (this.state === 'between' && !numbers) return;
    const { height, statedHeight, line } = draft;
    try {
      if (numbers && this.state === 'between') throw numbers.withoutRows();
      draft.checkEmptyCells();
      if (statedHeight > 0) {
        const event = next === 'end' ? 'the input ends' : 'the next header comes';
        throw new InputError(`${event} after ${height} of ${statedHeight} rows`, line);
      }
      if (!numbers?.countSides(draft)) this.refuseAmbiguousShape(next === 'end' || next === 'closing header');
      const count = numbers?.countAbove(draft, next === 'rows');
      if (numbers && count !== undefined) this.builder.remark({ type: 'count', count, line: numbers.line });
      this.finishPuzzle();
    } catch (error) {
      this.state = 'between';
      this.fail(error);
      this.context.isSkipping = false;
    }
  }

  /** For rows whose height no header confirms. A lone puzzle can be read in only one way. */
  protected refuseAmbiguousShape(_isLast: boolean): void {}

  private finishPuzzle(): void {
    const { context, draft } = this;
    this.state = 'between';
    this.numbers = undefined;
    context.rowsToSkip = 0;
    draft.finish();
    context.isFirst = context.mayBeJson = false;
    context.lastHeight = draft.statedHeight;
  }

  protected refuseLongLine(bytes: Uint8Array, line: number): void {
    this.closeDocument();
    this.settleNumericLines();
    if (this.state === 'held') this.closePuzzle('rows');
    if (this.context.isSkipping) return;
    if (opensList(textOf(bytes.subarray(0, 64)))) {
      refuseList(new InputError(DOCUMENT_TOO_LONG), line, this.builder);
      this.context.isFirst = false;
      return;
    }
    throw new InputError(LINE_TOO_LONG, line);
  }

  protected fail(error: unknown): void {
    const { context } = this;
    this.builder.fail(error);
    this.state = 'between';
    this.numbers = undefined;
    context.isFirst = false;
    context.isSkipping = context.form !== 'unknown' && !this.isJson;
  }
}
