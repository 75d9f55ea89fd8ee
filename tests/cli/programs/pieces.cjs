// A solution to `gather`, as a contestant might write it. Its argument switches one common fault on.
const fault = process.argv[2];
const cells = require('node:fs').readFileSync(0, 'utf8').replace(/\s/g, '');
const allCells = [...Array(25).keys()];
const pieces = allCells.filter((cell) => cells[cell] === '*');
const distance = (one, other) =>
  Math.abs((one % 5) - (other % 5)) + Math.abs(Math.floor(one / 5) - Math.floor(other / 5));

let best = Infinity;
function place(group, waiting, cost) {
  if (cost >= best) return;
  if (waiting.length === 0) best = cost;
  const free = allCells.filter(
    (cell) => !group.includes(cell) && group.some((member) => distance(member, cell) === 1),
  );
  for (const piece of fault === 'nearest-free' ? waiting.slice(0, 1) : waiting) {
    free.sort((one, other) => distance(piece, one) - distance(piece, other));
    for (const cell of fault === 'nearest-free' ? free.slice(0, 1) : [...free]) {
      place(
        [...group, cell],
        waiting.filter((other) => other !== piece),
        cost + distance(piece, cell),
      );
    }
  }
}

for (const cell of fault === 'first-stays' ? [pieces[0]] : allCells)
  place([cell], pieces.slice(1), distance(pieces[0], cell));
console.log(` ${best} \r\n`);
