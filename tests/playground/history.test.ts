// The playground's document, and its history.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentOf, withFormat, withKind, withScenario } from '../../playground/document/document.js';
import { OPENING_SCENARIOS } from '../../playground/document/examples.js';
import {
  amended,
  historyOf,
  MAX_STEPS,
  recorded,
  redone,
  undone,
} from '../../playground/document/history.js';
import { replaced, scenarioOf, typed } from '../../playground/document/scenario.js';

const recordAll = (states, run) =>
  states.reduce((history, state) => recorded(history, state, run), historyOf(0));
const withRoom = documentOf(scenarioOf('clean', 'o.*', true));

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

test('each kind keeps its own scenario', () => {
  const onGather = withKind(withRoom, 'gather');
  expect(onGather.scenario).toEqual(OPENING_SCENARIOS.gather);
  const back = withKind(withScenario(onGather, scenarioOf('gather', '*.*')), 'clean');
  expect(back.scenario).toEqual(withRoom.scenario);
  expect(withKind(back, 'gather').scenario.text).toBe('*.*');
});

test('a board pasted on Clean puts the room aside, and stays when Gather is chosen', () => {
  const withBoard = withScenario(withRoom, replaced(withRoom.scenario, '*.*'));
  expect(withKind(withBoard, 'gather').scenario).toMatchObject({ kind: 'gather', text: '*.*' });
  expect(withKind(withBoard, 'clean').scenario).toEqual(withRoom.scenario);
});

test('a text with an error stays with its kind, and leaves the other drawing alone', () => {
  const withBoth = withKind(withScenario(withRoom, scenarioOf('gather', '**')), 'clean');
  const there = withKind(withScenario(withBoth, typed(withBoth.scenario, 'o?*')), 'gather');
  expect(there.scenario.text).toBe('**');
  expect(withKind(there, 'clean').scenario.text).toBe('o?*');
});

test('a room that was taken for a board goes back to Clean, and Gather gets its own board back', () => {
  const withBoth = withKind(withScenario(withRoom, scenarioOf('gather', '**')), 'clean');
  const mistaken = withScenario(withBoth, replaced(withBoth.scenario, '*.*'));
  const mended = withFormat(mistaken, { kind: 'clean', legend: 'judge' });
  expect(mended.scenario).toMatchObject({ kind: 'clean', text: '*.*', sideEffect: undefined });
  expect(withKind(mended, 'gather').scenario.text).toBe('**');
});
