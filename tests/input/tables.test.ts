import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseEngine } from '../../src/engine/choose.js';
import { clean, prepareMap } from '../../src/index.js';
import { readAnyMap } from '../../src/input/maps/any-map.js';
import { FloorValues } from '../../src/input/maps/floor-values.js';
import { rowsOf } from '../../src/input/tables/rows.js';
import { unpackFloor } from '../../src/puzzle/floor.js';
import { forAll } from '../support/puzzles.js';

/** The map as rows of 0 and 1, and its notes. */
function read(text, floor) {
  const notes = [];
  const options = {
    floor: floor && new FloorValues(floor),
    isCommand: true,
    onNote: (note) => notes.push(note),
  };
  const { width, walls } = unpackFloor(readAnyMap({ bytes: Buffer.from(text) }, chooseEngine('ts'), options));
  return {
    rows: walls
      .join('')
      .match(new RegExp(`.{${width}}`, 'g'))
      .join(' '),
    notes: notes.join('\n'),
  };
}

test.each([
  ['False,TRUE,false\n0,0,true', undefined, /^$/],
  ['false\ttrue\tfalse\nfalse\tfalse\ttrue', undefined, /^$/],
  ['[[false,true,0],[0,0,true]]', undefined, /^$/],
  ['"V1","V2","V3"\n0,1,0\n0,0,1', undefined, /skipped the names/],
  ['a b c\n0 1 0\n0 0 1', undefined, /skipped the title/],
  [',0,1,2\n0,0,1,0\n1,0,0,1', [0], /first row and the first column/],
  [
    'Floor 1;;;\n"";"V1";"V2";"V3"\n"north";0;1;0\n"south";0;0;1',
    undefined,
    /title.*\n.*first row and the first column/,
  ],
  ['0,1,0,\n0,0,1,', undefined, /^$/],
  [',,,\n,0,1,0\n,0,0,1\n,,,', undefined, /skipped the empty cells around the map/],
  ['sep=;\n0;1;0\n\n0;0;1', undefined, /^$/],
  ['```csv\n,X,\n,,X\n```\n', ['blank'], /3 × 2/],
  ['2.0,1,3\n3,2,7', ['2', 3], /^$/],
  [',X,\n,,X\n', ['blank'], /3 × 2/],
  [',"A" rack,\n,,"B"\n', ['blank'], /3 × 2/],
  [';"Rack; 1,\nnorth"\r\n 0,0 ;"";5" pipe\r\n', ['blank', 0], /3 × 2/],
  ['aisle\track, tall\t"aisle"\ndock\taisle\t', ['aisle', 'dock'], /3 × 2/],
  ['aisle rack aisle\ndock  aisle rack', ['aisle', 'dock'], /3 × 2/],
  ['.@E\r\nS.T\r\n', ['.', 'E', 'S'], /3 × 2/],
  [' #\n  #', ['blank'], /3 × 2/],
  ['[[null,"X",""],["","","X"]]', ['blank'], /3 × 2/],
  ['[".@E","S.T"]', ['.', 'E', 'S'], /3 × 2/],
  ['type octile\nheight 2\nwidth 3\nmap\n.GE\nS.█', ['.', 'E', 'S'], /3 × 2/],
])('the map %j with the floor %j', (text, floor, notes) => {
  expect(read(text, floor)).toEqual({ rows: '010 001', notes: expect.stringMatching(notes) });
});

test('beside text, empty rows and columns count', () => {
  expect(read('\n,X,\n,\n\n', ['blank']).rows).toBe('000 010 000 000');
  expect(read(',.,\n,,\n', ['.']).rows).toBe('101 111');
  expect(read(',X\n\nX,\n  \n,X\n\n', ['blank']).rows).toBe('01 00 10 00 01 00');
  expect(read('.,X\n\nX,.\n', ['.']).rows).toBe('01 11 10');
});

test.each([
  ['0,0,1\n1,0,0\n2,0,0\n3,1,0', [0], /first column looks like row numbers/],
  ['id,a,b\n1,0,1\n2,0,0\n3,0,0\n4,1,0', [0], /first column looks like row numbers/],
  // Listing the floor's values would read this one shifted, so that is not the first advice.
  ['0,0,1\n1,0,0\n2,0,0', undefined, /x 0, y 2.*; remove it if it is a size or a label/],
  ['3 2\n0 1\n0 0\n0 0', undefined, /x 0, y 0.*; remove it if it is a size or a label/],
  ['4,0,1\n3,0,0\n2,0,0\n1,0,0', undefined, /x 0, y 0.*; remove it if it is a size or a label/],
  ['Floor\n.,#\n.,.', ['.'], /1 cell, but another has 2/],
  ['.,"#\n.,.', ['.'], /quote in this row is not closed/],
  ['a,b\nb,a', ['c'], /no cell of the map is "c"/],
  ['a,b\nb,a', ['A'], /the map has "a", but --floor has "A"/],
  ['door,DOOR', ['door'], /the map has "DOOR"/],
  ['R,",R\nR,",R\n,,', ['blank'], /swallowed another row/],
  ['0,1\n,\n0,0', undefined, /x 0, y 1.* is empty; .*remove its row/],
  ['0,,1\n0,,0', undefined, /x 1, y 0.* is empty/],
  ['wall,wall,door\n0,1,0', undefined, /no names of columns/],
  ['W W W\n0 1 0', undefined, /no names of columns/],
  ['W,,\n0,1,0', undefined, /no names of columns/],
  ['NA,NA,0\n0,1,0', undefined, /holds a row/],
  [',0,1\n1,0,0\n0,0,0', undefined, /the top left cell is empty/],
  [',1,1\n0,0,0\n1,0,0', undefined, /the top left cell is empty/],
  [Buffer.from('Tür,X', 'latin1'), ['Tür'], /--encoding/],
  ['type octile\nheight 1\nwidth 1\nmap\n.', ['.E'], /one character, so none is ".E"/],
])('the bad map %j with the floor %j', (text, floor, cause) => {
  expect(() => read(text, floor)).toThrow(cause);
});

