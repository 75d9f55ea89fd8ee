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
import type { DrawnRule, Tiles } from './tiles.js';

/** Only the arrows on the cells below this are kept for later rooms. */
const SHARED_ARROW_CELLS = 2 ** 16;

let sharedArrows: (Arrow | undefined)[] | undefined;

export class DrawnRules {
  /** Pairs of a cell and its code point. The rules have to wait until the floor is known. */
  private pairs: Int32Array = new Int32Array(0);
  private length = 0;
  private readonly arrows: Arrow[] = [];

  constructor(private readonly tiles: Tiles) {}

  get isEmpty(): boolean {
    return this.length === 0;
  }

  clear(): void {
    this.length = 0;
  }

  /** A character that draws no rule is passed over. */
  add(cell: number, codePoint: number): void {
    if (this.tiles.rules[codePoint] === undefined) return;
    if (this.length === this.pairs.length) this.pairs = grown(this.pairs, this.length + 2);
    this.pairs[this.length++] = cell;
    this.pairs[this.length++] = codePoint;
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

  private gather(floor: Floor): RuleSet {
    const { pairs, length, arrows, tiles } = this;
    const [keys, doors]: NamedCell[][] = [[], []];
    let arrowCount = 0;
    let costs: CellCosts | undefined;
    for (let at = 0; at < length; at += 2) {
      const cell = pairs[at];
      const { cost, arrow, key, door } = tiles.rules[pairs[at + 1]] as DrawnRule;
      if (cost > 0) {
        costs ??= blankCosts(floor);
        setCost(costs, cell, cost);
      } else if (arrow) arrows[arrowCount++] = arrowOn(cell, arrow);
      else if (key) keys.push({ cell, name: key });
      else doors.push({ cell, name: door as string });
    }
    const costCount = length / 2 - arrowCount - keys.length - doors.length;
    if (costs && countFloorCells(floor) > costCount) noteCost(costs, UNIT_COST);

    const rules: RuleSet = costs ? { costs } : {};
    if (arrowCount > 0) rules.oneWay = arrows.slice(0, arrowCount);
    if (keys.length > 0) rules.keys = checkKeyNames(keys);
    if (doors.length > 0) rules.doors = doors;
    return rules;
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
