// A wrong solution to Baekjoon 4991: the robot always goes to the nearest dirty cell.
import { readFileSync } from 'node:fs';

function movesToClean(rows) {
  const cells = [...rows.join('x')];
  const stride = rows[0].length + 1;
  let robot = cells.indexOf('o');
  let moves = 0;
  while (cells.includes('*')) {
    const distances = new Map([[robot, 0]]);
    for (const [cell, distance] of distances) {
      for (const next of [cell - 1, cell + 1, cell - stride, cell + stride])
        if ((cells[next] ?? 'x') !== 'x' && !distances.has(next)) distances.set(next, distance + 1);
    }
    robot = [...distances.keys()].find((cell) => cells[cell] === '*');
    if (robot === undefined) return -1;
    moves += distances.get(robot);
    cells[robot] = '.';
  }
  return moves;
}

const words = readFileSync(0, 'utf8').trim().split(/\s+/);
while (words[0] !== '0') {
  const [, height] = words.splice(0, 2);
  console.log(movesToClean(words.splice(0, Number(height))));
}
