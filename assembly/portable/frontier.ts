// The states of a best-first search: a hash table of those that were reached, and a heap of those that wait.
//
// A state is a point, a set and some keys. One that is reached again by a shorter way gets a new record, and the old
// one is skipped when its turn comes. Among equal estimates the newest comes first, so the search dives through ties.
import { NO_STATE } from '../../src/engine/constants';
import { MinHeap, newHeap } from '../heap';
import { reserve, Span } from '../memory';
import { clear, copy, imul } from '../platform';

const FIRST_CAPACITY = 1 << 10;
const GROWTH = 4;
const OUTDATED = -1;
/** The heap takes the lowest item first, so a state's item counts down from here. */
const MAX_ITEM = (1 << 30) - 1;

// The words of a state's record.
const POINT = 0;
const SET = 1;
const KEYS = 2;
const LENGTH = 3;
const PARENT = 4;
const RECORD_WORDS = 5;

let stateCount = 0;
let capacity = 0;
let records = changetype<Span<i32>>(0);
/** Open addressing, at most half full. A slot holds one more than its state, so an empty one stands for NO_STATE. */
let slots = changetype<Span<i32>>(0);
let waiting = changetype<MinHeap>(0);

export function beginFrontier(): void {
  stateCount = 0;
  records = reserve<i32>(0);
  waiting = newHeap();
  resize(FIRST_CAPACITY);
}

/** Whether the state is unknown, or known only by a longer way. */
export function isImprovement(point: i32, set: i32, keys: i32, length: i32): bool {
  const known = slots[slotOf(point, set, keys)] - 1;
  return known === NO_STATE || length < lengthOfState(known);
}

/** The way to the state must be an improvement. */
export function reach(point: i32, set: i32, keys: i32, length: i32, estimate: i32, parent: i32): void {
  if (stateCount === capacity) resize(GROWTH * capacity);
  const slot = slotOf(point, set, keys);
  const known = slots[slot] - 1;
  if (known !== NO_STATE) records[RECORD_WORDS * known + LENGTH] = OUTDATED;
  const state = stateCount++;
  const record = RECORD_WORDS * state;
  records[record + POINT] = point;
  records[record + SET] = set;
  records[record + KEYS] = keys;
  records[record + LENGTH] = length;
  records[record + PARENT] = parent;
  slots[slot] = state + 1;
  waiting.push(estimate, MAX_ITEM - state);
}

/** No waiting state has a lower one. */
export function leastEstimate(): i32 {
  return waiting.leastKey;
}

/** Takes the state with that estimate, or NO_STATE if it was outdated. */
export function takeLeast(): i32 {
  const state = MAX_ITEM - waiting.pop();
  return lengthOfState(state) === OUTDATED ? NO_STATE : state;
}

export function countStates(): i32 {
  return stateCount;
}

export function pointOfState(state: i32): i32 {
  return records[RECORD_WORDS * state + POINT];
}

export function setOfState(state: i32): i32 {
  return records[RECORD_WORDS * state + SET];
}

export function keysOfState(state: i32): i32 {
  return records[RECORD_WORDS * state + KEYS];
}

export function lengthOfState(state: i32): i32 {
  return records[RECORD_WORDS * state + LENGTH];
}

export function parentOfState(state: i32): i32 {
  return records[RECORD_WORDS * state + PARENT];
}

/** The slot that has the state, or the empty one where it belongs. */
function slotOf(point: i32, set: i32, keys: i32): i32 {
  const mask = 2 * capacity - 1;
  const hash = imul(imul(imul(set, 0x9e3779b1) + keys, 0xc2b2ae35) + point, 0x85ebca6b);
  let slot = hash >>> clz(mask);
  for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
    const state = slots[slot] - 1;
    if (setOfState(state) === set && pointOfState(state) === point && keysOfState(state) === keys) break;
  }
  return slot;
}

function resize(newCapacity: i32): void {
  const oldRecords = records;
  capacity = newCapacity;
  records = reserve<i32>(RECORD_WORDS * capacity);
  copy(records, oldRecords, 0, RECORD_WORDS * stateCount);
  slots = reserve<i32>(2 * capacity);
  clear(slots, 0, 2 * capacity);
  for (let state = 0; state < stateCount; state++)
    slots[slotOf(pointOfState(state), setOfState(state), keysOfState(state))] = state + 1;
}
