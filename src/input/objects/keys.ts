// The keys of an object that are not read. Each is the caller's own data, unless it is one of ours in the wrong
// spelling or the wrong place. That is an error, since ignoring it would give the answer to another question.
import { InputError, quote } from '../../puzzle/errors.js';
import { isPoint } from '../../puzzle/points.js';
import { RULE_NAMES, ruleNamed } from '../../puzzle/rules.js';
import type { PuzzleKind, Size } from '../../puzzle/types.js';
import type { Fields } from '../../puzzle/values.js';
import { holdsWalls } from './misplaced-walls.js';

/** A kind of object, with the keys that are read from it. */
export interface Form {
  /** What messages call it. */
  noun: string;
  keys: readonly string[];
  /** Keys that are an error with a value of any type. */
  reserved?: readonly string[];
  /** What to do with a field of ours that this form cannot have. */
  remedy: string;
}

/** One of our names, and the values with which a key is taken to mean it. */
interface Name {
  name: string;
  takes: readonly string[];
  words?: readonly string[];
}

const FIELDS: Name[] = [
  { name: 'grid', takes: ['list'] },
  { name: 'walls', takes: ['list'] },
  { name: 'start', takes: ['list', 'object'], words: ['anywhere'] },
  { name: 'targets', takes: ['list'], words: ['all'] },
  { name: 'end', takes: ['list', 'object'] },
  { name: 'pieces', takes: ['list'] },
  { name: 'roundTrip', takes: ['boolean'] },
  { name: 'rules', takes: ['object'] },
];

/** People expect these, so one must not pass for a limit that was obeyed. */
const NOT_OFFERED: Name[] = [
  { name: 'maxMoves', takes: ['number'] },
  { name: 'budget', takes: ['number'] },
  { name: 'robots', takes: ['number', 'list'] },
];

const NEAR_RANGE = /^(battery|energy)$/;
const NEAR_END = /^end(point|cell|po|position)$/;
const NEAR_ROUND_TRIP = /^(isroundtrip|returntostart)$/;
const NEAR_WALLS = /^wal+(grid|map|mask|matrix)?$/;

let namesByStem: Map<string, Name> | undefined;

/** `openSize` is the size of a grid that was given no walls, which may then be under any likely name. */
export function checkKeys(fields: Fields, form: Form, openSize?: Size): void {
  for (const key in fields) {
    const value = fields[key];
    if (key === 'id' || form.keys.includes(key) || value === undefined || value === null) continue;
    const meant = form.reserved?.includes(key)
      ? key
      : (nameMeantBy(key, value) ?? (openSize && holdsWalls(key, value, openSize) && 'walls'));
    if (meant)
      throw new InputError(
        `${quote(key)} would be ignored; ${remedyFor(meant, form)}. Data of your own can go under another name, such as "meta"`,
      );
  }
}

function nameMeantBy(key: string, value: unknown): string | undefined {
  namesByStem ??= new Map(
    [...FIELDS, ...NOT_OFFERED, ...RULE_NAMES.map((name) => ({ ...ruleNamed(name), name }))].map((ours) => [
      stemOf(ours.name),
      ours,
    ]),
  );
  const stem = stemOf(key);
  const ours = namesByStem.get(stem);
  if (ours && hasTypeOf(ours, value)) return ours.name;
  if (NEAR_RANGE.test(stem) && typeof value === 'number') return 'range';
  if (value === true || value === 1)
    return NEAR_ROUND_TRIP.test(stem) || isOneSlipFrom(stem, 'roundtrip') ? 'roundTrip' : undefined;
  if (NEAR_END.test(stem) && isPoint([value].flat()[0])) return 'end';
  const isDrawing = typeof value === 'string' && value.trim().includes('\n');
  return NEAR_WALLS.test(stem) && (typeOf(value) === 'list' || isDrawing) ? 'walls' : undefined;
}

function remedyFor(name: string, { noun, keys, remedy }: Form): string {
  if (NOT_OFFERED.some((other) => other.name === name)) return `gridsolve does not offer ${name}`;
  if (keys.includes(name)) return `did you mean ${name}? If so, name it "${name}"`;
  if (FIELDS.some((field) => field.name === name)) return `${noun} cannot have ${name}, so ${remedy}`;
  return keys.includes('rules') ? `put it under "rules", as rules.${name}` : `${noun} has no rules`;
}

/** A name's letters alone, in lower case and without a final s. */
function stemOf(key: string): string {
  return key
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace(/s$/, '');
}

function hasTypeOf({ takes, words }: Name, value: unknown): boolean {
  if (typeof value === 'string') return words?.includes(value) ?? false;
  return takes.includes(typeOf(value)) || (value === 1 && takes.includes('boolean'));
}

function typeOf(value: unknown): string {
  return Array.isArray(value) || ArrayBuffer.isView(value) ? 'list' : typeof value;
}

/** Whether two names differ only by one letter added, dropped or changed, or by two letters swapped. */
function isOneSlipFrom(name: string, wanted: string): boolean {
  let same = 0;
  while (same < wanted.length && name[same] === wanted[same]) same++;
  const [rest, wantedRest] = [name.slice(same), wanted.slice(same)];
  const unswapped = rest.slice(1, 2) + rest.slice(0, 1) + rest.slice(2);
  return (
    [rest.slice(1), unswapped].includes(wantedRest) || [rest, rest.slice(1)].includes(wantedRest.slice(1))
  );
}

const GRID_KEYS = ['width', 'height', 'walls', 'map'];
const POINT_KEYS = ['start', 'targets', 'end', 'roundTrip', 'rules'];
const DRAWN_POINTS = ['start', 'targets', 'end'];

export const OBJECT_FORMS: Record<PuzzleKind, Form> = {
  clean: { noun: 'a room', keys: [...GRID_KEYS, ...POINT_KEYS], remedy: 'give it "walls" and "targets"' },
  gather: {
    noun: 'a board',
    keys: [...GRID_KEYS, 'pieces'],
    reserved: ['rules'],
    remedy: 'give it "walls" and "pieces"',
  },
};

export const DRAWN_FORMS: Record<PuzzleKind, Form> = {
  clean: {
    noun: 'a drawn room',
    keys: ['grid', 'roundTrip', 'rules'],
    reserved: DRAWN_POINTS,
    remedy: 'draw its walls and points in the rows',
  },
  gather: {
    noun: 'a drawn board',
    keys: ['grid'],
    reserved: [...DRAWN_POINTS, 'rules'],
    remedy: 'draw its walls and pieces in the rows',
  },
};

export const QUERY_ON_MAP: Form = {
  noun: 'a query on a map',
  keys: POINT_KEYS,
  reserved: ['grid'],
  remedy: 'give it "start" and "targets", and take the walls from the map',
};

/** A whole puzzle may serve as a map, since each query must still give its own start, targets or pieces. */
export const MAP_GRID: Form = {
  noun: 'a map',
  keys: [...GRID_KEYS, 'rules', 'start', 'targets', 'pieces'],
  remedy: 'give it "walls", and leave the rest to each query',
};
