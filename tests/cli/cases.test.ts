// Commands on people's own files, each with what it must print.
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder } from '../support/command.js';
import cases from './cases.json' with { type: 'json' };

const file = scratchFolder();

/** For each `cause` or `note` in the cases, the words in which the message gives it, where those differ. */
const WORDING = {
  'put it under rules': 'put it under "rules"',
  'it would be ignored': '"maxMoves" would be ignored',
  'this row is shorter than the others': 'has 4 cells, but the other rows have 5',
  'this row is short': 'has 6 cells, but the first row has 7',
  'a quoted cell has swallowed an order line': 'has swallowed another row',
  'name the order column with --columns': 'name the column of the orders with --columns',
  'it may be a row of the map': 'remove its row or column if that is no part of the map',
  'it may be 1.2 or 1200': '"1.200" may be 1.2 or 1200',
  'it is not UTF-8; give --encoding': 'name its encoding with --encoding',
};

test.each(cases)(
  '$name',
  ({ args, files = {}, input, encoding, exit, stdout, line, cause, note, json, or }) => {
    for (const [name, content] of Object.entries(files)) file(name, content);
    const outcome = run([...args, 'input.txt'], '', {
      cwd: dirname(file('input.txt', Buffer.from(input, encoding))),
    });
    if (or?.exit === outcome.status) {
      const { exit: status, ...printed } = or;
      return expect(outcome).toMatchObject({ ...printed, status, stderr: expect.stringMatching(/\S/) });
    }
    expect(outcome).toMatchObject({ status: exit, ...(stdout !== null && { stdout }) });
    if (json) expect(JSON.parse(outcome.stdout)).toMatchObject(json);
    if (line) expect(outcome.stderr).toContain(`input.txt:${line}:`);
    for (const words of [cause, note].filter(Boolean))
      expect(outcome.stderr).toContain(WORDING[words] ?? words);
  },
);
