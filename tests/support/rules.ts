// The rules of a room, written straight from their description in docs/rules.md. It shares no code with src/,
// but for the random numbers. A room here is a RoomQuery with its own `walls` and `rules`, flat or as rows.
import { Random } from '../../src/puzzle/random.js';

const STEPS = {
  U: [0, -1],
  D: [0, 1],
  L: [-1, 0],
  R: [1, 0],
  Q: [-1, -1],
  E: [1, -1],
  Z: [-1, 1],
  C: [1, 1],
};
const OPPOSITE = { U: 'D', D: 'U', L: 'R', R: 'L' };
const PARTS = { U: 'U', D: 'D', L: 'L', R: 'R', Q: 'UL', E: 'UR', Z: 'DL', C: 'DR' };
const DEGREES = { R: 0, E: 45, U: 90, Q: 135, L: 180, Z: 225, D: 270, C: 315 };
const WALLS_PASSED = { always: 2, 'past-one-wall': 1, 'past-no-wall': 0 };

export const RULES = [
  'diagonal',
  'diagonalCost',
  'costs',
  'oneWay',
  'doors',
  'ranks',
  'endIsFinal',
  'shelves',
  'choices',
  'turnCost',
  'heading',
  'radius',
];

const listOf = (place) => (place === undefined ? [] : [place].flat());
const same = (one, other) => one.x === other.x && one.y === other.y;
const rounded = (cost) => Math.round(cost * 1e6) / 1e6;
const holds = (set, subset) => (set & subset) === subset;

/** Remembers what `make` gives for each cell. */
function oncePerCell(width, make) {
  const made = new Map();
  return ({ x, y }) => {
    const cell = y * width + x;
    if (!made.has(cell)) made.set(cell, make({ x, y }));
    return made.get(cell);
  };
}

/** Whether a disc on this cell keeps off every wall: the nearest point of each wall's square is far enough. */
function fits(isFloor, { x, y }, radius = 0) {
  const span = Array.from({ length: 2 * Math.ceil(radius) + 1 }, (_, at) => at - Math.ceil(radius));
  const nearest = (offset) => Math.min(Math.max(0, offset - 0.5), offset + 0.5);
  const isClear = (dx, dy) =>
    isFloor({ x: x + dx, y: y + dy }) || Math.hypot(nearest(dx), nearest(dy)) >= radius;
  return isFloor({ x, y }) && span.every((dx) => span.every((dy) => isClear(dx, dy)));
}

