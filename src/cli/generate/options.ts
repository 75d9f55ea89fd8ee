// The options of `generate`.
import { InputError, quote } from '../../puzzle/errors.js';
import { SHAPES } from '../../puzzle/generate.js';
import { choice, decimal, type OptionTable, type ValueReader, wholeNumber } from '../arguments.js';

/** Both ends are included. */
export interface Bounds {
  min: number;
  max: number;
}

/** A dash between two values. That of an exponent, as in 1e-1, follows a letter. */
const RANGE = /^(.*?[\d.])-(.+)$/;

export const OPTIONS = {
  count: { value: 'N', read: wholeNumber(0), help: 'how many puzzles to print (default 1)' },
  size: {
    value: 'WxH',
    read: (flag, text) => ({ width: range(side(0))(flag, text), height: range(side(1))(flag, text) }),
    help: 'the width and the height (default 20x20 for clean, and 5x5 for gather)',
  },
  targets: {
    value: 'N',
    read: range(wholeNumber(0)),
    commands: ['generate clean'],
    help: 'how many targets a room has, for clean (default 10)',
  },
  pieces: {
    value: 'N',
    read: range(wholeNumber(0)),
    commands: ['generate gather'],
    help: 'how many pieces a board has, for gather (default 5)',
  },
  walls: {
    value: 'FRACTION',
    read: range(decimal(1)),
    help: 'the chance that a free cell is a wall (default 0.15 for clean, and 0 for gather)',
  },
  shape: {
    value: 'SHAPE',
    read: choice(SHAPES),
    help: 'scatter walls at random (the default), or draw a maze, which has one path between any two cells',
  },
  format: {
    value: 'FORMAT',
    read: choice(['plain', 'json']),
    help: 'print plain text (the default), or json with one puzzle on each line',
  },
  solvable: { help: 'print only puzzles that have a solution' },
  unique: { help: 'print no puzzle twice' },
  moves: {
    value: 'A-B',
    read: range(wholeNumber(0)),
    help: 'print only puzzles whose answer is in this range',
  },
  seed: { value: 'N', read: wholeNumber(0), help: 'the seed of the random numbers (default 1)' },
} satisfies OptionTable;

function range(readValue: ValueReader<number>): ValueReader<Bounds> {
  return (flag, text) => {
    const [, from = text, to = text] = RANGE.exec(text) ?? [];
    const [min, max] = [readValue(flag, from), readValue(flag, to)];
    if (min <= max) return { min, max };
    throw new InputError(`${flag} must go from low to high, but ${quote(text)} has ${min} before ${max}`);
  };
}

/** Reads the width (0) or the height (1) of a size. */
function side(index: 0 | 1): ValueReader<number> {
  return (flag, text) => {
    const sides = /^0*([1-9]\d*)[x×]0*([1-9]\d*)$/i.exec(text)?.slice(1);
    if (sides) return Number(sides[index]);
    throw new InputError(`${flag} must be WIDTHxHEIGHT, such as 20x15 or 8x8-20x20, not ${quote(text)}`);
  };
}
