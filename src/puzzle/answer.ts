// The layout of a block of answers, in 32-bit words. Only this file knows it, and both compilers build it.
//
//   a head for each answer                  then each answer's solution, in any order
//   MOVES  COST  LIST_INDEX  LIST_LENGTH │ … │ list …  letters … │ list …  letters … │ …
//
// Every answer is proven. In a room with costs, the moves are counted only along with a route, and else are 0.
// The list is the order of a room's targets, and a byte follows for each letter of its route. Where there is no
// solution, the list has the cells that are cut off. Where only counts were asked for, there are only heads.
const MOVES = 0;
const COST = 1;
const LIST_INDEX = 2;
const LIST_LENGTH = 3;
const HEAD_WORDS = 4;

/** The cost in a room that has no costs, or no solution. */
export const NO_COST = -1;

/** A copy of the one in record.ts, since the two compilers spell the path of an import differently. */
interface Indexable {
  [key: i32]: i32;
}

/** Where the first solution may start. */
export function headsLength(answerCount: i32): i32 {
  return answerCount * HEAD_WORDS;
}

export function solutionLength(listLength: i32, letterCount: i32): i32 {
  return listLength + ((letterCount + 3) >> 2);
}

export function movesOf<Words extends Indexable>(words: Words, answer: i32): i32 {
  return words[answer * HEAD_WORDS + MOVES];
}

export function costOf<Words extends Indexable>(words: Words, answer: i32): i32 {
  return words[answer * HEAD_WORDS + COST];
}

export function listIndex<Words extends Indexable>(words: Words, answer: i32): i32 {
  return words[answer * HEAD_WORDS + LIST_INDEX];
}

export function listLengthOf<Words extends Indexable>(words: Words, answer: i32): i32 {
  return words[answer * HEAD_WORDS + LIST_LENGTH];
}

/** The index of the first letter, counted in bytes. */
export function lettersIndex<Words extends Indexable>(words: Words, answer: i32): i32 {
  return 4 * (listIndex(words, answer) + listLengthOf(words, answer));
}

export function writeCount<Words extends Indexable>(words: Words, answer: i32, moves: i32, cost: i32): void {
  words[answer * HEAD_WORDS + MOVES] = moves;
  words[answer * HEAD_WORDS + COST] = cost;
}

export function placeList<Words extends Indexable>(words: Words, answer: i32, index: i32, length: i32): void {
  words[answer * HEAD_WORDS + LIST_INDEX] = index;
  words[answer * HEAD_WORDS + LIST_LENGTH] = length;
}
