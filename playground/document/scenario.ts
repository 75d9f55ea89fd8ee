// A scenario is one text with the choices that say what it asks. The grid, the controls and the address are all
// made from it, and every edit gives a new one.
import { CHOICES, type Choices, isOn } from './choices.js';
import { likeliestFormat } from './formats.js';
import { type PuzzleText, read } from './parsing.js';
import type { Kind, Puzzle } from './puzzle.js';

export interface Scenario extends PuzzleText, Choices {
  /** Which of the text's puzzles is in view, from 0. It may lie past the last while the text is typed. */
  shown: number;
  /** For each puzzle that was resized, its rows with the cells that are cropped away. */
  whole: Record<number, string[]>;
  /** What the last edit changed without being asked to. The page says so, until the next edit. */
  sideEffect?: 'kind' | 'legend' | 'keys' | 'arrow' | 'choices' | 'round trip' | 'robot';
}

export function scenarioOf(kind: Kind, text: string, roundTrip = false): Scenario {
  return { kind, text, legend: 'judge', roundTrip, shown: 0, whole: {} };
}

/** The puzzle in view. There is none while the text has an error. */
export function inView(scenario: Scenario): { puzzle: Puzzle; index: number } | undefined {
  const index = indexInView(scenario);
  const puzzle = read(scenario).puzzles.at(index);
  return puzzle && { puzzle, index };
}

export function indexInView(scenario: Scenario): number {
  return Math.max(0, Math.min(scenario.shown, read(scenario).puzzles.length - 1));
}

export function withChoices(scenario: Scenario, choices: Partial<Choices>): Scenario {
  return { ...scenario, ...choices, sideEffect: undefined };
}

/** An edit within the text never changes its format, since a room without its robot would become a board. */
export function typed(scenario: Scenario, text: string): Scenario {
  return { ...scenario, text, whole: {}, sideEffect: undefined };
}

/**
 * A text that takes the place of the whole of another is a new question, and inherits none of its choices.
 * Unless it is only a first keystroke, it shows its own format.
 */
export function replaced(scenario: Scenario, text: string): Scenario {
  const { kind, legend } = text.trim().length > 1 ? likeliestFormat(text, scenario.kind) : scenario;
  if (kind !== scenario.kind) return { ...scenarioOf(kind, text), legend, sideEffect: 'kind' };
  // Choices that were made over an empty box are meant for what comes next.
  if (scenario.text.trim() === '') return { ...typed(scenario, text), legend, shown: 0 };
  const hadChoices =
    kind === 'clean' &&
    (scenario.roundTrip || scenario.cover || CHOICES.some(({ name }) => isOn(scenario[name])));
  return { ...scenarioOf(kind, text), legend, sideEffect: hadChoices ? 'choices' : undefined };
}
