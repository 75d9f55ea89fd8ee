// JSON as text. Parsing would round the numbers in an id, so the values that the output repeats are cut from the text.
import { InputError, printable } from '../../puzzle/errors.js';

/** On deeper nesting, `JSON.parse` would spend gigabytes. */
const MAX_DEPTH = 10_000;

/** `noun` is what an error calls the text. */
export function parseJson(json: string, noun: string, remedy = ''): unknown {
  checkNesting(json, noun, MAX_DEPTH);
  try {
    return JSON.parse(json.trim());
  } catch (error) {
    throw new InputError(`${noun} is not valid JSON (${printable((error as Error).message)})${remedy}`);
  }
}

export function checkNesting(json: string, noun: string, maxDepth: number): void {
  if (json.length > maxDepth && scan(json).deepest > maxDepth)
    throw new InputError(`${noun} is nested deeper than the limit of ${maxDepth} levels`);
}

/** The text of each entry of an array, or of each key and value of an object, with the blanks around it. */
export function membersOf(json: string): string[] {
  const { borders } = scan(json);
  return borders.slice(1).map((end, index) => json.slice(borders[index] + 1, end));
}

/** The text of a key's value, in the valid JSON of an object. As in `JSON.parse`, the last of a name counts. */
export function textOfValue(json: string, key: string): string | undefined {
  for (const member of membersOf(json).reverse()) {
    const start = member.indexOf('"');
    const end = closingQuote(member, start);
    const name = member.slice(start + 1, end);
    if (start >= 0 && (name.includes('\\') ? JSON.parse(`"${name}"`) : name) === key)
      return member.slice(member.indexOf(':', end) + 1);
  }
  return undefined;
}

export function closingQuote(json: string, openingQuote: number): number {
  let at = openingQuote + 1;
  while (at < json.length && json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
  return at;
}

/** The borders are the outermost brackets, and the commas directly inside them. */
function scan(json: string): { borders: number[]; deepest: number } {
  const borders: number[] = [];
  let deepest = 0;
  for (let at = 0, depth = 0; at < json.length && deepest <= MAX_DEPTH; at++) {
    const character = json[at];
    const opens = character === '[' || character === '{';
    const closes = character === ']' || character === '}';
    if (character === '"') at = closingQuote(json, at);
    if (opens) deepest = Math.max(deepest, ++depth);
    if (depth === 1 && (opens || closes || character === ',')) borders.push(at);
    if (closes) depth--;
  }
  return { borders, deepest };
}
