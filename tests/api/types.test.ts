// Compiles a strict consumer against the built declarations.
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/command.js';

const file = scratchFolder();

const CONSUMER = `
import { clean, cleanMany, parseQueries, parseRooms, prepareMap, replay, type Room } from ${JSON.stringify(join(ROOT, 'build/types/index.js'))};
const base = { width: 3, height: 1, start: { x: 0, y: 0 }, targets: [{ x: 2, y: 0 }] };
const doors = [{ x: 1, y: 0, name: 'a' }];
const misplaced = { ...base, doors };
const misspelt = { ...base, rules: { door: doors } };
const withOwnData = { ...base, keys: 3, costs: { rent: 1 }, ranks: 'none', meta: { doors } };
const room: Room = parseRooms('o*')[0];

clean({ ...base, rules: { doors } });
clean(withOwnData);
clean(parseQueries('o*')[0]);
cleanMany([room]);
prepareMap(room);
room.start.x + room.targets[0].y + replay(room, 'L').path.length;

clean(misplaced); // refused
clean(misspelt); // refused
clean({ ...base, doors }); // refused
clean({ ...base, diagonal: true }); // refused
clean({ ...base, rules: { doors, door: doors } }); // refused
clean({ ...base, rules: 'none' }); // refused
prepareMap({ width: 3, height: 1, doors }); // refused
`;

test('the types refuse a misspelt or misplaced rule, and nothing else', () => {
  const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ['lib.es2022.d.ts'], types: [] };
  const program = ts.createProgram([file('consumer.mts', CONSUMER)], {
    ...options,
    skipDefaultLibCheck: true,
  });
  const lines = CONSUMER.split('\n');
  const refused = ts
    .getPreEmitDiagnostics(program)
    .map(({ file, start }) => file.text.split('\n')[file.getLineAndCharacterOfPosition(start).line]);
  expect(refused).toEqual(lines.filter((line) => line.endsWith('// refused')));
});
