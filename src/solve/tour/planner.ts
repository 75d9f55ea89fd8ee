// Lets exact methods take turns on one problem. Each is quick where the others are slow, and none can tell in
// advance which kind of problem this is. So the next turn goes to the method that has cost least so far:
//
//   cost so far    0 ──────────────────────────────▶
//   one method     ▪▪▪▪▪▪▪▪▪▪▪▪▪▪▪▪▪▪▪▪▪▪▪▪               goes in small steps
//   another        ▪ ▪▪▪ ▪▪▪▪▪▪▪▪▪▪▪▪ ░░░░░░░░░░░░░░       has named the cost of its next step, and waits
//
// A method names its costs at its pauses, for what it has just done or is about to do, and ends when it can do no more.
// Costs are counted and never timed. So the clock decides only when to stop, and a proven tour is always the same one.
import type { Work } from '../pace.js';

/** Goes on until the best tour is proven, or every method has ended. */
export function* takeTurns(best: { isProven: boolean }, methods: Work[]): Work {
  const turns = methods.map((method) => ({ method, cost: 0 }));
  while (turns.length > 0 && !best.isProven) {
    yield;
    const turn = turns.reduce((cheapest, other) => (other.cost < cheapest.cost ? other : cheapest));
    const step = turn.method.next();
    if (step.done) turns.splice(turns.indexOf(turn), 1);
    else turn.cost += step.value ?? 0;
  }
}

/** The same method, given `share` times as much time as each of the others. */
export function* withShare(method: Work, share: number): Work {
  for (const cost of method) yield cost && cost / share;
}
