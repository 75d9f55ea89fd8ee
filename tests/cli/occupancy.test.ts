// Occupancy maps, and the units of a map. The images are written here byte by byte, with no library.
import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { jsonLines, lines, ROOT, run, scratchFolder } from '../support/command.js';

const file = scratchFolder();

const FIELDS = {
  resolution: 0.5,
  origin: '[-1, 2, 0]',
  negate: 0,
  occupied_thresh: 0.65,
  free_thresh: 0.196,
};

function mapOf(image, fields = {}) {
  file('image', image);
  const entries = Object.entries({ image: 'image', ...FIELDS, ...fields }).filter(
    ([, value]) => value !== null,
  );
  return file('map.yaml', entries.map(([name, value]) => `${name}: ${value}\n`).join(''));
}

const pgm = (header, bytes) => Buffer.concat([Buffer.from(header), Buffer.from(bytes)]);
const drawn = (...rows) =>
  pgm(
    `P5 ${rows[0].length} ${rows.length} 255\n`,
    [...rows.join('')].map((cell) => (cell === '.' ? 254 : 0)),
  );
const wide = (...levels) => levels.flatMap((level) => [level >> 8, level & 255]);
const word = (value) => wide(value >>> 16, value & 0xffff);

/** An image of one row, unless the header is told to claim more. */
function png({ width = 4, height = 1, depth = 8, type, row, chunks = {} }) {
  const chunk = ([name, bytes]) => {
    const body = Buffer.concat([Buffer.from(name), Buffer.from(bytes)]);
    return [...word(bytes.length), ...body, ...word(crc32(body))];
  };
  const IHDR = [...word(width), ...word(height), depth, type, 0, 0, 0];
  const all = { IHDR, ...chunks, IDAT: deflateSync(Buffer.from([0, ...row])), IEND: [] };
  return Buffer.from([0x89, ...Buffer.from('PNG\r\n\x1a\n'), ...Object.entries(all).flatMap(chunk)]);
}

const clean = (map, flags, input) => run(['clean', '--map', map, ...flags.split(' ')], input);
const resultOf = (map, flags, input) => jsonLines(clean(map, `${flags} --format json`, input).stdout)[0];
/** The map's rows, where its first pixel is floor. */
const rowsOf = (map, start = '-0.9,2.1') =>
  resultOf(map, `--start ${start} --with grid`, lines({ targets: [] })).grid.join('/');

describe('pixels', () => {
  // With a free_thresh of 0.196, floor begins at 205.02 of 255, and at 52,690.14 of 65,535.
  test.each([
    ['a binary PGM', pgm('P5\n4 1\n255\n', [254, 205, 206, 0])],
    ['comments', pgm('P5\n# CREATOR: 0.050 m/pix\n4 # wide\n#\n1\n255\n', [255, 10, 255, 35])],
    ['a header with CR LF', pgm('P5\r\n4 1\r\n255\r\n', [254, 205, 206, 0])],
    ['a PGM of 16 bits', pgm('P5 4 1 65535\n', wide(0xff00, 52690, 52691, 0x00ff))],
    ['a PGM whose white is 15', pgm('P5 4 1 15\n', [15, 12, 13, 0])],
    ['a PGM as text', 'P2\r\n# made\r\n4 1\r\n1000\r\n1000 803 # 7\r\n  805\t0'],
    ['a grey PNG', png({ type: 0, row: [254, 205, 206, 0] })],
    ['a PNG of 1 bit', png({ type: 0, depth: 1, row: [0b10100000] })],
    ['a PNG of 16 bits', png({ type: 0, depth: 16, row: wide(0xff00, 52690, 52691, 0x00ff) })],
    [
      'the mean of the colours',
      png({ type: 2, row: [255, 255, 106, 255, 255, 105, 255, 106, 255, 255, 0, 0] }),
    ],
    ['alpha', png({ type: 4, row: [255, 255, 255, 254, 206, 255, 205, 255] })],
    ['alpha of 16 bits', png({ type: 4, depth: 16, row: wide(6e4, 65535, 6e4, 255, 6e4, 65535, 6e4, 0) })],
    ['a transparent grey', png({ type: 0, row: [254, 255, 254, 0], chunks: { tRNS: [0, 255] } })],
    [
      'a palette',
      png({
        type: 3,
        depth: 2,
        row: [0b00010010],
        chunks: { PLTE: [250, 250, 250, 255, 255, 255, 0, 0, 0], tRNS: [255, 0] },
      }),
    ],
  ])('%s', (_, image) => expect(rowsOf(mapOf(image))).toBe('ox.x'));

  test.each([1, 'true', '"1"'])(
    'negate: %s makes floor of black, but not of what is transparent',
    (negate) => {
      const image = png({ type: 4, row: [0, 255, 50, 255, 49, 255, 0, 0] });
      expect(rowsOf(mapOf(image, { negate, mode: 'Scale' }))).toBe('ox.x');
    },
  );

  test('an occupancy that equals free_thresh is floor', () => {
    expect(rowsOf(mapOf(pgm('P5 3 1 255\n', [255, 204, 203]), { free_thresh: 0.2 }))).toBe('o.x');
  });

  test('a free_thresh that makes floor of unknown space gets a note', () => {
    const map = mapOf(pgm('P5 2 1 255\n', [254, 205]), { free_thresh: 0.25 });
    expect(clean(map, '--start -0.9,2.1 --cover')).toMatchObject({
      stdout: '1\n',
      stderr: expect.stringContaining('unknown space'),
    });
  });

  test('an image alone is a map in cells', () => {
    expect(rowsOf(file('alone.PGM', pgm('P5 2 2 255\n', [206, 205, 254, 254])), '0,1')).toBe('.x/o.');
  });
});

