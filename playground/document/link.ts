// A scenario in a URL's fragment. People keep these links, so every release must open every version:
//
//   #v=1&kind=clean&grid=o.x*-....&roundTrip=1
//   #v=2&kind=clean&roundTrip=1&text=o.x%2A%0A....&length=9
//   #v=3&kind=clean&legend=level&diagonal=always&text=%40.3%2A%0A....&length=9
//   #v=4&kind=clean&cover=1&turnCost=2&text=o...%0A....&length=9
//
// From version 2 on, a link ends with the length of its text. That shows a cut, and no chat program trims a digit.
// Versions 3 and 4 only add fields, but an older page would ignore them and answer another question.
import { InputError } from 'gridsolve';
import { quote } from '../../src/puzzle/errors.js';
import { parseRule, spellRule } from '../../src/puzzle/rules.js';
import { CHOICES, choicesBy, isOn } from './choices.js';
import { LEGEND_NAMES } from './legends.js';
import type { Kind } from './puzzle.js';
import { type Scenario, scenarioOf } from './scenario.js';
import { textOf } from './writing.js';

const CUT_SHORT = 'it is cut short; copy the whole of it';
const VERSION_1_FIELDS = ['v', 'kind', 'grid', 'roundTrip'];
const FIELDS = [
  'v',
  'kind',
  'legend',
  'roundTrip',
  'cover',
  'show',
  'text',
  'length',
  ...CHOICES.map(({ name }) => name),
];

export function fragmentOf(scenario: Scenario): string {
  const { kind, legend, roundTrip, cover, shown, text } = scenario;
  const rules: object = choicesBy((name) => {
    if (scenario[name] === true) return '1';
    return isOn(scenario[name]) ? spellRule(name, scenario[name]) : undefined;
  });
  const fields = new URLSearchParams({
    v: '4',
    kind,
    ...(legend !== 'judge' && { legend }),
    ...(roundTrip && { roundTrip: '1' }),
    ...(cover && { cover: '1' }),
    ...rules,
    ...(shown > 0 && { show: `${shown + 1}` }),
    text,
    length: `${text.length}`,
  });
  // Chat programs take a pair of stars for emphasis.
  return `#${fields}`.replaceAll('*', '%2A');
}

/** Throws an InputError that says what is wrong with the link. */
export function scenarioOfLink(fragment: string): Scenario {
  const fields = new URLSearchParams(fragment.slice(1));
  const version = fields.get('v');
  if (version === '1') return readVersion1(fields);
  if (version === '2' || version === '3' || version === '4') return readLaterVersion(fields);
  if (!version) throw new InputError(CUT_SHORT);
  throw new InputError(/^\d+$/.test(version) ? 'it is from a newer playground' : 'its version is damaged');
}

function readVersion1(fields: URLSearchParams): Scenario {
  const grid = fields.get('grid');
  if (!grid) throw new InputError(CUT_SHORT);
  checkNames(fields, VERSION_1_FIELDS);
  const kind = kindOf(fields);
  // In this version an end overrules a round trip.
  const roundTrip = isTicked(fields, 'roundTrip') && kind === 'clean' && !/e/i.test(grid);
  return scenarioOf(kind, textOf({ kind, legend: 'judge' }, grid.split('-')), roundTrip);
}

function readLaterVersion(fields: URLSearchParams): Scenario {
  const [text, length] = [fields.get('text'), fields.get('length')];
  if (text === null || !length) throw new InputError(CUT_SHORT);
  // A full stop, a bracket or a mark of emphasis may come along from the sentence that the link stood in.
  if (length.replace(/[\W_]+$/, '') !== `${text.length}`) {
    throw new InputError('it is cut short or changed: its text is not of the length that it gives');
  }
  checkNames(fields, FIELDS);
  const kind = kindOf(fields);
  const legend = oneOf(fields, 'legend', LEGEND_NAMES) ?? 'judge';
  const show = fields.get('show') ?? '1';
  if (!/^[1-9]\d{0,8}$/.test(show)) throw new InputError('its "show" must be a whole number from 1');
  return {
    ...scenarioOf(kind, text.replace(/\r\n?/g, '\n'), isTicked(fields, 'roundTrip')),
    legend: kind === 'clean' ? legend : 'judge',
    ...choicesBy((name, { placeholder }) => {
      if (!placeholder) return isTicked(fields, name) || undefined;
      const value = fields.get(name);
      return value === null ? undefined : parseRule(name, value, `its ${name}`);
    }),
    cover: isTicked(fields, 'cover') || undefined,
    shown: Number(show) - 1,
  };
}

/** A field whose name was mangled must not be taken for one that was left out. */
function checkNames(fields: URLSearchParams, known: string[]): void {
  for (const name of fields.keys()) {
    if (!known.includes(name)) throw new InputError(`it has the unknown field ${quote(name)}`);
    if (fields.getAll(name).length > 1) throw new InputError(`it has the field ${quote(name)} twice`);
  }
}

function isTicked(fields: URLSearchParams, name: string): boolean {
  return oneOf(fields, name, ['0', '1']) === '1';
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
