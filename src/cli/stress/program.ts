// Runs the program under test once, and leaves nothing of it behind.
import { type ChildProcess, spawn } from 'node:child_process';
import { InputError, quote } from '../../puzzle/errors.js';
import { now } from '../clock.js';
import { systemReason } from '../stdio.js';

export interface Outcome {
  output: string;
  /** The end of its standard error. */
  errors: string;
  /** Set if it crashed, hung or flooded its output. */
  mishap?: string;
  /** Set if the mishap is a crash: the signal that ended it, or else its exit status. */
  crash?: NodeJS.Signals | number;
}

const MAX_OUTPUT_BYTES = 2 ** 20;
const KEPT_ERROR_CHARACTERS = 2000;
const MAX_TIMER_MS = 2 ** 31 - 1;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export class Program {
  /** The longest run so far, with the program's start-up. */
  slowestMs = 0;
  private child?: ChildProcess;

  constructor(
    private readonly command: string[],
    private readonly timeoutSeconds: number,
    beforeExit: () => void,
  ) {
    // The program has a process group of its own, so the terminal's Ctrl-C does not reach it.
    process.on('exit', () => this.kill());
    for (const signal of SIGNALS) {
      process.once(signal, () => {
        this.kill();
        beforeExit();
        process.kill(process.pid, signal);
      });
    }
  }

  run(input: string): Promise<Outcome> {
    const [file, ...args] = this.command;
    const startedAt = now();
    const cannotStart = (error: unknown): InputError =>
      new InputError(`cannot start ${quote(file)}: ${systemReason(error)}${hintFor(file)}`);
    return new Promise((resolve, reject) => {
      try {
        this.child = spawn(file, args, { detached: process.platform !== 'win32' });
      } catch (error) {
        throw cannotStart(error);
      }
      this.child.on('error', (error) => reject(cannotStart(error)));
      this.watch(this.child, input, (outcome) => {
        this.slowestMs = Math.max(this.slowestMs, now() - startedAt);
        resolve(outcome);
      });
    });
  }

  private watch(child: ChildProcess, input: string, done: (outcome: Outcome) => void): void {
    const outcome: Outcome = { output: '', errors: '' };
    const stop = (mishap: string): void => {
      if (child.exitCode === null) outcome.mishap ??= mishap;
      this.kill();
      child.stdout?.destroy();
      child.stderr?.destroy();
    };
    const timeoutMs = Math.min(1000 * this.timeoutSeconds, MAX_TIMER_MS);
    const timer = setTimeout(stop, timeoutMs, `time-out: it did not finish within ${this.timeoutSeconds} s`);

    // Right answers are shorter than their puzzles, however many those are.
    const maxOutput = Math.max(MAX_OUTPUT_BYTES, input.length);
    child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      outcome.output += text;
      if (outcome.output.length > maxOutput) stop('flood: it printed more than 1 MiB');
    });
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      outcome.errors = (outcome.errors + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    // A program may exit without reading. Its output then says whether that was right.
    child.stdin?.on('error', () => {}).end(input);

    child.on('exit', (code, signal) => {
      if (code !== 0 && !outcome.mishap) {
        outcome.mishap = `crash: it ${signal ? `was ended by ${signal}` : `exited with status ${code}`}`;
        outcome.crash = signal ?? (code as number);
      }
      this.kill();
    });
    child.on('close', () => {
      clearTimeout(timer);
      this.child = undefined;
      done(outcome);
    });
  }

  /** Ends the program, and all that it started. */
  private kill(): void {
    if (!this.child?.pid) return;
    try {
      process.kill(process.platform === 'win32' ? this.child.pid : -this.child.pid, 'SIGKILL');
    } catch {
      // All of it has ended already.
    }
  }
}

/** What may help with a program that did not start. */
function hintFor(file: string): string {
  if (process.platform === 'win32')
    return '; there is no shell, so put "cmd /c" before a .cmd or .bat file such as npx, and give each word as an argument of its own';
  return /\s/.test(file) ? '; there is no shell, so give each word as an argument of its own' : '';
}
