// Seeded problems with trips, and plain ways to solve and check them. They share no code with the solver.
import { Random } from '../../src/puzzle/random.js';
import { flawIn, optimumOf, roomWithRules } from './rules.js';

const RULES_WITH_TRIPS = ['diagonal', 'diagonalCost', 'costs', 'oneWay', 'ranks', 'shelves', 'choices'];

/** `scale` multiplies the capacity and the range. */
export function roomWithTrips(seed, shape = {}, scale = 1) {
  const { walls, start, targets, rules } = roomWithRules(seed, {
    rules: RULES_WITH_TRIPS,
    targets: [0, 6],
    wallChance: 0.1,
    ...shape,
  });
  const random = new Random(seed + 1e6);
  const pick = (list) => list[random.between(0, list.length - 1)];
  const limits = pick([['capacity'], ['range'], ['capacity', 'range']]);
  if (limits.includes('capacity')) rules.capacity = scale * pick([2, 3, 4.5]);
  if (limits.includes('capacity') && pick([true, false]))
    rules.loads = targets.map(() => pick([0, 0.5, 1, 2.25]));
  if (limits.includes('range')) rules.range = scale * random.between(6, 16) * (rules.costs ? 3 : 1);
  if (pick([true, false])) rules.together = targets.map(() => pick([null, null, null, null, 1, '1']));
  return { walls, start: start === 'anywhere' ? { x: 0, y: 0 } : [start].flat()[0], targets, rules };
}

/** The round trip that serves only these targets. */
function roomOfTrip({ walls, start, targets, rules }, own) {
  const { capacity, loads, range, together, ranks, ...others } = rules;
  const ofTrip = { ...others, ...(ranks && { ranks: own.map((target) => ranks[target]) }) };
  return { walls, start, roundTrip: true, targets: own.map((target) => targets[target]), rules: ofTrip };
}

function groupsOf({ targets, rules: { together } }) {
  const nameOf = (target) => together?.[target] ?? `alone ${target}`;
  const all = [...targets.keys()];
  return [...new Set(all.map(nameOf))].map((name) => all.filter((target) => nameOf(target) === name));
}

function fits({ rules: { capacity = Infinity, range = Infinity, loads } }, own, cost) {
  return (
    cost >= 0 && cost <= range && own.reduce((sum, target) => sum + (loads?.[target] ?? 1), 0) <= capacity
  );
}

/** The least sum of `priceOf` over the parts of any partition of the items. */
function cheapestPartition(items, priceOf) {
  const prices = new Map();
  const price = (part) => {
    if (!prices.has(`${part}`)) prices.set(`${part}`, priceOf(part.map((index) => items[index])));
    return prices.get(`${part}`);
  };
  const from = (next, parts) =>
    next === items.length
      ? parts.reduce((sum, part) => sum + price(part), 0)
      : Math.min(
          from(next + 1, [...parts, [next]]),
          ...parts.map((part) =>
            from(
              next + 1,
              parts.map((other) => (other === part ? [...part, next] : other)),
            ),
          ),
        );
  return from(0, []);
}

/** Each trip is priced by a search over every state. `unserved` has the given points of the targets that fit no trip. */
export function bestByEveryPartition(room) {
  const priceOf = (groups) => {
    const own = groups.flat();
    const cost = fits(room, own, 0) ? optimumOf(roomOfTrip(room, own)) : -1;
    return fits(room, own, cost) ? cost : Infinity;
  };
  const groups = groupsOf(room);
  const unserved = groups.filter((group) => priceOf([group]) === Infinity).flat();
  if (unserved.length === 0) return { best: cheapestPartition(groups, priceOf), unserved };
  return { unserved: room.targets.filter((_, target) => unserved.includes(target)).flat() };
}

