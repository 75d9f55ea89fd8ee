// Merges the rules of a room, of the options and of a map, and checks that they fit the room.
import { InputError } from '../../puzzle/errors.js';
import type { Floor } from '../../puzzle/floor.js';
import type { Errand } from '../../puzzle/problem.js';
import { flagOf, type RuleName, type RuleSet, ruleNamed } from '../../puzzle/rules.js';
import type { Fields } from '../../puzzle/values.js';
import type { MapFloor, Reading } from '../reading.js';

/**
 * A rule on the room overrides the same rule in the options, which overrides the map's. Only the rules that change
 * the walk are kept. A room with none of those gives nothing, and so keeps the fast path.
 */
export function rulesInForce(
  own: RuleSet | undefined,
  floor: MapFloor,
  reading: Reading,
  targetCount: number,
): RuleSet | undefined {
  const { rules: shared, inOrder } = reading;
  if (!own && !floor.rules && !shared && !inOrder) return undefined;
  const asListed = inOrder
    ? { ranks: Array.from({ length: targetCount }, (_, target) => target) }
    : undefined;
  const layers: (RuleSet | undefined)[] = [asListed, own, shared?.on(floor, own), floor.rules];

  let rules: Fields | undefined;
  for (let layer = 0; layer < layers.length; layer++) {
    for (const key in layers[layer]) {
      const name = key as RuleName;
      const value = layers[layer]?.[name];
      const { needs, changesNothing } = ruleNamed(name);
      const isOff = !value && value !== 0;
      if (isOff || (Array.isArray(value) && value.length === 0) || changesNothing?.(value)) continue;
      const overrides = (other: RuleSet | undefined, place: number): boolean =>
        place < layer &&
        (other?.[name] !== undefined ||
          needs?.some((need) => need !== 'end' && other?.[need] === false) === true);
      if (layers.some(overrides)) continue;
      rules ??= {};
      rules[name] = value;
    }
  }
  return rules;
}

export function checkRules(rules: RuleSet, errand: Errand, floor: Floor, reading: Reading): void {
  const describe = (name: RuleName | 'end'): string => {
    if (name === 'end') return 'an end, and this room has none';
    return `the rule ${name}${reading.isCommand && ruleNamed(name).choice ? ` (--${flagOf(name)})` : ''}`;
  };
  const isMet = (need: RuleName | 'end'): boolean =>
    need === 'end' ? errand.ends.length > 0 : need in rules;
  for (const name in rules) {
    const { needs, checkRoom } = ruleNamed(name as RuleName);
    if (needs && !needs.some(isMet))
      throw new InputError(`${describe(name as RuleName)} needs ${needs.map(describe).join(' or ')}`);
    checkRoom?.({ floor, errand, rules, options: reading });
  }
}
