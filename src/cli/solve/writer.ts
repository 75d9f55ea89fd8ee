// Turns blocks of answers into the parts of a report, in the job's format.
import { csvRows, numberMark } from '../../output/csv.js';
import { addOrderIds, withDetails } from '../../output/details.js';
import { jsonLine, titleOf, writeCounts, writeJsonLines } from '../../output/lines.js';
import { picture } from '../../output/picture.js';
import { countResult, countVerdict, newTally, type Tally } from '../../output/summary.js';
import { svgPanel } from '../../output/svg.js';
import { TextSink } from '../../output/text-sink.js';
import { verdictOn } from '../../output/verdict.js';
import { type Answers, bestOf, type Range } from '../../puzzle/answers.js';
import { unpackPuzzle } from '../../puzzle/batch.js';
import { KINDS } from '../../puzzle/limits.js';
import { CUT_OFF, SMALL_HEIGHT, SMALL_WIDTH } from '../../puzzle/record.js';
import type { OpenRoom } from '../../puzzle/types.js';
import { EXIT } from '../exit.js';
import type { Job } from './job.js';
import type { Part, Report } from './report.js';

export class Writer {
  private readonly sink = new TextSink();
  private readonly wallBuffer = new Uint8Array(SMALL_WIDTH * SMALL_HEIGHT);
  private parts: Part[] = [];
  /** The puzzles answered since the last part. */
  private answered = 0;
  private hasInvalid = false;
  private tally?: Tally;

  constructor(private readonly job: Job) {
    if (job.summary) this.tally = newTally();
  }

  /** The bytes that have been written since the last part. */
  get length(): number {
    return this.sink.length;
  }

  write(answers: Answers): void {
    const { batch, first, count } = answers;
    const { format, failInfeasible } = this.job;
    if (format === 'verdict')
      for (let answer = 0; answer < count; answer++) this.writeVerdict(answers, answer);
    else {
      this.writeResults(answers);
      // Only a search can run out of time, and a search's answer comes alone.
      this.noteIfUnproven(answers.rangeAt(0), batch.lines[first]);
    }
    for (let answer = 0; failInfeasible && answer < count; answer++) {
      if (answers.rangeAt(answer).moves !== CUT_OFF) continue;
      const message = `this ${KINDS[batch.kind].noun} has no solution`;
      this.add({ type: 'message', message, line: batch.lines[first + answer], status: EXIT.disagreement });
    }
  }

  add(part: Part): void {
    this.closeText();
    this.parts.push(part);
  }

  take(): Pick<Report, 'parts' | 'tally'> {
    this.closeText();
    const { tally } = this;
    this.tally &&= newTally();
    return { parts: this.parts.splice(0), tally };
  }

  /** Counts and plain JSON go from a block of answers straight to bytes. The other formats need a result for each. */
  private writeResults(answers: Answers): void {
    const { format, details, keep, batch } = this.job;
    const { sink, tally } = this;
    const { count } = answers;
    if (tally) for (let answer = 0; answer < count; answer++) countResult(tally, answers, answer);
    else if (format === 'plain') writeCounts(sink, answers);
    else if (format === 'json' && details.length === 0 && !keep && !batch) writeJsonLines(sink, answers);
    else for (let answer = 0; answer < count; answer++) this.writeResult(answers, answer);
    this.answered += count;
  }

  private writeResult(answers: Answers, answer: number): void {
    const { batch } = answers;
    const { format, details, csv, inColour, map } = this.job;
    const { sink } = this;
    const index = answers.first + answer;
    const id = batch.ids[index];
    const line = batch.lines[index];
    const result = answers.resultAt(answer);
    const { keptKeys, ownCells } = batch.attachments[index] ?? {};
    if (this.job.batch) addOrderIds(result, batch.rules[index]);
    if (format === 'json')
      sink.writeText(jsonLine(withDetails(result, details, batch, index, map?.units), id, keptKeys));
    else {
      const puzzle = unpackPuzzle(batch, index);
      if (format === 'csv')
        sink.writeText(
          csvRows(csv, puzzle as OpenRoom, result, id ?? numberMark(this.answered + answer), ownCells),
        );
      else if (format === 'svg')
        this.add({ type: 'panel', panel: svgPanel(puzzle, result, titleOf(id), map !== undefined), line });
      else sink.writeText(`${picture(puzzle, result, inColour, titleOf(id))}\n`);
    }
  }

  private writeVerdict(answers: Answers, answer: number): void {
    const { batch } = answers;
    const index = answers.first + answer;
    const { claim = {}, keptKeys } = batch.attachments[index] ?? {};
    const solved = answers.rangeAt(answer);
    const verdict = verdictOn(unpackPuzzle(batch, index, this.wallBuffer), claim, solved);
    // Without --answer, the line of an invalid solution gives only the reason.
    const isWhole = verdict.valid || this.job.answer !== undefined;
    if (this.tally) countVerdict(this.tally, verdict);
    else {
      const shown = isWhole ? verdict : { valid: false, reason: verdict.reason };
      this.sink.writeText(jsonLine(shown, batch.ids[index], keptKeys));
    }
    this.hasInvalid ||= !verdict.valid;
    this.answered++;
    const { best, lowerBound } = verdict;
    if (isWhole && lowerBound !== undefined)
      this.noteIfUnproven({ moves: best, cost: solved.cost && best, lowerBound }, batch.lines[index]);
  }

  private noteIfUnproven(range: Range, line: number): void {
    const { moves, cost, lowerBound } = range;
    if (lowerBound >= bestOf(range)) return;
    const best = cost === undefined ? `is ${moves} moves` : `costs ${cost}`;
    const message = `the time limit ended the search: the best ${best}, and the lower bound is ${lowerBound}`;
    this.add({ type: 'message', message, line, status: this.job.exitZero ? EXIT.proven : EXIT.outOfTime });
  }

  private closeText(): void {
    const { answered, hasInvalid } = this;
    if (answered > 0) this.parts.push({ type: 'text', bytes: this.sink.take(), count: answered, hasInvalid });
    this.answered = 0;
    this.hasInvalid = false;
  }
}
