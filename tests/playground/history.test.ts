// The playground's document, and its history.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentOf, withFormat, withKind, withSheet } from '../../playground/document/document.js';
import { OPENING_SHEETS } from '../../playground/document/examples.js';
import {
  amended,
  historyOf,
  MAX_STEPS,
  recorded,
  redone,
  undone,
} from '../../playground/document/history.js';
import { replaced, sheetOf, typed } from '../../playground/document/sheet.js';

const recordAll = (states, run) =>
  states.reduce((history, state) => recorded(history, state, run), historyOf(0));
const withRoom = documentOf(sheetOf('clean', 'o.*', true));

test('undo goes back through every step, and redo forward again', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1 })), (states) => {
      let history = recordAll(states);
      for (const state of [0, ...states].reverse()) {
        expect(history.present).toBe(state);
        history = undone(history);
      }
      for (const state of [0, ...states]) {
        expect(history.present).toBe(state);
        history = redone(history);
      }
      expect(history.future).toEqual([]);
    }),
  );
});

test('a new step ends redo, but a look around or an edit that changes nothing keeps it', () => {
  const history = undone(recordAll([1, 2]));
  expect(recorded(history, 3)).toMatchObject({ past: [0, 1], future: [] });
  expect(recorded(history, 1)).toBe(history);
  expect(amended(history, 5)).toEqual({ past: [0], present: 5, future: [2] });
});

test('a run of keystrokes is one step, until another run or an undo breaks it', () => {
  const history = recordAll([1, 2, 3], 'insert');
  expect(history.past).toEqual([0]);
  expect(recorded(history, 4, 'delete').past).toEqual([0, 3]);
  expect(recorded(redone(undone(history)), 4, 'insert').past).toEqual([0, 3]);
});

test('the oldest steps are the ones forgotten', () => {
  const { past } = recordAll(Array.from({ length: MAX_STEPS + 5 }, (_, step) => step + 1));
  expect([past.length, past[0]]).toEqual([MAX_STEPS, 5]);
});

test('each kind keeps its own sheet', () => {
  const onGather = withKind(withRoom, 'gather');
  expect(onGather.sheet).toEqual(OPENING_SHEETS.gather);
  const back = withKind(withSheet(onGather, sheetOf('gather', '*.*')), 'clean');
  expect(back.sheet).toEqual(withRoom.sheet);
  expect(withKind(back, 'gather').sheet.text).toBe('*.*');
});

test('a board pasted on Clean puts the room aside, and stays when Gather is chosen', () => {
  const withBoard = withSheet(withRoom, replaced(withRoom.sheet, '*.*'));
  expect(withKind(withBoard, 'gather').sheet).toMatchObject({ kind: 'gather', text: '*.*' });
  expect(withKind(withBoard, 'clean').sheet).toEqual(withRoom.sheet);
});

test('a text with an error stays with its kind, and leaves the other drawing alone', () => {
  const withBoth = withKind(withSheet(withRoom, sheetOf('gather', '**')), 'clean');
  const there = withKind(withSheet(withBoth, typed(withBoth.sheet, 'o?*')), 'gather');
  expect(there.sheet.text).toBe('**');
  expect(withKind(there, 'clean').sheet.text).toBe('o?*');
});

test('a room that was taken for a board goes back to Clean, and Gather gets its own board back', () => {
  const withBoth = withKind(withSheet(withRoom, sheetOf('gather', '**')), 'clean');
  const mistaken = withSheet(withBoth, replaced(withBoth.sheet, '*.*'));
  const mended = withFormat(mistaken, { kind: 'clean', legend: 'judge' });
  expect(mended.sheet).toMatchObject({ kind: 'clean', text: '*.*', sideEffect: undefined });
  expect(withKind(mended, 'gather').sheet.text).toBe('**');
});
