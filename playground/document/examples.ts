import type { Choices } from './choices.js';
import { scatter } from './generate.js';
import type { LegendName } from './legends.js';
import type { Kind } from './puzzle.js';
import { type Scenario, scenarioOf } from './scenario.js';

function example(kind: Kind, rows: string | string[], roundTrip = false): Scenario {
  return scenarioOf(kind, (typeof rows === 'string' ? rows.split(/\s+/) : rows).join('\n'), roundTrip);
}

function exampleIn(legend: LegendName, rows: string, choices: Partial<Choices> = {}): Scenario {
  return { ...example('clean', rows), legend, ...choices };
}

export const EXAMPLES: Record<string, Scenario> = {
  'A small flat': example(
    'clean',
    `*....x....*.x..*
     .....x......x...
     ..o.....xx......
     .....x..xx..x...
     xx.xxx......xxxx
     .....x*.......*.
     .*...xxx.xxx....
     .....x.....x.xx.
     ...*.x.*...x.*x.
     .....x.....x..x*`,
  ),
  'A pick list': example(
    'clean',
    `.....*...........*...
     .xxxxx.xxxxxxx.xxxxx.
     ..*.......*..........
     .xxxxx.xxxxxxx.xxxxx.
     ........*.........*..
     .xxxxx.xxxxxxx.xxxxx.
     ....*.......*........
     .xxxxx.xxxxxxx.xxxxx.
     o...............*....`,
    true,
  ),
  'Picks on shelves': example(
    'clean',
    `.......................
     .xx.x$.xx.xx.$x.xx.xx..
     .$x.xx.xx.x$.xx.xx.x$..
     .xx.xx.$x.xx.xx.xx.xx..
     .xx.xx.xx.xx.xx.$x.xx..
     .......................
     .xx.xx.x$.xx.xx.xx.xx..
     .x$.xx.xx.xx.x$.xx.xx..
     .xx.xx.xx.$x.xx.xx.$x..
     .xx.$x.xx.xx.xx.xx.xx..
     o......................`,
    true,
  ),
  'A one-way warehouse': exampleIn(
    'level',
    `................
     ^##v#$^##v##^$#v
     ^$#v##^##v$#^##v
     ^##v##^#$v##^##v
     ^##v$#^##v##^#$v
     ^##v##^##v#$^##v
     ................
     @...............`,
    { roundTrip: true },
  ),
  "A robot's flat": exampleIn(
    'judge',
    `.....x.....x
     .o...x......
     ............
     ............
     xx..........
     xx...x......
     .....x....xx`,
    { cover: true, radius: 1, turnCost: 1, heading: 'R' },
  ),
  "A cart's trips": exampleIn(
    'judge',
    `...................
     .x$xx.xx$x.xxxx.$x.
     ...................
     .$xxx.xxxx.x$xx.x$.
     ...................
     .xxx$.x$xx.xxx$.xx.
     .........o.........`,
    { capacity: 3 },
  ),
  'A vault': exampleIn(
    'vault',
    `###############
     #d..#.....#..e#
     #.#.B.###.C.#.#
     #...#..@..#...#
     ######.#.####F#
     #fE..#a#..A.#g#
     ####.####.#.###
     #c.D......#..b#
     ###############`,
  ),
  'A level with two exits': exampleIn(
    'level',
    `@...#..*..#...!
     ....#.....A....
     .*..33355.#.##.
     ....#3355.#..*.
     ##v###222######
     ....#..99......
     .a..>..99..*...
     ....#..22.....!`,
    { endIsFinal: true },
  ),
  'A maze of dots': example(
    'clean',
    `xxxxxxxxxxxxxxxxxxxxxxx
     x*****x*********x*****x
     x*xxx*x*xxx*xxx*x*x*x*x
     x*x*****x*****x***x*x*x
     x*x*xxxxx*xxx*xxxxx*x*x
     x***x*******x*****x***x
     xxx*x*xxxxx*xxxxx*xxx*x
     x*****x****o****x*****x
     x*xxxxx*xxx*xxx*x*xxxxx
     x*x*****x*****x*x*x***x
     x*x*xxx*x*xxx*x*x*x*x*x
     x*****x***x*********x*x
     xxxxxxxxxxxxxxxxxxxxxxx`,
  ),
  'Nearest first is wrong': example('clean', '*.o*...*'),
  'Sixty targets': example('clean', scatter('clean', 28, 60, 0.14, 3)),
  'A long search': example('clean', scatter('clean', 96, 900, 0, 5)),
  'Four corners': example('gather', '*...* ..... ..... ..... *...*'),
  'Greedy is wrong': example('gather', '***.. ..... *.... *.... .....'),
  'Ten pieces': example('gather', scatter('gather', 12, 10, 0.18, 2)),
};

export const OPENING_SCENARIOS: Record<Kind, Scenario> = {
  clean: EXAMPLES['A small flat'],
  gather: EXAMPLES['Ten pieces'],
};
