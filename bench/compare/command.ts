// The cases that go through the command.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Legend, Point } from 'gridsolve';
import Papa from 'papaparse';
import type { Random } from '../../src/puzzle/random.js';
import type { Build } from '../builds.js';
import { type Case, factsOf } from './case.js';
import { drawMap, drawQuery, drawRows, FAMILIES, floorOf, pick, some, times } from './puzzles.js';
import { damage, FORMS, jsonLines, lines, MAP_FORMS, UNTIDY_FORMS } from './texts.js';

/** `words` are the arguments, `write` makes the standard input, and `files` are put in the working folder. */
function run<Item>(
  words: string,
  items: Item[],
  write: (items: Item[]) => string,
  files: Record<string, string> = {},
): Case<Item> {
  return {
    items,
    show: (chosen) =>
      [
        `gridsolve ${words}`,
        ...Object.entries({ input: write(chosen), ...files }).map(
          ([name, text]) => `${name}: ${JSON.stringify(text)}`,
        ),
      ].join('\n'),
    async observe(build: Build, chosen: Item[]) {
      const cwd = mkdtempSync(join(tmpdir(), 'gridsolve-compare-'));
      for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
      const { stdout, status, signal } = spawnSync(
        process.execPath,
        [build.command, ...words.split(/ +/).filter(Boolean)],
        {
          cwd,
          input: write(chosen),
          encoding: 'utf8',
          maxBuffer: Infinity,
        },
      );
      rmSync(cwd, { recursive: true });
      const facts = words.includes('--format csv') ? totalsOfCsv(stdout) : factsOfLines(stdout);
      return [...facts, `exit status ${status ?? signal}`];
    },
  };
}

function factsOfLines(output: string): string[] {
  return (output.match(/.+/g) ?? []).map((line) => (line.startsWith('{') ? factsOf(JSON.parse(line)) : line));
}

/** The last row of a query has its total. The others depend on the route. */
function totalsOfCsv(output: string): string[] {
  const { data, meta } = Papa.parse<Record<string, string>>(output, { header: true, skipEmptyLines: true });
  const totals = new Map(data.map(({ id, status, moves, cost }) => [id, `${id},${status},${cost ?? moves}`]));
  return [`${meta.fields}`, ...totals.values()];
}

function legendOption(legend: Legend | undefined): string {
  if (typeof legend !== 'object') return legend ? `--legend ${legend}` : '';
  return `--legend ${Object.entries(legend).map((entry) => entry.join('='))}`;
}

export function drawnPuzzles(random: Random): Case[] {
  const { small, ends, level, costs, thin, boards } = FAMILIES;
  const withOptions = [
    [small, '--round-trip'],
    [small, '--cross-check --format json --with grid,stops,path'],
    [small, '--start anywhere'],
    [small, '--fail-infeasible'],
    [small, '--diagonal always --in-order'],
    [thin, '--method state-bfs'],
    [ends, '--end-is-final --diagonal past-one-wall'],
    [thin, '--round-trip --exit-zero'],
    [costs, '--diagonal past-no-wall --diagonal-cost sqrt2 --format csv'],
    [level, '--format json --with grid'],
    [boards, '--cross-check --format json --with grid'],
  ] as const;
  return [
    ...Object.values(FAMILIES).flatMap(({ kind, legend, draw }) => {
      const puzzles = times(60, () => draw(random));
      const words = `${kind} --keep-going ${legendOption(legend)}`;
      return [
        run(words, puzzles, FORMS.judge),
        run(`${words} --engine ts`, puzzles, FORMS.bare),
        run(`${words} --format json`, puzzles, FORMS.json),
      ];
    }),
    ...withOptions.map(([{ kind, legend, draw }, options]) =>
      run(
        `${kind} --keep-going ${legendOption(legend)} ${options}`,
        times(60, () => draw(random)),
        FORMS.json,
      ),
    ),
  ];
}

/** Enough work for the workers to start. */
export function threads(random: Random): Case[] {
  const rooms = times(8000, () => FAMILIES.small.draw(random));
  return Object.values(FORMS).map((form) => run('clean --jobs 3 --engine ts --format json', rooms, form));
}

export function untidyTexts(random: Random): Case[] {
  return UNTIDY_FORMS.map((form) =>
    run(
      'clean',
      times(5, () => FAMILIES.small.draw(random)),
      form,
    ),
  );
}

export function damagedTexts(random: Random): Case[] {
  return Object.values(FORMS).flatMap((form) =>
    ['', '--keep-going', '--exit-zero --format json'].flatMap((options) =>
      times(3, () => {
        const text = form(times(3, () => drawRows(random, 2, 6, '....x', 'o**')));
        return run(`clean ${options}`, [damage(random, text)], ([input]) => input);
      }),
    ),
  );
}

