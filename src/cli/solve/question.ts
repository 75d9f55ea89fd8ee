// The options that state the question about rooms, beyond what the input says.
import { chooseEngine } from '../../engine/choose.js';
import { readAnyMap } from '../../input/maps/any-map.js';
import { FloorValues } from '../../input/maps/floor-values.js';
import type { MapFloor } from '../../input/reading.js';
import { tilesOf } from '../../input/rows/legend.js';
import { InputError, quote } from '../../puzzle/errors.js';
import type { Legend, Place, Rules } from '../../puzzle/types.js';
import { readCell } from '../../puzzle/values.js';
import { noteOn, PlacedError, readWhole } from '../files.js';
import { rulesAmong, type Values } from './options.js';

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

export function readQuestion(values: Values): Question {
  const { legend } = values;
  const legendHasCosts = legend !== undefined && tilesOf(legend).costs.size > 0;
  const map = values.map === undefined ? undefined : loadMap(values.map, values);
  return {
    legend: map ? undefined : legend,
    legendHasCosts,
    rules: rulesAmong(values),
    map,
    start: values.start?.join() === 'anywhere' ? 'anywhere' : readPlace('start', values.start, map),
    end: readPlace('end', values.end, map),
  };
}

function loadMap(path: string, { floor, legend, engine = 'auto' }: Values): MapFloor {
  try {
    const map = readAnyMap(readWhole(path), chooseEngine(engine), {
      floor: floor && new FloorValues(floor),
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
function readPlace(role: 'start' | 'end', texts?: string[], map?: MapFloor): Place | undefined {
  const name = `--${role}`;
  const points = texts?.map((text) => {
    if (!map) throw new InputError(`${name} needs --map; in a drawn room, mark the ${role} in the rows`);
    const [, x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? [];
    const other = role === 'start' ? ', or anywhere by itself' : '';
    if (!x) throw new InputError(`${name} needs X,Y, such as 0,6${other}, not ${quote(text)}`);
    const point = { x: Number(x), y: Number(y) };
    readCell(point, name, map);
    return point;
  });
  return points?.length === 1 ? points[0] : points;
}
