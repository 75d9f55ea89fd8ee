// A room's keys and doors, with a bit for each name.
import { keyNamesOf } from '../../../puzzle/rule-values.js';
import type { RuleSet } from '../../../puzzle/rules.js';

export interface Locks {
  /** The keys that lie on each cell. Those that open no door are left out. */
  keysAt: Map<number, number>;
  /** The key that opens the door on each cell. It is 0 for a door that no key opens. */
  doorsAt: Map<number, number>;
}

const NO_LOCKS: Locks = { keysAt: /* @__PURE__ */ new Map(), doorsAt: /* @__PURE__ */ new Map() };

export function locksOf(rules?: RuleSet): Locks {
  if (!rules?.doors) return NO_LOCKS;
  const bits = new Map(keyNamesOf(rules).map((name, place) => [name, 1 << place]));
  const doorsAt = new Map(rules.doors.map(({ cell, name }) => [cell, bits.get(name) ?? 0]));
  const needed = new Set(doorsAt.values());
  const keysAt = new Map<number, number>();
  for (const { cell, name } of rules.keys ?? []) {
    const key = bits.get(name) as number;
    if (needed.has(key)) keysAt.set(cell, (keysAt.get(cell) ?? 0) | key);
  }
  return { keysAt, doorsAt };
}
