// A `rules` object that a caller or a line of JSON gives, checked name by name.
import { InputError, quote } from '../../puzzle/errors.js';
import type { Floor } from '../../puzzle/floor.js';
import { RULE_NAMES, type RuleName, type RuleSet, readPlainRule, ruleNamed } from '../../puzzle/rules.js';
import type { Fields } from '../../puzzle/values.js';

/** The `rules` of a room or a line, or those of a map's grid, which has no `targetCount`. */
export function readOwnRules(rules: unknown, floor: Floor, targetCount?: number): RuleSet | undefined {
  if (rules === undefined || rules === null) return undefined;
  return readRules(rules as Fields, namesIn(rules), floor, targetCount);
}

/** The rules that the options give to every room. */
export class SharedRules {
  /** Those that hold on any floor. */
  readonly general: RuleSet;
  private readonly cellRuleNames: RuleName[];
  private last?: { floor: Floor; rules: RuleSet };

  constructor(private readonly given: unknown) {
    const names = namesIn(given);
    this.cellRuleNames = names.filter((name) => ruleNamed(name).describes === 'cells');
    const generalNames = names.filter((name) => !this.cellRuleNames.includes(name));
    this.general = readRules(given as Fields, generalNames);
  }

  /** A rule that the room has too is not checked, since it need not fit this floor. */
  on(floor: Floor, own?: RuleSet): RuleSet {
    const { general, given, cellRuleNames } = this;
    if (cellRuleNames.length === 0) return general;
    const names = cellRuleNames.filter((name) => !own?.[name]);
    const read = (): RuleSet => ({ ...general, ...readRules(given as Fields, names, floor) });
    if (names.length < cellRuleNames.length) return read();
    if (this.last?.floor !== floor) this.last = { floor, rules: read() };
    return this.last.rules;
  }
}

/**
 * A name whose value is null is left out, since a table that is saved as JSON has null for a missing value. A rule
 * may be inherited, or be a getter of a class.
 */
export function namesIn(rules: unknown): RuleName[] {
  if (quote(rules) !== 'an object') throw new InputError(`rules must be an object, not ${quote(rules)}`);
  const isGiven = (name: string): boolean => ((rules as Fields)[name] ?? null) !== null;
  for (const name in rules as Fields) {
    if (RULE_NAMES.includes(name as RuleName) || !isGiven(name)) continue;
    throw new InputError(
      `there is no rule ${quote(name)}; the rules are ${RULE_NAMES.join(', ')}, and data of your own can go under another name, such as "meta"`,
    );
  }
  return RULE_NAMES.filter(isGiven);
}

/** Without a floor, no rule among `names` may describe cells. */
function readRules(rules: Fields, names: RuleName[], floor?: Floor, targetCount?: number): RuleSet {
  const checked: Fields = {};
  for (const name of names) {
    const { describes, read } = ruleNamed(name);
    if (describes === 'targets' && targetCount === undefined)
      throw new InputError(`rules.${name} go with the targets, so give them on each room`);
    const place = `rules.${name}`;
    checked[name] = describes
      ? read(rules[name], place, floor as Floor, targetCount as number)
      : readPlainRule(name, rules[name], place, floor?.units);
  }
  return checked;
}
