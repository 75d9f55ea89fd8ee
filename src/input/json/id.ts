// The `id` of a line of JSON, or another value that the output repeats, as it is to be written.
import { hiddenCharacters, InputError, printable } from '../../puzzle/errors.js';
import { checkNesting, closingQuote, textOfValue } from './syntax.js';

const MAX_ID_DEPTH = 100;
const NUMBER = /\d[\d.eE+-]*/g;

/** A key's value in a line of valid JSON, with no blanks, and with each number as it was given. */
export function echoValue(line: string, key: string): string | undefined {
  const json = textOfValue(line, key);
  if (json === undefined) return undefined;
  checkNesting(json, `the ${printable(key)}`, MAX_ID_DEPTH);
  let echo = '';
  for (let at = 0; at < json.length; ) {
    const isString = json[at] === '"';
    const end = isString ? closingQuote(json, at) + 1 : json.indexOf('"', at);
    const part = json.slice(at, end < 0 ? undefined : end);
    // Most programs that read the result would round such a number, and so match it to the wrong puzzle.
    if (key === 'id' && !isString && part.match(NUMBER)?.some((number) => +number > Number.MAX_SAFE_INTEGER))
      throw new InputError('the id has a number too large to keep exactly; write it as a string');
    echo += isString ? jsonString(JSON.parse(part)) : part.replace(/\s+/g, '');
    at += part.length;
  }
  return echo;
}

export function jsonString(text: string): string {
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(hiddenCharacters(), (hidden) =>
    hidden.split('').map(escapeUnit).join(''),
  );
}
