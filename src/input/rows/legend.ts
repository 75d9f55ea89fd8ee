// The named legends, and the checks of a legend of the user's own.

import { badCost, thousandthsOf } from '../../puzzle/cell-costs.js';
import { UNIT_COST } from '../../puzzle/costs.js';
import { InputError, isRecord, plural, quote } from '../../puzzle/errors.js';
import { type Characters, ROLES, type Role, Tiles } from './tiles.js';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const LEVEL_KEYS = 'abcdefghijklmnopqrst';
const LEVEL_COSTS = [2, 3, 4, 5, 6, 7, 8, 9];

const LEGENDS = {
  judge: () => new Tiles({ floor: '.', wall: 'xX#', start: 'oO', target: '*', end: 'eE', shelf: '$' }),
  aoc: () => new Tiles({ floor: '.', wall: '#', start: '0', target: '123456789' }),
  pacman: () => new Tiles({ floor: ' oG1234', wall: '%', start: 'P', target: '.' }),
  vault: () =>
    new Tiles({
      floor: '.',
      wall: '#',
      start: '@',
      target: LETTERS,
      key: LETTERS,
      door: LETTERS.toUpperCase(),
    }),
  level: () =>
    new Tiles(
      {
        ...{ floor: '.', wall: '#', start: '@', target: '*', shelf: '$', end: '!' },
        ...{ key: LEVEL_KEYS, door: LEVEL_KEYS.toUpperCase(), up: '^', down: 'v', left: '<', right: '>' },
      },
      new Map(LEVEL_COSTS.map((cost) => [`${cost}`, cost * UNIT_COST])),
    ),
  board: () => new Tiles({ floor: '.', wall: 'xX#', target: '*' }),
  map: () => new Tiles({ floor: '.GS', wall: '@OTW' }),
};

export const LEGEND_NAMES = ['judge', 'aoc', 'pacman', 'vault', 'level'] as const;

const knownTiles = new Map<string, Tiles>();

export function namedTiles(name: keyof typeof LEGENDS): Tiles {
  const tiles = knownTiles.get(name) ?? LEGENDS[name]();
  knownTiles.set(name, tiles);
  return tiles;
}

/** Checks a caller's legend for rooms. */
export function roomTiles(legend: unknown = 'judge'): Tiles {
  const tiles = tilesOf(legend);
  if (!tiles.characters.start) throw new InputError('the legend needs a character for the start');
  return tiles;
}

/** Checks a caller's legend, which needs no start if it is for a map. */
export function tilesOf(legend: unknown): Tiles {
  const name = LEGEND_NAMES.find((known) => known === legend);
  if (name) return namedTiles(name);
  if (!isRecord(legend)) {
    throw new InputError(`the legend ${quote(legend)} is unknown; the names are ${LEGEND_NAMES.join(', ')}`);
  }

  const { costs: givenCosts = {}, ...parts } = legend;
  const characters: Characters = {};
  for (const [role, value] of Object.entries(parts)) {
    if (!ROLES.includes(role as Role))
      throw new InputError(`a legend has no ${quote(role)}; its parts are ${ROLES.join(', ')} and costs`);
    if (value !== undefined) characters[role as Role] = readCharacters(role, value);
  }
  const [keyCount, doorCount] = [characters.key, characters.door].map((text = '') => [...text].length);
  if (doorCount > 0 && doorCount !== keyCount) {
    const counts = `${plural(keyCount, 'key')} and ${plural(doorCount, 'door')}`;
    throw new InputError(`the legend has ${counts}, which are paired by position; give as many of each`);
  }
  const costs = readCosts(givenCosts);
  if (!costs.has('.') && !Object.values(characters).join('').includes('.')) characters.floor ??= '.';
  return new Tiles(characters, costs);
}

function readCharacters(role: string, value: unknown): string {
  if (typeof value !== 'string' || /[\r\n]/.test(value))
    throw new InputError(`the legend's ${role} must be characters with no line end, not ${quote(value)}`);
  // Some emoji come with a selector after them, which is no tile of its own.
  return value.replaceAll('\ufe0f', '');
}

function readCosts(given: unknown): Map<string, number> {
  if (!isRecord(given) || quote(given) !== 'an object')
    throw new InputError(`the legend's costs must be an object such as { '~': 3 }, not ${quote(given)}`);
  const costs = new Map<string, number>();
  for (const [characters, cost] of Object.entries(given)) {
    if (thousandthsOf(cost) === 0) throw badCost(`the legend's cost for ${quote(characters)}`, cost);
    for (const character of readCharacters('costs', characters)) {
      if (costs.has(character)) throw new InputError(`the legend has ${quote(character)} twice`);
      costs.set(character, thousandthsOf(cost));
    }
  }
  return costs;
}
