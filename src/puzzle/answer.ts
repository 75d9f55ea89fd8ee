// The layout of a block of answers, in 32-bit words. Only this file knows it, and both compilers build it.
//
//   a head for each answer                         then each answer's solution, in any order
//   MOVES  LOWER_BOUND  LIST_INDEX  LIST_LENGTH │ … │ list …  letters … │ list …  letters … │ …
//
// The list is the order of a room's targets, and a byte follows for each letter of its route. Where there is no
// solution, the list has the cells that are cut off. Where only counts were asked for, there are only heads.
const MOVES = 0;
const LOWER_BOUND = 1;
const LIST_INDEX = 2;
const LIST_LENGTH = 3;
const HEAD_WORDS = 4;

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

export function lowerBoundOf<Words extends Indexable>(words: Words, answer: i32): i32 {
  return words[answer * HEAD_WORDS + LOWER_BOUND];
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

export function writeRange<Words extends Indexable>(words: Words, answer: i32, moves: i32, bound: i32): void {
  words[answer * HEAD_WORDS + MOVES] = moves;
  words[answer * HEAD_WORDS + LOWER_BOUND] = bound;
}

export function placeList<Words extends Indexable>(words: Words, answer: i32, index: i32, length: i32): void {
  words[answer * HEAD_WORDS + LIST_INDEX] = index;
  words[answer * HEAD_WORDS + LIST_LENGTH] = length;
}
