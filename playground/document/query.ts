// What is asked of the solver: a puzzle of the text, with the choices of its scenario.
import { CHOICES, type Choices, choicesBy, isOn } from './choices.js';
import { read } from './parsing.js';
import { endsOf, isRoom, type Query } from './puzzle.js';
import type { Scenario } from './scenario.js';

/** What a line of JSON settles for itself. As in the command, that overrides the choices for all rooms. */
export function ownChoices(scenario: Scenario, index: number): Partial<Choices> {
  const puzzle = read(scenario).puzzles[index];
  if (!puzzle || !isRoom(puzzle)) return {};
  // The parser leaves out a rule that is turned off, so the line itself must tell.
  const written = read(scenario).sections[index].entry?.fields.rules;
  const rules = choicesBy((name) => puzzle.rules?.[name] ?? written?.[name] ?? undefined);
  const needsEnd = CHOICES.some(({ name, needs }) => rules[name] && needs.includes('end'));
  return { ...rules, roundTrip: puzzle.roundTrip || (needsEnd ? false : undefined) };
}

/** A round trip sets the ends aside, and leaves them in the text. A choice that lacks what it needs is left out. */
export function asked(scenario: Scenario, index: number): Query {
  const puzzle = read(scenario).puzzles[index];
  if (!isRoom(puzzle)) return puzzle;
  const { roundTrip = scenario.roundTrip, ...own } = ownChoices(scenario, index);
  const chosen = { ...scenario, ...own, end: !roundTrip && endsOf(puzzle).length > 0 };
  const rules = {
    ...puzzle.rules,
    ...choicesBy((name, { needs }) => {
      const applies = needs.length === 0 || needs.some((need) => isOn(chosen[need]));
      return applies && isOn(chosen[name]) ? chosen[name] : undefined;
    }),
  };
  const room = { ...puzzle, rules, targets: scenario.cover ? ('all' as const) : puzzle.targets };
  return roundTrip ? { ...room, end: undefined, roundTrip } : room;
}

export function areEndsSetAside(scenario: Scenario, index: number): boolean {
  return endsOf(asked(scenario, index)).length < endsOf(read(scenario).puzzles[index]).length;
}
