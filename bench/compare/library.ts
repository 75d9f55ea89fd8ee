// The cases that go through the library.
import { pathToFileURL } from 'node:url';
import type * as gridsolve from 'gridsolve';
import type { CleanOptions, CleanResult, GatherResult, RoomInput, RoomQuery } from 'gridsolve';
import type { Random } from '../../src/puzzle/random.js';
import type { Build } from '../builds.js';
import { type Case, canonicalJson, factsOf } from './case.js';
import {
  DIAGONALS,
  drawMap,
  drawQuery,
  drawRows,
  FAMILIES,
  type Family,
  pick,
  some,
  times,
  wallsOf,
} from './puzzles.js';
import { damage, FORMS, MAP_FORMS, UNTIDY_FORMS } from './texts.js';

type Library = typeof gridsolve;

const ENGINES = ['wasm', 'ts'] as const;

/** Each item is the arguments of one call. Of an error, only its class and the counts before it are compared. */
function calls<Args extends unknown[]>(
  name: string,
  items: Args[],
  call: (library: Library, ...args: Args) => string | Promise<string>,
): Case<Args> {
  return {
    items,
    show: ([args]) => `${name}(${JSON.stringify(args).slice(1, -1)})`,
    async observe(build: Build, chosen: Args[]) {
      const library: Library = await import(pathToFileURL(build.library).href);
      const facts: string[] = [];
      for (const args of chosen) {
        try {
          facts.push(await call(library, ...args));
        } catch (error) {
          const { name, solved } = error as gridsolve.InputError;
          facts.push(solved?.length ? `${name} after ${solved.join()}` : name);
        }
      }
      return facts;
    },
  };
}

/** Routes may differ, but each must replay. */
function solving(kind: Family['kind'], items: [RoomInput, CleanOptions][]): Case {
  return calls(kind, items, (library, puzzle, options) => {
    const result =
      kind === 'clean' ? library.clean(puzzle, options) : library.gather(puzzle as string[], options);
    const replayed =
      kind === 'clean'
        ? library.replay(puzzle, result as CleanResult, options)
        : library.replay(puzzle as string[], result as GatherResult);
    return `${factsOf(result)}, replayed as ${factsOf(replayed)}`;
  });
}

function counting(kind: Family['kind'], items: [string, CleanOptions][]): Case {
  return calls(`${kind}Many`, items, (library, text, options) =>
    library[`${kind}Many`](Buffer.from(text), options).join(),
  );
}

function streaming(kind: Family['kind'], items: [string[], CleanOptions][]): Case {
  return calls(`${kind}Stream`, items, async (library, chunks, options) => {
    const facts: string[] = [];
    for await (const result of library[`${kind}Stream`](chunks, options)) facts.push(factsOf(result));
    return facts.join();
  });
}

export function drawnPuzzles(random: Random): Case[] {
  const variants = (): CleanOptions =>
    pick(random, [{}, {}, { roundTrip: true }, { rules: { diagonal: pick(random, DIAGONALS) } }]);
  return Object.values(FAMILIES).flatMap(({ kind, legend, draw }) =>
    ENGINES.flatMap((engine) => {
      const options = kind === 'clean' ? { engine, legend } : { engine };
      const texts = Object.values(FORMS).map((form) => form(times(20, () => draw(random))));
      return [
        solving(
          kind,
          times(40, () => [draw(random), { ...options, ...(kind === 'clean' && variants()) }]),
        ),
        counting(
          kind,
          texts.map((text) => [text, options]),
        ),
      ];
    }),
  );
}

