// What --help prints. The lines about options come from each command's table.
import { flagOf } from '../puzzle/rules.js';
import type { OptionTable } from './arguments.js';
import { OPTIONS as BENCH_OPTIONS } from './bench/command.js';
import { OPTIONS as GENERATE_OPTIONS } from './generate/options.js';
import { OPTIONS as SOLVE_OPTIONS } from './solve/options.js';
import { OPTIONS as STRESS_OPTIONS } from './stress/command.js';

const FLAG_WIDTH = 24;
/** As many words as fit on the rest of a line. */
const LINE_OF_HELP = /\S.{0,75}(?= |$)|\S+/g;

const EXIT_STATUS = `Exit status:
  0  every answer is proven              3  the time limit ended a search
  1  a check that you asked for failed   4  gridsolve itself failed
  2  bad input or usage`;

const OVERVIEW = `gridsolve: fast, exact answers to two grid puzzles

Usage:
  gridsolve clean [FILE...]                  the fewest moves for a robot to visit every target (Baekjoon 4991)
  gridsolve gather [FILE...]                 the fewest moves to bring pieces into one group (Baekjoon 1035)
  gridsolve verify clean|gather [FILE...]    check solutions, and compare them with the best
  gridsolve generate clean|gather            print seeded random puzzles
  gridsolve stress clean|gather -- COMMAND   find the smallest input that breaks a solution
  gridsolve bench [clean|gather] [FILE]      time WebAssembly against TypeScript
  gridsolve COMMAND --help                   list a command's options
  gridsolve --version

Examples:
  printf 'o.x*\\n....\\n' | gridsolve clean --format picture
  gridsolve generate gather --count 1000 | gridsolve gather
  gridsolve stress clean -- python3 robot.py

${EXIT_STATUS}
`;

const COMMANDS = new Map(
  Object.entries({
    clean: `Usage: gridsolve clean [OPTION...] [FILE...]

Prints the fewest moves for the robot (o) to visit every target (*) without crossing a wall (x), or -1
if it cannot. This is Baekjoon 4991. If a room has costs, it prints the cost of the cheapest walk.

It reads standard input if there is no FILE, or if FILE is -. Put a line "WIDTH HEIGHT" before each
room, or separate the rooms by empty lines, or write JSON Lines such as {"id": 1, "grid": ["o.*"]}.
To add costs, arrows, keys and doors, draw them with --legend level, or list them under "rules" in JSON.

${listOptions('clean', SOLVE_OPTIONS)}

Examples:
  gridsolve clean rooms.txt
  gridsolve clean --legend aoc --round-trip day24.txt
  gridsolve clean --legend level --diagonal past-no-wall --format picture level.txt
  gridsolve clean --map warehouse.map --format json picks.jsonl
  gridsolve clean --map floor.csv --start 0,6 --shelves --round-trip --format csv orders.csv

${EXIT_STATUS}
`,
    gather: `Usage: gridsolve gather [OPTION...] [FILE...]

Prints the fewest moves that bring the pieces (*) into one connected group without crossing a wall (x),
or -1 if that is impossible. This is Baekjoon 1035.

It reads standard input if there is no FILE, or if FILE is -. Separate the boards by empty lines, or put
a line "WIDTH HEIGHT" before each, or write JSON Lines such as {"id": 1, "grid": ["*.*", "..."]}.

${listOptions('gather', SOLVE_OPTIONS)}

Examples:
  gridsolve gather boards.txt
  gridsolve gather --format svg boards.txt > boards.svg

${EXIT_STATUS}
`,
    verify: `Usage: gridsolve verify clean|gather [OPTION...] [FILE...]

Reads JSON Lines of puzzles, each with a "route" or "steps", or with "moves": -1 to claim that it has no
solution. It prints whether each solution is valid, and how many more moves it takes than the best.
It exits 1 if any solution is invalid.

${listOptions('verify', SOLVE_OPTIONS)}

Examples:
  echo '{"grid": ["*o*"], "route": "LRR"}' | gridsolve verify clean
  gridsolve gather --format json --with grid boards.txt | gridsolve verify gather
`,
    generate: `Usage: gridsolve generate clean|gather [OPTION...]

Prints random puzzles. A seed gives the same puzzles on every platform and in every release.
The size, targets, pieces and walls may be ranges, such as 8x8-20x20 or 3-10. Each puzzle then gets a
random value from the range.

${listOptions('generate', GENERATE_OPTIONS)}

Examples:
  gridsolve generate clean --count 1000 --size 64x64 --targets 30 --solvable --seed 7
  gridsolve generate clean --count 1000 --size 8x8-20x20 --targets 3-10 --shape maze --format json
`,
    stress: `Usage: gridsolve stress clean|gather [OPTION...] -- COMMAND [ARG...]

Tests your solution to Baekjoon 4991 (clean) or 1035 (gather) on puzzles in the judge's format. If COMMAND
gives a wrong answer, crashes or runs out of time, it shrinks the input, prints it, and exits 1.
Otherwise it reports how long the slowest run took.

${listOptions('stress', STRESS_OPTIONS)}

Examples:
  gridsolve stress gather -- java Main
  gridsolve stress clean -- python3 robot.py > counterexample.txt
  gridsolve stress clean --input failing.txt -- ./robot
`,
    bench: `Usage: gridsolve bench [clean|gather] [OPTION...] [FILE]

Checks that the WebAssembly and TypeScript engines agree, and times them on built-in puzzles or on FILE.

${listOptions('bench', BENCH_OPTIONS)}

Examples:
  gridsolve bench
  gridsolve bench clean rooms.txt --json
`,
  }),
);

/** Lists the options that the command takes, under their headings. */
function listOptions(command: string, table: OptionTable): string {
  const sections = new Map<string, string>();
  for (const [name, { value = '', help, heading = 'Options', commands }] of Object.entries(table)) {
    if (commands && !commands.some((taker) => taker.startsWith(command))) continue;
    const usage = `  --${flagOf(name)} ${value}`.padEnd(FLAG_WIDTH);
    const text = help.match(LINE_OF_HELP)?.join(`\n${' '.repeat(FLAG_WIDTH)}`);
    sections.set(heading, `${sections.get(heading) ?? `${heading}:`}\n${usage}${text}`);
  }
  return [...sections.values()].join('\n\n');
}

/** The help of the first command among `words`, or the overview. */
export function helpFor(words: string[]): string {
  return words.map((word) => COMMANDS.get(word)).find(Boolean) ?? OVERVIEW;
}
