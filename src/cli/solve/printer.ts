// Prints reports, which reach it in input order. Only it knows where a chunk's lines lie in their file.
import { CountCheck } from '../../input/count-check.js';
import type { Count, Note } from '../../input/items.js';
import { csvHeader, csvRowWithoutStop, withNumbers } from '../../output/csv.js';
import { jsonLine, titleOf } from '../../output/lines.js';
import { addTally, newTally, summaryOfResults, summaryOfVerdicts } from '../../output/summary.js';
import { errorPanel, type Panel, svgDocument } from '../../output/svg.js';
import { bestOf } from '../../puzzle/answers.js';
import { InputError } from '../../puzzle/errors.js';
import { EXIT, graver } from '../exit.js';
import { placeIn } from '../files.js';
import { isOutputClosed, print, warn } from '../stdio.js';
import { clearProgress, type Progress } from '../terminal.js';
import type { Job } from './job.js';
import type { Part, PuzzleError, Report } from './report.js';

const MAX_SVG_PUZZLES = 100;

export class Printer {
  private status: number = EXIT.proven;
  private readonly panels: Panel[] = [];
  private readonly countCheck: CountCheck;
  private readonly tally = newTally();
  private owesCsvHeader: boolean;
  private path = '';
  private linesBefore = 0;
  private puzzlesDone = 0;
  /** What the chunks so far hold. */
  private readonly seen = { itemCount: 0, byteCount: 0 };

  /** `totalBytes` is NaN where a file has no size. */
  constructor(
    private readonly job: Job,
    private readonly progress: Progress,
    private readonly totalBytes: number,
  ) {
    this.countCheck = new CountCheck(job.kind);
    this.owesCsvHeader = job.details.includes('columns');
    if (job.format === 'csv' && !this.owesCsvHeader) print(csvHeader(job.csv));
  }

  /** The first CSV of orders completes the job's layout. No worker has been given the job by then. */
  beginOwnColumns(names: string[]): void {
    const { csv } = this.job;
    if (this.owesCsvHeader) {
      this.owesCsvHeader = false;
      csv.ownNames = names;
      print(csvHeader(csv));
    } else if (JSON.stringify(names).toLowerCase() !== JSON.stringify(csv.ownNames).toLowerCase())
      throw new InputError(
        '--with columns needs the same columns in every file, and these differ from the first',
      );
  }

  printReport(path: string, { parts, tally, pausedAt }: Report): void {
    this.path = path;
    for (const part of parts) this.printPart(part);
    if (tally) addTally(this.tally, tally);
    // This comes after all the parts, so that every failure among them shows in the status.
    if (isOutputClosed()) process.exit(this.finish(false));
    if (pausedAt) this.checkRoomForPanel(pausedAt.line);
    this.progress.update(() => ({
      done: this.puzzlesDone,
      // The puzzles still to come are taken to be as long as those so far.
      total: (this.seen.itemCount * this.totalBytes) / this.seen.byteCount || undefined,
      note: pausedAt?.range && `best ${bestOf(pausedAt.range)}, bound ${pausedAt.range.lowerBound}`,
    }));
  }

  refuseFile(message: string): void {
    this.linesBefore = 0;
    this.countCheck.addFailure();
    this.complain(message, EXIT.badInput, !this.job.keepGoing);
  }

  /** Returns the exit status. A run that stops early has no summary, which would pass for that of the whole input. */
  finish(isComplete: boolean): number {
    clearProgress();
    const summaryOf = this.job.format === 'verdict' ? summaryOfVerdicts : summaryOfResults;
    if (this.job.summary && isComplete) print(jsonLine(summaryOf(this.tally)));
    if (this.panels.length > 0) for (const chunk of svgDocument(this.panels)) print(chunk);
    return this.status;
  }

