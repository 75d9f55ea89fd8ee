// What standard error says about the input on which a program failed.

import { solveOne } from '../../api/library.js';
import { readingFor } from '../../api/options.js';
import { readOne } from '../../api/sources.js';
import { picture } from '../../output/picture.js';
import { unpackPuzzle } from '../../puzzle/batch.js';
import { printable } from '../../puzzle/errors.js';
import { KINDS } from '../../puzzle/limits.js';
import type { PuzzleKind } from '../../puzzle/types.js';
import { solverOf } from '../../solve/solvers.js';
import { wantsColour } from '../terminal.js';
import { type Case, isSimplest } from './cases.js';
import type { Outcome } from './program.js';

const SHOWN_CHARACTERS = 200;
/** How a shell reports that the program which it ran was ended by SIGSEGV. */
const SIGSEGV_STATUS = 139;

export interface Counterexample extends Outcome {
  puzzles: Case;
  expected: string;
}

export function wordsOf(output: string): string {
  return output.trim().split(/\s+/).join(' ');
}

export function explain(kind: PuzzleKind, counterexample: Counterexample): string {
  const { puzzles, expected, output, errors, mishap, crash } = counterexample;
  const lines = [mishap ?? 'wrong answer'];
  const mayNotRunAtAll = crash !== undefined && isSimplest(kind, puzzles);
  if (mayNotRunAtAll) {
    lines.push('It crashes even on the simplest input, so check the command: does it run by itself?');
  }
  if (crash === 'SIGSEGV' || crash === SIGSEGV_STATUS) {
    lines.push(
      'The usual causes are a bad index or pointer, and recursion past the stack limit (see "ulimit -s").',
    );
  }
  lines.push(`expected: ${expected}`, `printed:  ${excerpt(wordsOf(output)) || '(nothing)'}`);
  if (errors.trim()) lines.push('its standard error:', ...indented(errors));
  if (!mayNotRunAtAll) lines.push('', ...pictures(kind, puzzles));
  return lines.join('\n');
}

function excerpt(text: string): string {
  return printable(text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text);
}

function indented(text: string): string[] {
  return text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => `  ${printable(line.replaceAll('\t', '  '))}`);
}

function pictures(kind: PuzzleKind, puzzles: Case): string[] {
  return puzzles.map((rows, index) => {
    const puzzle = unpackPuzzle(readOne(rows, readingFor(kind)), 0);
    const title = `${KINDS[kind].noun} ${index + 1}`;
    return picture(puzzle, solveOne(solverOf(kind), puzzle, {}), wantsColour(2), title);
  });
}