/** The legal moves of a room. A state is `{ x, y, heading, keys, served, isOver }`, whose sets are bits of a BigInt. */
function gameOf(room) {
  const { walls, targets, rules = {} } = room;
  const { width = walls[0].length, height = walls.length } = room;
  const { diagonal, diagonalCost = 1, costs, oneWay = [], keys = [], doors = [], endIsFinal } = rules;
  const ranks = rules.ranks ?? targets.map(() => 0);
  const entry = (grid, { x, y }) => (typeof grid[0] === 'object' ? grid[y][x] : grid[y * width + x]);
  const isFloor = ({ x, y }) =>
    x >= 0 && y >= 0 && x < width && y < height && !(walls && entry(walls, { x, y }));
  const canStand = (cell) => fits(isFloor, cell, rules.radius);
  const on = (list, point) => list.filter((thing) => same(thing, point));
  const bitOfKey = (name) => 1n << BigInt(1 + keys.findIndex((key) => key.name === name));
  const has = (served, target) => holds(served, 1n << BigInt(target));
  const serves = (place, here) =>
    listOf(place).some(
      (point) => Math.abs(point.x - here.x) + Math.abs(point.y - here.y) === (isFloor(point) ? 0 : 1),
    );

  const maskOf = (bits) => bits.reduce((mask, bit) => mask | bit, 0n);
  const everyTarget = targets.map((_, target) => ({ bit: 1n << BigInt(target), rank: ranks[target] }));
  const allServed = maskOf(everyTarget.map(({ bit }) => bit));
  const earlierThan = ({ rank }) =>
    maskOf(everyTarget.filter((other) => other.rank < rank).map(({ bit }) => bit));

  /** What the rules say of one cell, worked out once. Its targets are in order of rank. */
  const factsOf = oncePerCell(width, (here) => ({
    keys: maskOf(on(keys, here).map(({ name }) => bitOfKey(name))),
    targets: everyTarget
      .filter((_, target) => serves(targets[target], here))
      .sort((one, other) => one.rank - other.rank)
      .map((target) => ({ bit: target.bit, earlier: earlierThan(target) })),
    isEnd: on(listOf(room.end), here).length > 0,
    steps: Object.keys(STEPS).flatMap((letter) => stepFrom(here, letter) ?? []),
  }));

  /** A step with its price and the keys that it needs, or undefined if no keys make it legal. */
  function stepFrom(from, letter) {
    const to = { x: from.x + STEPS[letter][0], y: from.y + STEPS[letter][1] };
    const isDiagonal = PARTS[letter].length === 2;
    if (!canStand(to) || (isDiagonal && !diagonal)) return undefined;
    const arrows = [...on(oneWay, from), ...on(oneWay, to)];
    if (arrows.some(({ direction }) => PARTS[letter].includes(OPPOSITE[direction]))) return undefined;
    if (isDiagonal) {
      const passed = [
        { x: from.x, y: to.y },
        { x: to.x, y: from.y },
      ];
      const wallCount = passed.filter((cell) => !canStand(cell) || on(doors, cell).length > 0).length;
      if (wallCount > WALLS_PASSED[diagonal]) return undefined;
    }
    const price = (costs ? entry(costs, to) : 1) * (isDiagonal ? diagonalCost : 1);
    return { letter, to, price, needs: maskOf(on(doors, to).map(({ name }) => bitOfKey(name))) };
  }

  function arrive(here, before, letter = rules.heading) {
    const heading = rules.turnCost ? letter : undefined;
    const facts = factsOf(here);
    let served = before?.served ?? 0n;
    for (const { bit, earlier } of facts.targets) if (holds(served, earlier)) served |= bit;
    const isOver = Boolean(before && endIsFinal) && facts.isEnd;
    return { x: here.x, y: here.y, heading, keys: (before?.keys ?? 0n) | facts.keys, served, isOver };
  }

  const legalSteps = (state) =>
    state.isOver ? [] : factsOf(state).steps.filter(({ needs }) => holds(state.keys, needs));

  function priceOf({ heading }, { letter, price }) {
    const degrees = heading ? Math.abs(DEGREES[heading] - DEGREES[letter]) : 0;
    return price + ((rules.turnCost ?? 0) * Math.min(degrees, 360 - degrees)) / 90;
  }

  /** The state after a move, with the move's `price`, or undefined if the move is illegal. */
  function move(state, letter) {
    const step = legalSteps(state).find((step) => step.letter === letter);
    return step && { ...arrive(step.to, state, letter), price: priceOf(state, step) };
  }

  function isFinished(state, start) {
    if (state.served !== allServed) return false;
    return room.roundTrip ? same(state, start) : listOf(room.end).length === 0 || factsOf(state).isEnd;
  }

  const cells = Array.from({ length: width * height }, (_, cell) => ({
    x: cell % width,
    y: Math.floor(cell / width),
  }));
  const starts =
    room.start === 'anywhere'
      ? cells.filter((cell) => canStand(cell) && on(doors, cell).length === 0)
      : listOf(room.start);
  const hasCosts = costs !== undefined || rules.diagonalCost !== undefined || rules.turnCost !== undefined;
  const keyBits = BigInt(1 + keys.length);
  return {
    width,
    starts,
    ranks,
    hasCosts,
    keyBits,
    arrive,
    legalSteps,
    priceOf,
    move,
    isFinished,
    has,
    serves,
  };
}

