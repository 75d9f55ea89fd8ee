// One line of a file of JSON: a puzzle, with its id, its claimed solution and the keys that the output repeats.
import { InputError } from '../../puzzle/errors.js';
import type { Claim } from '../../puzzle/types.js';
import type { Fields } from '../../puzzle/values.js';
import { atLine } from '../items.js';
import type { ClaimKeys } from '../reading.js';
import type { GridBuilder } from '../rows/grid-builder.js';
import type { TextRow } from '../rows/row-text.js';
import type { Frame } from '../text/frame.js';
import { isGarbled, notUtf8 } from '../text/lines.js';
import { lostPuzzles, mayHoldSeveral } from '../text/lost-puzzles.js';
import { entriesOf, opensList } from './document.js';
import { echoValue, jsonString } from './id.js';
import { addPuzzle, parseFields } from './json-puzzle.js';

/** Adds the puzzles of a line or a document, or their failures, to the builder. */
export function readJsonFrame(frame: Frame, grid: GridBuilder): void {
  const [json] = frame.rows as TextRow[];
  try {
    if (frame.excess) throw new InputError(frame.excess);
    if (isGarbled(json.text)) throw new InputError(notUtf8(grid.reading));
    for (const entry of frame.type === 'document' ? entriesOf(json) : [json]) readJsonLine(entry, grid);
  } catch (error) {
    grid.builder.fail(atLine(error, json.line));
    if (opensList(json.text) || mayHoldSeveral(json.text)) grid.builder.remark(lostPuzzles(json.line));
  }
}

function readJsonLine({ text, line }: TextRow, grid: GridBuilder): void {
  const { builder, reading } = grid;
  const { claims } = reading;
  let id: string | undefined;
  let fields: Fields | undefined;
  try {
    fields = parseFields(text, reading);
    if ('id' in fields) id = echoValue(text, 'id');
    const keptKeys = reading.keptKeys && keptKeysOf(text, reading.keptKeys);
    const claim = claims && takeClaim(fields, claims);
    addPuzzle(fields, grid, line, id);
    if (claim || keptKeys) builder.attach({ claim, keptKeys });
  } catch (error) {
    builder.fail(atLine(error, line), id);
    if (!fields && mayHoldSeveral(text)) builder.remark(lostPuzzles(line));
  }
}

/** The answer is taken out, since its key may be one that a puzzle cannot have, such as `target`. */
function takeClaim(fields: Fields, { answer: key }: ClaimKeys): Claim {
  const { status, moves, from, route, trips, steps } = fields;
  if (key === undefined) return { status, moves, from, route, trips, steps };
  if (!Object.hasOwn(fields, key)) return { answer: undefined, from };
  const answer = fields[key];
  fields[key] = undefined;
  return { answer, from };
}

function keptKeysOf(text: string, keys: string[]): string {
  const members = keys.map((key) => {
    const json = echoValue(text, key);
    return json === undefined ? '' : `,${jsonString(key)}:${json}`;
  });
  return members.join('');
}
