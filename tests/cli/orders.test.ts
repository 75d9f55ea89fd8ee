import { describe, expect, test } from 'vitest';
import { jsonLines, ROOT, run, scratchFolder } from '../support/command.js';

const file = scratchFolder();
// One rack, between two aisles.
const FLOOR = file('floor.csv', '0,0,0,0,0\n0,1,1,1,0\n0,0,0,0,0\n');
const pick = (input, ...args) =>
  run(['clean', '--map', FLOOR, '--start', '0,2', '--shelves', ...args], input);

describe('orders as CSV', () => {
  test.each(
    Object.entries({
      tidy: 'order,x,y\nA,2,1\nA,3,1\nB,4,0\n',
      'another sequence and case': 'Y,sku,X,ID\n1,nut,2,A\n1,bolt,3,A\n0,nail,4,B',
      'semicolons, quotes and decimal commas':
        '\ufeff"order";"kg";"x";"y"\r\n"A";1,5;2;1\r\n"A";"a\r\nb";3,0;1\r\n"B";2;4;0\r\n',
      'tabs and empty rows': '\n\t\t\norder\tx\ty\rA\t2\t1\r\t\t\rA\t3\t1\r\rB\t4\t0\r',
      'two files joined': 'order, x, y\nA, 2, 1\nA, 3, 1\norder, x, y\nB, 4, 0\n',
      'a Markdown fence': '```csv\norder,x,y\nA,2,1\nA,3,1\nB,4,0\n```\n',
      'rows that stand apart': 'order,x,y\nA,2,1\nB,4,0\nA,3,1\n',
      'a header from numpy': '# id,x,y\nA,2.000000000000000000e+00,1E+00\nA,3,1\nB,4,0\n',
      'line ends in the header': '"Order\r\nNo.";"item\r\nname";x;y\r\nA;;2;1\r\nA;;3;1\r\nB;;4;0\r\n',
      'spaces before quotes':
        'order, item, x, y\n "A", "a, ""b"", c", "2" , 1\nA, "d, ", 3, 1\nB, 5" nail, 4, "0" ',
      'an id beside the order': 'id,order,x,y\n1,A,2,1\n2,A,3,1\n3,B,4,0\n',
    }),
  )('%s', (_, csv) => {
    const { status, stdout, stderr } = pick(csv, '--format', 'json');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(jsonLines(stdout)).toMatchObject([
      { id: 'A', route: 'RRR' },
      { id: 'B', moves: 6 },
    ]);
  });

  test('spellings of an order that differ only in Unicode normalisation are one order', () => {
    const { stdout } = pick('order,x,y\nBu\u0308r,2,1\nB,4,0\nB\u00fcr,3,1\n', '--format', 'json');
    expect(jsonLines(stdout)).toMatchObject([
      { id: 'Bu\u0308r', route: 'RRR' },
      { id: 'B', moves: 6 },
    ]);
  });

  test('a title is noted, and with no order the file is one query', () => {
    expect(pick('"Picks, Monday",\nx,y\n2,1\n4,0\n')).toEqual({
      status: 0,
      stdout: '6\n',
      stderr: expect.stringMatching(/^<stdin>:1:1: note: skipped the title/),
    });
  });

  test.each([
    ['A,1,1\nB,2,1\nA,9,1\nC,1,1', 'error\n2\n1\n', /:4:1: this pick \(x 9, y 1\) is off the grid/],
    ['A,1,1\nA,two,1\nC,1,1', 'error\n1\n', /:3:1: the x must be a whole number, not "two"/],
    ['"A\n",1,1\nA,1,9', 'error\n', /:4:1: this pick \(x 1, y 9\) is off the grid/],
    ['A,1,1\n,2,1\nC,1,1', 'error\n1\n', /:3:1: the order is empty/],
    ['A,1,1,1', 'error\n', /:2:1: this row has more cells than the header/],
    ['A,"1,000",1', 'error\n', /the x "1,000" may be 1 or 1000/],
    ['A,1.5,1', 'error\n', /the x must be a whole number/],
    ['A,1,1\nB,1,1\n"B,2,1\nC,1,1', '', /:4:1: a quote in this row is not closed/],
    [`${'A,1,1\n'.repeat(2001)}B,1,1`, 'error\n1\n', /:2002:1: .*limit of 2000/],
  ])('the bad rows %#', (rows, stdout, cause) => {
    expect(pick(`order,x,y\n${rows}\n`, '--keep-going')).toEqual({
      status: 2,
      stdout,
      stderr: expect.stringMatching(cause),
    });
  });

  test.each([
    [[], 'x,y\n0,0\n', /:1:1: .*give --start/],
    [['--start', '0,0'], 'x,y\n1,1\n', /:2:1: this pick \(x 1, y 1\) is on a wall.*--shelves/],
    [['--start', '0,0'], 'x,y,X\n', /either "x" or "X" may be the x/],
    [['--start', '0,0'], 'col,row\n1,1\n', /a table whose header has "x" and "y"/],
    [
      ['--start', '0,0'],
      Buffer.from('order,x,y\nMüller,0,0\n', 'latin1'),
      /:2:1: in the order, this is not UTF-8/,
    ],
    [['--start', '0,0'], 'id,Order No.,x,y\n', /either "id" or "Order No." .*--columns/],
    [['--start', '1,1'], '', /--start \(x 1, y 1\) is on a wall/],
    [['--start', '0,0', '--start', 'anywhere'], '', /or anywhere by itself/],
    [['--end', '0,0', '--round-trip'], '', /--end cannot .*--round-trip/],
    [['--floor', '0,'], '', /--floor needs values/],
    [['--columns', 'order=X'], '', /--columns gives the column "x" two roles/],
    [['--columns', 'sku=item'], '', /a role in --columns must be one of order, location/],
    [
      ['--start', '0,0', '--columns', 'order=Auftrag'],
      'order,x,y\n',
      /:1:1: the header has no column "Auftrag"/,
    ],
    [['--start', '0,0', '--columns', 'x=col'], 'x,y\n', /a table whose header has "col" and "y"/],
    [['--format', 'csv', '--with', 'columns'], '{"targets":[]}', /--with columns needs a table of orders/],
    [['--start', '0,0', '--format', 'json', '--keep', 'sku'], 'sku,x,y\n', /--format csv --with columns/],
    [['--start', '0,0', '--columns', 'rank=g'], 'g\tx\ty\n1.200\t0\t0', /may be 1.2 or 1200/],
    [['--start', '0,0', '--columns', 'location=Bin,location=Slot'], 'Bin,Slot\n', /either "Bin" or "Slot"/],
    [['--weights', '--floor', '0'], '', /--floor cannot stand beside --weights/],
    [['--encoding', 'ansi'], '', /--encoding needs a name/],
    [['--with', 'columns'], '', /needs --format csv/],
    [
      ['--locations', file('twice.csv', 'location,x,y\nK,0,0\nK,0,0\nK,1,0')],
      '',
      /twice.csv:4:1: .*"K" is already at/,
    ],
    [
      ['--locations', file('bins.csv', 'bin,x,y\nK,0,0')],
      '',
      /bins.csv:1:1: .*"x" and "y", and "location" or "article"/,
    ],
  ])('the bad question %#', (args, input, cause) => {
    expect(run(['clean', '--map', FLOOR, ...args], input)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
  });

  test.each([
    [
      'order,item,x,y\nA,"5 pipe,1,1\nB,nut,2,1\nB,6",3,1',
      /:2:1: a quoted cell .* has swallowed another row/,
    ],
    [
      'order,x,y,item\nA,1,1,"5 pipe\nB,9,9,6"\nC,3,1,nut',
      /:2:1: a quoted cell .* has swallowed another row/,
    ],
    ['order,item,x,y\nA,nut,1,1\n"A","5" nail,2,1', /:3:1: a quote in this row is not closed/],
    ['order,x,y\nA,1,1\n",2,1\n",3,1', /:3:1: a quoted cell .* has swallowed another row/],
    ['order,x,y\nB,1,1\nA,",1\nB,",2', /:3:1: a quoted cell .* has swallowed another row/],
    ['order,x,y\nB,1,1\nA,2,"\nB,3,"', /:3:1: a quoted cell .* has swallowed another row/],
    ['order,x,y\nA,1,1\n"""",2,1', /:3:1: the order is a ditto mark/],
    ['order,item,size,x,y,qty\nA,",",1,2,1', /:2:1: two ditto marks/],
    ['order;x;y\n1,23457E+11;1;1', /:2:1: .*digits were lost/],
    ['order,x,y\n#N/A,1,1\n#N/A,2,1', /:2:1: the order is #N\/A/],
    ['id,Beleg,x,y\n1,40017,1,1\n2,40017,2,1', /:1:1: no "id" repeats and "Beleg" does/],
    ['order,x,y\nA,1,1\ny,x,order\n1,2,A', /:3:1: this header differs/],
    ['order,x,y\nA,1,1\norder;x;y\nA;2;1', /:3:1: this header differs/],
  ])('%j is not guessed at', (csv, cause) => {
    expect(pick(csv)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  });

  test.each([
    ['note,order,x,y\n"two\nlines",A,1,1', '1\n'],
    ['order,x,y,note\nA,1,1,"two\nlines, here"', '1\n'],
    ['id,qty,x,y\n1,5,1,1\n2,5,2,1', '1\n2\n'],
    ['id,item,x,y\n1,nut,1,1\n2,nut,2,1\n2,cog,3,1', '1\n3\n'],
    ['id,x,y\n1.200000000000000000e+01,1,1', '1\n'],
    ['order,x,y\n{6B29-40},1,1', '1\n'],
    [',Location,\norder,x,y\nA,1,1', '1\n'],
    ['sep=|\norder|x|y\nA|1|1', '1\n'],
  ])('%j leaves no doubt', (csv, stdout) => {
    expect(pick(csv)).toMatchObject({ status: 0, stdout });
  });

  test.each([
    ['batch,x,y\nA,4,0\nB,0,0', 1, /the file is one query/],
    [',x,y\nA,4,0\nB,0,0', 1, /the file is one query/],
    ['id,Order Date,x,y\nA,Mon,4,0\nB,Tue,0,0', 2, /took "id" as the order, and not "Order Date"/],
    ['order_id,Sales Order,x,y\nA,S,4,0\nB,S,0,0', 2, /took "order_id" as the order, and not "Sales Order"/],
    ['"Monday" picks\nOrder #,x,y\nA,4,0\nB,0,0', 2, /skipped the title/],
  ])('%j leaves a doubt, which is noted', (csv, count, note) => {
    const { status, stdout, stderr } = pick(csv, '--format', 'json');
    expect({ status, count: jsonLines(stdout).length, stderr }).toEqual({
      status: 0,
      count,
      stderr: expect.stringMatching(note),
    });
  });

  test('only --columns makes a column the ranks, and --in-order overrides them', () => {
    const csv = 'order;rank;x;y\nA;2;2;2\nA;1,5;4;2\nA;-1;3;2\nB;heavy;1;2\n';
    expect(pick(csv).stdout).toBe('4\n1\n');
    expect(pick(csv, '--columns', 'rank=Rank')).toEqual({
      status: 2,
      stdout: '6\n',
      stderr: '<stdin>:5:1: the rank must be a number, not "heavy"\n',
    });
    expect(pick(csv, '--columns', 'rank=Rank', '--in-order').stdout).toBe('5\n');
  });

  test('--with columns repeats each line, as text, under names that do not clash', () => {
    const places = file('places.csv', 'Bin;y;x\nK-1;1;1\nK-3;1;3\n');
    const csv =
      'Status,order,Bin,line_status,=1\n"a,""b""",A,K-3,\0=1+1,\x1b[1m\nopen,B,K-9\n\u200b@x,A,K-1,-5\n';
    const args = ['--locations', places, '--columns', 'location=Bin', '--format', 'csv', '--with', 'columns'];
    expect(pick(csv, ...args, '--round-trip', '--keep-going').stdout.split('\n')).toEqual([
      "id,status,stop,target,x,y,leg,moves,line_line_Status,Bin,line_status,'=1",
      "A,optimal,1,1,1,2,1,1,'\u200b@x,K-1,'-5,",
      'A,optimal,2,0,3,2,2,3,"a,""b""",K-3,\\u{0}=1+1,\\u{1b}[1m',
      'A,optimal,3,,0,2,3,6,,,,',
      'B,error,,,,,,,,,,',
      '',
    ]);
  });

  test.each([
    ['Bin', 'location', '4\n'],
    ['location', 'Bin', '4\n'],
    ['location', 'location', ''],
  ])('with --columns location=Bin, the locations say %s and the orders %s', (inPlaces, inOrders, stdout) => {
    const places = file('named.csv', `${inPlaces},x,y\nK,4,2`);
    expect(pick(`order,${inOrders}\nA,K`, '--locations', places, '--columns', 'location=Bin').stdout).toBe(
      stdout,
    );
  });

  test('--with columns needs the same columns in each file', () => {
    const files = ['sku', 'SKU', 'qty'].map((name, index) =>
      file(`${index}.csv`, `order,x,y,${name}\n${index},0,2,7`),
    );
    expect(pick('', '--format', 'csv', '--with', 'columns', ...files)).toEqual({
      status: 2,
      stdout: 'id,status,stop,target,x,y,leg,moves,sku\n0,optimal,1,0,0,2,0,0,7\n1,optimal,1,0,0,2,0,0,7\n',
      stderr: expect.stringMatching(/2.csv:1:1: .*the same columns/),
    });
  });

  test('a long file whose orders are scattered, and whose cells hold line ends, is read in parts', () => {
    const [orderCount, rounds] = [70_000, 2];
    const rows = Array.from(
      { length: orderCount * rounds },
      (_, row) => `é${row % orderCount}, "no.\r\n${row}",${row < orderCount ? 0 : row % 5},2`,
    );
    const csv = file('long.csv', `order,note,x,y\r\n${rows.join('\r\n')}\r\nlast,,9,9`);
    const { stdout, stderr } = pick('', csv, '--format', 'csv', '--with', 'columns', '--jobs', '2');
    const expected = Array.from({ length: orderCount }, (_, order) => {
      const x = order % 5;
      return `é${order},optimal,1,0,0,2,0,0,"no.\n${order}"\né${order},optimal,2,1,${x},2,${x},${x},"no.\n${orderCount + order}"\n`;
    });
    expect(stdout === `id,status,stop,target,x,y,leg,moves,note\n${expected.join('')}`).toBe(true);
    expect(stderr).toContain(`long.csv:${2 * rows.length + 2}:1: `);
  });

  test('many orders keep their sequence and their lines, on any number of threads', () => {
    const rows = Array.from({ length: 3000 }, (_, order) => `${order},${order === 2500 ? 7 : order % 5},2`);
    const { stdout, stderr } = pick(`order,x,y\n${rows.join('\n')}`, '--keep-going', '--jobs', '2');
    expect(stdout).toBe(rows.map((_, order) => (order === 2500 ? 'error\n' : `${order % 5}\n`)).join(''));
    expect(stderr).toMatch(/^<stdin>:2502:1: /);
  });
});

describe('names', () => {
  // K lies in two cells, and there are two docks.
  const plan = file('plan.csv', 'Dock,,,,,,Dock\n#,K,#,"Rack\nL",#,K,Bür\n');
  const onPlan = (csv, ...args) =>
    run(['clean', '--map', plan, '--floor', 'blank,Dock', '--shelves', ...args], csv);

  test('a name in several cells is a choice', () => {
    const orders = 'order,location\nA,K\nB,Rack L\nC,Bu\u0308r\n';
    expect(onPlan(orders, '--start', '4,0').stdout).toBe('1\n1\n2\n');
    expect(onPlan(orders, '--start', 'Dock').stdout).toBe('1\n3\n0\n');
    expect(onPlan(orders, '--start', '2,0', '--end', 'Dock').stdout).toBe('2\n4\n4\n');
  });

  test('a name must be in the plan, and a start on its floor', () => {
    expect(onPlan('location\nM', '--start', '0,0').stderr).toMatch(/:2:1: the location "M" is in no cell/);
    expect(onPlan('', '--start', 'Gate').stderr).toMatch(/--start .*"Gate" is in no cell/);
    expect(onPlan('', '--start', 'K').stderr).toMatch(/--start \(x 1, y 1\) is on a wall/);
  });

  test('a location and a point win over an article, unless --columns names that', () => {
    const stock = file('stock.csv', 'location,article,x,y\nK-1,nut,4,2\nK-2,nut,1,2\nK-3,,3,2\n');
    const moves = (csv, ...args) => pick(csv, '--locations', stock, ...args).stdout;
    expect(moves('article\nnut')).toBe('1\n');
    expect(moves('article,location\nnut,K-3')).toBe('3\n');
    expect(moves('article,x,y\nnut,2,2')).toBe('2\n');
    expect(moves('SKU,location,x,y\nnut,K-3,2,2', '--columns', 'article=SKU')).toBe('1\n');
  });

  test.each([
    ['article', '4.00638E+12', /line 3 of --locations, the article .* was rounded/],
    ['article', 'Müsli', /line 3 of --locations, in the article, this is not UTF-8/],
    ['Article,article', 'a,b', /line 1 of --locations, either "Article" or "article"/],
  ])('a bad column of articles harms only orders of articles: %s, %s', (names, cells, cause) => {
    const csv = `location,x,y,${names}\nK-1,4,2,nut\nK-2,1,2,${cells}\n`;
    const stock = file('bad-stock.csv', Buffer.from(csv, 'latin1'));
    expect(pick('location\nK-2', '--locations', stock).stdout).toBe('1\n');
    expect(pick('article\nnut', '--locations', stock)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
  });
});

describe('--encoding', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

  test('serves the map, the locations and the orders', () => {
    const map = file('utf16.txt', utf16('Tür\tTür\tTür\r\n'));
    const places = file('utf16-places.txt', utf16('location\tx\ty\r\n€\t2\t0\r\n'));
    const args = [
      '--map',
      map,
      '--floor',
      'Tür',
      '--start',
      '0,0',
      '--locations',
      places,
      '--encoding',
      'utf-16',
    ];
    expect(run(['clean', ...args], utf16('order\tlocation\r\nA\t€\r\n')).stdout).toBe('2\n');
  });

  test('serves puzzles and queries, and refuses bytes that it does not have', () => {
    const line = Buffer.from('{"id":"\x80\xfc","grid":["o*"]}', 'latin1');
    expect(run(['clean', '--format', 'json', '--encoding', 'windows-1252'], line).stdout).toContain(
      '"id":"€ü"',
    );
    const args = ['--map', file('utf16.csv', utf16('0,0,0')), '--start', '0,0', '--encoding', 'utf-16le'];
    expect(run(['clean', ...args], utf16('{"targets":[{"x":2,"y":0}]}')).stdout).toBe('2\n');
    expect(run(['clean', '--encoding', 'utf-16le'], 'o.*').stderr).toMatch(/it is not utf-16le text/);
  });

  test('without it, other bytes may stand only where they are neither matched nor printed', () => {
    const csv = Buffer.from('Stückliste\norder,item,x,y\nA,Tür,1,1\n', 'latin1');
    expect(pick(csv)).toEqual({ status: 0, stdout: '1\n', stderr: '<stdin>:1:1: note: skipped the title\n' });
    expect(pick(csv, '--format', 'csv', '--with', 'columns').stderr).toMatch(/:3:1: .*--encoding/);
    expect(pick('order,x,y\n\ufffd,1,1').stdout).toBe('1\n');
  });
});

test('CSV results number the puzzles that have no id, on any number of threads', () => {
  const rooms = Array.from({ length: 3000 }, (_, room) => (room === 1500 ? '["?"]' : '["*o*"]'));
  const { stdout } = run(['clean', '--format', 'csv', '--keep-going', '--jobs', '2'], rooms.join('\n'));
  const ids = stdout
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => Number(row.split(',')[0]));
  expect(ids).toEqual(rooms.flatMap((_, room) => (room === 1500 ? [1501] : [room + 1, room + 1])));
});

test('--start and --end serve the queries that have none', () => {
  const queries = [
    { targets: [{ x: 3, y: 0 }] },
    { targets: [{ x: 3, y: 0 }], start: { x: 0, y: 0 }, end: { x: 3, y: 0 } },
    { targets: [{ x: 3, y: 0 }], roundTrip: true },
  ];
  const args = [
    'clean',
    '--map',
    FLOOR,
    '--start',
    '0,2',
    '--start',
    '4,0',
    '--end',
    '0,0',
    '--end',
    '4,2',
    '--format',
    'json',
  ];
  const results = jsonLines(run(args, queries.map((query) => JSON.stringify(query)).join('\n')).stdout);
  expect(results.map(({ moves, from }) => [moves, from])).toEqual([
    [4, { x: 4, y: 0 }],
    [3, undefined],
    [2, { x: 4, y: 0 }],
  ]);
  expect(run(['clean', '--start', 'anywhere'], '4 1\n.*.*\n4 1\no*.*\n').stdout).toBe('2\n3\n');
  expect(run(['clean', '--start', '1,0', '--end', '0,0'], '...*').stdout).toBe('5\n');
  expect(run(['clean', '--start', 'Dock'], '.*').stderr).toMatch(/--start needs X,Y/);
});

test('--format csv has a row for each stop, and keeps an id as text', () => {
  const input = 'order,x,y\n"=1,""2""",3,1\n"=1,""2""",1,1\nB,9,9\n';
  expect(pick(input, '--round-trip', '--format', 'csv', '--keep-going').stdout.split('\n')).toEqual([
    'id,status,stop,target,x,y,leg,moves',
    `"'=1,""2""",optimal,1,1,1,2,1,1`,
    `"'=1,""2""",optimal,2,0,3,2,2,3`,
    `"'=1,""2""",optimal,3,,0,2,3,6`,
    'B,error,,,,,,',
    '',
  ]);
  expect(run(['clean', '--format', 'csv'], '["o"]\n{"id":-1,"grid":["ox*"]}\n["o.e"]').stdout).toBe(
    'id,status,stop,target,x,y,leg,moves\n1,optimal,,,,,,0\n-1,infeasible,,,,,,-1\n3,optimal,1,,2,0,2,2\n',
  );
});

test('pictures show shelves, and the cells of a choice that go unused', () => {
  expect(
    pick('x,y\n2,1\n', '--end', '3,2', '--end', '0,0', '--format', 'picture').stdout.split('\n'),
  ).toEqual(['3 moves', ' ○  ·  ·  ·  ·', ' · ████1████ ·', ' S──→──→──E  ·', 'R3', '', '']);
  expect(pick('x,y\n2,1\n', '--end', '3,2', '--end', '0,0', '--format', 'svg').stdout).toMatch(
    /class="unused" transform="translate\(0.5 0.5\).*class="target" transform="translate\(2.5 1.5\)/s,
  );
});

test("a matrix's own numbers are no names", () => {
  const map = `${ROOT}/examples/floor.csv`;
  for (const [flags, orders] of [
    [['--start', '0'], 'x,y\n4,2\n'],
    [['--start', '0,6', '--shelves'], 'order,location\nA,1\n'],
  ])
    expect(run(['clean', '--map', map, ...flags], orders)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('--floor'),
    });
});
