// Edits of the playground's text by tool and by size.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { documentOf, withFormat } from '../../playground/document/document.js';
import { drawn, emptied, withLegend, withSide } from '../../playground/document/drawing.js';
import { LEGEND_NAMES, LEGENDS } from '../../playground/document/legends.js';
import { read } from '../../playground/document/parsing.js';
import { keyOf } from '../../playground/document/puzzle.js';
import { asked } from '../../playground/document/query.js';
import { inView, scenarioOf } from '../../playground/document/scenario.js';
import { describeCell } from '../../playground/grid/cell-words.js';

const room = (text, legend = 'judge', shown = 0) => ({ ...scenarioOf('clean', text), legend, shown });
const cells = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test.each(LEGEND_NAMES)('the page writes the legend %s as the library reads it', (name) => {
  const legend = LEGENDS[name];
  const [robot] = legend.charactersOf('robot');
  const wordsOf = {
    shelf: 'target on a shelf',
    ...{ 'arrow U': 'arrow up', 'arrow D': 'arrow down', 'arrow L': 'arrow left', 'arrow R': 'arrow right' },
  };
  for (let code = 0x20; code < 0x7f; code++) {
    const character = String.fromCharCode(code);
    const tile = legend.tileOf(character);
    const row = tile === 'robot' ? `.${character}` : `${robot}${character}${legend.charactersOf('wall')[0]}`;
    const [puzzle] = read(room(JSON.stringify([row]), name)).puzzles;
    const words = puzzle?.width === row.length ? describeCell(puzzle, { x: 1, y: 0 }) : undefined;
    expect(words, character).toBe(wordsOf[tile] ?? tile?.replace('target key', 'target, key'));
  }
});

