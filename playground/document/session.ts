// The work in one tab, and the form in which it is stored. Every release must read every version of that form.
//
//   1  The history of documents alone.
//   2  It adds the entries of the browser's history, each with one scenario.
//   3  Each entry has a whole document. A scenario is a list of compressed blocks, and each block is stored once.
//      A stroke changes few blocks, so even a large map keeps its undo steps.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { type PuzzleDocument, withScenario } from './document.js';
import type { History } from './history.js';
import type { Scenario } from './scenario.js';

export type Work = History<PuzzleDocument>;

export interface Session<Document = PuzzleDocument> {
  work: History<Document>;
  /** The entry of the browser's history that the work was last shown in. */
  entry?: unknown;
  /** What the address held when the last edit was made. */
  formerFragment?: string;
  /** The other entries as they were left, the latest first. */
  left: { entry: unknown; document: Document }[];
}

/** The keys in session storage, from the newest version to the oldest. */
export const STORAGE_KEYS = ['gridsolve-history-3', 'gridsolve-history-2', 'gridsolve-history-1'];

const BLOCK_BYTES = 32_768;
/** A scenario never changes, so it is compressed once. */
const knownBlocks = new WeakMap<Scenario, string[]>();

/** Keeps at most `maxSteps` each of the steps to undo, the steps to redo and the other entries. */
export function packSession({ work, left, ...rest }: Session, maxSteps: number): string {
  const numbers = new Map<string, number>();
  const numberOf = (block: string): number => {
    if (!numbers.has(block)) numbers.set(block, numbers.size);
    return numbers.get(block) as number;
  };
  const past = work.past.slice(Math.max(work.past.length - maxSteps, 0));
  const future = work.future.slice(0, maxSteps);
  const packed = mapDocuments(
    { ...rest, work: { past, present: work.present, future }, left: left.slice(0, maxSteps) },
    (document) => mapScenarios(document, (scenario) => blocksOf(scenario).map(numberOf)),
  );
  return JSON.stringify({ ...packed, blocks: [...numbers.keys()] });
}

/** Reads the newest version that is stored. */
export function unpackSession(getItem: (key: string) => string | null): Session | undefined {
  const [third, second, first] = STORAGE_KEYS.map((key) => JSON.parse(getItem(key) ?? 'null'));
  if (third) return readVersion3(third);
  // Version 1 gave every entry the same state.
  const older = second ?? { work: first, entry: 'gridsolve', left: [] };
  return older.work ? readVersion2(older) : undefined;
}

interface DocumentOf<Part> {
  scenario: Part;
  aside: Record<string, Part>;
}

function readVersion3({ blocks, ...stored }: Session<DocumentOf<number[]>> & { blocks: string[] }): Session {
  const inflated = blocks.map((block) => inflateSync(strToU8(atob(block), true)));
  const scenarios = new Map<string, Scenario>();
  const scenarioOf = (numbers: number[]): Scenario => {
    const known = scenarios.get(numbers.join());
    if (known) return known;
    const decoder = new TextDecoder();
    const parts = numbers.map((number) => decoder.decode(inflated[number], { stream: true }));
    const scenario = JSON.parse(parts.join(''));
    scenarios.set(numbers.join(), scenario);
    knownBlocks.set(
      scenario,
      numbers.map((number) => blocks[number]),
    );
    return scenario;
  };
  return mapDocuments(stored, (document) => mapScenarios(document, scenarioOf));
}

interface Version2 {
  work: History<{ sheet: Scenario; aside: PuzzleDocument['aside'] }>;
  entry?: unknown;
  left: { entry: unknown; sheet: Scenario }[];
}

function readVersion2(stored: Version2): Session {
  const { work } = mapDocuments({ ...stored, left: [] }, ({ sheet, aside }) => ({ scenario: sheet, aside }));
  const left = stored.left.map(({ entry, sheet }) => ({
    entry,
    document: withScenario(work.present, sheet),
  }));
  return { work, entry: stored.entry, left };
}

function blocksOf(scenario: Scenario): string[] {
  const known = knownBlocks.get(scenario);
  if (known) return known;
  const bytes = strToU8(JSON.stringify(scenario));
  const blocks = Array.from({ length: Math.ceil(bytes.length / BLOCK_BYTES) }, (_, index) => {
    const block = bytes.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES);
    return btoa(strFromU8(deflateSync(block, { level: 1 }), true));
  });
  knownBlocks.set(scenario, blocks);
  return blocks;
}

function mapDocuments<From, To>(
  { work, left, ...rest }: Session<From>,
  map: (document: From) => To,
): Session<To> {
  return {
    ...rest,
    work: { past: work.past.map(map), present: map(work.present), future: work.future.map(map) },
    left: left.map((visit) => ({ entry: visit.entry, document: map(visit.document) })),
  };
}

function mapScenarios<From, To>(
  { scenario, aside }: DocumentOf<From>,
  map: (part: From) => To,
): DocumentOf<To> {
  const others = Object.entries(aside).map(([kind, other]) => [kind, map(other)]);
  return { scenario: map(scenario), aside: Object.fromEntries(others) };
}
