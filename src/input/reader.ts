// Bytes to puzzles: the one reader behind every entry point. docs/input.md gives its grammar.
import { InputError, plural, quote } from '../puzzle/errors.js';
import type { Floor } from '../puzzle/floor.js';
import { exceededLimit, JUDGE, KINDS } from '../puzzle/limits.js';
import { Builder, type Item } from './builder.js';
import { Draft } from './draft.js';
import { readJsonLine } from './json-lines.js';
import { classifyLine, isTitle } from './line-kinds.js';
import { LINE_TOO_LONG, LineJoiner, Lines } from './lines.js';
import { planesOf } from './planes.js';
import type { Rules } from './rules.js';
import { takeEmptyLine, takeHeader, takeRows } from './tidy.js';
import { takeRooms } from './tidy-rooms.js';

export interface ReaderOptions {
  /** Read on after a failure. */
  keepGoing?: boolean;
  /** The text is one puzzle, so it has no title and nothing in it is ambiguous. */
  isSingle?: boolean;
  /** The input is JSON Lines of points on this map. */
  map?: Floor;
}

const ONE_ROW =
  'a puzzle one row high is ambiguous here: remove the empty lines between rows, or add a header';
const JOINED_BOARDS = 'put an empty line between boards, or a header (WIDTH HEIGHT) above one tall board';

export class Reader {
  private readonly builder: Builder;
  private readonly draft: Draft;
  private readonly joiner = new LineJoiner();
  private readonly headerSize = new Int32Array(2);

  private form?: 'judge' | 'bare' | 'json';
  /**
   * `held`: a bare puzzle of one row has ended, and is valid only if nothing follows.
   * `skipping`: the rest of a bad puzzle is passed over.
   */
  private state: 'between' | 'rows' | 'held' | 'skipping' | 'stopped' = 'between';
  private title?: { text: string; line: number };
  private lineCount = 0;

  constructor(
    private readonly rules: Rules,
    private readonly options: ReaderOptions = {},
  ) {
    this.builder = new Builder(rules);
    this.draft = new Draft(rules);
    if (options.map) this.form = 'json';
  }

  /** Whether some rows of a puzzle have been read, and not yet its end. */
  get isInPuzzle(): boolean {
    return this.state === 'rows';
  }

  /** Returns what this chunk completes. The chunk may then be reused, and the next call reuses the batches. */
  push(chunk: Uint8Array): Item[] {
    for (const run of this.joiner.push(chunk)) {
      if (run !== LINE_TOO_LONG) this.readLines(run);
      else this.refuseLongLine();
    }
    return this.builder.take();
  }

  end(): Item[] {
    for (const run of this.joiner.end()) this.readLines(run);
    this.closePuzzle('the input ends');
    if (this.title && this.builder.count === 0) {
      const { text, line } = this.title;
      const { noun } = KINDS[this.rules.kind];
      this.fail(
        new InputError(`there is no ${noun} in the input, only the title ${quote(text.trim())}`, line),
      );
    }
    return this.builder.take();
  }

  private readLines(bytes: Uint8Array): void {
    const planes = this.form === 'json' ? undefined : planesOf(bytes, this.rules.tiles);
    const lines = new Lines(bytes, this.lineCount, planes);
    while (lines.at < bytes.length && this.state !== 'stopped') {
      try {
        if (!this.takeShortcut(lines)) this.readLine(lines.takeText(), lines.number);
      } catch (error) {
        this.fail(error);
      }
    }
    this.lineCount = lines.number;
  }

  private takeShortcut(lines: Lines): boolean {
    const { draft, form, state, headerSize } = this;
    const mayBeHeader = form === 'judge' || (!form && !this.rules.tiles.hasDigit);
    const { maxSide } = KINDS[this.rules.kind];
    if (mayBeHeader && state === 'between' && takeRooms(lines, draft, this.builder)) {
      this.form = 'judge';
    } else if (mayBeHeader && state === 'between' && takeHeader(lines, headerSize)) {
      this.readHeader(headerSize[0], headerSize[1], lines.number);
    } else if (state === 'rows' && takeRows(lines, draft, draft.statedHeight || maxSide)) {
      if (draft.height === draft.statedHeight) this.finishPuzzle();
    } else if (takeEmptyLine(lines)) {
      this.readEmptyLine();
    } else if (form === 'bare' && state === 'between') {
      draft.begin(lines.number + 1, lines.peekLength());
      if (draft.width > maxSide || !takeRows(lines, draft, maxSide)) return false;
      this.state = 'rows';
    } else return false;
    return true;
  }

