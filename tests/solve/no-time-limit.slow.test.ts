// The whole schedule of annealing has to run out here, so this file runs with the system tests.
import { expect, it } from 'vitest';
import { solvedChoices } from '../support/choices.js';
import { floorPoints } from '../support/floors.js';
import { upTo } from '../support/tours.js';

it('a list ends with no time limit, though it has too many points for a proof', () => {
  const room = {
    width: 90,
    height: 90,
    walls: new Uint8Array(8100),
    starts: [{ x: 0, y: 0 }],
    ends: [],
    roundTrip: false,
  };
  const targets = upTo(70).map((zone) =>
    floorPoints({ width: 6, height: 5 }).map(({ x, y }) => ({
      x: x + ((zone * 37) % 83),
      y: y + ((zone * zone) % 79),
    })),
  );
  const { moves, lowerBound } = solvedChoices({ ...room, targets }, { timeLimitMs: Infinity });
  expect(lowerBound).toBeGreaterThan(moves / 3);
});