/** Every state that legal moves reach, cheapest first (Dijkstra's search, with a bucket for each cost). */
function* statesFrom(game, starts) {
  const buckets = new Map();
  const ascendingCosts = [];
  const leastCostsAt = oncePerCell(game.width, () => new Map());
  // No key has the lowest bit, so it is free to say whether the walk is over.
  const nameOf = ({ keys, served, isOver, heading }) =>
    (((served << game.keyBits) | keys | (isOver ? 1n : 0n)) << 9n) | BigInt(DEGREES[heading] ?? 1);

  function offer(state, cost) {
    const leastCosts = leastCostsAt(state);
    const name = nameOf(state);
    if (leastCosts.get(name) <= cost) return;
    leastCosts.set(name, cost);
    if (!buckets.has(cost)) {
      buckets.set(cost, []);
      ascendingCosts.splice(ascendingCosts.findLastIndex((other) => other < cost) + 1, 0, cost);
    }
    buckets.get(cost).push(state);
  }

  for (const start of starts) offer(game.arrive(start), 0);
  while (ascendingCosts.length > 0) {
    const cost = ascendingCosts.shift();
    for (const state of buckets.get(cost)) {
      if (leastCostsAt(state).get(nameOf(state)) < cost) continue;
      yield { state, cost };
      for (const step of game.legalSteps(state))
        offer(
          game.arrive(step.to, state, step.letter),
          Math.round((cost + game.priceOf(state, step)) * 1e10) / 1e10,
        );
    }
    buckets.delete(cost);
  }
}

/** The least cost, rounded to six decimals, or the fewest moves in a room with no costs, or -1. */
export function optimumOf(room) {
  const game = gameOf(room);
  let best = Infinity;
  for (const starts of room.roundTrip ? game.starts.map((start) => [start]) : [game.starts]) {
    for (const { state, cost } of statesFrom(game, starts)) {
      if (cost >= best) break;
      if (game.isFinished(state, starts[0])) best = cost;
    }
  }
  return best === Infinity ? -1 : rounded(best);
}

/** The points of the targets, and then of the ends, that no legal moves reach from the first of the given starts. */
export function outOfReach(room) {
  const game = gameOf({ ...room, targets: [], rules: { ...room.rules, ranks: [] } });
  const reached = [...statesFrom(game, game.starts.slice(0, 1))].map(({ state }) => state);
  const places = [...room.targets, ...(room.end ? [room.end] : [])];
  return places.filter((place) => !reached.some((here) => game.serves(place, here))).flat();
}

/**
 * Plays a route, and gives nothing unless it is legal and does all that the room asks. `servedAt` has the move
 * at which each target is served.
 */
export function play(room, route, from) {
  const game = gameOf(room);
  const start = from ?? game.starts[0];
  if (!game.starts.some((other) => same(other, start))) return undefined;
  const states = [game.arrive(start)];
  for (const letter of route) {
    states.push(game.move(states.at(-1), letter));
    if (!states.at(-1)) return undefined;
  }
  if (!game.isFinished(states.at(-1), start)) return undefined;
  const cost = rounded(states.slice(1).reduce((sum, { price }) => sum + price, 0));
  const servedAt = room.targets.map((_, target) =>
    states.findIndex(({ served }) => game.has(served, target)),
  );
  return { moves: route.length, cost: game.hasCosts ? cost : undefined, servedAt };
}

/** Says what is wrong with a solved result, if anything. Whether it is the best is for `optimumOf` to say. */
export function flawIn(room, { status, moves, cost, lowerBound, route, order, from }) {
  const played = play(room, route, from);
  if (!played) return 'the route is illegal or unfinished';
  if (moves !== played.moves) return `moves is ${moves}, and not ${played.moves}`;
  // The two sums may be rounded to either side of a tie.
  if (cost !== played.cost && !(Math.abs(cost - played.cost) < 1.5e-6))
    return `cost is ${cost}, and not ${played.cost}`;
  if (status === 'optimal' ? lowerBound !== (cost ?? moves) : !(lowerBound < (cost ?? moves)))
    return `the status ${status} does not fit the bound ${lowerBound}`;
  if ((from !== undefined) !== (room.start === 'anywhere' || Array.isArray(room.start)))
    return 'from is to be there only where the start is a choice';
  const { ranks } = gameOf(room);
  const isAfter = (one, other) => played.servedAt[one] > played.servedAt[other] || ranks[one] > ranks[other];
  const isWhole =
    order.length === room.targets.length && room.targets.every((_, target) => order.includes(target));
  const isSorted = order.every((target, place) => place === 0 || !isAfter(order[place - 1], target));
  return isWhole && isSorted ? undefined : 'order is not as the route serves the targets';
}

