// A sketch in a URL's fragment. People keep these links, so every release must open version 1:
//
//   #v=1&kind=clean&grid=o.x*-....&roundTrip=1
import type { Sketch } from './sketch.js';

export function fragmentOf({ kind, rows, roundTrip }: Sketch): string {
  return `#${new URLSearchParams({ v: '1', kind, grid: rows.join('-'), ...(roundTrip && { roundTrip: '1' }) })}`;
}

/** The rows are not checked here. */
export function sketchOf(fragment: string): Sketch {
  const fields = new URLSearchParams(fragment.slice(1));
  const [kind, grid] = [fields.get('kind'), fields.get('grid')];
  if (fields.get('v') !== '1' || (kind !== 'clean' && kind !== 'gather') || !grid) {
    throw new Error('it is cut short, or from a newer playground');
  }
  return { kind, rows: grid.split('-'), roundTrip: kind === 'clean' && fields.get('roundTrip') === '1' };
}
