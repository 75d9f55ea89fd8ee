// A sheet in a URL's fragment. People keep these links, so every release must open every version:
//
//   #v=1&kind=clean&grid=o.x*-....&roundTrip=1
//   #v=2&kind=clean&roundTrip=1&text=o.x%2A%0A....&length=9
//   #v=3&kind=clean&legend=level&diagonal=always&text=%40.3%2A%0A....&length=9
//
// From version 2 on, a link ends with the length of its text. That shows a cut, and no chat program trims a digit.
// Version 3 only adds fields, but an older page would ignore them and answer another question.
import { InputError } from 'gridsolve';
import { parseRule, spellRule } from '../../src/puzzle/rules.js';
import { choicesBy, isOn } from './choices.js';
import { LEGEND_NAMES } from './legends.js';
import type { Kind } from './puzzle.js';
import { type Sheet, sheetOf } from './sheet.js';
import { textOf } from './writing.js';

const CUT_SHORT = 'it is cut short; copy the whole of it';

export function fragmentOf(sheet: Sheet): string {
  const { kind, legend, roundTrip, shown, text } = sheet;
  const rules: object = choicesBy((name) => {
    if (sheet[name] === true) return '1';
    return isOn(sheet[name]) ? spellRule(name, sheet[name]) : undefined;
  });
  const fields = new URLSearchParams({
    v: '3',
    kind,
    ...(legend !== 'judge' && { legend }),
    ...(roundTrip && { roundTrip: '1' }),
    ...rules,
    ...(shown > 0 && { show: `${shown + 1}` }),
    text,
    length: `${text.length}`,
  });
  // Chat programs take a pair of stars for emphasis.
  return `#${fields}`.replaceAll('*', '%2A');
}

/** Throws an InputError that says what is wrong with the link. */
export function sheetOfLink(fragment: string): Sheet {
  const fields = new URLSearchParams(fragment.slice(1));
  const version = fields.get('v');
  if (version === '1') return readVersion1(fields);
  if (version === '2' || version === '3') return readLaterVersion(fields);
  throw new InputError(version ? 'it is from a newer playground' : CUT_SHORT);
}

function readVersion1(fields: URLSearchParams): Sheet {
  const grid = fields.get('grid');
  if (!grid) throw new InputError(CUT_SHORT);
  const kind = kindOf(fields);
  // In this version an end overrules a round trip.
  const roundTrip = kind === 'clean' && !/e/i.test(grid) && fields.get('roundTrip') === '1';
  return sheetOf(kind, textOf({ kind, legend: 'judge' }, grid.split('-')), roundTrip);
}

function readLaterVersion(fields: URLSearchParams): Sheet {
  const [text, length] = [fields.get('text'), fields.get('length')];
  if (text === null || !length) throw new InputError(CUT_SHORT);
  // A full stop or a bracket may come along from the sentence that the link stood in.
  if (Number.parseInt(length, 10) !== text.length) {
    throw new InputError('it is cut short or changed: its text is not of the length that it gives');
  }
  const kind = kindOf(fields);
  const legend = oneOf(fields, 'legend', LEGEND_NAMES) ?? 'judge';
  const show = fields.get('show') ?? '1';
  if (!/^[1-9]\d{0,8}$/.test(show)) throw new InputError('its "show" must be a whole number from 1');
  return {
    ...sheetOf(kind, text.replace(/\r\n?/g, '\n'), oneOf(fields, 'roundTrip', ['0', '1']) === '1'),
    legend: kind === 'clean' ? legend : 'judge',
    ...choicesBy((name, { placeholder }) => {
      if (!placeholder) return oneOf(fields, name, ['0', '1']) === '1' || undefined;
      const value = fields.get(name);
      return value === null ? undefined : parseRule(name, value, `its ${name}`);
    }),
    shown: Number(show) - 1,
  };
}

function kindOf(fields: URLSearchParams): Kind {
  const kind = oneOf(fields, 'kind', ['clean', 'gather']);
  if (!kind) throw new InputError(CUT_SHORT);
  return kind;
}

/** Gives nothing for a field that is left out. */
function oneOf<Value extends string>(
  fields: URLSearchParams,
  name: string,
  values: readonly Value[],
): Value | undefined {
  const given = fields.get(name);
  const value = values.find((known) => known === given);
  if (given !== null && !value) throw new InputError(`its ${name} must be ${values.join(' or ')}`);
  return value;
}