  private readLine(text: string, line: number): void {
    const kind = classifyLine(text, this.rules.tiles);
    // A first line that was bad tells nothing of the form.
    const isUndecided = !this.form || (this.state === 'skipping' && this.builder.count === 1);
    if (kind === 'empty') this.readEmptyLine();
    else if (this.form === 'json' || (kind === 'json' && isUndecided)) {
      this.form = 'json';
      this.state = 'between';
      if (!readJsonLine(text, line, this.draft, this.builder, this.options.map)) this.recover('between');
    } else if (typeof kind === 'object') this.readHeader(kind.width, kind.height, line);
    else if (this.form || this.title || this.options.isSingle || !isTitle(text, this.rules.tiles)) {
      this.readRow(text, line);
    } else this.title = { text, line };
  }

  private readEmptyLine(): void {
    if (this.form !== 'bare') return;
    if (this.state === 'skipping') this.state = 'between';
    if (this.state !== 'rows') return;
    if (this.draft.height === 1 && this.builder.count === 0) this.state = 'held';
    else this.closePuzzle();
  }

  private readHeader(width: number, height: number, line: number): void {
    const closesBatch = width === 0 && height === 0;
    this.closePuzzle(closesBatch ? '"0 0" closes the batch' : 'the next header comes', !closesBatch);
    if (this.state === 'stopped') return;
    this.form = 'judge';
    this.state = 'between';
    if (closesBatch) return;
    if (width === 0 || height === 0) {
      throw new InputError('the width and the height must be at least 1; only "0 0" closes a batch', line);
    }
    const problem = exceededLimit(this.rules.kind, width, height, 0);
    if (problem) throw new InputError(problem, line);
    this.draft.begin(line, width, height);
    this.state = 'rows';
  }

  private readRow(text: string, line: number): void {
    const { draft, title } = this;
    if (!this.form) {
      this.form = 'bare';
      // Above a row of its own length, it was no title but a first row with a mistake in it.
      if (title?.line === line - 1 && [...title.text.trim()].length === [...text.trim()].length) {
        this.readRow(title.text, title.line);
      }
    }
    if (this.state === 'held') this.closePuzzle(undefined, true);
    if (this.state === 'between') {
      if (this.form === 'judge') throw new InputError(this.describeStrayLine(text), line);
      draft.begin(line);
      this.state = 'rows';
    }
    if (this.state !== 'rows') return;
    draft.addRow(text, line);
    if (draft.height === draft.statedHeight) this.finishPuzzle();
  }

  private describeStrayLine(text: string): string {
    const { line, statedHeight, height } = this.draft;
    const expected = `a header (WIDTH HEIGHT) was expected, not ${quote(text.trim())}`;
    if (line === 0 || height !== statedHeight || !this.rules.tiles.has(text.trim()[0])) return expected;
    return `${expected}; the header on line ${line} asks for only ${plural(height, 'row')}`;
  }

  /** Ends the puzzle in hand, if there is one, because of `event`. */
  private closePuzzle(event?: string, hasSequel = false): void {
    if (this.state !== 'rows' && this.state !== 'held') return;
    const { height, statedHeight, line } = this.draft;
    try {
      if (statedHeight > 0) throw new InputError(`${event} after ${height} of ${statedHeight} rows`, line);
      if (height === 1 && !this.options.isSingle && (hasSequel || this.builder.count > 0)) {
        throw new InputError(ONE_ROW, line);
      }
      if (this.mayBeJoinedBoards() && height % JUDGE.boardSide === 0) {
        throw new InputError(
          `this board is 5 wide and ${height} high, like judge files joined: ${JOINED_BOARDS}`,
          line,
        );
      }
      this.finishPuzzle();
    } catch (error) {
      this.builder.fail(error);
      this.recover('between');
    }
  }

  private mayBeJoinedBoards(): boolean {
    const { width, height, statedHeight } = this.draft;
    const isBareBoard = this.rules.kind === 'gather' && statedHeight === 0 && !this.options.isSingle;
    return isBareBoard && width === JUDGE.boardSide && height > JUDGE.boardSide;
  }

  private finishPuzzle(): void {
    this.state = 'between';
    this.draft.finish(this.builder);
  }

  private refuseLongLine(): void {
    this.lineCount++;
    if (this.state === 'held') this.closePuzzle(undefined, true);
    if (this.state === 'stopped' || this.state === 'skipping') return;
    this.fail(new InputError(LINE_TOO_LONG, this.lineCount));
  }

  private fail(error: unknown): void {
    // Judge files joined by `cat` soon pass a limit, before their height can give them away.
    const { height, markCount } = this.draft;
    const isFull = height === KINDS.gather.maxSide || markCount === KINDS.gather.maxMarks;
    if (error instanceof InputError && this.state === 'rows' && isFull && this.mayBeJoinedBoards()) {
      error.message += `; if these are judge files joined, ${JOINED_BOARDS}`;
    }
    this.builder.fail(error);
    this.recover(this.form === 'judge' || this.form === 'bare' ? 'skipping' : 'between');
  }

  private recover(state: 'between' | 'skipping'): void {
    this.state = this.options.keepGoing ? state : 'stopped';
  }
}
