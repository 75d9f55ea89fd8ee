// Writes reports and failures, which reach it in input order, and keeps the exit status.
import type { Failure } from '../../input/builder.js';
import { jsonLine, titleOf } from '../../output/lines.js';
import { errorPanel, type Panel, svgDocument } from '../../output/svg.js';
import { EXIT, graver } from '../exit.js';
import { placeIn } from '../files.js';
import type { Progress } from '../progress.js';
import { print, warn } from '../stdio.js';
import type { Job } from './job.js';
import type { Report } from './task.js';

export class Printer {
  status: number = EXIT.proven;
  /** Puzzles printed, bad ones too. */
  count = 0;
  private readonly panels: Panel[] = [];

  constructor(
    private readonly job: Job,
    private readonly progress: Progress,
  ) {}

  printReport(path: string, { count, text, panels, unproven, disagreement }: Report): void {
    this.print(text);
    this.panels.push(...panels);
    this.count += count;
    for (const { line, moves, lowerBound } of unproven) {
      const range = `the best is ${moves} moves, and the lower bound is ${lowerBound}`;
      this.complain(`${placeIn(path, line)}: the time limit ended the search: ${range}`, EXIT.outOfTime);
    }
    if (disagreement) {
      this.complain(`${placeIn(path, disagreement.line)}: ${disagreement.message}`, EXIT.disagreement);
    }
  }

  printFailure(path: string, { reason, line, column, id }: Failure): void {
    const { keepGoing, format } = this.job;
    const message = `${placeIn(path, line, column)}: ${reason}`;
    if (keepGoing) {
      if (format === 'svg') this.panels.push(errorPanel(titleOf(id)));
      else this.print(format === 'json' ? jsonLine({ status: 'error', message }, id) : 'error\n');
      this.count++;
    }
    this.complain(message, EXIT.badInput);
  }

  complain(message: string, status: number): void {
    this.progress.clear();
    warn(message);
    this.status = graver(this.status, status);
  }

  finish(): void {
    this.progress.clear();
    if (this.panels.length > 0) print(svgDocument(this.panels));
  }

  private print(text: string): void {
    if (text === '') return;
    this.progress.clearForOutput();
    print(text);
  }
}
