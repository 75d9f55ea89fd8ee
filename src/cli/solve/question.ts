// The options that state the question about rooms, beyond what the input says.
import type { MapFloor } from '../../input/reading.js';
import { tilesOf } from '../../input/rows/legend.js';
import { numberIn } from '../../input/tables/numbers.js';
import { InputError, quote } from '../../puzzle/errors.js';
import type { Legend, Place, Rules } from '../../puzzle/types.js';
import { spellCells } from '../../puzzle/units.js';
import { readCell } from '../../puzzle/values.js';
import type { Places } from '../orders/places.js';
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

export function readQuestion(values: Values, map: MapFloor | undefined, plan: Places): Question {
  const { legend } = values;
  const legendHasCosts = legend !== undefined && tilesOf(legend).costs.size > 0;
  return {
    legend: map ? undefined : legend,
    legendHasCosts,
    rules: rulesAmong(values, map?.units),
    map,
    start: values.start?.join() === 'anywhere' ? 'anywhere' : readPlace('--start', values.start, plan, map),
    end: readPlace('--end', values.end, plan, map),
  };
}

/** An option that is repeated offers a choice, and so does a name that is in several cells. */
function readPlace(
  flag: string,
  texts: string[] | undefined,
  plan: Places,
  map?: MapFloor,
): Place | undefined {
  const points = texts?.flatMap((text) => {
    const [x, y, ...rest] = text.split(',').map(numberIn);
    const isAnywhere = flag === '--start' && text === 'anywhere';
    if (Number.isFinite(x + y) && rest.length === 0) return { x, y };
    if (map && !isAnywhere) return plan.find(text, `${flag} is not a point X,Y, and the name`);
    const other = flag === '--start' ? ', or anywhere by itself' : '';
    throw new InputError(`${flag} needs X,Y, such as 0,6${other}, not ${quote(text)}`);
  });
  const remedy = map?.units
    ? `give a point in one of the ${spellCells(map.units)} that are all floor`
    : 'give a floor cell, or list its name in --floor';
  if (map) for (const point of points ?? []) readCell(point, flag, map, remedy);
  return points?.length === 1 ? points[0] : points;
}
