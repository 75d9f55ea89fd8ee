// The rules that the page offers as controls. They come from the library's table of rules.
import type { Rules } from 'gridsolve';
import { RULE_NAMES, ruleNamed } from '../../src/puzzle/rules.js';

export type ChosenRules = Omit<Rules, 'costs'>;
type ChoiceName = keyof ChosenRules;

export const CHOICES = RULE_NAMES.flatMap((name) => {
  const { choice, words, needs = [] } = ruleNamed(name);
  return choice
    ? [{ ...choice, name: name as ChoiceName, words, needs: needs as readonly (ChoiceName | 'end')[] }]
    : [];
});

export type Choice = (typeof CHOICES)[number];

/** What the page's controls add to every room of a text. */
export interface Choices extends ChosenRules {
  roundTrip: boolean;
  /** Every cell that the robot can reach is a target, in place of those that are drawn. */
  cover?: boolean;
}

/** The rules that have a control, with the value that `valueFor` gives to each. */
export function choicesBy(valueFor: (name: ChoiceName, choice: Choice) => unknown): ChosenRules {
  const entries = CHOICES.map((choice) => [choice.name, valueFor(choice.name, choice)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function isOn(value: unknown): boolean {
  return value !== undefined && value !== false;
}
