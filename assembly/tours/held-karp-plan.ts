// The steps of Held-Karp, which depend only on the number of targets, and so are listed once.
//
// The target before the hub is the spare. Sets are taken in order of size, each as a pair: without the spare, and
// with it. The two share their legs, so each leg is loaded once for both. A pair has two states for going on to the
// start, two for the end, two for each target outside it, and last one for going on to the spare. State 0 stands at
// the hub, and state 1, its partner, cannot be reached. A pair's steps are:
//
//   the state that ends at each member │ the leg from each member to the spare │ from each and the spare to the start │ …
//
// So states are written one after another, and only the reads jump about. That matters on processors
// that hold back every load until the addresses of earlier stores are known.
import { HELD_KARP_TARGETS } from '../../src/puzzle/record';
import { Span } from '../memory';
import { legIndex } from './legs';

const MAX_MEMBERS = HELD_KARP_TARGETS - 1;
const MAX_SETS = 1 << MAX_MEMBERS;
export const MAX_STATES = 2 + 2 * MAX_SETS + (MAX_MEMBERS * MAX_SETS) / 2;

// Generous, since pages that are never touched cost nothing.
const PLAN_BYTES = 2 * (MAX_SETS + 8 * MAX_STATES);
const plans = memory.data((HELD_KARP_TARGETS + 1) * PLAN_BYTES, 16);

/** Bit i of a set is target i + 1. */
@unmanaged
export class Plan {
  setCount: i32 = 0;

  @inline
  static of(targets: i32): Plan {
    const plan = changetype<Plan>(plans + targets * PLAN_BYTES);
    if (plan.setCount === 0) listSteps(plan, targets);
    return plan;
  }

  @inline
  get firstStates(): Span<u16> {
    return changetype<Span<u16>>(changetype<usize>(this) + offsetof<Plan>());
  }

  @inline
  get steps(): Span<u16> {
    return this.firstStates.from(MAX_SETS);
  }

  @inline
  toStart(set: i32): i32 {
    return this.firstStates[set];
  }

  @inline
  toEnd(set: i32): i32 {
    return this.toStart(set) + 2;
  }

  /** The state that covers `set`, and ends at the member with this bit. */
  @inline
  endingAt(set: i32, bit: i32): i32 {
    return this.toStart(set ^ bit) + 4 + 2 * popcnt(~set & (bit - 1));
  }
}

/** The targets but the hub and the spare. A lone target has the start as its spare, whose states nothing reads. */
export function pairedTargets(targets: i32): i32 {
  return max(targets - 2, 0);
}

function listSteps(plan: Plan, hub: i32): void {
  plan.setCount = 1 << (hub - 1);
  const memberCount = pairedTargets(hub);
  const spareBit = 1 << memberCount;
  let steps = plan.steps;
  let stateCount = 2;
  for (let size = 0; size <= memberCount; size++) {
    for (let set = 0; set < spareBit; set++) {
      if (popcnt(set) !== size) continue;
      plan.firstStates[set] = u16(stateCount);
      plan.firstStates[set | spareBit] = u16(stateCount + 1);
      stateCount += 2 * (2 + memberCount - size) + 1;

      let way = 0;
      for (let rest = set; rest !== 0; rest &= rest - 1) steps[way++] = u16(plan.endingAt(set, rest & -rest));
      steps = listLegs(steps.from(max(size, 1)), set, hub - 1, hub);
      steps = listLegs(steps, set, 0, hub);
      steps = listLegs(steps, set, hub + 1, hub);
      for (let rest = (spareBit - 1) ^ set; rest !== 0; rest &= rest - 1) {
        steps = listLegs(steps, set, ctz(rest) + 1, hub);
      }
    }
  }
}

/** Lists the legs to `point` from each member and then from the spare, as byte offsets. Returns the next place. */
function listLegs(steps: Span<u16>, set: i32, point: i32, hub: i32): Span<u16> {
  let way = 0;
  if (set === 0) steps[way++] = u16(16 * legIndex(hub, point));
  for (let rest = set; rest !== 0; rest &= rest - 1) steps[way++] = u16(16 * legIndex(ctz(rest) + 1, point));
  steps[way++] = u16(16 * legIndex(hub - 1, point));
  return steps.from(way);
}
