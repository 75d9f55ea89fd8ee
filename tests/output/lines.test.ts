// The writers of bytes, against the plain way: a result as an object, and then as a string.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonLine, writeCounts, writeJsonLines } from '../../src/output/lines.js';
import { TextSink } from '../../src/output/text-sink.js';
import { Answers } from '../../src/puzzle/answers.js';
import { stepsOf } from '../support/inside.js';
import { boards, forAll, rooms } from '../support/puzzles.js';

const id = fc.option(
  fc.oneof(fc.nat(), fc.string({ unit: 'binary' }), fc.jsonValue()).map((value) => JSON.stringify(value)),
  { nil: undefined },
);
const textOf = (sink) => new TextDecoder().decode(sink.take());

function expectAsPlain(answers, sink) {
  const results = Array.from({ length: answers.count }, (_, answer) => answers.resultAt(answer));
  writeJsonLines(sink, answers);
  expect(textOf(sink)).toBe(
    results.map((result, answer) => jsonLine(result, answers.batch.ids[answers.first + answer])).join(''),
  );
  writeCounts(sink, answers);
  expect(textOf(sink)).toBe(
    results.map(({ status, moves }) => `${status === 'feasible' ? '<=' : ''}${moves}\n`).join(''),
  );
}

test.each([
  ['clean', rooms({ width: [1, 36], height: [1, 20], targets: [0, 13] }).map(({ room }) => room)],
  ['gather', boards({ width: [1, 6], height: [1, 6], pieces: [1, 5] })],
])('the answers of %s, with any ids', (kind, puzzle) => {
  forAll(fc.array(fc.tuple(puzzle, id), { minLength: 1, maxLength: 90, size: 'max' }), 30, (drawn) => {
    const sink = new TextSink();
    let written = 0;
    for (const step of stepsOf(
      drawn.map(([puzzle]) => puzzle),
      {},
      kind,
    )) {
      if (!(step instanceof Answers)) continue;
      for (let answer = 0; answer < step.count; answer++)
        step.batch.ids[step.first + answer] = drawn[written++][1];
      expectAsPlain(step, sink);
    }
    expect(written).toBe(drawn.length);
  });
});

test('counts on both sides of every power of ten', () => {
  const counts = [
    -1,
    2 ** 31 - 1,
    ...Array.from({ length: 10 }, (_, power) => [10 ** power - 1, 10 ** power]).flat(),
  ];
  const sink = new TextSink();
  writeCounts(sink, { source: counts.map((moves) => ({ moves, lowerBound: moves })), count: counts.length });
  expect(textOf(sink)).toBe(`${counts.join('\n')}\n`);
});