describe('metres', () => {
  // x runs from -1 to 1.5, and y from 2 to 3.5.
  const hall = () => mapOf(drawn('.....', '.###.', '.....'));

  test('points are given and returned in the frame of the map, and the rest stays in cells', () => {
    const query = lines({ targets: [{ x: 1.4, y: 3.4 }], end: { x: 1.1, y: 2.6 } });
    const { stdout, stderr } = clean(hall(), '--start -0.3,3.2 --format json --with waypoints,path', query);
    const [{ route, waypoints, path }] = jsonLines(stdout);
    expect(route).toBe('RRRD');
    expect(path[0]).toEqual({ x: 1, y: 0 });
    expect(waypoints).toEqual([
      { x: -0.25, y: 3.25 },
      { x: 1.25, y: 3.25 },
      { x: 1.25, y: 2.75 },
    ]);
    expect(stderr).toContain('5 × 3 cells of 0.5 m');
  });

  test('a point on an edge belongs to the cell right of it and above it, whatever the rounding', () => {
    const map = mapOf(drawn(...Array(40).fill('.'.repeat(40))), {
      resolution: 0.05,
      origin: '[-0.7, -1.1, 0]',
    });
    const corners = Array.from({ length: 40 }, (_, step) => ({
      start: { x: (5 * step - 70) / 100, y: (5 * step - 110) / 100 },
      targets: [],
    }));
    const results = jsonLines(clean(map, '--format json --with path', lines(...corners)).stdout);
    expect(results.map(({ path }) => path[0])).toEqual(corners.map((_, step) => ({ x: step, y: 39 - step })));
  });

  test('orders, locations and the CSV of results', () => {
    const rows = 'A,optimal,1,0,1.25,2.25,4,4\n';
    const flags = '--start -1,2 --format csv';
    expect(clean(hall(), flags, 'order;x;y\nA;1,3;2,1\n').stdout).toContain(rows);
    const locations = file('locations.csv', 'location,x,y\nsink,1.3,2.1\n');
    expect(clean(hall(), `${flags} --locations ${locations}`, 'order,location\nA,sink\n').stdout).toContain(
      rows,
    );
  });

  test('the points of rules', () => {
    const rules = { oneWay: [{ x: 0.25, y: 2.25, direction: 'L' }] };
    expect(clean(hall(), '--start -1,2', lines({ targets: [{ x: 1.3, y: 2.1 }], rules })).stdout).toBe('8\n');
  });

  test('a length is checked once it is in cells, as a flag or on a line', () => {
    const query = { start: { x: -1, y: 2 }, targets: [{ x: 1.3, y: 2.6 }] };
    // Five moves and one turn.
    expect(clean(hall(), '--turn-cost 0.0625', lines(query)).stdout).toBe('5.125\n');
    expect(clean(hall(), '--turn-cost 9', lines({ ...query, rules: { turnCost: 0.0625 } })).stdout).toBe(
      '5.125\n',
    );
    expect(clean(hall(), '--turn-cost 501', lines(query)).stderr).toMatch(/--turn-cost \(501 m\).* not 1002/);
    const coarse = mapOf(drawn('.'), { resolution: 200 });
    expect(clean(coarse, '--start 0,3 --radius 100 --cover').stdout).toBe('0\n');
  });

  test('the range of a trip, and the row of its return', () => {
    const orders = 'order,x,y\nA,1.3,2.1\n';
    const { stdout } = clean(hall(), '--start -1,2 --range 4 --capacity 5 --batch --format csv', orders);
    expect(stdout).toContain('A,optimal,1,1,0,1.25,2.25,4,4\n,optimal,2,1,,-0.75,2.25,4,8\n');
    expect(clean(hall(), '--start -1,2 --range 3.9', orders).stdout).toBe('-1\n');
    expect(clean(hall(), '--start -1,2 --start 0,2 --range 4', orders).stderr).toContain(
      '--start -0.75,2.25',
    );
  });

  test('a radius keeps the robot out of a gap', () => {
    const map = mapOf(drawn('...#...', '.......', '...#...'));
    const query = lines({ start: { x: -0.25, y: 2.75 }, targets: [{ x: 1.75, y: 2.75 }] });
    expect([0.25, 0.26].map((radius) => clean(map, `--radius ${radius}`, query).stdout)).toEqual([
      '4\n',
      '-1\n',
    ]);
  });

  test.each([0.15, 0.3])(
    'a robot of radius %s that follows the waypoints touches no wall of the flat',
    (radius) => {
      const flags = `--start -0.4,2 --radius ${radius} --cell-size 0.3 --turn-cost 0.3 --cover --time-limit 0`;
      const { waypoints, moves } = resultOf(`${ROOT}/examples/flat.yaml`, `${flags} --with waypoints`);
      const pixels = readFileSync(`${ROOT}/examples/flat.pgm`).subarray(-66 * 46);
      const walls = [...pixels.keys()]
        .filter((pixel) => pixels[pixel] !== 254)
        .map((pixel) => ({ x: -1.15 + 0.1 * (pixel % 66), y: 2.95 - 0.1 * Math.floor(pixel / 66) }));
      let [length, clearance] = [0, Infinity];
      for (const [leg, to] of waypoints.slice(1).entries()) {
        const from = waypoints[leg];
        const gap = (wall, axis) =>
          Math.max(
            Math.abs(wall[axis] - (from[axis] + to[axis]) / 2) - Math.abs(to[axis] - from[axis]) / 2 - 0.05,
            0,
          );
        length += Math.hypot(to.x - from.x, to.y - from.y);
        clearance = Math.min(clearance, ...walls.map((wall) => Math.hypot(gap(wall, 'x'), gap(wall, 'y'))));
      }
      expect(length).toBeCloseTo(0.3 * moves);
      expect(clearance).toBeGreaterThan(radius - 1e-9);
      expect(waypoints.some(({ x }) => x > 4)).toBe(true);
    },
  );

  test('a picture shows only the part of the map that has floor, and no marker on each covered cell', () => {
    const map = mapOf(drawn('#######', '#######', '###..##', '#######', '#######'));
    const { stdout } = clean(map, '--start 0.7,3.2 --cover --format svg');
    expect(stdout).toContain('viewBox="64 32 128 96"');
    expect(stdout).not.toContain('class="target"');
  });

  test('verify takes what clean gives', () => {
    const flags = ['--map', hall(), '--start', '-1,2', '--turn-cost', '0.25', '--cover'];
    const { stdout } = run(['clean', ...flags, '--format', 'json', '--with', 'waypoints']);
    // Eleven moves round the ring, with three turns.
    expect(
      jsonLines(run(['verify', 'clean', ...flags], stdout + lines({ route: 'RRRR' })).stdout),
    ).toMatchObject([{ valid: true, moves: 11, cost: 12.5, gap: 0 }, { valid: false }]);
  });
});

