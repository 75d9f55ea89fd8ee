// What `clean`, `gather` or `verify` has been asked to do, read from its arguments.
import { readingFor } from '../../api/options.js';
import type { Outline, Reading } from '../../input/reading.js';
import { tilesOf } from '../../input/rows/legend.js';
import type { CsvLayout } from '../../output/csv.js';
import { DETAILS, type Detail, whyNotDrawable } from '../../output/details.js';
import { InputError, quote } from '../../puzzle/errors.js';
import { hasCosts, hasTrips } from '../../puzzle/rules.js';
import type { CleanOptions, PuzzleKind } from '../../puzzle/types.js';
import { oneOf } from '../../puzzle/values.js';
import { checkOptions, onlyKind, parseArguments } from '../arguments.js';
import { STANDARD_INPUT } from '../files.js';
import { readColumnNames } from '../orders/columns.js';
import type { OrderOptions } from '../orders/order-lines.js';
import { wantsColour } from '../terminal.js';
import { loadLocations, loadMap } from './map-files.js';
import { OPTIONS, type Values } from './options.js';
import { type Question, readQuestion } from './question.js';

/** The keys that the output has already, so that `--keep` cannot copy them. */
const OWN_KEYS = {
  clean: ['status', 'moves', 'cost', 'lowerBound', 'from', 'route', 'order', 'trips', 'unreachable'],
  gather: ['status', 'moves', 'lowerBound', 'steps', 'unreachable'],
  verify: ['valid', 'moves', 'cost', 'best', 'gap', 'lowerBound', 'reason', 'code'],
};

/** The options as they were given, and what follows from them. It is plain data, since each worker gets a copy. */
export interface Job extends Omit<Values, keyof Question | 'format'>, Question {
  kind: PuzzleKind;
  paths: string[];
  options: CleanOptions;
  /** `verdict` is what `verify` prints. */
  format: NonNullable<Values['format']> | 'verdict';
  details: (Detail | 'columns')[];
  csv: CsvLayout;
  inColour: boolean;
}

/** Only the main thread reads tables, so `orderOptions` are no part of the job. */
export async function readJob(
  command: PuzzleKind | 'verify',
  args: string[],
): Promise<Job & { orderOptions: OrderOptions; mapPath?: string }> {
  const { values, positionals } = parseArguments(command, args, OPTIONS);
  const isVerify = command === 'verify';
  const kind = isVerify ? onlyKind(command, positionals.splice(0, 1)) : command;
  checkOptions(isVerify ? `verify ${kind}` : kind, values, OPTIONS);

  const format = isVerify ? 'verdict' : readFormat(values, kind);
  const details = readDetails(values, kind, format);
  const paths = readPaths(values, positionals, isVerify);
  if ([[values.map], [values.locations], paths].filter((files) => files.includes(STANDARD_INPUT)).length > 1)
    throw new InputError('only one of the map, the locations and the queries can come from standard input');
  const names = readColumnNames(values.columns);
  if (values.batch && values.map === undefined)
    throw new InputError('--batch needs --map, and a table of orders');
  const { map, plan } = await loadMap(values);
  const question = readQuestion(values, map, plan);
  const locations = await loadLocations(values, names, map?.units);
  const { engine, method, crossCheck, roundTrip, shelves, timeLimit } = values;
  return {
    ...(values as Omit<Values, keyof Question>),
    ...question,
    kind,
    paths,
    mapPath: values.map,
    options: { engine, method, crossCheck, roundTrip, shelves, timeLimitMs: timeLimit && 1000 * timeLimit },
    orderOptions: { names, plan, locations, keepsCells: details.includes('columns') },
    format,
    details,
    keep: values.keep && readKeptKeys(values.keep, OWN_KEYS[command], details),
    csv: {
      hasCost: format === 'csv' && announcesCosts(question),
      hasTrip: hasTrips(question.rules),
      isBatch: values.batch,
      ownNames: [],
      units: map?.units,
    },
    inColour: format === 'picture' && wantsColour(1),
    keepGoing: values.keepGoing ?? values.exitZero,
  };
}

export function readingOf(job: Job): Reading {
  const { kind, options, legend, rules, keepGoing, inOrder, cover, map, start, end, answer, keep } = job;
  // With --start, a legend needs no character for the start.
  const hasOwnTiles = legend !== undefined && start !== undefined;
  return {
    ...readingFor(kind, { ...options, legend: hasOwnTiles ? undefined : legend, rules }),
    ...(hasOwnTiles && { tiles: tilesOf(legend) }),
    keepGoing,
    inOrder,
    cover,
    map,
    start,
    end,
    claims: job.format === 'verdict' ? { answer } : undefined,
    keptKeys: keep,
    extraCheck: outputCheckOf(job),
  };
}

/** There are none where the options alone ask to cover a map. `verify` still reads the solutions. */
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
    throw new InputError('--with columns needs --format csv, and orders as CSV on a --map');
  return details;
}

function readKeptKeys(keys: string[], ownKeys: string[], details: string[]): string[] {
  const taken = [...ownKeys, ...details, ...(details.includes('grid') ? ['roundTrip', 'rules'] : [])];
  const clash = keys.find((key) => taken.includes(key));
  if (clash) throw new InputError(`--keep cannot copy ${clash}, since the output has a key of that name`);
  // The id is always copied.
  return [...new Set(keys)].filter((key) => key !== 'id');
}

/** A CSV's header is printed before any room is read, so only the options can show that it needs `cost`. */
function announcesCosts({ map, rules, legendHasCosts }: Question): boolean {
  return hasCosts(map?.rules) || hasCosts(rules) || legendHasCosts;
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
