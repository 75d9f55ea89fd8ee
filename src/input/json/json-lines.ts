// One line of a file of JSON: a puzzle, with its id, its claimed solution and the keys that the output repeats.
import { InputError } from '../../puzzle/errors.js';
import type { Claim } from '../../puzzle/types.js';
import type { Fields } from '../../puzzle/values.js';
import { atLine } from '../items.js';
import type { ClaimKeys } from '../reading.js';
import type { GridBuilder } from '../rows/grid-builder.js';
import type { TextRow } from '../rows/row-text.js';
import type { Frame } from '../text/frame.js';
import { isGarbled, LINE_TOO_LONG, notUtf8 } from '../text/lines.js';
import { entriesOf, opensList } from './document.js';
import { compactJson, echoId, findId, jsonString } from './id.js';
import { addPuzzle, parseFields } from './json-puzzle.js';

const DOCUMENT_TOO_LONG = 'JSON that is not one object to a line may have 32 MiB; write one object to a line';

/** Adds the puzzles of a line or a document, or their failures, to the builder. */
export function readJsonFrame(frame: Frame, grid: GridBuilder): void {
  const { builder, reading } = grid;
  const isDocument = frame.type === 'document';
  const lines = frame.rows as TextRow[]; // JSON has no runs of rows
  const [{ text, line }] = lines;
  try {
    if (frame.isTooLong) throw new InputError(isDocument ? DOCUMENT_TOO_LONG : LINE_TOO_LONG);
    if (isDocument && lines.some((row) => isGarbled(row.text))) throw new InputError(notUtf8(reading));
    for (const entry of isDocument ? entriesOf(lines) : lines) readJsonLine(entry, grid);
  } catch (error) {
    builder.fail(atLine(error, line));
    if (isDocument && opensList(text))
      builder.remark({
        type: 'note',
        message: 'skipped every puzzle of this array',
        line,
        losesPuzzles: true,
      });
  }
}

function readJsonLine({ text, line }: TextRow, grid: GridBuilder): void {
  const { builder, reading } = grid;
  const { claims } = reading;
  let id: string | undefined;
  try {
    const idText = findId(text);
    const fields = parseFields(text, reading);
    id = idText && echoId(idText);
    const keptKeys = reading.keptKeys && keptKeysOf(text, reading.keptKeys);
    const claim = claims && takeClaim(fields, claims);
    addPuzzle(fields, grid, line, id);
    if (claim || keptKeys) builder.attach({ claim, keptKeys });
  } catch (error) {
    builder.fail(atLine(error, line), id);
  }
}

/** The answer is taken out, since its key may be one that a puzzle cannot have, such as `target`. */
function takeClaim(fields: Fields, { answer: key }: ClaimKeys): Claim {
  const { status, moves, from, route, steps } = fields;
  if (key === undefined) return { status, moves, from, route, steps };
  if (!Object.hasOwn(fields, key)) return { answer: undefined, from };
  const answer = fields[key];
  fields[key] = undefined;
  return { answer, from };
}

function keptKeysOf(text: string, keys: string[]): string {
  const members = keys.map((key) => {
    const json = findId(text, key);
    return json === undefined ? '' : `,${jsonString(key)}:${compactJson(json)}`;
  });
  return members.join('');
}