describe('--cell-size', () => {
  const rows = ['.....', '.....', '..#..', '.....', '.....'];

  test('blocks count from the top left, and partial ones are dropped', () => {
    const map = mapOf(drawn(...rows));
    const { route, waypoints } = resultOf(map, '--cell-size 0.6 --start -1,2.5 --cover --with waypoints');
    expect(route).toBe('UR');
    expect(waypoints).toEqual([
      { x: -0.5, y: 3 },
      { x: -0.5, y: 4 },
      { x: 0.5, y: 4 },
    ]);
  });

  test("on any other map, points and lengths stay in that map's cells", () => {
    const map = file('matrix.csv', rows.map((row) => [...row].map((cell) => +(cell === '#'))).join('\n'));
    const query = lines({ targets: [{ x: 2, y: 1 }] });
    expect(resultOf(map, '--cell-size 2 --start 1,2 --turn-cost 1 --with waypoints', query)).toMatchObject({
      route: 'UR',
      cost: 2.5,
      waypoints: [
        { x: 0.5, y: 2.5 },
        { x: 0.5, y: 0.5 },
        { x: 2.5, y: 0.5 },
      ],
    });
  });

  test('a map with rules is refused', () => {
    const { stderr } = clean(file('mud.txt', '.3\n..\n'), '--legend level --cell-size 2 --start 0,0 --cover');
    expect(stderr).toContain('--cell-size cannot join');
  });
});