export function objects(random: Random): Case[] {
  const draw = (has: Parameters<typeof drawQuery>[2], maxSide: number): RoomQuery => {
    const map = drawMap(random, 3, maxSide);
    return { walls: wallsOf(map), ...drawQuery(random, map, has) };
  };
  const kinds = [{}, { choices: true }, { rules: true }, { choices: true, rules: true }];
  const checks: CleanOptions[] = [{ crossCheck: true }, { method: 'state-bfs' }];
  return [
    ...kinds.flatMap((has) =>
      ENGINES.map((engine) =>
        solving(
          'clean',
          times(150, () => [draw(has, 12), { engine }]),
        ),
      ),
    ),
    solving(
      'clean',
      times(100, () => [draw({ rules: true }, 6), pick(random, checks)]),
    ),
    calls(
      'cleanMany',
      times(10, (): [RoomQuery[]] => [times(40, () => draw({}, 20))]),
      (library, rooms) => library.cleanMany(rooms).join(),
    ),
    calls(
      'cleanAsync',
      times(40, (): [RoomQuery] => [draw(pick(random, kinds), 12)]),
      async (library, room) => factsOf(await library.cleanAsync(room)),
    ),
  ];
}

export function preparedMaps(random: Random): Case[] {
  return MAP_FORMS.map(({ write, floor }) => {
    const items = times(40, (index) => {
      const map = drawMap(random, 4, 14);
      const text = index % 2 === 0 ? write(map) : damage(random, write(map));
      return [text, { floor }, drawQuery(random, map, { choices: true })] as const;
    });
    return calls(
      'clean on prepareMap',
      items.map((item) => [...item] as const),
      (library, text, options, query) =>
        factsOf(library.clean({ map: library.prepareMap(text, options), ...query })),
    );
  });
}

export function untidyTexts(random: Random): Case[] {
  return textCases(random, 3, (text) => text);
}

export function damagedTexts(random: Random): Case[] {
  return textCases(random, 12, (text) => damage(random, text));
}

function textCases(random: Random, copies: number, change: (text: string) => string): Case[] {
  const tiny =
    (tiles: string, marks: string): Family['draw'] =>
    (random) =>
      drawRows(random, 2, 6, tiles, marks);
  const families: Family[] = [
    { kind: 'clean', draw: tiny('....x', 'o**') },
    { kind: 'clean', legend: 'level', draw: tiny('.......#3>', '@**') },
    { kind: 'clean', legend: 'aoc', draw: tiny('....#', '012') },
    { kind: 'gather', draw: tiny('.....x', '***') },
  ];
  return families.flatMap(({ kind, legend, draw }) => {
    const options = kind === 'clean' ? { legend } : {};
    const texts = [...Object.values(FORMS), ...UNTIDY_FORMS].flatMap((form) =>
      times(copies, () => change(form(times(random.between(1, 3), () => draw(random))))),
    );
    const inChunks = (text: string): string[] =>
      text.match(new RegExp(`.{1,${random.between(1, 40)}}`, 'gs')) ?? [];
    const parse = kind === 'clean' ? 'parseQueries' : 'parseBoards';
    return [
      counting(
        kind,
        texts.map((text) => [text, options]),
      ),
      streaming(
        kind,
        texts.map((text) => [inChunks(text), options]),
      ),
      calls(
        parse,
        texts.map((text): [string, CleanOptions] => [text, options]),
        (library, text, options) => canonicalJson(library[parse](text, options)),
      ),
    ];
  });
}

/** Random walks in tiny rooms, so that some of them are solutions. */
export function replays(random: Random): Case[] {
  const items = times(2000, (): [RoomInput, string, CleanOptions] => {
    const diagonal = pick(random, [false, ...DIAGONALS] as const);
    const rows = drawRows(random, 2, 3, '.', `@${some(random, '**#$!aA<v5', 3)}`);
    return [rows, some(random, diagonal ? 'UDLRQEZC' : 'UDLR', 4), { legend: 'level', rules: { diagonal } }];
  });
  return [
    calls('replay', items, (library, room, route, options) => {
      const replayed = library.replay(room, route, options);
      return canonicalJson(replayed.valid ? { ...replayed, keys: undefined } : { move: replayed.move });
    }),
  ];
}
