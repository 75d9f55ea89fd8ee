import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { ROOT, run, scratchFolder } from '../support/command.js';

const file = scratchFolder();
const WAREHOUSE = join(ROOT, 'examples/warehouse.xlsx');
const BYTES = readFileSync(WAREHOUSE);
const ORDERS = 'xl/worksheets/sheet2.xml';
const pick = (orders, input, ...args) =>
  run(
    [
      'clean',
      '--map',
      `${WAREHOUSE}#Plan`,
      '--floor',
      'blank,Dock',
      '--start',
      'Dock',
      '--columns',
      'location=Bin',
      '--shelves',
      '--round-trip',
      ...args,
      orders,
    ],
    input,
  );

/** The example, with one text in the sheet of its orders replaced. */
function edited(text, replacement) {
  const entries = unzipSync(BYTES);
  expect(strFromU8(entries[ORDERS])).toContain(text);
  return zipSync({ ...entries, [ORDERS]: strToU8(strFromU8(entries[ORDERS]).replace(text, replacement)) });
}

/** The example, whose directory gives another unpacked size for the sheet of its orders. */
function withStatedSize(size) {
  const bytes = Buffer.from(BYTES);
  // A name stands 46 bytes into its entry in the directory, and the size 24.
  bytes.writeUInt32LE(size, bytes.lastIndexOf(ORDERS) - 46 + 24);
  return bytes;
}

const oldContainer = (stream) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);

test('a merged rack fills its cells, and long order numbers keep their digits', () => {
  const { stdout } = pick(`${WAREHOUSE}#orders`, '', '--format', 'json');
  expect(stdout).toMatch(/^{"id":"123456789012".*"moves":14,.*\n{"id":"123456789013".*"moves":2,.*\n$/);
});

test('one visible sheet needs no name, and its cells are given as text', async () => {
  const rows = [
    ['order', 'Bin', 'due', 'kg', 'note'],
    [7, 'B-1', new Date('2026-03-04T00:00:00Z'), 0.1 + 0.2, 'two\nlines, "here"'],
    [null, 'B-2', null, true, null],
  ];
  const sheets = [
    { name: 'Lookup', rows: [['x']], hidden: true },
    { name: 'Empty', rows: [] },
    { name: 'Picks', rows, merges: [{ startRow: 1, endRow: 2, startCol: 0, endCol: 0 }] },
  ];
  expect(
    pick('-', await writeXlsx({ sheets }), '--format', 'csv', '--with', 'columns', '--in-order').stdout.split(
      '\n',
    ),
  ).toEqual([
    'id,status,stop,target,x,y,leg,moves,Bin,due,kg,note',
    expect.stringMatching(/^7,optimal,1,0,.*,B-1,2026-03-04,0.3,"two lines, ""here"""$/),
    '7,optimal,2,1,3,3,1,4,B-2,,true,',
    '7,optimal,3,,1,1,4,8,,,,',
    '',
  ]);
});

test('a matrix, a drawn map and locations may be sheets', async () => {
  const sheets = [
    { name: 'Matrix', rows: [[1, 2.5, 1]] },
    {
      name: 'Bad',
      rows: [
        [1, 1, 1],
        [1, 1, 'x'],
      ],
    },
    { name: 'Drawn', rows: [['.', 9, '.']] },
    {
      name: 'Bins',
      rows: [
        ['location', 'x', 'y'],
        ['K', 2, 0],
      ],
    },
  ];
  const book = file('maps.xlsx', await writeXlsx({ sheets }));
  const solve = (sheet, ...args) =>
    run(
      ['clean', '--map', `${book}#${sheet}`, '--locations', `${book}#Bins`, '--start', '0,0', ...args],
      'location\nK',
    );
  expect(solve('Matrix', '--weights').stdout).toBe('3.5\n');
  expect(solve('Drawn', '--legend', 'level').stdout).toBe('10\n');
  expect(solve('Bad', '--weights').stderr).toMatch(/maps.xlsx#Bad:2:3: at \(x 2, y 1\)/);
});

test('a formula counts as its saved result', () => {
  const book = file('formula.xlsx', edited('<v>123456789013</v>', '<f>A4</f><v>123456789012</v>'));
  expect(pick(`${book}#Orders`).stdout).toBe('14\n');
});

test.each([
  ['no sheet is named', () => BYTES, '', /several visible sheets hold data; choose one of "Plan", "Orders"/],
  [
    'the sheet is missing',
    () => BYTES,
    '#Picks',
    /no sheet "Picks" holds data; choose one of "Plan", "Orders"/,
  ],
  [
    'a formula has no result',
    () => edited('<v>2</v>', '<f>1+1</f><v/>'),
    '#Orders',
    /:4:3: this formula was saved without/,
  ],
  [
    'a number has lost digits',
    () => edited('123456789012', '1.23456789012345E+17'),
    '#Orders',
    /:4:1: .*digits were lost/,
  ],
  [
    'a merge is too large',
    () => edited('</sheetData>', '</sheetData><mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'),
    '#Orders',
    /merges more than the limit/,
  ],
  [
    'its rows are too wide',
    () =>
      edited(
        '</sheetData>',
        `${Array.from({ length: 1100 }, (_, y) => `<row r="${y + 7}"><c r="XFD${y + 7}"/></row>`).join('')}</sheetData>`,
      ),
    '#Orders',
    /span more than the limit/,
  ],
  ['it is cut short', () => BYTES.subarray(0, 3000), '', /this workbook is damaged/],
  [
    'it unpacks past the limit',
    () => zipSync({ ...unzipSync(BYTES), [ORDERS]: new Uint8Array(2 ** 26) }, { level: 1 }),
    '',
    /the limit of 64 MiB/,
  ],
  ['it unpacks past its stated size', () => withStatedSize(100), '#Orders', /this workbook is damaged/],
  ['it is encrypted', () => oldContainer('EncryptedPackage'), '', /is encrypted; save a copy/],
  ['it is old', () => oldContainer('Workbook'), '', /an old .xls workbook/],
  ['it is another archive', () => zipSync({ 'content.xml': strToU8('<a/>') }), '', /no .xlsx workbook/],
  ['it is text', () => 'order,Bin\n', '#Orders', /no workbook, so it has no sheets/],
])('a workbook is refused if %s', (_, content, sheet, cause) => {
  expect(pick(file('bad.xlsx', content()) + sheet)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});
