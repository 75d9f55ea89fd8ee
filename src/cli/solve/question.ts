// The options that state the question about rooms, beyond what the input says.
import { chooseEngine, type EngineName } from '../../engine/choose.js';
import { readAnyMap } from '../../input/maps/any-map.js';
import { FloorValues } from '../../input/maps/floor-values.js';
import { oneOf, readCell } from '../../input/objects/cells.js';
import { tilesOf } from '../../input/rows/legend.js';
import type { MapFloor } from '../../input/rules/rule-set.js';
import { InputError, quote } from '../../puzzle/errors.js';
import { DIAGONALS } from '../../puzzle/terrain.js';
import type { Legend, Place, Rules } from '../../puzzle/types.js';
import { FLAG, type Parsed, TEXT, TEXTS } from '../arguments.js';
import { noteOn, PlacedError, readWhole } from '../files.js';

export const QUESTION_OPTIONS = {
  'round-trip': FLAG,
  legend: TEXT,
  map: TEXT,
  floor: TEXT,
  start: TEXTS,
  end: TEXTS,
  shelves: FLAG,
  diagonal: TEXT,
  'diagonal-cost': TEXT,
  'end-is-final': FLAG,
};

type Values = Parsed<typeof QUESTION_OPTIONS>['values'];

export interface Question {
  /** That of the rooms. A map has been read in its own already. */
  legend?: Legend;
  rules?: Rules;
  /** The legend has characters with costs, whether or not a room or the map uses them. */
  legendHasCosts: boolean;
  map?: MapFloor;
  start?: Place | 'anywhere';
  end?: Place;
}

export function readQuestion(values: Values, engine: EngineName): Question {
  const rules = readRuleOptions(values);
  const legend = values.legend === undefined ? undefined : readLegend(values.legend);
  const legendHasCosts = legend !== undefined && tilesOf(legend).costs.size > 0;
  const isAnywhere = values.start?.join() === 'anywhere';
  if (values.end && values['round-trip'])
    throw new InputError('--end cannot stand beside --round-trip, which ends at the start');
  if (values.map === undefined) {
    const stray = (['floor', 'end', 'start'] as const).find(
      (name) => values[name] !== undefined && !(name === 'start' && isAnywhere),
    );
    if (stray)
      throw new InputError(
        `--${stray} needs --map${stray === 'floor' ? '' : `; in a drawn room, mark the ${stray} in the rows`}`,
      );
    return { legend, legendHasCosts, rules, start: isAnywhere ? 'anywhere' : undefined };
  }

  const map = loadMap(values.map, values.floor, legend, engine);
  return {
    legendHasCosts,
    rules,
    map,
    start: isAnywhere ? 'anywhere' : readPlace('--start', values.start, map),
    end: readPlace('--end', values.end, map),
  };
}

function readRuleOptions({
  diagonal,
  'diagonal-cost': cost,
  'end-is-final': endIsFinal,
}: Values): Rules | undefined {
  if ((diagonal ?? cost ?? endIsFinal) === undefined) return undefined;
  const diagonalCost = cost === 'sqrt2' ? Math.SQRT2 : Number(cost);
  if (cost !== undefined && !(diagonalCost >= 1 && diagonalCost <= 2))
    throw new InputError(`--diagonal-cost must be a number from 1 to 2, or sqrt2, not ${quote(cost)}`);
  return {
    diagonal: diagonal === undefined ? undefined : oneOf('--diagonal', diagonal, DIAGONALS),
    diagonalCost: cost === undefined ? undefined : diagonalCost,
    endIsFinal,
  };
}

/** Only splits a SPEC; the library checks what it says. A comma is a tile unless a part's name follows it. */
function readLegend(text: string): Legend {
  if (!text.includes('=')) return text as Legend;
  const parts = new Map<string, string>();
  const costs = new Map<string, number>();
  for (const part of text.split(/,(?=\s*(?:cost-?[\d.]+|\w+)=)/)) {
    const [, role, cost, characters] = /^\s*(cost(-?[\d.]+)|\w+)=(.*)$/s.exec(part) ?? [];
    if (!role || /^costs?$/.test(role))
      throw new InputError(`--legend needs parts such as wall=# or cost3=~, not ${quote(part)}`);
    if (parts.has(role) || (cost && costs.has(characters)))
      throw new InputError(`--legend gives ${cost ? quote(characters) : role} twice`);
    if (cost) costs.set(characters, Number(cost));
    else parts.set(role, characters);
  }
  return { ...Object.fromEntries(parts), costs: Object.fromEntries(costs) };
}

function loadMap(
  path: string,
  floorValues: string | undefined,
  legend: Legend | undefined,
  engine: EngineName,
): MapFloor {
  const values = floorValues?.split(',');
  if (values?.includes(''))
    throw new InputError(`--floor needs values, such as 0,2 or .,E or blank, not ${quote(floorValues)}`);
  try {
    const map = readAnyMap(readWhole(path), chooseEngine(engine), {
      floor: values && new FloorValues(values),
      legend,
      optionName: '--floor',
      onNote: (message, line) => noteOn(path, line, message),
    });
    return { ...map, isPrepared: true };
  } catch (error) {
    throw error instanceof InputError && error.line ? new PlacedError(path, error) : error;
  }
}

/** An option that is repeated offers a choice. */
function readPlace(name: string, texts: string[] | undefined, map: MapFloor): Place | undefined {
  const points = texts?.map((text) => {
    const [, x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? [];
    const other = name === '--start' ? ', or anywhere by itself' : '';
    if (!x) throw new InputError(`${name} needs X,Y, such as 0,6${other}, not ${quote(text)}`);
    const point = { x: Number(x), y: Number(y) };
    readCell(point, name, map);
    return point;
  });
  return points?.length === 1 ? points[0] : points;
}
