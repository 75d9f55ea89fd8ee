// Back-and-forth lanes, the usual way to cover a floor, as a baseline for covering tours.

const STEPS = { R: [1, 0], L: [-1, 0], D: [0, 1], U: [0, -1] };
type Letter = keyof typeof STEPS;

/**
 * A round trip from the top left corner. It drives each straight run of floor along `axis` from end to end, and then
 * goes to the nearest end of a run that is left.
 */
export function lanes(walls: number[][], axis: 'RL' | 'DU'): string {
  const width = walls[0].length;
  const after = (cell: number, letter: string): number | undefined => {
    const [across, down] = STEPS[letter as Letter];
    const isFloor = walls[Math.floor(cell / width) + down]?.[(cell % width) + across] === 0;
    return isFloor ? cell + across + width * down : undefined;
  };
  const driven = new Set<number>();
  let [here, route] = [0, ''];

  function goToNearest(isGoal: (cell: number) => boolean): boolean {
    const ways = new Map([[here, '']]);
    for (const [cell, way] of ways) {
      if (isGoal(cell)) {
        [here, route] = [cell, route + way];
        return true;
      }
      for (const letter in STEPS) {
        const next = after(cell, letter);
        if (next !== undefined && !ways.has(next)) ways.set(next, way + letter);
      }
    }
    return false;
  }

  const isEndOfRun = (cell: number): boolean => [...axis].some((letter) => after(cell, letter) === undefined);
  while (goToNearest((cell) => !driven.has(cell) && isEndOfRun(cell))) {
    const letter = after(here, axis[0]) === undefined ? axis[1] : axis[0];
    driven.add(here);
    for (let next = after(here, letter); next !== undefined; next = after(here, letter)) {
      [here, route] = [next, route + letter];
      driven.add(here);
    }
  }
  goToNearest((cell) => cell === 0);
  return route;
}
