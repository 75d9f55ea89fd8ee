// The form in which the playground stores its work.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentOf } from '../../playground/document/document.js';
import { scatter } from '../../playground/document/generate.js';
import { historyOf, MAX_STEPS, recorded } from '../../playground/document/history.js';
import { scenarioOf } from '../../playground/document/scenario.js';
import { packSession, STORAGE_KEYS, unpackSession } from '../../playground/document/session.js';

const unpacked = (packed) => unpackSession((key) => (key === STORAGE_KEYS[0] ? packed : null));
const documentWith = (text) => documentOf(scenarioOf('clean', text));

test('any session comes back as it was', () => {
  const scenario = fc.string({ unit: 'binary' }).map((text) => scenarioOf('clean', text));
  const document = fc.record({ scenario, aside: fc.record({ gather: scenario }, { requiredKeys: [] }) });
  const steps = fc.array(document, { maxLength: 3 });
  const session = fc.record({
    work: fc.record({ past: steps, present: document, future: steps }),
    entry: fc.nat(),
    left: fc.array(fc.record({ entry: fc.nat(), document }), { maxLength: 2 }),
  });
  fc.assert(
    fc.property(session, (given) => void expect(unpacked(packSession(given, MAX_STEPS))).toEqual(given)),
  );
});

test('a character may lie across two blocks', () => {
  const work = historyOf(documentWith('é🧹.'.repeat(20_000)));
  expect(unpacked(packSession({ work, left: [] }, 0)).work).toEqual(work);
});

test('with a limit, the nearest steps are kept', () => {
  const [a, b, c, d, e] = [...'abcde'].map(documentWith);
  const session = { work: { past: [a, b], present: c, future: [d, e] }, left: [] };
  expect(unpacked(packSession(session, 1)).work).toEqual({ past: [b], present: c, future: [d] });
  expect(unpacked(packSession(session, 0)).work).toEqual(historyOf(c));
});

test('twenty strokes on a map take less room than the text of the map', () => {
  let text = scatter('clean', 600, 5, 0.2, 1).join('\n');
  let work = historyOf(documentWith(text));
  for (let step = 1; step <= 20; step++) {
    text = `${text.slice(0, step * 17_000)}*${text.slice(step * 17_000 + 1)}`;
    work = recorded(work, documentWith(text));
  }
  expect(packSession({ work, left: [] }, MAX_STEPS).length).toBeLessThan(text.length);
});
