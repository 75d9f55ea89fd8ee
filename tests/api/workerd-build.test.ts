import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/command.js';

// A request that is dropped never gives back its turn or its permit, so other requests must not wait for those.
test('the build for workerd has none of the queues that calls share', () => {
  const queuesIn = (bundle) =>
    JSON.parse(readFileSync(join(ROOT, 'build', `${bundle}.js.map`), 'utf8'))
      .sources.map((source) => basename(source))
      .filter((name) => ['semaphore.ts', 'time-sharing.ts'].includes(name));
  expect(queuesIn('gridsolve')).toHaveLength(2);
  expect(queuesIn('workerd')).toEqual([]);
});
