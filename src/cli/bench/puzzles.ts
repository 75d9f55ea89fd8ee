// Seeded families of puzzles, as the bytes of a file. Every benchmark draws on them.
import { drawPuzzle, drawWinding, preamble, type Recipe } from '../../puzzle/generate.js';
import { Random } from '../../puzzle/random.js';

const SEED = 4991;
const FULL_ROOM: Recipe = { kind: 'clean', width: 20, height: 20, markCount: 10, walls: 0.15 };

/** Puzzles from one recipe, or from a new one each time. */
function family(count: number, recipe: Recipe | ((random: Random) => Recipe), draw = drawPuzzle): Uint8Array {
  const random = new Random(SEED);
  const decoder = new TextDecoder();
  const texts = Array.from({ length: count }, (_, index) => {
    const next = typeof recipe === 'function' ? recipe(random) : recipe;
    return preamble(next, index === 0) + decoder.decode(draw(random, next));
  });
  return new TextEncoder().encode(texts.join(''));
}

export function fullRooms(count: number): Uint8Array {
  return family(count, FULL_ROOM);
}

export function windingRooms(count: number): Uint8Array {
  return family(count, FULL_ROOM, drawWinding);
}

export function mixedRooms(count: number): Uint8Array {
  return family(count, (random) => {
    const width = random.between(1, 20);
    const height = random.between(1, 20);
    const markCount = Math.min(random.between(0, 10), width * height - 1);
    return { kind: 'clean', width, height, markCount, walls: 0.35 * random.fraction() };
  });
}

export function largeRooms(count: number, side: number, markCount: number): Uint8Array {
  return family(count, { kind: 'clean', width: side, height: side, markCount, walls: 0.2, solvable: true });
}

export function largeBoards(count: number, side: number, markCount: number): Uint8Array {
  return family(count, { kind: 'gather', width: side, height: side, markCount, walls: 0.15, solvable: true });
}

export function judgeBoards(count: number): Uint8Array {
  return family(count, { kind: 'gather', width: 5, height: 5, markCount: 5, walls: 0 });
}
