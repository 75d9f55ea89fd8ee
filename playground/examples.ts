import type { Kind, Sketch } from './sketch.js';

/** Rows of scattered walls and marks. The same arguments give the same rows. */
export function scatter(kind: Kind, side: number, marks: number, walls: number, seed: number): string[] {
  let state = seed;
  const random = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const cells = Array.from({ length: side * side }, (): string => (random() < walls ? 'x' : '.'));
  for (const tile of (kind === 'clean' ? 'o' : '') + '*'.repeat(marks)) {
    let cell: number;
    do cell = Math.floor(random() * cells.length);
    while (cells[cell] !== '.');
    cells[cell] = tile;
  }
  return Array.from({ length: side }, (_, y) => cells.slice(y * side, (y + 1) * side).join(''));
}

function drawn(kind: Kind, rows: string | string[], roundTrip = false): Sketch {
  return { kind, rows: typeof rows === 'string' ? rows.trim().split(/\s+/) : rows, roundTrip };
}

export const EXAMPLES: Record<string, Sketch> = {
  'A small flat': drawn(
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
  'A pick list': drawn(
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
  'Nearest first is wrong': drawn('clean', '*.o*...*'),
  'Sixty targets': drawn('clean', scatter('clean', 28, 60, 0.14, 3)),
  'A long search': drawn('clean', scatter('clean', 64, 400, 0, 5)),
  'Four corners': drawn('gather', '*...* ..... ..... ..... *...*'),
  'Greedy is wrong': drawn('gather', '***.. ..... *.... *.... .....'),
  'Ten pieces': drawn('gather', scatter('gather', 12, 10, 0.18, 2)),
};