describe('drawing', () => {
  test.each([
    ['a wall over targets', 'o**.', 'wall', [1, 2, 3], 'oxxx'],
    ['a wall past the robot', '.o.*', 'wall', [0, 1, 2], 'xox*'],
    ['from a wall, which takes walls alone away', 'ox*x', 'wall', [1, 2, 3], 'o.*.'],
    ['the robot across others', 'o*x.', 'robot', [0, 1, 2, 3], '.*xo'],
    ['a second end', 'oe*.', 'end', [3], 'oe*e'],
    ['the end on itself', 'oe*.', 'end', [1], 'o.*.'],
    ['a shelf', 'o.x.', 'shelf', [2], 'o.$.'],
    ['a shelf on itself', 'o.$.', 'shelf', [2], 'o.x.'],
  ])('%s', (_, before, tool, columns, after) => {
    expect(drawn(room(before), cells(...columns.map((x) => [x, 0])), tool).text).toBe(after);
  });

  test.each([
    ['Halls\n2 1\no*\n3 2\n O.*\n ..#\n0 0\n', 'judge', 1, 'wall', 'Halls\n2 1\no*\n3 2\n O#*\n ..#\n0 0\n'],
    ['o.*\n...\n\no.*\n...', 'judge', 1, 'wall', 'o.*\n...\n\nox*\n...'],
    [
      '{"id": 1.50, "grid": ["o.*"], "roundTrip": true}',
      'judge',
      0,
      'target',
      '{"id": 1.50, "grid": ["o**"], "roundTrip": true}',
    ],
    ['[{"grid": ["o.*"]}, {"grid": ["o.*"]}]', 'judge', 1, 'wall', '[{"grid": ["o.*"]}, {"grid": ["ox*"]}]'],
    ['{\n  \n "grid": ["o.*"]\n}', 'judge', 0, 'wall', '{\n  \n "grid": ["ox*"]\n}'],
    ['0.1\n#.2', 'aoc', 0, 'target', '031\n#.2'],
    ['o,.,*\n.,.,.\n\no,*\n.,.', 'judge', 0, 'wall', 'o,x,*\n.,.,.\n\no,*\n.,.'],
    [
      '{"id": {"grid": ["o.*"]}, "grid": ["o.*"]}',
      'judge',
      0,
      'wall',
      '{"id": {"grid": ["o.*"]}, "grid": ["ox*"]}',
    ],
    ['3 1\n@.*\n2 3\n@.\n..\n.*', 'level', 1, 'cost 4', '3 1\n@.*\n2 3\n@4\n..\n.*'],
    ['@.a', 'vault', 0, 'key z', '@za'],
    ['P .\n%G%', 'pacman', 0, 'wall', 'P%.\n%G%'],
  ])('changes one character of %j', (text, legend, shown, tool, expected) => {
    const scenario = drawn(room(text, legend, shown), cells([1, 0]), tool);
    expect(scenario).toMatchObject({ text: expected, legend, sideEffect: undefined });
  });

  test.each([
    ['0.1\n...', 'aoc', 'end', 'oe*\n...', 'judge'],
    ['o.$e\n.x..', 'judge', 'door c', '@C$!\n.#..', 'level'],
    ['Floor 1\n3 1\no.*\n2 1\noe\n0 0', 'judge', 'arrow L', 'Floor 1\n3 1\n@<*\n2 1\n@!\n0 0', 'level'],
    ['Hall\no.*\n...', 'judge', 'cost 3', '# Hall\n@3*\n...', 'level'],
    ['{"id": 1.50, "grid": ["o.*"]}', 'judge', 'key a', '{"id": 1.50, "grid": ["@a*"]}', 'level'],
    ['%%%%\nP .%\n%%%%', 'pacman', 'cost 2', '#2##\n@.*#\n####', 'level'],
  ])('moves %j to a legend that has the tile, and says so', (text, before, tool, expected, legend) => {
    const scenario = drawn(room(text, before), cells([1, 0]), tool);
    expect(scenario).toMatchObject({ text: expected, legend, sideEffect: 'legend' });
  });

  test.each([
    ['@b..', 'level', 'key a', [1, 2, 3], '@..b'],
    ['@b.B', 'vault', 'key b', [1, 2, 3], '@.bB'],
    ['@A.#.', 'level', 'door a', [1, 2, 3, 4], '@..#A'],
    ['oe.', 'judge', 'end', [1, 2, 1], 'oe.'],
    ['0.7', 'aoc', 'target', [2, 1, 0], '07.'],
    ['@b.', 'level', 'key b', [1], '@..'],
  ])(
    'in %j (%s), a drag with the tool %s moves the tile, and a click takes it away',
    (text, legend, tool, columns, after) => {
      expect(drawn(room(text, legend), cells(...columns.map((x) => [x, 0])), tool).text).toBe(after);
    },
  );

  test('a vault that becomes a level keeps its keys and doors', () => {
    expect(withLegend(room('va@VzA', 'vault'), 'level')).toMatchObject({
      text: 'ba@BcA',
      legend: 'level',
      sideEffect: 'keys',
    });
    expect(withLegend(room('a@A', 'vault'), 'level')).toEqual(room('a@A', 'level'));
    expect(withSide(withLegend(withSide(room('@aVv', 'vault'), 'width', 2), 'level'), 'width', 4).text).toBe(
      '@aBb',
    );
    expect(() => withLegend(room('@abcdefghijklmnopqrstv', 'vault'), 'level')).toThrow('only 20 keys');
  });

  test('a vault with a tile of a level typed into it warns that its v becomes an arrow', () => {
    const level = { kind: 'clean', legend: 'level' };
    const offered = (text) => withFormat(documentOf(room(text, 'vault')), level).scenario;
    expect(offered('@v*')).toMatchObject({ text: '@v*', legend: 'level', sideEffect: 'arrow' });
    expect(offered('@a*')).toEqual(room('@a*', 'level'));
  });

  test('cropped cells that a vault lacks outlast a look at that legend', () => {
    const vault = withLegend(withSide(room('@v*', 'level'), 'width', 2), 'vault');
    expect(withSide(withLegend(vault, 'level'), 'width', 3).text).toBe('@a*');
  });

  test('Clear leaves a legend behind, unless other rooms need it', () => {
    expect(emptied(room('@aA', 'vault'))).toMatchObject({ text: 'o..', legend: 'judge' });
    expect(emptied(room('@a\n..\n\n@b\n..', 'vault'))).toMatchObject({
      text: '@.\n..\n\n@b\n..',
      legend: 'vault',
    });
  });

  test('a vault refuses what would free the robot from fetching its keys', () => {
    expect(() => drawn(room('@.a', 'vault'), cells([1, 0]), 'end')).toThrow(
      'the Vault legend has no end; choose the Level legend',
    );
  });

  test('written rules outlast a stroke, refuse one that breaks them, and go with Clear', () => {
    const line = '{"id": 7, "grid": ["o..*"], "rules": {"doors": [{"x": 2, "y": 0, "name": "red"}]}}';
    expect(drawn(room(line), cells([1, 0]), 'target').text).toBe(line.replace('o..', 'o*.'));
    expect(() => drawn(room(line), cells([2, 0]), 'wall')).toThrow(/^(?!line).*wall/);
    expect(emptied(room(line)).text).toBe('{"id":7,"grid":["o..."]}');
    const diagonals = '{"grid":["o*"],"rules":{"diagonal":"always","ranks":[1]}}';
    expect(emptied(room(diagonals)).text).toBe('{"grid":["o."],"rules":{"diagonal":"always"}}');
  });

  test('a text with an error is not drawn on, but Clear starts anew', () => {
    const scenario = room('P?', 'pacman');
    expect(() => drawn(scenario, cells([0, 0]), 'cost 2')).toThrow('the text has an error');
    expect(inView(emptied(scenario)).puzzle).toMatchObject({ width: 8, height: 8, targets: [] });
  });

  test('a 17th piece is refused with the limit, and no place in the text', () => {
    const board = scenarioOf('gather', `${'*'.repeat(16)}.`);
    expect(() => drawn(board, cells([16, 0]), 'target')).toThrow(/^(?!line).*16/);
  });

  test('a round trip sets the end aside, and drawing an end takes the round trip back', () => {
    const scenario = { ...room('o.*e'), roundTrip: true };
    expect(asked(scenario, 0)).toMatchObject({ end: undefined, roundTrip: true });
    expect(drawn(scenario, cells([1, 0]), 'wall')).toMatchObject({ text: 'ox*e', roundTrip: true });
    expect(drawn(scenario, cells([1, 0]), 'end')).toMatchObject({
      text: 'oe*e',
      roundTrip: false,
      sideEffect: 'round trip',
    });
  });

  test.each([
    ['Flats\n3 2\no.*\n...\n3 2\no.*\n...\n2 2\n*o\nx$\n0 0', 'judge'],
    ['Flats\n\n3\n2\no.*\n...\n2\no.*\n...\n2\n*o\nx$', 'judge'],
    ['Flats\n\no,.,*\n.,.,.\n\n"o";"*"\n".";"."\n\n```\n*o\nx$\n```', 'judge'],
    [
      '[\n  {"grid": ["o*"]},\n  {\n    "id": "Flats [1]",\n    "grid": [\n      "o.*",\n      "..."\n    ]\n  }\n]',
      'judge',
    ],
    ['Flats\n1 3\u200b\n1\n0\n.\n3 2\n0.1\n...', 'aoc'],
    ['["o*"]\n\n{"id": "Flats", "grid": ["o.*", "..."]}\n["*o"]', 'judge'],
    ['Flats\n3 2\n0.1\n...\n3 2\n1.0\n...\n3 1\n012\n0 0', 'aoc'],
    ['Flats\n\n%%%%%\n%P.%\n%%%%\n\n%%%%\nP G.  \n%%%%%\n\n%P\n%.', 'pacman'],
  ])('any run of edits on %j does what it says, and keeps the rest', (text, legend) => {
    const start = room(text, legend, 1);
    const othersIn = (scenario) => read(scenario).puzzles.toSpliced(1, 1).map(keyOf);
    const side = fc.integer({ min: 1, max: 5 });
    const tools = ['wall', 'target', 'robot', 'end', 'floor', 'cost 2', 'key a', 'door a'];
    const edit = fc.tuple(fc.constantFrom(...tools, 'width', 'height', 'clear'), side, side);
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
        let scenario = start;
        for (const [tool, x, y] of edits) {
          const { puzzle } = inView(scenario);
          const cell = { x: x % puzzle.width, y: y % puzzle.height };
          if (tool === 'clear') scenario = emptied(scenario);
          else if (tools.includes(tool)) {
            scenario = drawn(scenario, [cell], tool);
            const before = describeCell(puzzle, cell);
            const after = before === 'robot' ? before : before === tool ? 'floor' : tool;
            expect(describeCell(inView(scenario).puzzle, cell)).toBe(after);
          } else {
            scenario = withSide(scenario, tool, x);
            expect(inView(scenario).puzzle[tool]).toBe(x);
          }
        }
        expect(othersIn(scenario)).toEqual(othersIn(start));
        expect(scenario.text).toContain('Flats');
      }),
    );
  });
});

