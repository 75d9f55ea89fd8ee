import type { EngineName } from '../engine/choose.js';
import type { Engine } from '../engine/engine.js';
import type { Answers } from '../puzzle/answers.js';
import type { Batch } from '../puzzle/batch.js';
import type { Replayer } from '../puzzle/replay.js';
import type { PuzzleKind } from '../puzzle/types.js';
import type { Search } from './search.js';

export interface Settings<Kind extends Engine = Engine> {
  solver: Solver;
  engine: Kind;
  /** The other engine, where results are to be cross-checked. */
  twin?: Kind;
  /** TypeScript may take over if WebAssembly can make no more instances. */
  mayFallBack: boolean;
  /** Routes and steps are wanted, and not only counts. */
  withSolutions: boolean;
  stateBfs: boolean;
  timeLimitMs: number;
}

/** All that solves one of the two puzzles. A call is handed its own, so that a bundle can leave the other out. */
export interface Solver<Kind extends Engine = Engine> {
  kind: PuzzleKind;
  replayer: Replayer;
  chooseEngine(name: EngineName): Kind;
  /** Whether this puzzle is answered with no workspace and no pause. */
  isQuick(batch: Batch, index: number, settings: Settings<Kind>): boolean;
  /** Answers a run of quick puzzles, or else one that needs a search of its own. */
  solveNext(batch: Batch, first: number, end: number, settings: Settings<Kind>): Search<Answers>;
}
