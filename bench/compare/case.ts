// A case is a list of inputs, and a way to see what a build makes of them.
import type { Build } from '../builds.js';

export interface Case<Item = unknown> {
  items: Item[];
  /** A line for each fact that must be the same in every build. */
  observe(build: Build, items: Item[]): Promise<string[]>;
  /** What a reader needs to see the same for themselves. */
  show(items: Item[]): string;
}

export interface Difference {
  input: string;
  /** The first fact on which the builds differ, as each has it. */
  facts: [string, string];
}

/** The fields of a result, a replay or a verdict that do not depend on which of the best routes was taken. */
const FIELDS = [
  ...['id', 'status', 'moves', 'cost', 'lowerBound', 'unreachable', 'grid', 'rules', 'roundTrip'],
  ...['valid', 'move', 'best', 'gap', 'code', 'count', 'optimal', 'meanGap'],
];

export function factsOf(result: object): string {
  const fields: Record<string, unknown> = { ...result };
  // Equally cheap walks may differ in length.
  if (fields.cost !== undefined) fields.moves = undefined;
  return canonicalJson(Object.fromEntries(FIELDS.map((name) => [name, fields[name]])));
}

/** JSON that is the same whatever the order of the keys, and whatever kind of array holds the numbers. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, part) => {
    if (ArrayBuffer.isView(part)) return Array.from(part as Uint8Array);
    if (part?.constructor !== Object) return part;
    return Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)));
  });
}

/** Yields each difference with as few of the items as show it, which it finds by bisection. */
export async function* differencesIn(
  subject: Case,
  [one, other]: [Build, Build],
  items = subject.items,
): AsyncGenerator<Difference> {
  const [ours, theirs] = [await subject.observe(one, items), await subject.observe(other, items)];
  const longer = ours.length > theirs.length ? ours : theirs;
  const index = longer.findIndex((_, line) => ours[line] !== theirs[line]);
  if (index < 0) return;

  let needsAllItems = true;
  const middle = items.length >> 1;
  for (const half of middle > 0 ? [items.slice(0, middle), items.slice(middle)] : []) {
    for await (const difference of differencesIn(subject, [one, other], half)) {
      needsAllItems = false;
      yield difference;
    }
  }
  if (needsAllItems)
    yield { input: subject.show(items), facts: [ours[index] ?? 'nothing', theirs[index] ?? 'nothing'] };
}