describe('--cover in a drawn room', () => {
  test.each([
    ['the judge', '4 2\n.o.x\nxxx*\n'.repeat(3)],
    ['bare rows', '.o.x\nxxx*\n\n'.repeat(3)],
    ['JSON', lines({ grid: ['.o.x', 'xxx*'] }).repeat(3)],
  ])('takes the targets of %s for floor', (_, input) => {
    expect(run(['clean', '--cover'], input).stdout).toBe('3\n3\n3\n');
  });

  test('is refused beside an order of targets, or a choice of starts', () => {
    expect(run(['clean', '--cover', '--in-order'], 'o.*\n').stderr).toContain('--in-order');
    expect(run(['clean', '--cover', '--start', 'anywhere'], '..*\n').stderr).toContain('one point');
    expect(run(['clean', '--cover', '--start', '1,0'], '..*\n').stdout).toBe('3\n');
  });
});

describe('errors', () => {
  const room = drawn('...', '...', '..#');
  const refusal = (map, flags = '--start -1,2') => {
    const { status, stdout, stderr } = clean(map, `${flags} --cover`);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    return stderr;
  };

  test.each([
    [{ image: 'gone.pgm' }, /cannot read .*gone.pgm/],
    [{ resolution: '0,05' }, /map.yaml:2:13: resolution must be .*"0,05"/],
    [{ resolution: 0 }, /resolution must be/],
    [{ resolution: null }, /has no resolution/],
    [{ origin: '[1, 2]' }, /origin must be three numbers/],
    [{ origin: '[1, 2, 1.57]' }, /origin must be unrotated/],
    [{ origin: '[1, 2' }, /not valid YAML/],
    [{ origin: '*other' }, /origin must be/],
    [{ negate: 'maybe' }, /negate must be 0 or 1/],
    [{ free_thresh: 25 }, /free_thresh must be a number from 0 to 1/],
    [{ occupied_thresh: 0.1 }, /occupied_thresh must be/],
    [{ mode: 'raw' }, /mode must be trinary or scale, not "raw"/],
  ])('the field %j', (fields, message) => expect(refusal(mapOf(room, fields))).toMatch(message));

  test.each([
    ['P5 5000 2 255\n', /5000 × 2 pixels is past the limit of 4096/],
    [png({ width: 6e4, height: 6e4, type: 0, row: [] }), /60000 × 60000 pixels is past the limit/],
    [room.subarray(0, -1), /cut short: it has 8 of its 3 × 3/],
    ['P2 2 1 255 7 -1', /pixel 2 of this image is no whole number/],
    ['P2 2 1 255 7 256', /above its greatest/],
    ['P2 1 1 255 7 7', /one too many/],
    ['P2 1 1 255 7', /has no floor/],
    [png({ height: 2, type: 0, row: [255, 255, 255, 255] }), /PNG is damaged/],
    [png({ type: 0, row: [255, 255, 255, 255] }).subarray(0, 45), /PNG is damaged/],
    ['BM', /no header of a PGM or a PNG/],
  ])('image %#', (image, message) => expect(refusal(mapOf(image))).toMatch(message));

  test.each([
    [
      '--start 0.5,2',
      /--start \(x 0.5, y 2\) is off the grid, where x is -1 to 0.5 and y is 2 to 3.5, in metres/,
    ],
    ['--start 0.1,2.2', /--start \(x 0.1, y 2.2\) is on a wall/],
    [
      '--start -0.9,2.9 --radius 0.3',
      /\(x -0.75, y 2.75\) is too near a wall or the edge for a radius of 0.3 m/,
    ],
    ['--start -1,2 --cell-size 1.5', /cells of 1.5 m, no cell is all floor/],
    ['--start -1,2 --cell-size 0', /--cell-size must be a number above 0/],
    ['--start -1,2 --weights', /--weights/],
    ['--start -1,2 queries.jsonl', /reads no queries/],
    ['--round-trip', /needs --start/],
  ])('%s', (flags, message) => expect(refusal(mapOf(room), flags)).toMatch(message));
});
