// Reads a file. To the grammar of a puzzle it adds a title, runs of tidy puzzles, shapes that could be read in two
// ways, and going on after a bad puzzle.
import { InputError, quote } from '../../puzzle/errors.js';
import { JUDGE, KINDS } from '../../puzzle/limits.js';
import type { Builder } from '../builder.js';
import { readJsonLine } from '../json/json-lines.js';
import { takeTidyJsonLine } from '../json/tidy-json.js';
import type { Chunk } from './context.js';
import { isShortNumber, type LineKind } from './line-kinds.js';
import { type Lines, NOT_UTF8 } from './lines.js';
import { PuzzleReader } from './puzzle-reader.js';
import { mostRowsAfter, skipRow } from './skipping.js';
import { holdsRow, mayBeMistypedRow, mayBeTitle } from './title.js';

const ONE_ROW =
  'a puzzle one row high is ambiguous here: remove the empty lines between rows, or add a header';
const ROW_IN_TITLE =
  'this line holds a row, so it is no title; leave only the row on it, or add a header under it';
const JOINED_BOARDS = 'put an empty line between boards, or a header (WIDTH HEIGHT) above one tall board';

export function readChunk(
  { bytes, context, ending }: Chunk<ArrayBufferLike>,
  builder: Builder,
): ReturnType<Reader['readAll']> {
  return new Reader(builder, context).readAll(bytes, ending);
}

export class Reader extends PuzzleReader {
  private title?: { text: string; line: number };

  /** Whether `context.form` holds for all the lines so far, and none of them may yet turn out to be a header. */
  get knowsForm(): boolean {
    return this.undecided.length === 0;
  }

  /** Whether `context` is all that another reader would need to go on from here. */
  get isAtCut(): boolean {
    const holdsLines = this.numbers !== undefined || this.undecided.length > 0 || this.document !== undefined;
    return this.state === 'between' && !holdsLines && !(this.title && this.context.isFirst);
  }

  protected override end(ending: Chunk['ending']): void {
    const { title, draft } = this;
    if (ending === 'limit') {
      this.fail(
        new InputError('no puzzle from here on ends within the limit of 256 MiB', Math.max(draft.line, 1)),
      );
      return;
    }
    super.end(ending);
    if (!title || !this.context.isFirst) return;
    const onlyTitle = `there is no ${KINDS[draft.reading.kind].noun} in the input, only the title ${quote(title.text.trim())}`;
    this.fail(new InputError(title.text.includes('\ufffd') ? NOT_UTF8 : onlyTitle, title.line));
  }

  protected override takeTidyLines(lines: Lines): boolean {
    const { context, state } = this;
    if (this.undecided.length > 0) return false;
    if (lines.endingAt(lines.at) !== 0) {
      lines.pass(lines.at);
      this.readEmptyLine(lines.number, false);
      return true;
    }
    if (context.form === 'json') return takeTidyJsonLine(lines, this.draft);
    if (state === 'rows') return this.takeTidyRows(lines);
    if (state === 'held') return false;
    if (context.form === 'judge') return this.takeTidyPuzzles(lines, true);

    // Any other line may be a title or JSON, or may belong to a header or to a bad puzzle.
    const opensBarePuzzle = context.form === 'bare' && !context.mayBeJson && !context.isSkipping;
    if (!opensBarePuzzle) return false;
    if (this.takeTidyPuzzles(lines, false)) return true;
    if (this.draft.reading.tiles.hasDigit) return false;
    this.draft.begin(lines.number + 1);
    return this.takeTidyRows(lines);
  }

  /** Takes a run of whole small puzzles. */
  private takeTidyPuzzles(lines: Lines, hasHeaders: boolean): boolean {
    const { context, draft } = this;
    const { kind, roundTrip = false, stateBfs, tiles, rules, inOrder, onMap } = draft.reading;
    // The kernel knows only plain puzzles, and not the limit of state-bfs.
    if (stateBfs || tiles.hasRules || rules || inOrder || onMap) return false;
    const packer = draft.openPacker();
    const wordCount = packer.packPuzzles?.(lines.at, hasHeaders, kind === 'clean', roundTrip);
    if (!wordCount) return false;
    const { line, height } = this.builder.addRecords(packer.words.subarray(0, wordCount), lines.number + 1);
    lines.at += packer.words[wordCount];
    lines.number = line - 1;
    context.isFirst = context.mayBeJson = context.isSkipping = context.isUnderEmptyCells = false;
    context.lastHeight = hasHeaders ? height : 0;
    return true;
  }