test('prepareMap takes text as floor', () => {
  const query = { start: { x: 0, y: 0 }, targets: [{ x: 2, y: 0 }] };
  const walls = [
    ['', 'rack', 'dock'],
    [null, '', ''],
  ];
  for (const grid of [{ walls }, walls.join('\n')])
    expect(clean({ map: prepareMap(grid, { floor: ['blank', 'dock'] }), ...query }).moves).toBe(4);
});

test('with weights, the numbers are costs and 0 is a wall', () => {
  const query = { start: { x: 0, y: 0 }, targets: [{ x: 2, y: 0 }] };
  const walls = [
    [1, 25, 1],
    [1, 0, 1],
    [1, 1.5, 1],
  ];
  const german = walls.map((row) => row.join(';').replace('.', ',')).join('\n');
  const flat = { width: 3, height: 3, walls: Float32Array.from(walls.flat()) };
  for (const grid of [{ walls }, flat, walls.join('\n'), german, JSON.stringify(walls)])
    expect(clean({ map: prepareMap(grid, { weights: true }), ...query })).toMatchObject({
      moves: 6,
      cost: 6.5,
    });
});

test.each([
  ['1,-1', { weights: true }, /a weight other than 0 must be a number above 0/],
  ['1;1.200', { weights: true }, /may be 1.2 or 1200/],
  [{ walls: [[1, null]] }, { weights: true }, /at \(x 1, y 0\), a weight/],
  [{ walls: [[1]], rules: { costs: [[2]] } }, { weights: true }, /rules.costs cannot stand beside weights/],
  ['1', { weights: true, floor: [1] }, /^the option floor cannot stand beside the option weights/],
  ['1', { weights: 'yes' }, /weights must be one of true, false/],
  ['0,2', {}, /in the option floor, or use the option weights/],
  [{ walls: [['', 'Door']] }, { floor: ['blank', 'door'] }, /the map has "Door", but the option floor/],
])('prepareMap refuses %j with %j', (grid, options, cause) => {
  expect(() => prepareMap(grid, options)).toThrow(cause);
});

// Without the marks, every part takes the fast path. With them, nearly every part goes to the parser.
test.each([
  ['', ''],
  ['', '"'],
  [',;"\n', ''],
])(
  'a table with %j in its cells and %j around them gives back the cells that were written, with their lines, however its bytes are cut',
  (marks, around) => {
    const cell = fc.string({ unit: fc.constantFrom(...`ab é😀${marks}`), maxLength: 60, size: 'max' });
    const table = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { maxLength: 150, size: 'max' });
    const cases = fc.tuple(
      table,
      fc.constantFrom(...',;\t'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.integer({ min: 7, max: 5000 }),
    );
    forAll(cases, 25, ([rows, delimiter, lineEnd, size]) => {
      const written = rows.map((cells) =>
        cells
          .map((text) => (/[,;"\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : around + text + around))
          .join(delimiter),
      );
      const bytes = Buffer.from(
        written
          .map((row) => `${row}\n`)
          .join('')
          .replaceAll('\n', lineEnd),
      );
      const [first = bytes, ...rest] = Array.from({ length: Math.ceil(bytes.length / size) }, (_, chunk) =>
        bytes.subarray(chunk * size, (chunk + 1) * size),
      );
      const lineOf = (row) => ['', ...written.slice(0, row)].join('\n').split('\n').length;
      expect(
        Array.from(rowsOf({ bytes: first, rest }, delimiter), ({ cells, line }) => ({ cells, line })),
      ).toEqual(rows.map((cells, row) => ({ cells, line: lineOf(row) })));
    });
  },
);

test('a map may have more different values than a byte can number', () => {
  const row = Array.from({ length: 300 }, (_, x) => 1000 + x);
  expect(read([row, row].join('\n'), [1000, 1299]).rows).toBe(`0${'1'.repeat(298)}0 0${'1'.repeat(298)}0`);
});
