// One line of a file of JSON: a puzzle, with its id, its claimed solution and the keys that the output repeats.
import { InputError } from '../../puzzle/errors.js';
import type { Claim } from '../../puzzle/types.js';
import type { Fields } from '../../puzzle/values.js';
import { atLine } from '../items.js';
import type { ClaimKeys } from '../reading.js';
import type { Draft } from '../rows/draft.js';
import { isUtf8, NOT_UTF8 } from '../text/lines.js';
import { compactJson, echoId, findId, jsonString } from './id.js';
import { addPuzzle, parseFields } from './json-puzzle.js';

const QUERIES_WANTED =
  'a map takes one object of points to a line, or a CSV whose header has x and y (see --columns and --locations)';

/** Adds the puzzle or its failure to the builder. `text` is what `bytes` say. */
export function readJsonLine(bytes: Uint8Array, text: string, line: number, draft: Draft): void {
  const { builder, reading } = draft;
  const { map, claims } = reading;
  let id: string | undefined;
  try {
    const idText = findId(text);
    const fields = parseFields(bytes, text, reading, map && !claims ? QUERIES_WANTED : undefined);
    if (idText?.includes('\ufffd') && !isUtf8(bytes)) throw new InputError(`in the id, ${NOT_UTF8}`);
    id = idText && echoId(idText);
    const kept = reading.keptKeys ?? claims?.kept;
    const keptKeys = kept && keptKeysOf(text, kept);
    const claim = claims && takeClaim(fields, claims);
    addPuzzle(fields, draft, line, id);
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
