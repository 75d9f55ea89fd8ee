// Slow, obvious solvers that share nothing with src/. Expected values come from here.
const cellOf = (grid, { x, y }) => y * grid.width + x;

function neighbours({ width, height, walls }, cell) {
  const x = cell % width;
  const sides = [];
  if (x < width - 1) sides.push(cell + 1);
  if (x > 0) sides.push(cell - 1);
  if (cell + width < width * height) sides.push(cell + width);
  if (cell >= width) sides.push(cell - width);
  return sides.filter((side) => !walls?.[side]);
}

export function distancesFrom(grid, point) {
  const distances = new Float64Array(grid.width * grid.height).fill(Infinity);
  const queue = [cellOf(grid, point)];
  distances[queue[0]] = 0;
  for (const cell of queue) {
    for (const next of neighbours(grid, cell)) {
      if (distances[next] !== Infinity) continue;
      distances[next] = distances[cell] + 1;
      queue.push(next);
    }
  }
  return (other) => distances[cellOf(grid, other)] ?? Infinity;
}

/** The textbook table over sets of targets, from the start. Good for 16 targets or so. */
export function shortestWalk(room, roundTrip = false) {
  const { start, targets } = room;
  const end = roundTrip ? start : room.end;
  const count = targets.length;
  const from = [...targets, start].map((point) => distancesFrom(room, point));
  const legs = from.map((distanceTo) => targets.map(distanceTo));
  const toEnd = from.map((distanceTo) => (end ? distanceTo(end) : 0));

  const best = new Float64Array((count + 1) << count).fill(Infinity);
  best[count] = 0;
  let shortest = Infinity;
  for (let set = 0; set < 1 << count; set++) {
    for (let last = 0; last <= count; last++) {
      const length = best[set * (count + 1) + last];
      if (length === Infinity) continue;
      if (set === (1 << count) - 1) shortest = Math.min(shortest, length + toEnd[last]);
      for (let next = 0; next < count; next++) {
        if (set & (1 << next)) continue;
        const state = (set | (1 << next)) * (count + 1) + next;
        best[state] = Math.min(best[state], length + legs[last][next]);
      }
    }
  }
  return shortest === Infinity ? -1 : shortest;
}

/** Breadth-first search over whole board states, by the puzzle's own rules. */
export function fewestSlides(board) {
  const sides = Array.from({ length: board.width * board.height }, (_, cell) => neighbours(board, cell));
  const isGathered = (cells) => {
    const group = cells.slice(0, 1);
    for (const cell of group)
      for (const next of sides[cell]) if (cells.includes(next) && !group.includes(next)) group.push(next);
    return group.length === cells.length;
  };
  // Pieces are alike, so a state's name is the set of its cells, as bits.
  const bits = sides.map((_, cell) => 1n << BigInt(cell));
  const first = board.pieces.map((piece) => cellOf(board, piece));
  if (isGathered(first)) return 0;
  const queue = [{ cells: first, name: first.reduce((name, cell) => name | bits[cell], 0n), moves: 0 }];
  // A Set hashes only the lowest 64 bits of a BigInt, so names are kept as text.
  const seen = new Set([queue[0].name.toString(32)]);
  for (const { cells, name, moves } of queue) {
    for (const [piece, cell] of cells.entries()) {
      for (const next of sides[cell]) {
        if (cells.includes(next)) continue;
        const nextName = name ^ bits[cell] ^ bits[next];
        const text = nextName.toString(32);
        if (seen.has(text)) continue;
        seen.add(text);
        const after = cells.with(piece, next);
        if (isGathered(after)) return moves + 1;
        queue.push({ cells: after, name: nextName, moves: moves + 1 });
      }
    }
  }
  return -1;
}

/** For an open board: a function from pieces to their least total distance to any of the `shapes`. */
export function matcherFor(shapes) {
  const ascending = (points, axis) => points.map((point) => point[axis]).sort();
  const profileOf = (points) => Int8Array.from([...ascending(points, 'x'), ...ascending(points, 'y')]);
  const profiles = shapes.map(profileOf);
  const { abs } = Math;

  return (pieces) => {
    let best = Infinity;
    const match = (shape, piece, taken, cost) => {
      if (cost >= best) return;
      if (piece === pieces.length) best = cost;
      for (let place = 0; place < shape.length && piece < pieces.length; place++) {
        const distance = abs(pieces[piece].x - shape[place].x) + abs(pieces[piece].y - shape[place].y);
        if (!(taken & (1 << place))) match(shape, piece + 1, taken | (1 << place), cost + distance);
      }
    };
    const own = profileOf(pieces);
    for (let index = 0; index < shapes.length; index++) {
      // Matching each axis by itself costs no more, and spares trying most shapes.
      let least = 0;
      for (let place = 0; place < own.length; place++) least += abs(own[place] - profiles[index][place]);
      if (least < best) match(shapes[index], 0, 0, 0);
    }
    return best;
  };
}