export function maps(random: Random): Case[] {
  const onMap = (options: string, write: (map: string[]) => string, has: object): Case => {
    const map = drawMap(random, 8, 24);
    const queries = times(60, (id) => ({ id, ...drawQuery(random, map, has) }));
    return run(`clean --keep-going --map map ${options}`, queries, jsonLines, { map: write(map) });
  };
  const [{ write: movingAi }] = MAP_FORMS;
  const withRules = (map: string[]): string =>
    lines(map).replace(/\./g, () => pick(random, '............39<v'));
  return [
    ...MAP_FORMS.map(({ write, floor }) => onMap(floor ? `--floor ${floor}` : '', write, {})),
    onMap('--format json', movingAi, { choices: true, rules: true }),
    onMap('--format json --engine ts', movingAi, { choices: true, rules: true }),
    onMap('--format csv --shelves', movingAi, { choices: true }),
    onMap('--format csv --legend level', withRules, {}),
  ];
}

export function orders(random: Random): Case[] {
  const map = drawMap(random, 12, 20);
  const floor = floorOf(map);
  const place = ({ x, y }: Point): string => `${x},${y}`;
  const files = {
    map: MAP_FORMS[0].write(map),
    bins: lines(['location,x,y', ...floor.map((point, bin) => `B-${bin},${place(point)}`)]),
  };
  const words = `clean --keep-going --map map --start ${place(pick(random, floor))}`;
  const rows = (cells: () => string): string[] => times(150, () => `A-${random.between(1, 30)},${cells()}`);
  const picks = rows(() => `"bolts, ${random.between(1, 9)} mm",${place(pick(random, floor))}`);
  const bins = rows(() => `B-${random.between(0, floor.length)},${random.between(1, 3)}`);
  const csv = (header: string) => (chosen: string[]) => lines([header, ...chosen]);
  const plain = csv('order,item,x,y');
  const exported = (chosen: string[]): string =>
    `\ufeffPick list\n\n${csv('Order No,Item,X,Y')(chosen)}`.replaceAll(',', ';').replaceAll('\n', '\r\n');
  return [
    run(words, picks, plain, files),
    run(`${words} --format csv --with columns --round-trip`, picks, plain, files),
    run(`${words} --format json --in-order --end ${place(pick(random, floor))}`, picks, exported, files),
    run(`${words} --format json --locations bins`, bins, csv('order,location,quantity'), files),
    run(
      `${words} --format csv --locations bins --columns order=Job,location=Bin,rank=Zone`,
      bins,
      csv('Job,Bin,Zone'),
      files,
    ),
    ...times(8, () =>
      run(`${words} --format json`, [damage(random, plain(picks.slice(0, 6)))], ([text]) => text, files),
    ),
  ];
}

/** Random walks in tiny puzzles, so that some of them are solutions. */
export function verify(random: Random): Case[] {
  const routes = times(500, (id) => ({
    id,
    grid: drawRows(random, 2, 3, '.', `@${some(random, '**#$!aA<v5', 3)}`),
    route: some(random, 'UDLR', 4),
    reply: pick(random, [-1, 'no idea', 'up 2, left', ['R', 'down'], 'r d', 'D', 'L2']),
  }));
  const slides = times(300, (id) => {
    const from = { x: random.between(0, 1), y: random.between(0, 1) };
    const steps = [
      {
        from,
        to: pick(random, [
          { ...from, x: from.x + 1 },
          { ...from, y: from.y + 1 },
        ]),
      },
    ];
    return { id, grid: drawRows(random, 2, 3, '.', '***'), steps };
  });
  return [
    ...['', '--answer reply --exit-zero', '--summary --engine ts'].map((options) =>
      run(`verify clean --legend level ${options}`, routes, jsonLines),
    ),
    run('verify gather', slides, jsonLines),
  ];
}

/** `generate` promises the same puzzles in every release, and bad usage must stay an error. */
export function usage(random: Random): Case[] {
  const seed = `--count 20 --seed ${random.between(1, 1000)}`;
  return [
    `generate clean ${seed} --size 4x4-12x9 --targets 1-6 --walls 0.1-0.3 --solvable`,
    `generate clean ${seed} --shape maze --size 11x7 --format json`,
    `generate gather ${seed} --unique --moves 3-6`,
    'clean --no-such-option',
    'clean --jobs 0',
    'clean --diagonal-cost 1.5',
    'clean missing-file',
    'gather --round-trip',
  ].map((words) => run(words, ['o*\n'], lines));
}
