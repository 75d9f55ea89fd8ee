import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../support/command.js';
import { readChunks } from '../support/inside.js';
import { forAll } from '../support/puzzles.js';

const idIn = (line) => readChunks([new TextEncoder().encode(line)]).items[0].id;

test.each([
  ['0.1234567890123456789', '0.1234567890123456789'],
  ['1.0', '1.0'],
  ['-0', '-0'],
  ['1E-400', '1E-400'],
  ['{ "2" : [ 1.50, null ], "id": "a b" }', '{"2":[1.50,null],"id":"a b"}'],
  ['"\\u00e9\\/\ufffd"', '"é/\ufffd"'],
  ['"\\u001b\x7f\x9b\u2028\u202e\u{e0001}"', '"\\u001b\\u007f\\u009b\\u2028\\u202e\\udb40\\udc01"'],
])('the id %j comes back as %j', (given, echoed) => {
  expect(idIn(`{"id": ${given} ,"grid":["o*"]}`)).toBe(echoed);
  expect(idIn(`{"id":0,"name":{"id":1},"grid":["o*"],"a":"\\"id\\":2","\\u0069d":${given}}`)).toBe(echoed);
});

test('any id comes back with its value', () => {
  forAll(fc.tuple(fc.jsonValue({ stringUnit: 'binary' }), fc.jsonValue()), 1000, ([id, other]) => {
    fc.pre(!/\d{16}|e\+/.test(JSON.stringify(id)));
    const line = JSON.stringify({ before: other, id, after: other, grid: ['o*'] });
    expect(JSON.parse(idIn(line))).toEqual(JSON.parse(line).id);
  });
});

test('deep nesting is refused in little memory', () => {
  const nested = `${'['.repeat(8e6)}${']'.repeat(8e6)}`;
  const input = `{"id":${'['.repeat(101)}${']'.repeat(101)},"grid":["o*"]}\n{"name":${nested},"grid":["o*"]}\n{"grid":["o*"]}\n`;
  expect(run(['clean', '--keep-going'], input, { nodeArgs: ['--max-old-space-size=96'] })).toEqual({
    status: 2,
    stdout: 'error\nerror\n1\n',
    stderr: expect.stringMatching(
      /:1:1: the id .* limit of 100 levels\n.*:2:1: this line .* limit of 10000 levels\n$/,
    ),
  });
  expect(idIn(`{"id":${'['.repeat(100)}${']'.repeat(100)},"grid":["o*"]}`)).toHaveLength(200);
});