  private printPart(part: Part): void {
    if (part.type === 'chunk-start') this.startChunk(part);
    else if (part.type === 'chunk-end') this.endChunk(part);
    else if (part.type === 'text') this.printAnswers(part);
    else if (part.type === 'note') this.printNote(part);
    else if (part.type === 'count') this.settleCount(part);
    else if (part.type === 'panel') this.addPanel(part.panel, part.line);
    else if (part.type === 'failure') this.printFailure(part);
    else this.complain(`${this.place(part.line)}: ${part.message}`, part.status, part.halts);
  }

  private startChunk({ itemCount, byteCount }: Part & { type: 'chunk-start' }): void {
    this.seen.itemCount += itemCount;
    this.seen.byteCount += byteCount;
  }

  private endChunk({ lineCount, ending }: Part & { type: 'chunk-end' }): void {
    this.linesBefore = ending === 'cut' ? this.linesBefore + lineCount : 0;
    if (ending === 'file') this.settleCount();
    // The puzzles past the limit have no line of output, so this is an error even with --exit-zero.
    if (ending === 'limit') this.status = graver(this.status, EXIT.badInput);
  }

  private printAnswers({ bytes, count, hasInvalid }: Part & { type: 'text' }): void {
    if (hasInvalid) this.status = graver(this.status, this.unlessExitZero(EXIT.disagreement));
    print(this.job.format === 'csv' ? withNumbers(bytes, this.puzzlesDone + 1) : bytes);
    this.puzzlesDone += count;
    this.countCheck.addPuzzles(count);
  }

  private printNote(note: Note): void {
    // Such puzzles have no line of output, so this is an error even with --exit-zero.
    if (note.losesPuzzles) this.complain(`${this.place(note.line)}: ${note.message}`, EXIT.badInput);
    else this.complain(`${this.place(note.line)}: note: ${note.message}`, EXIT.proven);
  }

  private settleCount(next?: Count): void {
    const { linesBefore } = this;
    const failure = this.countCheck.settle(next && { ...next, line: linesBefore + next.line });
    // A wrong count is not a puzzle, so it gets no line among the answers.
    if (!failure) return;
    const message = `${placeIn(this.path, failure.line, failure.column)}: ${failure.reason}`;
    this.complain(message, EXIT.badInput, !this.job.keepGoing);
  }

  private printFailure({ reason, line, column, id, isOutOfTime }: PuzzleError): void {
    const goesOn = isOutOfTime || this.job.keepGoing;
    const message = `${this.place(line, column)}: ${reason}`;
    if (goesOn) this.printError(message, line, id);
    if (isOutOfTime) this.countCheck.addPuzzles(1);
    else this.countCheck.addFailure();
    this.complain(message, this.unlessExitZero(isOutOfTime ? EXIT.outOfTime : EXIT.badInput), !goesOn);
  }

  /** Holds the place of a puzzle that has no answer. */
  private printError(message: string, line: number, id?: string): void {
    const { format, csv, summary } = this.job;
    this.puzzlesDone++;
    if (summary) return;
    if (format === 'svg') this.addPanel(errorPanel(titleOf(id)), line);
    else if (format === 'csv') print(csvRowWithoutStop(csv, 'error', id ?? `${this.puzzlesDone}`));
    else if (format === 'json' || format === 'verdict') print(jsonLine({ status: 'error', message }, id));
    else print('error\n');
  }

  /** The status for a puzzle that has a line of output, but no proven answer. */
  private unlessExitZero(status: number): number {
    return this.job.exitZero ? EXIT.proven : status;
  }

  private addPanel(panel: Panel, line: number): void {
    this.checkRoomForPanel(line);
    this.panels.push(panel);
  }

  private checkRoomForPanel(line: number): void {
    if (this.panels.length < MAX_SVG_PUZZLES) return;
    const reason = `one SVG holds at most ${MAX_SVG_PUZZLES} puzzles; those before this one are drawn`;
    this.complain(`${this.place(line)}: ${reason}`, EXIT.badInput, true);
  }

  private place(line: number, column?: number): string {
    return placeIn(this.path, this.linesBefore + line, column);
  }

  private complain(message: string, status: number, halts = false): void {
    warn(message);
    this.status = graver(this.status, status);
    if (halts) process.exit(this.finish(false));
  }
}
