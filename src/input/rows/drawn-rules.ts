// Gathers the costs, arrows, keys and doors that the rows of a room draw.
//
// A warehouse has thousands of such cells, and making anything for each would take longer than solving the room.
// So the lists are used again for the next room, and rooms share the arrows that they have in common.

import { grown } from '../../puzzle/bits.js';
import { blankCosts, type CellCosts, noteCost, setCost } from '../../puzzle/cell-costs.js';
import { UNIT_COST } from '../../puzzle/costs.js';
import { InputError } from '../../puzzle/errors.js';
import { countFloorCells, type Floor, strideOf } from '../../puzzle/floor.js';
import { type Arrow, checkKeyNames, type NamedCell } from '../../puzzle/rule-values.js';
import type { RuleName, RuleSet } from '../../puzzle/rules.js';
import { TILE_BITS, UNKNOWN_TILE } from '../../puzzle/tile.js';
import { bytesPerLine } from '../text/lines.js';
import type { Tiles } from './tiles.js';

/** Only the arrows on the cells below this are kept for later rooms. */
const SHARED_ARROW_CELLS = 2 ** 16;

let sharedArrows: (Arrow | undefined)[] | undefined;

export class DrawnRules {
  /** Pairs of a cell and its cost. The array of all costs has to wait until the floor is known. */
  private costs: Int32Array = new Int32Array(0);
  private costCount = 0;
  private readonly arrows: Arrow[] = [];
  private arrowCount = 0;
  private keys: NamedCell[] = [];
  private doors: NamedCell[] = [];

  constructor(private readonly tiles: Tiles) {}

  get isEmpty(): boolean {
    return this.costCount + this.arrowCount + this.keys.length + this.doors.length === 0;
  }

  clear(): void {
    this.costCount = this.arrowCount = 0;
    this.keys = [];
    this.doors = [];
  }

  /** A character that draws no rule is passed over. */
  add(cell: number, codePoint: number): void {
    const rule = this.tiles.rules[codePoint];
    if (rule === undefined) return;
    if (rule.arrow !== undefined) this.arrows[this.arrowCount++] = arrowOn(cell, rule.arrow);
    else if (rule.key) this.keys.push({ cell, name: rule.key });
    else if (rule.door) this.doors.push({ cell, name: rule.door });
    else this.addCost(cell, rule.cost);
  }

  /** The packing kernel says only where its landmarks are, so they are looked up in the `rows` that it took. */
  addLandmarks(landmarks: Int32Array, firstCell: number, rows: Uint8Array, width: number, gap: number): void {
    const stride = strideOf(width);
    const bytesPerRow = bytesPerLine(width, gap);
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
    const twice = written && Object.keys(drawn).find((name) => written[name as RuleName]);
    if (twice) throw new InputError(`the rule ${twice} is both drawn and under "rules"; keep to one`);
    return written ? { ...written, ...drawn } : drawn;
  }

  private addCost(cell: number, cost: number): void {
    const at = 2 * this.costCount++;
    if (at === this.costs.length) this.costs = grown(this.costs, at + 2);
    this.costs[at] = cell;
    this.costs[at + 1] = cost;
  }

  private gather(floor: Floor): RuleSet {
    const rules: RuleSet = {};
    if (this.costCount > 0) rules.costs = this.gatherCosts(floor);
    if (this.arrowCount > 0) rules.oneWay = this.arrows.slice(0, this.arrowCount);
    if (this.keys.length > 0) rules.keys = checkKeyNames(this.keys);
    if (this.doors.length > 0) rules.doors = this.doors;
    return rules;
  }

  private gatherCosts(floor: Floor): CellCosts {
    const costs = blankCosts(floor);
    if (countFloorCells(floor) > this.costCount) noteCost(costs, UNIT_COST);
    for (let at = 0; at < 2 * this.costCount; at += 2) setCost(costs, this.costs[at], this.costs[at + 1]);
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
