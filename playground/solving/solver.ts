// Decides what the worker solves next, and remembers what it has found.
import { keyOf, type Query } from '../document/puzzle.js';
import { type Report, type Result, type SearchRequest, scoreOf } from './protocol.js';

/** All that is known of one puzzle. */
export interface Answer {
  readonly puzzle: Query;
  state: 'searching' | 'stopped' | 'finished';
  /** How many of the rounds below it has had. */
  rounds: number;
  /** The best result of any round. A count is never shown without it, so Stop keeps all that was shown. */
  result?: Result;
  /** The best bound of any round, the running one included. */
  lowerBound: number;
  timing?: { ms: number; engine: 'wasm' | 'ts' };
  /** Why there is no solution. */
  explanation?: string;
  failure?: string;
}

/**
 * A search hands over its solution only when it ends, so short rounds come first and give something to play.
 * Every listed puzzle gets the first round. Only the one in view gets the rest.
 */
const ROUND_LIMITS_MS = [200, 2_000, 30_000];

export class Solver {
  private worker?: Worker;
  private answers = new Map<string, Answer>();
  private inView?: Answer;
  private running?: Answer;
  private orderId = 0;

  constructor(private readonly onNews: () => void) {}

  /** Returns the puzzles' answers, which fill in as the search goes on. Those to other puzzles are dropped. */
  ask(puzzles: readonly Query[], inView: number): Answer[] {
    const known = this.answers;
    this.answers = new Map();
    const answers = puzzles.map((puzzle) => {
      const key = keyOf(puzzle);
      const answer = this.answers.get(key) ??
        known.get(key) ?? { puzzle, state: 'searching', rounds: 0, lowerBound: 0 };
      this.answers.set(key, answer);
      return answer;
    });
    this.inView = answers[inView];
    this.schedule();
    return answers;
  }

  /** Stops the search on the puzzle in view, or starts it again. */
  toggle(): void {
    if (!this.inView || this.inView.state === 'finished') return;
    this.inView.state = this.inView.state === 'searching' ? 'stopped' : 'searching';
    this.schedule();
    this.onNews();
  }

  private schedule(): void {
    const open = [this.inView, ...this.answers.values()].filter((answer) => answer?.state === 'searching');
    const next = open.find((answer) => answer?.rounds === 0) ?? open.find((answer) => answer === this.inView);
    if (next === this.running) return;
    this.running = next;
    const id = ++this.orderId;
    const request: SearchRequest | null = next
      ? { id, puzzle: next.puzzle, timeLimitMs: ROUND_LIMITS_MS[next.rounds] }
      : null;
    this.worker ??= this.startWorker();
    this.worker.postMessage(request);
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL('./solve-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Report>) => this.receive(data);
    worker.onerror = () => {
      worker.terminate();
      this.worker = undefined;
      this.receive({ id: this.orderId, failure: 'the solver could not be loaded; reload the page' });
    };
    return worker;
  }

  private receive(report: Report): void {
    const answer = this.running;
    if (!answer || report.id !== this.orderId) return;
    if ('result' in report) takeResult(answer, report);
    if ('lowerBound' in report) answer.lowerBound = Math.max(answer.lowerBound, report.lowerBound);
    else {
      const isLastRound = ++answer.rounds === ROUND_LIMITS_MS.length;
      const mayImprove = 'result' in report ? report.result.status === 'feasible' : report.isOutOfTime;
      if (isLastRound || !mayImprove) answer.state = 'finished';
      if ('failure' in report && answer.state === 'finished') answer.failure = report.failure;
      this.running = undefined;
    }
    finishIfProven(answer);
    this.schedule();
    this.onNews();
  }
}

/** Each round starts afresh, and must not undo what an earlier one found. */
function takeResult(
  answer: Answer,
  { result, explanation, ms, engine }: Extract<Report, { result: Result }>,
): void {
  answer.explanation = explanation;
  answer.timing = { ms, engine };
  if (result.status !== 'infeasible') answer.lowerBound = Math.max(answer.lowerBound, result.lowerBound);
  if (!answer.result || result.status !== 'feasible' || scoreOf(result) < scoreOf(answer.result))
    answer.result = result;
}

/** The bound of one round may meet the solution of another, and together they are a proof. */
function finishIfProven(answer: Answer): void {
  const { result, lowerBound } = answer;
  if (result?.status !== 'feasible' || lowerBound < scoreOf(result)) return;
  answer.result = { ...result, status: 'optimal', lowerBound: scoreOf(result) };
  answer.state = 'finished';
}