/**
 * A valid room from a seed. Each of `rules` is in force with the given `chance`, where the room allows it.
 * `width`, `height` and `targets` are ranges.
 */
export function roomWithRules(seed, shape = {}) {
  const { rules: allowed = RULES, chance = 0.4, targets: targetRange = [0, 4], wallChance = 0.2 } = shape;
  const random = new Random(seed);
  const wants = (rule) => random.fraction() < chance && allowed.includes(rule);
  const pick = (list) => list[random.between(0, list.length - 1)];
  const several = (range, make) => Array.from({ length: random.between(...range) }, make);

  // A wide robot gets a larger room with fewer walls.
  const radius = wants('radius') && random.fraction() < 0.6 ? pick([0.5, 0.6, 0.75, 1.5, 1.55]) : undefined;
  const margin = radius > 0.5 ? 2 * Math.ceil(radius - 0.5) : 0;
  const width = margin + random.between(...(shape.width ?? [2, 7]));
  const height = margin + random.between(...(shape.height ?? [1, 6]));
  const walls = several([height, height], () =>
    several([width, width], () => +(random.fraction() < wallChance / (1 + margin ** 2))),
  );
  // Two cells to stand on, so that one is left for the start whatever else is drawn.
  for (const row of walls.slice(0, margin + 1)) row.fill(0, 0, margin + 2);
  const cells = walls.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  const isFloor = ({ x, y }) => walls[y]?.[x] === 0;
  const standing = cells.filter((cell) => fits(isFloor, cell, radius));
  const floor = cells.filter(
    (cell) => standing.includes(cell) || (isFloor(cell) && random.fraction() < 0.05),
  );
  const distinct = (most) => [...new Set(several([1, Math.max(1, Math.floor(most))], () => pick(floor)))];

  const rules = radius ? { radius } : {};
  if (wants('diagonal')) rules.diagonal = pick(Object.keys(WALLS_PASSED));
  if (wants('diagonalCost') && rules.diagonal) rules.diagonalCost = pick([1, 1.5, 2, Math.SQRT2]);
  if (wants('costs')) {
    // With √2, the widest costs would be too much to add up.
    const extremes = rules.diagonalCost === Math.SQRT2 ? [0.01, 10] : [0.001, 1000];
    const values = pick([[1, 1, 2, 3, 9], [0.5, 1, 2.25, ...extremes], [4]]);
    rules.costs = walls.map((row) => row.map(() => pick(values)));
  }
  if (wants('oneWay'))
    rules.oneWay = distinct(floor.length / 4).map((cell) => ({ ...cell, direction: pick('UDLR') }));
  if (wants('doors')) {
    rules.keys = several([0, 4], () => ({ ...pick(floor), name: pick('abc') }));
    rules.doors = distinct(Math.min(4, standing.length - 1)).map((cell) => ({ ...cell, name: pick('abc') }));
  }
  if (wants('shelves') && margin === 0) rules.shelves = true;

  const hasChoices = wants('choices');
  const place = (among) =>
    hasChoices && random.fraction() < 0.5 ? several([1, 3], () => pick(among)) : pick(among);
  const mayStartOn = (cell) =>
    (rules.doors ?? []).every(
      (door) => !same(door, cell) || rules.keys.some((key) => same(key, cell) && key.name === door.name),
    );
  const start = hasChoices && random.fraction() < 0.25 ? 'anywhere' : place(standing.filter(mayStartOn));
  const room = {
    walls,
    start,
    targets: several(targetRange, () => place(rules.shelves ? cells : floor)),
    rules,
  };
  if (wants('ranks')) rules.ranks = room.targets.map(() => pick([-1, 0, 2.5]));
  if (wants('endIsFinal')) rules.endIsFinal = true;
  const ending = rules.endIsFinal ? 'end' : pick(['free', 'end', 'round']);
  if (ending === 'end') room.end = place(floor);
  if (ending === 'round') room.roundTrip = true;
  if (wants('turnCost')) rules.turnCost = pick([0, 0.3, 1, 1, 2.5, 20]);
  if (wants('heading') && 'turnCost' in rules) rules.heading = pick('UDLR');
  return room;
}
