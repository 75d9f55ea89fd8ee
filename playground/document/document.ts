// The page's one document: the scenario in use, and the one that was put aside for each kind of puzzle.
import { withLegend } from './drawing.js';
import { OPENING_SCENARIOS } from './examples.js';
import type { Format } from './parsing.js';
import type { Kind } from './puzzle.js';
import type { Scenario } from './scenario.js';

export interface PuzzleDocument {
  scenario: Scenario;
  aside: Partial<Record<Kind, Scenario>>;
}

export function documentOf(scenario: Scenario): PuzzleDocument {
  return { scenario, aside: {} };
}

/** A scenario of the other kind puts the present one aside. */
export function withScenario({ scenario, aside }: PuzzleDocument, next: Scenario): PuzzleDocument {
  return {
    scenario: next,
    aside: next.kind === scenario.kind ? aside : { ...aside, [scenario.kind]: scenario },
  };
}

export function withKind(document: PuzzleDocument, kind: Kind): PuzzleDocument {
  if (kind === document.scenario.kind) return document;
  return withScenario(document, {
    ...(document.aside[kind] ?? OPENING_SCENARIOS[kind]),
    sideEffect: undefined,
  });
}

/** The same text, read in another way. A kind that it leaves goes back to the scenario that was put aside for it. */
export function withFormat({ scenario, aside }: PuzzleDocument, { kind, legend }: Format): PuzzleDocument {
  return { scenario: { ...withLegend(scenario, legend), kind }, aside };
}
