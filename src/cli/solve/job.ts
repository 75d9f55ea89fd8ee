// What `clean`, `gather` or `verify` has been asked to do, read from its arguments.
import { readingFor } from '../../api/options.js';
import type { Outline, Reading } from '../../input/reading.js';
import { tilesOf } from '../../input/rows/legend.js';
import type { CsvLayout } from '../../output/csv.js';
import { DETAILS, type Detail, whyNotDrawable } from '../../output/details.js';
import { InputError, quote } from '../../puzzle/errors.js';
import { hasCosts, hasTrips } from '../../puzzle/rules.js';
import type { PuzzleKind, Rules } from '../../puzzle/types.js';
import { oneOf } from '../../puzzle/values.js';
import { readArguments } from '../arguments.js';
import { STANDARD_INPUT } from '../files.js';
import { readColumnNames } from '../orders/columns.js';
import type { OrderOptions } from '../orders/order-lines.js';
import { wantsColour } from '../terminal.js';
import { loadLocations, loadMap, readPlace } from './map-files.js';
import { OPTIONS, rulesAmong, type Values } from './options.js';

/** The keys that the output has already, so that `--keep` cannot copy them. */
const OWN_KEYS = {
  clean: ['status', 'moves', 'cost', 'lowerBound', 'from', 'route', 'order', 'trips', 'unreachable'],
  gather: ['status', 'moves', 'lowerBound', 'steps', 'unreachable'],
  verify: ['valid', 'moves', 'cost', 'best', 'gap', 'lowerBound', 'reason', 'code'],
};

/** What is read from `--map`, `--start` and `--end`, in place of the words that were typed. */
type Layout = Pick<Reading, 'map' | 'start' | 'end'>;

/** The options as they were given, and what follows from them. It is plain data, since each worker gets a copy. */
export interface Job extends Omit<Values, keyof Layout | 'format'>, Layout {
  kind: PuzzleKind;
  rules?: Rules;
  timeLimitMs?: number;
  /** `verdict` is what `verify` prints. */
  format: NonNullable<Values['format']> | 'verdict';
  details: (Detail | 'columns')[];
  csv: CsvLayout;
  inColour: boolean;
}

/** Only the main thread reads files, so `paths` and `orderOptions` are not part of the job. */
export async function readJob(
  command: PuzzleKind | 'verify',
  args: string[],
): Promise<{ job: Job; paths: string[]; orderOptions: OrderOptions; mapPath?: string }> {
  const { kind, values, files } = readArguments(command, args, OPTIONS, true);
  const { legend, start, end, keep, timeLimit } = values;
  const format = command === 'verify' ? 'verdict' : readFormat(values, kind);
  const details = readDetails(values, kind, format);
  const paths = readPaths(values, files, command === 'verify');
  if ([[values.map], [values.locations], paths].filter((some) => some.includes(STANDARD_INPUT)).length > 1)
    throw new InputError('only one of the map, the locations and the queries can come from standard input');
  const names = readColumnNames(values.columns);
  const { map, plan } = await loadMap(values);
  const rules = rulesAmong(values, map?.units);
  // A CSV's header is printed before any room is read, so only the options can show that it needs `cost`.
  const hasCost =
    (legend !== undefined && tilesOf(legend).costs.size > 0) || hasCosts(map?.rules) || hasCosts(rules);
  const job: Job = {
    ...values,
    kind,
    map,
    rules,
    start: start?.join() === 'anywhere' ? 'anywhere' : start && readPlace('--start', start, plan, map),
    end: end && readPlace('--end', end, plan, map),
    timeLimitMs: timeLimit && 1000 * timeLimit,
    format,
    details,
    keep: keep && readKeptKeys(keep, OWN_KEYS[command], details),
    csv: { hasCost, hasTrip: hasTrips(rules), isBatch: values.batch, ownNames: [], units: map?.units },
    inColour: format === 'picture' && wantsColour(1),
    keepGoing: values.keepGoing ?? values.exitZero,
  };
  const locations = await loadLocations(values, names, map?.units);
  const orderOptions = { names, plan, locations, keepsCells: details.includes('columns') };
  return { job, paths, orderOptions, mapPath: values.map };
}

export function readingOf(job: Job): Reading {
  const { kind, legend, keepGoing, inOrder, cover, map, start, end, answer } = job;
  // A map has been read in the legend already. With --start, a legend needs no character for the start.
  const reading = readingFor(kind, { ...job, legend: map || start ? undefined : legend });
  return {
    ...reading,
    tiles: legend !== undefined && start && !map ? tilesOf(legend) : reading.tiles,
    keepGoing,
    inOrder,
    cover,
    map,
    start,
    end,
    claims: job.format === 'verdict' ? { answer } : undefined,
    keptKeys: job.keep,
    extraCheck: outputCheckOf(job),
  };
}

/** Covering a map needs no input file, though `verify` still reads the solutions from one. */
function readPaths({ cover, map, start }: Values, given: string[], isVerify: boolean): string[] {
  const coversMap = cover && map !== undefined;
  if (coversMap && !start) throw new InputError('with --map, --cover needs --start X,Y');
  if (!coversMap || isVerify) return given.length > 0 ? given : [STANDARD_INPUT];
  if (given.length === 0) return [];
  throw new InputError(`with --map, --cover reads no queries, so leave out ${quote(given[0])}`);
}

function readFormat({ format = 'plain', keep, summary }: Values, kind: PuzzleKind): Job['format'] {
  if (format === 'csv' && kind === 'gather')
    throw new InputError('for gather, --format must be one of plain, json, picture, svg; it is "csv"');
  if (keep && format !== 'json')
    throw new InputError('--keep copies keys to JSON, so it needs --format json');
  if (summary && format !== 'plain' && format !== 'json')
    throw new InputError(`--summary prints one JSON object, so it cannot be used with --format ${format}`);
  // A summary needs only the counts, which are quicker to find than the solutions.
  return summary ? 'plain' : format;
}

function readDetails(values: Values, kind: PuzzleKind, format: Job['format']): Job['details'] {
  const choices: Job['details'] = kind === 'clean' ? [...DETAILS, 'columns'] : ['grid'];
  const details = (values.with ?? []).map((name) => oneOf('--with', name, choices));
  if (format !== 'json' && details.some((name) => name !== 'columns'))
    throw new InputError('--with adds fields to JSON, so it needs --format json');
  if (details.includes('columns') && (format !== 'csv' || values.map === undefined || values.cover))
    throw new InputError('--with columns needs --format csv, --map and a table of orders');
  return details;
}

function readKeptKeys(keys: string[], ownKeys: string[], details: string[]): string[] {
  const taken = [...ownKeys, ...details, ...(details.includes('grid') ? ['roundTrip', 'rules'] : [])];
  const clash = keys.find((key) => taken.includes(key));
  if (clash) throw new InputError(`--keep cannot copy ${clash}, since the output has a key of that name`);
  // The id is always copied.
  return [...new Set(keys)].filter((key) => key !== 'id');
}

/** Refuses the rooms that the job's output could not show. */
function outputCheckOf({ kind, format, csv, details }: Job): Reading['extraCheck'] {
  if (format === 'csv') return (room) => whyNotInCsv(room, csv);
  return details.includes('grid') && kind === 'clean' ? whyNotDrawable : undefined;
}

function whyNotInCsv({ rules }: Outline, { hasCost, hasTrip }: CsvLayout): string | undefined {
  const missing = (hasCosts(rules) && !hasCost && 'costs') || (hasTrips(rules) && !hasTrip && 'trips');
  return missing
    ? `this room has ${missing}, and the CSV has no column for them; use --format json`
    : undefined;
}