  protected override readJsonObject(bytes: Uint8Array, text: string, line: number): void {
    readJsonLine(bytes, text, line, this.draft);
  }

  protected override readContent(text: string, kind: LineKind, line: number, bytes?: Uint8Array): void {
    if (bytes && kind === 'row' && this.isTitle(text)) {
      this.title = { text, line };
      return;
    }
    if (this.context.form === 'unknown') {
      this.context.form = 'bare'; // so that a title which is refused spoils the rows under it
      this.skipTitle(kind === 'row' ? text : undefined, line);
    }
    super.readContent(text, kind, line, bytes);
  }

  /** Only the first line that is not empty can be a title. */
  private isTitle(text: string): boolean {
    return this.context.form === 'unknown' && !this.title && mayBeTitle(text, this.draft.reading.tiles);
  }

  /** Decides on the title once the next line has come, which may be a first row. */
  private skipTitle(firstRow: string | undefined, line: number): void {
    const { title, draft } = this;
    const { tiles } = draft.reading;
    if (!title) return;
    if (firstRow !== undefined) {
      this.context.rowsToSkip = mostRowsAfter(firstRow, false, this.context, draft);
      if (holdsRow(title.text, firstRow, tiles)) throw new InputError(ROW_IN_TITLE, title.line);
      // Read as a row, it gets the error that names its mistake.
      if (title.line === line - 1 && mayBeMistypedRow(title.text, firstRow, tiles))
        this.readRow(title.text, 'row', title.line);
    }
    const message = `skipped the title ${quote(title.text.trim())}`;
    this.builder.remark({ type: 'note', message, line: title.line });
  }

  protected override readRow(text: string, kind: LineKind, line: number): void {
    const { context, draft } = this;
    if (context.isSkipping) {
      skipRow(text, kind, line, context, draft);
      return;
    }
    if (this.state === 'held') this.closePuzzle('rows');
    // After a number or JSON, any row may be of another puzzle.
    const looksLikeRow = kind !== 'json' && !isShortNumber(text);
    context.rowsToSkip = looksLikeRow ? mostRowsAfter(text, this.state === 'rows', context, draft) : 0;
    super.readRow(text, kind, line);
  }

  protected override refuseLongLine(bytes: Uint8Array, line: number): void {
    try {
      super.refuseLongLine(bytes, line);
    } catch (error) {
      this.context.rowsToSkip = mostRowsAfter('', this.state === 'rows', this.context, this.draft);
      throw error;
    }
  }

  protected override refuseAmbiguousShape(isLast: boolean): void {
    const { height, line } = this.draft;
    const isAlone = this.context.isFirst && isLast;
    if (height === 1 && !isAlone) throw new InputError(ONE_ROW, line);
    if (this.mayBeJoinedBoards() && height % JUDGE.boardSide === 0) {
      throw new InputError(
        `this board is 5 wide and ${height} high, like judge files joined: ${JOINED_BOARDS}`,
        line,
      );
    }
  }

  private mayBeJoinedBoards(): boolean {
    const { width, height, statedHeight, reading } = this.draft;
    const isBareBoard = reading.kind === 'gather' && statedHeight === 0;
    return isBareBoard && width === JUDGE.boardSide && height > JUDGE.boardSide;
  }

  protected override fail(error: unknown): void {
    const { draft } = this;
    // Judge files joined by `cat` may pass a limit before their height shows what they are.
    const isFull = draft.height === KINDS.gather.maxSide || draft.markCount === KINDS.gather.maxMarks;
    if (error instanceof InputError && this.state === 'rows' && isFull && this.mayBeJoinedBoards()) {
      error.message += `; if these are judge files joined, ${JOINED_BOARDS}`;
    }
    super.fail(error);
  }
}
