import type { CleanResult, GatherResult } from 'gridsolve';
import type { Sketch } from './sketch.js';

export type Result = CleanResult | GatherResult;

export interface Answer {
  result: Result;
  /** False while a longer search is still running. */
  isFinal: boolean;
  engine: 'wasm' | 'ts';
  ms: number;
}

/** Solves in a worker. The library's calls are synchronous, so a search is cancelled by ending the worker. */
export class Solver {
  private worker?: Worker;
  private isBusy = false;

  constructor(
    private readonly onAnswer: (answer: Answer) => void,
    private readonly onFailure: (message: string) => void,
  ) {}

  solve(sketch: Sketch): void {
    this.cancel();
    this.worker ??= this.startWorker();
    this.isBusy = true;
    this.worker.postMessage(sketch);
  }

  cancel(): void {
    if (!this.isBusy) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL('./solve-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (worker !== this.worker) return;
      this.isBusy = !data.isFinal;
      this.onAnswer(data);
    };
    worker.onerror = ({ message }) => this.onFailure(message ?? 'The solver could not be loaded.');
    return worker;
  }
}
