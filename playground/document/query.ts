// What is asked of the solver: a puzzle of the text, with the choices of its sheet.
import { CHOICES, type Choices, choicesBy, isOn } from './choices.js';
import { read } from './parsing.js';
import { endsOf, isRoom, type Puzzle } from './puzzle.js';
import type { Sheet } from './sheet.js';

/** What a line of JSON settles for itself. As in the command, that overrides the choices for all rooms. */
export function ownChoices(sheet: Sheet, index: number): Partial<Choices> {
  const puzzle = read(sheet).puzzles[index];
  if (!puzzle || !isRoom(puzzle)) return {};
  // The parser leaves out a rule that is turned off, so the line itself must tell.
  const written = read(sheet).sections[index].entry?.fields.rules;
  const rules = choicesBy((name) => puzzle.rules?.[name] ?? (written?.[name] === false ? false : undefined));
  const needsEnd = CHOICES.some(({ name, needs }) => rules[name] && needs.includes('end'));
  return { ...rules, roundTrip: puzzle.roundTrip || (needsEnd ? false : undefined) };
}

/** A round trip sets the ends aside, and leaves them in the text. A choice that lacks what it needs is left out. */
export function asked(sheet: Sheet, index: number): Puzzle {
  const puzzle = read(sheet).puzzles[index];
  if (!isRoom(puzzle)) return puzzle;
  const { roundTrip = sheet.roundTrip, ...own } = ownChoices(sheet, index);
  const chosen = { ...sheet, ...own, end: !roundTrip && endsOf(puzzle).length > 0 };
  const rules = {
    ...puzzle.rules,
    ...choicesBy((name, { needs }) => {
      const applies = needs.length === 0 || needs.some((need) => isOn(chosen[need]));
      return applies && isOn(chosen[name]) ? chosen[name] : undefined;
    }),
  };
  return roundTrip ? { ...puzzle, rules, end: undefined, roundTrip } : { ...puzzle, rules };
}

export function areEndsSetAside(sheet: Sheet, index: number): boolean {
  return endsOf(asked(sheet, index)).length < endsOf(read(sheet).puzzles[index]).length;
}
