// The entry of the bundle that solves.
import type { PuzzleKind } from '../../puzzle/types.js';
import { exitAfter } from '../exit.js';
import { args, command } from '../words.js';
import { solve } from './command.js';

exitAfter(() => solve(command as PuzzleKind | 'verify', args));
