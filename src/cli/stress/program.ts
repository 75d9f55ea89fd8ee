// Runs the program under test once, and leaves nothing of it behind.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { InputError, quote } from '../../puzzle/errors.js';
import { now } from '../clock.js';
import { systemReason } from '../stdio.js';
import { clearProgress } from '../terminal.js';

export interface Outcome {
  output: string;
  /** The end of its standard error. */
  errors: string;
  /** How long it ran, including its start-up. */
  ms: number;
  /** Set if it crashed, hung or flooded its output. */
  mishap?: string;
  /** Set if the mishap is a crash: the signal that ended it, or else its exit status. */
  crash?: NodeJS.Signals | number;
}

const MAX_OUTPUT_BYTES = 2 ** 20;
const KEPT_ERROR_CHARACTERS = 2000;
const MAX_TIMER_MS = 2 ** 31 - 1;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

let running: ChildProcessWithoutNullStreams | undefined;

export async function runProgram(words: string[], input: string, timeoutSeconds: number): Promise<Outcome> {
  const startedAt = now();
  const child = await start(words);
  const outcome = { output: '', errors: '' };
  let mishap: string | undefined;
  const stop = (reason: string): void => {
    if (child.exitCode === null && child.signalCode === null) mishap ??= reason;
    killProgram();
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const timeoutMs = Math.min(1000 * timeoutSeconds, MAX_TIMER_MS);
  const timer = setTimeout(stop, timeoutMs, `time-out: it did not finish within ${timeoutSeconds} s`);

  // Right answers are shorter than their puzzles, however many those are.
  const maxOutput = Math.max(MAX_OUTPUT_BYTES, input.length);
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    outcome.output += text;
    if (outcome.output.length > maxOutput) stop('flood: it printed more than 1 MiB');
  });
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    outcome.errors = (outcome.errors + text).slice(-KEPT_ERROR_CHARACTERS);
  });
  // A program may exit without reading. Its output then says whether that was right.
  child.stdin.on('error', () => {}).end(input);

  const [code, signal] = await once(child.on('exit', killProgram), 'close');
  clearTimeout(timer);
  running = undefined;
  const ms = now() - startedAt;
  if (mishap || code === 0) return { ...outcome, ms, mishap };
  const ending = signal ? `was ended by ${signal}` : `exited with status ${code}`;
  return { ...outcome, ms, mishap: `crash: it ${ending}`, crash: signal ?? code };
}

/** The program has a process group of its own, so the terminal's Ctrl-C does not reach it. */
export function killProgramOnExit(): void {
  process.on('exit', killProgram);
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      killProgram();
      clearProgress();
      process.kill(process.pid, signal);
    });
  }
}

async function start([file, ...args]: string[]): Promise<ChildProcessWithoutNullStreams> {
  try {
    running = spawn(file, args, { detached: process.platform !== 'win32' });
    await once(running, 'spawn');
    return running;
  } catch (error) {
    throw new InputError(`cannot start ${quote(file)}: ${systemReason(error)}${hintFor(file)}`);
  }
}

/** Ends the program, and all that it started. */
function killProgram(): void {
  try {
    if (running?.pid) process.kill(process.platform === 'win32' ? running.pid : -running.pid, 'SIGKILL');
  } catch {
    // All of it has ended already.
  }
}

/** What may help with a program that did not start. */
function hintFor(file: string): string {
  if (process.platform === 'win32')
    return '; there is no shell, so put "cmd /c" before a .cmd or .bat file such as npx, and give each word as an argument of its own';
  return /\s/.test(file) ? '; there is no shell, so give each word as an argument of its own' : '';
}
