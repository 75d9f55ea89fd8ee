// Answers as lines for programs: plain counts, and JSON Lines. A block of answers goes straight to bytes.
import { costOf, lettersIndex, listIndex, listLengthOf, movesOf, NO_COST } from '../puzzle/answer.js';
import { type Answers, bestOf } from '../puzzle/answers.js';
import { CUT_OFF } from '../puzzle/record.js';
import { COMMA, LINE_END, phrase, type TextSink } from './text-sink.js';

const AT_MOST = phrase('<=');
const ID_END = phrase(',');
const NO_ID = phrase('{');
const ID = phrase('{"id":');
const OPTIMAL = phrase('"status":"optimal","moves":');
const COST = phrase('"cost":');
const LOWER_BOUND = phrase('"lowerBound":');
const ROUTE = phrase('"route":"');
const ORDER = phrase('","order":[');
const ORDER_END = phrase(']}\n');

export function writeCounts(sink: TextSink, { source, count }: Answers): void {
  if (!Array.isArray(source)) {
    for (let answer = 0; answer < count; answer++) {
      const cost = costOf(source, answer);
      sink.writeNumber(cost === NO_COST ? movesOf(source, answer) : cost, LINE_END);
    }
    return;
  }
  for (let answer = 0; answer < count; answer++) {
    const best = bestOf(source[answer]);
    if (source[answer].lowerBound < best) sink.writePhrase(AT_MOST);
    if (Number.isInteger(best)) sink.writeNumber(best, LINE_END);
    else sink.writeText(`${best}\n`);
  }
}

/** Each line is what `jsonLine` gives for the answer's result. */
export function writeJsonLines(sink: TextSink, answers: Answers): void {
  const { batch, first, count, source: words } = answers;
  if (Array.isArray(words)) {
    for (let answer = 0; answer < count; answer++)
      sink.writeText(jsonLine(answers.resultAt(answer), batch.ids[first + answer]));
    return;
  }
  const bytes = new DataView(words.buffer, words.byteOffset, words.byteLength);
  for (let answer = 0; answer < count; answer++) {
    const id = batch.ids[first + answer];
    const moves = movesOf(words, answer);
    if (moves === CUT_OFF) {
      sink.writeText(jsonLine(answers.resultAt(answer), id));
      continue;
    }

    sink.writePhrase(id === undefined ? NO_ID : ID);
    if (id !== undefined) {
      sink.writeText(id);
      sink.writePhrase(ID_END);
    }
    sink.writePhrase(OPTIMAL);
    sink.writeNumber(moves, COMMA);
    const cost = costOf(words, answer);
    if (cost !== NO_COST) {
      sink.writePhrase(COST);
      sink.writeNumber(cost, COMMA);
    }
    sink.writePhrase(LOWER_BOUND);
    sink.writeNumber(cost === NO_COST ? moves : cost, COMMA);
    sink.writePhrase(ROUTE);
    sink.writeBytes(bytes, lettersIndex(words, answer), moves);
    sink.writePhrase(ORDER);
    sink.writeList(words, listIndex(words, answer), listLengthOf(words, answer));
    sink.writePhrase(ORDER_END);
  }
}

/** `id` and `keptKeys` are JSON already. */
export function jsonLine(fields: object, id?: string, keptKeys = ''): string {
  const json = keptKeys ? `${JSON.stringify(fields).slice(0, -1)}${keptKeys}}` : JSON.stringify(fields);
  return id === undefined ? `${json}\n` : `{"id":${id},${json.slice(1)}\n`;
}

/** An id as a person would write it: a string has no quotes. */
export function titleOf(id?: string): string | undefined {
  return id?.startsWith('"') ? JSON.parse(id) : id;
}
