// The steps of Held-Karp, which depend only on the number of targets, and so are listed once.
//
// Sets are taken in order of size, with the states of one set side by side: one for each member as the
// last point. State 0 stands at the hub, with the empty set. A step extends a set by one outsider:
//
//   state to write │ leg from the 1st member │ leg from the 2nd │ …
import { HELD_KARP_TARGETS } from '../src/puzzle/record';
import { Span } from './memory';
import { MATRIX_SIDE } from './sweep';

const MAX_MEMBERS = HELD_KARP_TARGETS - 1;
const MAX_SETS = 1 << MAX_MEMBERS;
const MEMBER_STATES = (MAX_MEMBERS * MAX_SETS) / 2 + 1;
/** After the members' states, each set has one that goes on to the start, and one to the end. */
export const MAX_STATES = MEMBER_STATES + 2 * MAX_SETS;

// Few pages of this are ever touched. No step list is longer than a full row of legs for each state.
const PLAN_BYTES = 2 * (MAX_SETS + MAX_STATES * 8);
const plans = memory.data((HELD_KARP_TARGETS + 1) * PLAN_BYTES, 16);

@unmanaged
export class Plan {
  setCount: i32 = 0;

  @inline
  get firstStates(): Span<u16> {
    return changetype<Span<u16>>(changetype<usize>(this) + offsetof<Plan>());
  }

  @inline
  get steps(): Span<u16> {
    return this.firstStates.from(MAX_SETS);
  }

  @inline
  static of(targets: i32): Plan {
    const plan = changetype<Plan>(plans + targets * PLAN_BYTES);
    if (plan.setCount === 0) fill(plan, targets);
    return plan;
  }

  @inline
  static toStart(set: i32): i32 {
    return MEMBER_STATES + set;
  }

  @inline
  static toEnd(set: i32): i32 {
    return MEMBER_STATES + MAX_SETS + set;
  }
}

export function legIndex(one: i32, other: i32): i32 {
  return max(one, other) * MATRIX_SIDE + min(one, other);
}

function fill(plan: Plan, hub: i32): void {
  plan.setCount = 1 << (hub - 1);
  const firstStates = plan.firstStates;
  let steps = plan.steps;
  let stateCount = 1;
  for (let size = 0; size < hub; size++) {
    for (let set = 0; set < plan.setCount; set++) {
      if (popcnt(set) !== size + 1) continue;
      firstStates[set] = u16(stateCount);
      stateCount += size + 1;
    }
    for (let set = 0; set < plan.setCount; set++) {
      if (popcnt(set) !== size) continue;
      steps = listStep(steps, Plan.toStart(set), set, 0, hub);
      steps = listStep(steps, Plan.toEnd(set), set, hub + 1, hub);
      for (let rest = (plan.setCount - 1) ^ set; rest !== 0; rest &= rest - 1) {
        const outsider = rest & -rest;
        const state = firstStates[set | outsider] + popcnt(set & (outsider - 1));
        steps = listStep(steps, state, set, ctz(rest) + 1, hub);
      }
    }
  }
}

/** Legs are listed as byte offsets. Returns the place for the next step. */
function listStep(steps: Span<u16>, state: i32, set: i32, point: i32, hub: i32): Span<u16> {
  steps[0] = u16(state);
  let length = 1;
  if (set === 0) steps[length++] = u16(16 * legIndex(point, hub));
  for (let rest = set; rest !== 0; rest &= rest - 1) steps[length++] = u16(16 * legIndex(point, ctz(rest) + 1));
  return steps.from(length);
}
