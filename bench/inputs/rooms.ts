// Plain rooms as separate texts, and those rooms written in other ways.
import { Random } from '../../src/puzzle/random.js';

const OTHER_TILES: Record<string, string> = { '.': '_', x: '#', o: 'S', '*': 'T' };
export const OTHER_LEGEND = 'floor=_,wall=#,start=S,target=T';

/** Cuts judge text before each header. */
export function splitRooms(text: Uint8Array): string[] {
  return Buffer.from(text)
    .toString()
    .split(/^(?=\d+ \d+\n)/m);
}

export function asBare(room: string): string {
  return `${room.slice(room.indexOf('\n') + 1)}\n`;
}

export function asJsonLine(room: string, id: number): string {
  return `${JSON.stringify({ id, grid: room.trimEnd().split('\n').slice(1) })}\n`;
}

export function inOtherLegend(room: string): string {
  return room.replace(/[.xo*]/g, (tile) => OTHER_TILES[tile]);
}

export function withEnd(room: string, seed: number): string {
  const random = new Random(seed);
  for (;;) {
    const at = random.between(0, room.length - 1);
    if (room[at] === '.') return `${room.slice(0, at)}e${room.slice(at + 1)}`;
  }
}

/** Every board of 5 × 5 with this many pieces, in the bare form. */
export function everyBoard(pieces: number, cells = ''): string[] {
  if (pieces === 0) return [`${cells.padEnd(25, '.').replace(/.{5}/g, '$&\n')}\n`];
  if (cells.length + pieces > 25) return [];
  return [...everyBoard(pieces - 1, `${cells}*`), ...everyBoard(pieces, `${cells}.`)];
}
