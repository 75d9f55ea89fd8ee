// What each character of a grid means. Every legend, named or the user's own, becomes one `Tiles` table.
import { isSmallCost } from '../../puzzle/cell-costs.js';
import { UNIT_COST } from '../../puzzle/costs.js';
import { InputError, quote } from '../../puzzle/errors.js';
import type { Arrow } from '../../puzzle/rule-values.js';
import {
  COSTS_OF_BYTES,
  END_TILE,
  FLOOR_TILE,
  RULE_TILE,
  SHELF_TILE,
  START_TILE,
  TARGET_TILE,
  UNKNOWN_TILE,
  WALL_TILE,
} from '../../puzzle/tile.js';

const TILE_OF_ROLE = {
  floor: FLOOR_TILE,
  wall: WALL_TILE,
  start: START_TILE,
  target: TARGET_TILE,
  end: END_TILE,
  shelf: SHELF_TILE,
};
const ARROW_OF_ROLE = { up: 'U', down: 'D', left: 'L', right: 'R' } as const;

export type Role = keyof typeof TILE_OF_ROLE | 'key' | 'door' | keyof typeof ARROW_OF_ROLE;
export const ROLES = [...Object.keys(TILE_OF_ROLE), 'key', 'door', ...Object.keys(ARROW_OF_ROLE)] as Role[];
export type Characters = Partial<Record<Role, string>>;

/** The one rule that a character draws. A cost is in thousandths, and a door has the name of its key. */
export interface DrawnRule {
  cost: number;
  arrow: Arrow['direction'] | undefined;
  key: string | undefined;
  door: string | undefined;
}

/** White space, and the marks of no width that come along with text copied from a page. */
export const BLANK = /[\ufe0f\s\u200b-\u200f\u2060]/;
export const SEPARATOR = /[\ufe0f\s\u200b-\u200f\u2060,;]/;

const SPACE = 0x20;
const COMMA = 0x2c;

export class Tiles {
  readonly hasDigit: boolean;
  readonly hasRules: boolean;
  /** Some character is both a target and a key. */
  readonly hasTargetKeys: boolean;
  /** What a line must have to be more than empty. A spreadsheet saves an empty line as commas. */
  readonly content: RegExp;
  /** Matches a delimiter that a spreadsheet may have put between cells. */
  readonly delimiter: RegExp;
  /** For the packing kernel: the tiles of the printable ASCII characters that JSON does not escape, and their costs. */
  readonly ofFastByte = new Uint8Array(2 * COSTS_OF_BYTES);
  /** By code point. */
  readonly rules: (DrawnRule | undefined)[] = [];
  private readonly ofCharacter = new Map<string, number>();

  /** `costs` are in thousandths, by character. */
  constructor(
    readonly characters: Characters,
    readonly costs = new Map<string, number>(),
  ) {
    for (const [role, tile] of Object.entries(TILE_OF_ROLE)) {
      for (const character of characters[role as Role] ?? '') this.add(character, tile);
    }
    this.addRules();
    this.hasRules = this.rules.length > 0;
    this.hasTargetKeys = [...(characters.key ?? '')].some((key) => this.of(key) === TARGET_TILE);
    for (const [character, tile] of this.ofCharacter) {
      if (!/[ -~]/.test(character) || /["\\]/.test(character)) continue;
      const cost = costs.get(character) ?? 0;
      this.ofFastByte[character.charCodeAt(0)] = tile;
      if (isSmallCost(cost)) this.ofFastByte[COSTS_OF_BYTES + character.charCodeAt(0)] = cost / UNIT_COST;
    }
    // A page that shows a space as floor is copied with no-break spaces.
    if (this.has(' ') && !this.has('\u00a0')) {
      this.ofCharacter.set('\u00a0', this.of(' '));
      if (this.hasRules) this.rules[0xa0] = this.rules[0x20];
    }
    this.hasDigit = /\d/.test([...this.ofCharacter.keys()].join(''));
    const delimiters = [...',;\t'].filter((delimiter) => !this.has(delimiter)).join('');
    this.content = new RegExp(`[^${BLANK.source.slice(1, -1)}${delimiters}]`);
    this.delimiter = new RegExp(`[${delimiters}]`);
  }

  of(character: string): number {
    return this.ofCharacter.get(character) ?? UNKNOWN_TILE;
  }

  /** The table of bytes is tried first, since it is several times as quick as the map. */
  ofCode(codePoint: number): number {
    return (codePoint < 0x80 && this.ofFastByte[codePoint]) || this.of(String.fromCodePoint(codePoint));
  }

  has(text: string): boolean {
    return this.ofCharacter.has(text);
  }

  /** Whether this is a blank or a delimiter that is no tile, and so only stands between cells. */
  isSpacing(codePoint: number): boolean {
    if (codePoint < 0x80 && this.ofFastByte[codePoint] !== UNKNOWN_TILE) return false;
    if (codePoint === SPACE || codePoint === COMMA) return true;
    const character = String.fromCodePoint(codePoint);
    return SEPARATOR.test(character) && !this.has(character);
  }

  /** Such as `floor ".", wall "xX#", piece "*"`. */
  describe(markName: string): string {
    return [...Object.entries(this.characters), ['costs', [...this.costs.keys()].join('')]]
      .filter(([, characters]) => characters)
      .map(([role, characters]) => `${role === 'target' ? markName : role} ${quote(characters)}`)
      .join(', ');
  }

  private add(character: string, tile: number): void {
    if (this.has(character)) throw new InputError(`the legend has ${quote(character)} twice`);
    this.ofCharacter.set(character, tile);
  }

  private addRules(): void {
    const { characters, rules } = this;
    const addRule = (character: string, { cost = 0, arrow, key, door }: Partial<DrawnRule>): void => {
      const code = character.codePointAt(0) as number;
      // A key may be a target too.
      if (!key || this.of(character) !== TARGET_TILE || rules[code]) this.add(character, RULE_TILE);
      rules[code] = { cost, arrow, key, door };
    };
    const keys = [...(characters.key ?? '')];
    for (const key of keys) addRule(key, { key });
    for (const [place, door] of [...(characters.door ?? '')].entries()) addRule(door, { door: keys[place] });
    for (const [role, arrow] of Object.entries(ARROW_OF_ROLE)) {
      for (const character of characters[role as Role] ?? '') addRule(character, { arrow });
    }
    for (const [character, cost] of this.costs) addRule(character, { cost });
  }
}
