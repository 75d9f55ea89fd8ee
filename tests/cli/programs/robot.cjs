// A solution to `clean`, as a contestant might write it. Its argument switches one common fault on.
const fault = process.argv[2];
const words = require('node:fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let seenByStart = new Set();

function distancesFrom(rows, [startX, startY], seen) {
  const distances = new Map([[`${startX},${startY}`, 0]]);
  for (const [key, distance] of distances) {
    const [x, y] = key.split(',').map(Number);
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      if ((rows[next[1]]?.[next[0]] ?? 'x') === 'x' || distances.has(`${next}`) || seen.has(`${next}`))
        continue;
      seen.add(`${next}`);
      distances.set(`${next}`, distance + 1);
    }
  }
  return distances;
}

function solve(rows) {
  const find = (tile) =>
    rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === tile ? [[x, y]] : [])));
  const points = [...find('o'), ...find('*')];
  if (fault !== 'stale-visited') seenByStart = new Set();
  const legs = points.map((from, index) => {
    const distances = distancesFrom(rows, from, index === 0 ? seenByStart : new Set());
    return points.map((to) => distances.get(`${to}`) ?? -1);
  });
  if (fault !== 'adds-minus-one' && legs[0].includes(-1)) return -1;

  const known = new Map();
  const finish = (here, left) => {
    if (left.length === 0) return 0;
    const nearest = left.reduce((best, next) => (legs[here][next] < legs[here][best] ? next : best));
    const key = `${here}:${left}`;
    const by = (next) =>
      legs[here][next] +
      finish(
        next,
        left.filter((other) => other !== next),
      );
    if (!known.has(key)) known.set(key, Math.min(...(fault === 'nearest-first' ? [nearest] : left).map(by)));
    return known.get(key);
  };
  return finish(0, [...points.keys()].slice(1));
}

for (;;) {
  const size = words.splice(0, 2).map(Number);
  const [width, height] = fault === 'swapped' ? size.reverse() : size;
  if (!width) break;
  console.log(solve(words.splice(0, height).map((row) => row.slice(0, width))));
}