describe('resizing', () => {
  test.each([-3, 0, 2.5, 65, Number.NaN])('a width of %d is refused', (width) => {
    expect(() => withSide(room('o.*'), 'width', width)).toThrow(
      'the width must be a whole number from 1 to 64',
    );
  });

  test.each([
    ['Hall\nO.*\n.#.', 'width', 'Hall\nO.*.\n.#..'],
    ['Halls\n2\n3 1\no.*\n2 1\no*\n0 0', 'width', 'Halls\n2\n4 1\no.*.\n2 1\no*\n0 0'],
    ['{\n "grid": [\n  "o",\n  "*"\n ]\n}', 'height', '{\n "grid": [\n  "o",\n  "*",\n  ".",\n  "."\n ]\n}'],
    ['1 3\no.*', 'width', '1 4\no.*.'],
    ['1\no*\n1\n*o', 'height', '4\no*\n..\n..\n..\n1\n*o'],
    ['{"id": 1.50, "grid": ["o.*"], "mine": 1}', 'width', '{"id": 1.50, "grid": ["o.*."], "mine": 1}'],
  ])('%j keeps its title, id, header and characters at a %s of 4', (text, side, expected) => {
    expect(withSide(room(text), side, 4).text).toBe(expected);
  });

  test('cropped cells come back in the legend that the text has since moved to', () => {
    const narrow = drawn(withSide(room('o.xe'), 'width', 2), cells([1, 0]), 'cost 5');
    expect(withSide(narrow, 'width', 4).text).toBe('@5#!');
  });

  test('cropped cells come back, the robot among them', () => {
    const narrow = withSide(withSide(room('*..e\n.x*o'), 'width', 2), 'height', 1);
    expect(narrow.text).toBe('*o');
    expect(withSide(withSide(narrow, 'width', 4), 'height', 2).text).toBe('*..e\n.x*o');
  });

  test('cropped cells outlast a look at another legend', () => {
    const narrow = withSide(room('o.x*'), 'width', 2);
    expect(withSide(withLegend(withLegend(narrow, 'aoc'), 'judge'), 'width', 4).text).toBe('o.x*');
  });

  test('a crop that moves the robot says so', () => {
    expect(withSide(room('.*..o'), 'width', 2)).toMatchObject({ text: 'o*', sideEffect: 'robot' });
    expect(withSide(room('o*...'), 'width', 2)).toMatchObject({ text: 'o*', sideEffect: undefined });
  });

  test('what was drawn meanwhile stays, but Clear clears the cropped cells too', () => {
    const narrow = withSide(room('...o*'), 'width', 3);
    const edited = drawn(drawn(narrow, cells([2, 0]), 'robot'), cells([1, 0]), 'wall');
    expect(withSide(edited, 'width', 6).text).toBe('.xo.*.');
    expect(withSide(emptied(narrow), 'width', 5).text).toBe('o....');
  });

  test('a map wider than can be drawn may shrink and grow back', () => {
    const wide = room(`o${'.'.repeat(179)}*`);
    expect(withSide(withSide(wide, 'width', 10), 'width', 181).text).toBe(wide.text);
  });

  test('a board 5 wide and 10 high is still one board', () => {
    expect(inView(withSide(scenarioOf('gather', '*...*'), 'height', 10)).puzzle.height).toBe(10);
  });
});