/** Says what is wrong with a solved result, if anything. */
export function flawInTrips(room, { status, moves, cost, lowerBound, trips }) {
  const served = trips.flatMap(({ order }) => order);
  if (served.length !== room.targets.length || new Set(served).size !== served.length)
    return 'a target is not in just one trip';
  if (
    !groupsOf(room).every((group) =>
      trips.some(({ order }) => group.every((target) => order.includes(target))),
    )
  )
    return 'an order is split';
  for (const trip of trips) {
    const best = trip.cost ?? trip.moves;
    if (!fits(room, trip.order, best)) return 'a trip is too heavy or too long';
    const flaw = flawIn(roomOfTrip(room, trip.order), {
      ...trip,
      status: 'optimal',
      lowerBound: best,
      order: [...trip.order.keys()],
    });
    if (flaw) return flaw;
  }
  const total = trips.reduce((sum, trip) => sum + (trip.cost ?? trip.moves), 0);
  if (Math.abs(total - (cost ?? moves)) > 1e-6) return 'the total is not that of the trips';
  const fitsStatus = status === 'optimal' ? lowerBound === (cost ?? moves) : lowerBound < (cost ?? moves);
  return fitsStatus ? undefined : `the status ${status} does not fit the bound ${lowerBound}`;
}

/** A problem for src/solve/trips/. In a directed one, a way by FINISH and START may be shorter than any leg, as with turns. */
export function matrixProblem(seed) {
  const random = new Random(seed);
  const pick = (list) => list[random.between(0, list.length - 1)];
  const pointCount = random.between(6, 12);
  const end = pointCount - 1;
  const isDirected = pick([true, false]);
  const rows = Array.from({ length: pointCount }, () =>
    Array.from({ length: pointCount }, () => random.between(1, 60)),
  );
  const all = [...rows.keys()];
  for (const from of all)
    for (const to of all) if (!isDirected || from === to) rows[from][to] = from === to ? 0 : rows[to][from];
  for (const point of all) {
    if (isDirected) rows[point][0] = rows[end][point] = 2 ** 28;
    else rows[point][end] = rows[end][point] = rows[0][point];
  }
  rows[0][end] = rows[end][end] = 0;
  if (!isDirected) rows[end][0] = 0;
  for (const via of all)
    for (const from of all)
      for (const to of all) rows[from][to] = Math.min(rows[from][to], rows[from][via] + rows[via][to]);

  const [maxChoices, maxRank, joinChance, maxLoad] = [
    pick([1, 1, 2]),
    pick([0, 0, 2]),
    pick([0, 0.4]),
    pick([4, 4000]),
  ];
  const orders = [];
  for (let index = 0; index < 7; index++) {
    if (index === 0 || random.fraction() >= joinChance)
      orders.push({ id: orders.length, load: random.between(0, maxLoad), targets: [], places: [] });
    const points = Array.from({ length: random.between(1, maxChoices) }, () => random.between(1, end - 1));
    orders.at(-1).targets.push(index);
    orders.at(-1).places.push({ points, rank: random.between(0, maxRank) });
  }
  const range = pick([Infinity, random.between(50, 100)]);
  const capacity = pick([maxLoad, 2 * maxLoad, 2 * maxLoad, Infinity]);
  return {
    pointCount,
    distances: Int32Array.from(rows.flat()),
    isDirected,
    orders,
    capacity,
    range,
    safeRange: range,
  };
}

/** Tries every partition, and for each trip every order of its targets and every choice of their points. */
export function shortestByEveryOrder({ pointCount, distances, orders, capacity, range }) {
  const onFrom = (last, left) => {
    let best = {
      stops: [],
      length: left.length === 0 ? distances[last * pointCount + pointCount - 1] : Infinity,
    };
    const rank = Math.min(...left.map(({ place }) => place.rank));
    for (const target of left.filter(({ place }) => place.rank === rank)) {
      for (const point of target.place.points) {
        const rest = onFrom(
          point,
          left.filter((other) => other !== target),
        );
        const length = distances[last * pointCount + point] + rest.length;
        if (length < best.length)
          best = { stops: [{ order: target.order, rank, point }, ...rest.stops], length };
      }
    }
    return best;
  };
  const tripOf = (own) => {
    const load = own.reduce((sum, order) => sum + order.load, 0);
    const trip =
      load <= capacity &&
      onFrom(
        0,
        own.flatMap((order) => order.places.map((place) => ({ order, place }))),
      );
    return trip && trip.length <= range ? { ...trip, orders: own } : { length: Infinity };
  };
  return {
    optimum: cheapestPartition(orders, (own) => tripOf(own).length),
    loneTrips: orders.map((order) => tripOf([order])),
  };
}
