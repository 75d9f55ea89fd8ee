// Gathers the costs, arrows, keys and doors that the rows of a room draw.
//
// A warehouse has thousands of such cells, and making anything for each would take longer than solving the room.
// So the lists are used again for the next room, and rooms share the arrows that they have in common.

import { grown } from '../../puzzle/bits.js';
import { blankCosts, type CellCosts, noteCost, setCost } from '../../puzzle/cell-costs.js';
import { InputError } from '../../puzzle/errors.js';
import { countFloorCells, type Floor, strideOf } from '../../puzzle/floor.js';
import { type Arrow, checkKeyNames, type NamedCell } from '../../puzzle/rule-values.js';
import type { RuleName, RuleSet } from '../../puzzle/rules.js';
import { UNIT_COST } from '../../puzzle/terrain.js';
import { TILE_BITS, UNKNOWN_TILE } from '../../puzzle/tile.js';
import type { DrawnRule, Tiles } from './tiles.js';

/** Only the arrows on the cells below this are kept for later rooms. */
const SHARED_ARROW_CELLS = 2 ** 16;

let sharedArrows: (Arrow | undefined)[] | undefined;

export class DrawnRules {
  isEmpty = true;

  /** Pairs of a cell and its cost. The array of all costs has to wait until the height is known. */
  private costs: Int32Array = new Int32Array(0);
  private costsLength = 0;
  private readonly arrows: Arrow[] = [];
  private arrowCount = 0;
  private keys?: NamedCell[];
  private doors?: NamedCell[];

  constructor(private readonly tiles: Tiles) {}

  clear(): void {
    this.isEmpty = true;
    this.costsLength = this.arrowCount = 0;
    this.keys = this.doors = undefined;
  }

  /** A character that draws no rule is passed over. */
  add(cell: number, codePoint: number): void {
    const rule = this.tiles.rules[codePoint];
    if (rule === undefined) return;
    this.isEmpty = false;
    if (rule.cost > 0) {
      if (this.costsLength === this.costs.length) this.costs = grown(this.costs, this.costsLength + 2);
      this.costs[this.costsLength++] = cell;
      this.costs[this.costsLength++] = rule.cost;
    } else if (rule.arrow !== undefined) this.arrows[this.arrowCount++] = arrowOn(cell, rule.arrow);
    else this.addLock(cell, rule);
  }

  /** The packing kernel says only where its landmarks are, so they are looked up in the `rows` that it took. */
  addLandmarks(landmarks: Int32Array, firstCell: number, rows: Uint8Array, width: number, gap: number): void {
    const stride = strideOf(width);
    const bytesPerRow = width + 4 - (Math.clz32(gap) >> 3);
    for (let index = 0, rowCell = 0, rowByte = 0; landmarks[index] !== UNKNOWN_TILE; index++) {
      const cell = landmarks[index] >> TILE_BITS;
      for (; cell >= rowCell + stride; rowCell += stride) rowByte += bytesPerRow;
      this.add(firstCell + cell, rows[rowByte + cell - rowCell]);
    }
  }

  /** `written` is what the same line of JSON has under `rules`. */
  toRuleSet(floor: Floor, written?: RuleSet): RuleSet | undefined {
    if (this.isEmpty) return written;
    const drawn = this.gather(floor);
    if (!written) return drawn;
    const rules = { ...written };
    for (const name of (Object.keys(drawn) as RuleName[]).filter((rule) => drawn[rule])) {
      if (written[name])
        throw new InputError(`the rule ${name} is both drawn and under "rules"; keep to one`);
      Object.assign(rules, { [name]: drawn[name] });
    }
    return rules;
  }

  private addLock(cell: number, { key, door }: DrawnRule): void {
    if (key) {
      this.keys ??= [];
      this.keys.push({ cell, name: key });
    } else {
      this.doors ??= [];
      this.doors.push({ cell, name: door as string });
    }
  }

  private gather(floor: Floor): RuleSet {
    const { costsLength, arrowCount, keys, doors } = this;
    const costs = costsLength > 0 ? this.gatherCosts(floor) : undefined;
    return {
      costs,
      oneWay: arrowCount > 0 ? this.arrows.slice(0, arrowCount) : undefined,
      keys: keys && checkKeyNames(keys),
      doors,
    };
  }

  private gatherCosts(floor: Floor): CellCosts {
    const { costs: pairs, costsLength } = this;
    const costs = blankCosts(floor);
    const hasPlainFloor = countFloorCells(floor) > costsLength / 2;
    if (hasPlainFloor) noteCost(costs, UNIT_COST);
    for (let at = 0; at < costsLength; at += 2) setCost(costs, pairs[at], pairs[at + 1]);
    return costs;
  }
}

function arrowOn(cell: number, direction: Arrow['direction']): Arrow {
  if (cell >= SHARED_ARROW_CELLS) return { cell, direction };
  sharedArrows ??= new Array(SHARED_ARROW_CELLS);
  const known = sharedArrows[cell];
  if (known?.direction === direction) return known;
  sharedArrows[cell] = { cell, direction };
  return sharedArrows[cell];
}
